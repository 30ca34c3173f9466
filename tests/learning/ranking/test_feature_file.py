from contextlib import closing

import numpy as np
import pytest

from news import WEEK_END, deliver, entry, tick_topic
from newsieve.learning.features import words
from newsieve.learning.ranking import feature_file
from newsieve.store.articles import Articles
from newsieve.store.cleaning import LEARNED_FROM
from newsieve.store.labels import Kind
from sieves import Sieve
from tiny_model import WORDS, write_model


@pytest.fixture
def file(week, tmp_path, monkeypatch):
    monkeypatch.setattr(feature_file, "OUTDATED_BY", 10)
    week.prefer(embedding_model=write_model(tmp_path / "model"))
    deliver(week, [entry("Striker goal", WEEK_END)])
    tick_topic(week, week.interest(), "football")
    week.embed()
    return week.path.with_suffix(".features")


@pytest.fixture
def texts_read(monkeypatch):
    read, documents = [], Articles.documents
    monkeypatch.setattr(
        Articles, "documents", lambda self, ids: read.extend(ids) or documents(self, ids)
    )
    return read


def scores(sieve):
    sieve.embed()
    return sieve.rank(sieve.interest()).scores


def scores_after_restart(sieve):
    with closing(Sieve(clock=sieve.clock)) as restarted:
        return scores(restarted)


def test_a_restart_reads_only_what_is_new_and_ranks_the_same(week, file, texts_read):
    written = file.read_bytes()
    deliver(week, [entry("A striker joins the league", WEEK_END)])
    before = scores(week)
    texts_read.clear()
    assert np.array_equal(scores_after_restart(week), before)
    assert len(texts_read) == 1
    assert file.read_bytes() == written


@pytest.mark.parametrize("at", [0, 5000, -10])
def test_a_damaged_file_is_made_again(week, file, at):
    sound = file.read_bytes()
    file.write_bytes(damaged := sound[:at] + b"\xff" * 8 + sound[at + 8 :])
    assert np.array_equal(scores_after_restart(week), scores(week))
    assert file.read_bytes() != damaged


def test_features_of_another_model_or_other_code_are_not_used(week, file, tmp_path, monkeypatch):
    def assert_not_used():
        with_file = scores_after_restart(week)
        file.unlink()
        assert np.array_equal(scores_after_restart(week), with_file)

    week.prefer(embedding_model=write_model(tmp_path / "other", words=WORDS[::-1][1:]))
    assert_not_used()
    monkeypatch.setattr(words, "STEM_LETTERS", 2)
    assert_not_used()


def test_a_file_that_cannot_be_written_stops_nothing(week, file):
    file.unlink()
    file.mkdir()
    assert np.array_equal(scores_after_restart(week), scores(week))
    assert not list(file.parent.glob(".newsieve-draft-*"))


def test_old_ticks_are_not_read_again_for_each_new_one(week, texts_read):
    week.import_starred(b'[{"title": "Cup", "url": "https://a.example/", "published": 1500000000}]')
    week.rank(week.interest())
    texts_read.clear()
    week.label(1, [1], Kind.TICK)
    assert len(week.rank(week.interest()).feedback.ticks) == 2
    assert not texts_read


@pytest.mark.parametrize("words", ["harbour wall ", "港口"])
def test_a_long_text_is_learned_from_its_opening_and_searched_whole(sieve, words):
    deliver(sieve, [entry("Report", WEEK_END, text := words * 2000 + " epilogue")])
    article = sieve.articles(sieve.store.search.find("epilogue"))[1]
    assert article.text == text
    assert text.startswith(article.document.text)
    assert LEARNED_FROM - len(words) < len(article.document.text) <= LEARNED_FROM
