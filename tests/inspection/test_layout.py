import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.neighbors import NearestNeighbors

from news import samples
from newsieve.inspection.map.layout import FEWEST_STORIES, Layout, Regions
from newsieve.learning.features.extraction import Features, extract
from newsieve.text.document import Document
from newsieve.text.keywords import Keywords

TEXTS = [f"{entry.title}\n{entry.text}" for _, _, entry in samples()]
TOPICS = np.array([topic for _, topic, _ in samples()])


def features(texts):
    return extract([Document(text=text) for text in texts])


@pytest.fixture(scope="module")
def layout():
    """Every third article is left out, to arrive later."""
    return Layout.of(features(TEXTS[1::3] + TEXTS[2::3]))


def agreement(positions, topics=TOPICS):
    """How often each point's five nearest neighbours share its topic."""
    nearest = NearestNeighbors(n_neighbors=5).fit(positions).kneighbors(return_distance=False)
    return (topics[nearest] == topics[:, None]).mean(axis=1)


def test_words_alone_separate_topics_better_than_principal_axes(layout):
    batch = features(TEXTS)
    axes = PCA(2, random_state=0).fit_transform(layout.space.transform(batch).topics.dense)
    shares = agreement(layout.transform(batch))
    assert shares.mean() > max(0.5, 1.3 * agreement(axes).mean())
    assert shares[::3].mean() > 0.45, "articles that arrived later join their topics"


def test_meanings_bring_together_texts_that_share_no_word():
    groups = np.arange(60) % 3
    words = features([f"word{number}" for number in range(60)]).blocks
    meanings = np.eye(8)[groups] + np.random.default_rng(0).normal(0, 0.1, (60, 8))
    batch = Features({**words, "meaning": meanings.astype(np.float32)})
    assert agreement(Layout.of(batch).transform(batch), groups).mean() > 0.95


def test_a_place_does_not_depend_on_the_other_articles_placed(layout):
    together = layout.transform(features(TEXTS))
    assert layout.transform(features(TEXTS[7:9])) == pytest.approx(together[7:9], abs=1e-4)


def test_the_same_articles_give_the_same_layout():
    batch = features(TEXTS[:60])
    assert np.array_equal(Layout.of(batch).positions, Layout.of(batch).positions)


@pytest.mark.parametrize("text", ["The same words each time", "the and of", ""])
def test_texts_with_nothing_to_tell_them_apart_still_get_places(text):
    batch = features([text] * FEWEST_STORIES)
    assert np.isfinite(Layout.of(batch).transform(batch)).all()


def test_regions_are_named_by_their_own_words():
    positions = np.array([[0, 0], [0, 0.1], [1, 1], [1, 0.9]])
    texts = ["a comet", "the comet", "a ferry", "the ferry"]
    regions = Regions.of(positions, texts, 2, Keywords())
    found = dict(zip(regions.names, regions.centres.tolist(), strict=True))
    assert found == {"comet": [0, 0.05], "ferry": [1, 0.95]}
