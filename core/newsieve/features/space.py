"""The feature space of a window, which turns raw features into the learner's rows."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from newsieve.features.block import Block
from newsieve.features.extraction import BLOCKS, Features
from newsieve.features.neighbours import Neighbourhood
from newsieve.features.words import Words
from newsieve.pu.reduction import Reduction, find_reduction
from newsieve.pu.rows import Rows

# Tuned on BBC and New York Times news: 64 loses a point or two of average precision.
TOPIC_DIMENSIONS = 128


@dataclass(frozen=True, eq=False)
class Vectorizer:
    """Blocks that were fitted on one window, side by side: the sparse ones, then the dense."""

    blocks: Mapping[str, Block]

    @classmethod
    def fit(cls, window: Features) -> "Vectorizer":
        return cls({block.name: block.fit(window.blocks[block.name]) for block in BLOCKS})

    @classmethod
    def fit_whole_words(cls, window: Features) -> "Vectorizer":
        """Return plain TF-IDF, as in the LELC paper."""
        return cls({Words.name: Words.fit(window.blocks[Words.name], stems=False)})

    def transform(self, features: Features) -> Rows:
        return Rows.beside([b.transform(features.blocks[n]) for n, b in self.blocks.items()])


@dataclass(frozen=True, eq=False)
class Topics:
    """The leading directions of a window's blocks, and a sample of its articles in them."""

    reduction: Reduction
    neighbourhood: Neighbourhood


@dataclass(frozen=True, eq=False)
class FeatureSpace:
    """A vectorizer and, in the tuned mode, topic columns in place of its dense ones.

    No label shapes it, so one serves every tick and every interest while its window stands still.
    """

    vectorizer: Vectorizer
    topics: Topics | None = None

    @classmethod
    def fit_transform(cls, window: Features, mode: str = "tuned") -> "Vectors":
        """Return the window's own rows, in the space that they define."""
        vectorizer = (Vectorizer.fit if mode == "tuned" else Vectorizer.fit_whole_words)(window)
        rows = vectorizer.transform(window)
        if mode != "tuned":
            return Vectors(cls(vectorizer), rows)
        rng = np.random.default_rng(0)
        reduction = find_reduction(rows, TOPIC_DIMENSIONS, rng)
        points = reduction.project(rows)
        neighbourhood = Neighbourhood.of(points, rng)
        space = cls(vectorizer, Topics(reduction, neighbourhood))
        return Vectors(space, Rows(rows.sparse, neighbourhood.blend(points)))

    def transform(self, features: Features) -> Rows:
        rows = self.vectorizer.transform(features)
        if self.topics is None:
            return rows
        points = self.topics.reduction.project(rows)
        return Rows(rows.sparse, self.topics.neighbourhood.blend(points))


@dataclass(frozen=True, eq=False)
class Vectors:
    """Transformed rows, with the space that they are in."""

    space: FeatureSpace
    rows: Rows
