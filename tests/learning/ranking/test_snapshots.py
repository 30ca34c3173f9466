"""Whatever is wrong with the model, the reader is told, and the ranking goes on."""

import sys

import numpy as np
import pytest

from news import tick_topic, topics
from newsieve.learning.embedding.embedder import Embedder
from tiny_model import INT32, WORDS, lookup_network, write_model

TABLE = np.ones((1 + len(WORDS), 4))
BROKEN_NETWORKS = {
    "other inputs": lookup_network({"tokens": TABLE}, ids=INT32),
    "fewer words than its tokenizer": lookup_network({"tokens": TABLE[:1]}),
    "no numbers": lookup_network({"tokens": TABLE * np.nan}),
}


def embedded(sieve):
    return sieve.rank(sieve.interest()).snapshot.candidates.embedded


def assert_ranks(sieve):
    interest = sieve.interest()
    tick_topic(sieve, interest, "football")
    sieve.edit_interest(interest.id, sentence="The striker and the league")
    ranking = sieve.rank(interest)
    best = ranking.snapshot.candidates.ids[np.argsort(-ranking.scores)[:3]]
    assert topics(sieve, best.tolist()) == ["football"] * 3


@pytest.mark.parametrize("fault", BROKEN_NETWORKS)
def test_a_model_that_loads_and_cannot_run(week, tmp_path, fault):
    week.prefer(embedding_model=write_model(tmp_path / "model"))
    (tmp_path / "model" / "onnx" / "model.onnx").write_bytes(BROKEN_NETWORKS[fault])
    notice = week.embed()
    assert "model.onnx could not embed a text" in notice
    assert notice.endswith("words alone.")
    assert_ranks(week)
    revision = week.revision()
    assert week.embed() == notice
    assert week.revision() == revision


@pytest.mark.parametrize("name", ["~nosuchuser/model", "m" * 300, "a\0b"])
def test_a_name_that_is_no_path(week, name):
    week.prefer(embedding_model=name)
    assert "neither a folder nor a public model" in week.embed()
    assert_ranks(week)


def test_a_system_without_onnxruntime(week, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    notice = week.embed()
    assert "onnxruntime, which is not installed" in notice
    assert notice.endswith("words alone.")
    assert_ranks(week)


def test_a_folder_that_is_mended_is_used_at_once(week, tmp_path):
    folder = tmp_path / "model"
    week.prefer(embedding_model=str(folder))
    assert "neither a folder" in week.embed()
    folder.mkdir()
    assert "needs the files" in week.embed()
    write_model(folder)
    assert week.embed() is None
    assert embedded(week).all()
    article = week.store.articles.contents([next(week.store.articles.all()).id])
    assert Embedder(str(folder)).cached(article).any()


def test_a_network_that_is_replaced_leaves_no_old_vectors_behind(week, tmp_path):
    week.prefer(embedding_model=write_model(tmp_path / "model"))
    week.embed()
    assert embedded(week).all()
    (tmp_path / "model" / "onnx" / "model.onnx").write_bytes(lookup_network({"tokens": TABLE}))
    assert not embedded(week).any()
    week.embed()
    assert embedded(week).all()
