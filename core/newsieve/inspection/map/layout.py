"""A position in the plane for any article, such that articles on one topic lie together.

t-SNE arranges a few hundred landmarks, which are the centres of small clusters of the news. Every
article is placed among the landmarks that it resembles, so a later one moves no other.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.cluster import AgglomerativeClustering
from sklearn.manifold import TSNE
from threadpoolctl import threadpool_limits

from newsieve.learning.features.extraction import Features
from newsieve.learning.features.space import FeatureSpace
from newsieve.learning.pu.kmeans import cosine_kmeans, mean_weights
from newsieve.learning.pu.rows import Floats, blocks
from newsieve.text.keywords import Keywords

SEED = 0
FEWEST_STORIES = 10
# As centres, these keep a small subject together as well as thousands of single stories do.
LANDMARKS = 600
WORDS_IN_NAME = 2

PERPLEXITY = 12
ROUNDS = 350
ANCHORS = 6
ANCHOR_SHARPNESS = 12
# As shares of the map's width: how near the best anchor another must lie to count, and how far an
# article that resembles no landmark may stray from them.
ANCHOR_REACH = 0.05
SCATTER = 0.015


@dataclass(frozen=True, eq=False)
class Layout:
    """The ``landmarks`` in their feature space, and their ``positions`` in the unit square."""

    space: FeatureSpace
    landmarks: Floats
    positions: Floats

    @classmethod
    def of(cls, batch: Features) -> "Layout":
        """Arrange at least ``FEWEST_STORIES`` articles."""
        vectors = FeatureSpace.fit_transform(batch)
        topics = vectors.samples.topics
        labels = cosine_kmeans(topics, LANDMARKS, np.random.default_rng(SEED))
        # Identical texts make one cluster, which is too few to arrange.
        enough = labels.max() >= FEWEST_STORIES
        landmarks = topics.mixed(mean_weights(labels)).unit() if enough else topics[:LANDMARKS]
        return cls(vectors.space, landmarks.dense, _arrange(landmarks.dense))

    def transform(self, batch: Features) -> Floats:
        """Return each article's x and y, which depend on no other article of the batch."""
        positions = np.zeros((len(batch), 2))
        for part in blocks(len(batch), len(self.landmarks)):
            positions[part] = self._among_landmarks(self.space.transform(batch[part]).topics.dense)
        return positions

    def _among_landmarks(self, points: Floats) -> Floats:
        similarity = points @ self.landmarks.T
        # The nearest comes first, and the others in any order.
        anchors = np.argpartition(-similarity, (0, ANCHORS - 1), axis=1)[:, :ANCHORS]
        cosines = np.take_along_axis(similarity, anchors, axis=1)
        positions = self.positions[anchors]
        # Halfway between two topics lies a third, so anchors far from the best one do not pull.
        apart = np.linalg.norm(positions - positions[:, :1], axis=2) / ANCHOR_REACH
        weights = np.exp(ANCHOR_SHARPNESS * cosines - apart**2)
        middle = (positions * weights[..., None]).sum(axis=1) / weights.sum(axis=1, keepdims=True)
        # Articles with the same anchors would hide each other. What they differ by parts them.
        rest = points - self.landmarks[anchors[:, 0]]
        aside = np.c_[rest[:, ::2].sum(axis=1), rest[:, 1::2].sum(axis=1)]
        return np.asarray(middle + SCATTER * aside)


@dataclass(frozen=True, eq=False)
class Regions:
    """The parts of the map, named by their words."""

    names: tuple[str, ...]
    centres: Floats

    @classmethod
    def of(
        cls, positions: Floats, texts: Sequence[str], count: int, keywords: Keywords
    ) -> "Regions":
        labels = AgglomerativeClustering(count).fit_predict(positions)
        members = [np.flatnonzero(labels == region).tolist() for region in range(count)]
        words = keywords.of([[texts[row] for row in rows] for rows in members], WORDS_IN_NAME)
        centres = np.array([np.median(positions[rows], axis=0) for rows in members])
        return cls(tuple(map(", ".join, words)), centres)


def _arrange(points: Floats) -> Floats:
    # t-SNE's own start divides by the points' spread, which identical texts do not have.
    start = np.random.default_rng(SEED).normal(0, 1e-5, (len(points), 2))
    start += 1e-3 * points[:, :2]
    perplexity = min(PERPLEXITY, len(points) / 4)
    tsne = TSNE(perplexity=perplexity, max_iter=ROUNDS, init=start, angle=0.8, random_state=SEED)
    # One thread makes t-SNE's sums repeatable.
    with threadpool_limits(1, "openmp"):
        positions = tsne.fit_transform(points).astype(float)
    return np.asarray((positions - positions.min(axis=0)) / np.ptp(positions, axis=0))
