from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.features.space import FeatureSpace, Vectorizer
from newsieve.learning.features.words import Words, split_words
from newsieve.text.document import Document
from tiny_model import write_model

TEXTS = ["comet orbit", "market profit", "striker league"]


@pytest.fixture
def embedder(tmp_path):
    return Embedder(write_model(tmp_path / "model"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The Comet's RETURN, in 2031!", ["comet", "return", "2031"]),
        ("Комета вернулась", ["комета", "вернулась"]),
        ("सरकार की घोषणा", ["सरकार", "की", "घोषणा"]),
        ("ＮＡＳＡ发射。", ["nasa", "发", "射", "发射"]),
        ("", []),
    ],
)
def test_words_in_any_script(text, words):
    assert split_words(text) == words


def features(texts, embed=None):
    return extract([Document(text=text) for text in texts], embed)


def counts(texts):
    return features(texts).blocks[Words.name]


def meanings(batch):
    return Vectorizer.fit(batch).transform(batch).dense


@given(st.text(st.characters(max_codepoint=0x24F) | st.sampled_from("’–…")))
def test_latin_text_is_split_as_it_is_beside_other_scripts(text):
    assert [*split_words(text), "комета"] == split_words(f"{text} комета")


def test_tf_idf_by_hand():
    plain = Words.fit(counts(["comet comet orbit", "comet bank", "bank"]), stems=False)
    words = plain.transform(counts(["comet comet orbit novel"]))
    comet, orbit = (1 + log(2)) * (1 + log(4 / 3)), 1 + log(4 / 2)
    assert sorted(words.data) == pytest.approx(np.array([orbit, comet]) / np.hypot(comet, orbit))


def test_the_paper_mode_has_the_published_tf_idf():
    window = features(["comet comet orbit news", "comet bank news", "bank news"])
    space = FeatureSpace.fit_transform(window, "paper").space
    rows = space.transform(features(["comet comet orbit orbital news", "news"])).rows.sparse
    comet, orbit = 2 * log(3 / 2), log(3 / 1)
    expected = np.array([0, 0, comet, orbit]) / np.hypot(comet, orbit)
    assert np.sort(rows.toarray()) == pytest.approx(np.array([expected, np.zeros(4)]))


def test_stems_join_inflections_unless_whole_words_are_asked_for():
    batch, shared = counts(["комета", "кометы"]), 1 / (1 + (1 + log(1.5)) ** 2)
    for stems, cosine in ((True, shared), (False, 0)):
        words = Words.fit(batch, stems).transform(batch)
        assert (words @ words.T)[0, 1] == pytest.approx(cosine)


def test_meanings_are_centred_on_the_window(embedder):
    centred = meanings(features(TEXTS, embedder.embed))
    assert centred[0] == pytest.approx(np.array([2, -1, -1, 0]) / 6**0.5)


def test_cached_embeddings_leave_the_rest_marked_and_embed_nothing(embedder):
    embedder.embed(TEXTS[:2])
    batch = features(TEXTS, embedder.cached)
    assert batch.embedded.tolist() == [True, True, False]
    assert not embedder.cached(TEXTS[2:]).any()
    assert not meanings(batch)[2].any()


def test_meaning_waits_until_half_of_the_window_has_it(embedder):
    embedder.embed(TEXTS[:1])
    assert meanings(features(TEXTS, embedder.cached)).shape == (3, 0)


def test_batches_slice_and_join(embedder):
    whole = features(TEXTS, embedder.embed)
    joined = Features.join([whole[[2, 0]], features([]), features(TEXTS[1:2])])
    assert joined.embedded.tolist() == [True, True, False]
    assert np.array_equal(joined.blocks["meaning"][:2], whole.blocks["meaning"][[2, 0]])
    assert (joined.blocks["words"][[2]] != whole.blocks["words"][[1]]).nnz == 0
