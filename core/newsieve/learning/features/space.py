"""The feature space of a window, which turns raw features into the learner's rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from newsieve.learning.features.block import Block, Matrix
from newsieve.learning.features.extraction import BLOCKS, Features
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.neighbours import Neighbourhood
from newsieve.learning.features.words import Words, split_words, terms_of
from newsieve.learning.pu.reduction import Reduction, find_reduction
from newsieve.learning.pu.rows import Floats, Indices, Rows, lengths
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.tuning import TUNED, Tuning

# An embedding that is shorter than this is of a language that the model cannot read.
READABLE = 0.8
# Keeps the regression solvable in a window that has fewer articles than topics.
RIDGE = 0.1


@dataclass(frozen=True, eq=False)
class Vectorizer:
    """Blocks that were fitted on one window, side by side: the sparse ones, then the dense."""

    blocks: Mapping[str, Block]

    @classmethod
    def fit(cls, window: Features) -> "Vectorizer":
        return cls({block.name: block.fit(window.blocks[block.name]) for block in BLOCKS})

    def transform(self, features: Features) -> Rows:
        """Return the columns of the subject's blocks."""
        return Rows.beside(self._columns(features, is_source=False))

    def sources(self, features: Features) -> Indices:
        """Return the columns of the source's blocks."""
        nothing = np.zeros((len(features), 0), np.uint32)
        return np.hstack([nothing, *self._columns(features, is_source=True)])

    def _columns(self, features: Features, is_source: bool) -> list[Matrix]:
        blocks = (block for block in self.blocks.values() if block.is_source == is_source)
        return [block.transform(features.blocks[block.name]) for block in blocks]


@dataclass(frozen=True, eq=False)
class Topics:
    """The leading directions of a window's blocks, and a sample of its articles in them.

    ``to_meaning`` is the linear map from a place among the topics to the embedding usual there.
    """

    reduction: Reduction
    neighbourhood: Neighbourhood
    to_meaning: Floats


@dataclass(frozen=True, eq=False)
class FeatureSpace:
    """A vectorizer and, in the tuned mode, the topics that sum its columns up.

    No label shapes it, so one serves every tick and every interest while its window stands still.
    """

    vectorizer: Vectorizer
    topics: Topics | None = None

    @classmethod
    def fit_transform(
        cls, window: Features, mode: str = "tuned", tuning: Tuning = TUNED
    ) -> "Vectors":
        """Return the window's own rows, in the space that they define."""
        if mode != "tuned":
            plain = cls(Vectorizer({Words.name: Words.fit_published(window.blocks[Words.name])}))
            return Vectors(plain, plain.transform(window))
        vectorizer = Vectorizer.fit(window)
        rows = vectorizer.transform(window)
        rng = np.random.default_rng(0)
        reduction = find_reduction(rows, tuning.topics, rng)
        points = reduction.project(rows)
        known = points * window.embedded[:, None]
        meaning = vectorizer.blocks[Meaning.name].transform(window.blocks[Meaning.name])
        gram = known.T @ known + RIDGE * np.eye(known.shape[1])
        to_meaning = np.linalg.solve(gram, known.T @ meaning)
        space = cls(
            vectorizer, Topics(reduction, Neighbourhood.of(points, rng, tuning), to_meaning)
        )
        return Vectors(space, space._samples(window, rows, points))

    def transform(self, features: Features) -> Samples:
        return self._samples(features, self.vectorizer.transform(features))

    @property
    def words(self) -> Words:
        """The words block, whose columns come first."""
        block = self.vectorizer.blocks[Words.name]
        assert isinstance(block, Words)
        return block

    def columns_of(self, phrases: Iterable[str]) -> Indices:
        """Return the columns of some words and of their stems."""
        columns = self.words.columns(terms_of(split_words(" ".join(phrases))).ravel())
        return columns[columns >= 0]

    def _samples(self, features: Features, rows: Rows, points: Floats | None = None) -> Samples:
        if self.topics is None:
            return Samples.of(rows)
        points = self.topics.reduction.project(rows) if points is None else points
        topics, waiting = self.topics.neighbourhood.blend(points), ~features.embedded
        dense = np.hstack([rows.dense, topics], dtype=np.float32)
        # An article that is not embedded yet gets the meaning that is usual for its topics.
        guesses = topics[waiting] @ self.topics.to_meaning
        dense[waiting, : guesses.shape[1]] = guesses
        foreign = ~waiting & (lengths(rows.dense) < READABLE)
        sources = self.vectorizer.sources(features)
        return Samples(Rows(rows.sparse, dense), points.shape[1], sources, foreign)


@dataclass(frozen=True, eq=False)
class Vectors:
    """Transformed articles, with the space that they are in."""

    space: FeatureSpace
    samples: Samples
