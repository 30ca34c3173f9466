import json
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from newsieve.errors import ModelError
from newsieve.learning.embedding.cache import CACHE_FILE, EmbeddingCache, forget_texts
from newsieve.learning.embedding.declarations import CARD, POOLING, PROMPTS
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.embedding.model_files import OFFERED_USAGE
from newsieve.learning.embedding.onnx_model import LEAST_FAMILIARITY, pool
from tiny_model import WIDTH, WORDS, lookup_network, write_model

TEXTS = ["Comet orbit", "Market profit", "Striker league"]


@pytest.fixture
def model(tmp_path):
    return write_model(tmp_path / "model")


def test_texts_on_one_subject_meet_without_sharing_a_word(model):
    vectors = Embedder(model).embed(["comet orbit", "planet telescope", "market shares"])
    assert vectors @ vectors[0] == pytest.approx([1, 1, 0])


def test_our_own_models_are_pooled_halfway_between_the_mean_and_the_closing_token():
    tokens = np.array([[6, -1], [0, -1], [0, 2]], np.float32)
    assert pool(tokens, OFFERED_USAGE.poolings) == pytest.approx([0.5**0.5, 0.5**0.5])


@pytest.mark.parametrize(
    ("file", "declared", "subjects"),
    [
        (POOLING, {}, [1, 2, 1]),
        (POOLING, {"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, [1, 0, 0]),
        (POOLING, {"pooling_mode": "lasttoken"}, [0, 0, 1]),
        (POOLING, {"pooling_mode_max_tokens": True}, [1, 1, 1]),
        (POOLING, {"pooling_mode": "weightedmean"}, [1, 5, 4]),
        (PROMPTS, {"prompts": {"query": "orbit "}}, [2, 2, 1]),
        (PROMPTS, {"prompts": {"query": "orbit ", "document": ""}}, [1, 2, 1]),
        (PROMPTS, {"prompts": {"query": "orbit ", "Classification": "goal "}}, [1, 2, 2]),
        (PROMPTS, {"prompts": {"a": "bank ", "sts": "x"}, "default_prompt_name": "a"}, [1, 3, 1]),
        (CARD, "Begin each text with `query: `.", [1, 2, 2]),
    ],
)
def test_a_model_gets_the_pooling_and_prefix_that_it_declares(tmp_path, file, declared, subjects):
    folder = tmp_path / "model"
    model = write_model(folder, words=[*WORDS[:-1], "query"])
    Embedder(model).embed(["comet market shares striker"])
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(json.dumps(declared))
    (vector,) = Embedder(model).embed(["comet market shares striker"])
    assert vector[:3] == pytest.approx(subjects / np.linalg.norm(subjects), abs=0.01)


@pytest.mark.parametrize(
    ("declared", "cause"), [("{", "could not be read"), ('{"pooling_mode": "x"}', "pooling, x")]
)
def test_a_declaration_that_cannot_be_followed_is_named(model, tmp_path, declared, cause):
    (tmp_path / "model" / POOLING).parent.mkdir()
    (tmp_path / "model" / POOLING).write_text(declared)
    with pytest.raises(ModelError, match=cause):
        Embedder(model).embed(TEXTS)


@pytest.mark.parametrize("text", ["", "12 + 34", "Комета вернулась", "彗星回来了", "\ud800"])
def test_a_text_that_the_model_cannot_read_has_next_to_no_length(model, text):
    (vector,) = Embedder(model).embed([text])
    assert np.linalg.norm(vector.astype(float)) == pytest.approx(LEAST_FAMILIARITY, rel=0.01)


@pytest.mark.parametrize(
    "text", ["सरकार किसानों", "কৃষকদের পরিকল্পনা", "விவசாயிகளை அறிவித்தது", "รัฐบาล ภัยแล้ง"]
)
def test_a_model_that_knows_words_with_vowel_signs_is_trusted(tmp_path, text):
    (vector,) = Embedder(write_model(tmp_path / "model", words=text.split())).embed([text])
    assert vector == pytest.approx([1, 0, 0, 0])


def test_only_the_opening_of_a_text_is_read_if_the_model_hardly_knows_its_language(model):
    ends = [f"{opening * 30} {end} goal" for opening in ("ab ", "comet ") for end in WORDS[3:5]]
    foreign, other_foreign, known, other_known = Embedder(model).embed(ends)
    assert np.array_equal(foreign, other_foreign)
    assert not np.array_equal(known, other_known)


def test_a_network_that_pools_by_itself_is_followed(model, tmp_path):
    rows = np.ones((1 + len(WORDS), 1))
    network = lookup_network({"tokens": rows * [1, 0], "sentence_embedding": rows * [0, 1]})
    (tmp_path / "model" / "onnx" / "model.onnx").write_bytes(network)
    assert Embedder(model).embed(["comet orbit"]).tolist() == [[0, 1]]


def test_a_vector_does_not_depend_on_the_other_texts(model, tmp_path):
    alone = Embedder(model, tmp_path / "a").embed(TEXTS[:1])
    among = Embedder(model, tmp_path / "b").embed([*TEXTS, "goal " * 20_000])
    assert np.array_equal(alone[0], among[0])


def test_each_text_is_embedded_once_even_by_a_later_process(model):
    steps = []
    first = Embedder(model).embed(TEXTS * 2, lambda *step: steps.append(step))
    again = Embedder(model).embed(TEXTS * 2, lambda *step: steps.append(step))
    assert steps == [(3, 3)]
    assert np.array_equal(first, again)


def test_cached_and_forget_agree(model):
    embedder = Embedder(model)
    assert embedder.cached(TEXTS).shape == (3, 0)
    embedder.embed(TEXTS)
    forget_texts(TEXTS[1:])
    assert embedder.cached(TEXTS).any(axis=1).tolist() == [True, False, False]


def test_a_folder_whose_network_changes_is_another_model(model, tmp_path):
    Embedder(model).embed(TEXTS)
    os.utime(tmp_path / "model" / "onnx" / "model.onnx", ns=(1, 1))
    assert not Embedder(model).cached(TEXTS).any()


def test_the_cache_drops_its_oldest_rows(tmp_path):
    cache = EmbeddingCache(tmp_path / "cache", "model", max_rows=2)
    for key in (b"a", b"b", b"c"):
        cache.put({key: b"vector"})
    assert set(cache.get([b"a", b"b", b"c"])) == {b"b", b"c"}


def test_a_damaged_cache_is_started_afresh(model, home):
    home.mkdir()
    (home / CACHE_FILE).write_bytes(b"not a database" * 500)
    assert Embedder(model).embed(TEXTS).shape == (3, WIDTH)
    assert Embedder(model).cached(TEXTS).any(axis=1).all()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "damage",
    [
        b"\xff" * 2 * WIDTH,
        b"\x01\x7c" * WIDTH,
        bytes(2 * WIDTH),
        np.full(WIDTH, 900, np.float16).tobytes(),
        np.full(WIDTH - 1, 0.1, np.float16).tobytes(),
        np.full(WIDTH + 1, 0.1, np.float16).tobytes(),
        b"odd",
        "some text",
        7,
    ],
)
def test_a_damaged_vector_is_reported_once_and_computed_again(model, home, caplog, damage):
    sound = Embedder(model).embed(TEXTS)
    with closing(sqlite3.connect(home / CACHE_FILE)) as db, db:
        db.execute("UPDATE embeddings SET vector = ? WHERE id = 3", (damage,))
    embedder = Embedder(model)
    assert not embedder.cached(TEXTS[2:]).any()
    assert embedder.cached(TEXTS).any(axis=1).tolist() == [True, True, False]
    assert np.array_equal(embedder.embed(TEXTS), sound)
    (message,) = caplog.messages
    assert CACHE_FILE in message


def test_a_cache_that_cannot_be_written_stops_nothing(model, home):
    home.write_text("a file where the folder should be")
    embedder = Embedder(model)
    assert embedder.embed(TEXTS).any(axis=1).all()
    assert embedder.cached(TEXTS).any(axis=1).all()


def test_embedders_share_a_cache_file_at_the_same_time(model):
    texts = [f"comet {number}" for number in range(100)]
    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(lambda _: Embedder(model).embed(texts), range(4)))
    assert all(np.array_equal(results[0], other) for other in results)
    assert Embedder(model).cached(texts).any(axis=1).all()


def test_a_failure_is_remembered_for_a_while(tmp_path, monkeypatch):
    patient, eager = Embedder(str(tmp_path)), Embedder(str(tmp_path))
    with pytest.raises(ModelError, match=r"tokenizer\.json"):
        patient.load()
    monkeypatch.setattr("newsieve.learning.embedding.embedder.RETRY_SECONDS", 0)
    with pytest.raises(ModelError):
        eager.load()
    write_model(tmp_path, network="model.onnx")
    assert eager.embed(TEXTS).shape == (3, WIDTH)
    with pytest.raises(ModelError):
        patient.load()


def test_a_damaged_network_is_named(model, tmp_path):
    (tmp_path / "model" / "onnx" / "model.onnx").write_bytes(b"cut short")
    with pytest.raises(ModelError, match=r"model\.onnx could not be loaded"):
        Embedder(model).embed(TEXTS)


def test_importing_it_loads_no_heavy_library():
    code = "import sys, newsieve.learning.embedding.embedder; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sklearn", "onnxruntime", "huggingface_hub"} & set(loaded)
