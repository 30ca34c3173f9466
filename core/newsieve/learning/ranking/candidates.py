"""The articles that the model scores, held in memory as features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.features.extraction import Features
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.learning.ranking.windows import Window
from newsieve.store.articles import Articles
from newsieve.text.document import Document

Extract = Callable[[Sequence[Document]], Features]

# Texts are read this many at a time, since each may be long.
BATCH = 2000


class Extracted(NamedTuple):
    """Features that need not be extracted again, by their articles' checksums."""

    checksums: NDArray[np.int64]
    features: Features


@dataclass(frozen=True, eq=False)
class Candidates:
    """One row for each article that is newer than ``after``, newest first."""

    after: datetime
    ids: NDArray[np.int64]
    feeds: NDArray[np.int64]
    stories: NDArray[np.int64]
    seconds: NDArray[np.int64]
    backlog: Mask
    checksums: NDArray[np.int64]
    features: Features

    @classmethod
    def load(
        cls,
        articles: Articles,
        after: datetime,
        until: datetime | None,
        extract: Extract,
        spare: Extracted | None = None,
    ) -> "Candidates":
        """Read a period's articles. Those whose checksums are ``spare`` keep their features."""
        table = np.fromiter(chain.from_iterable(articles.metadata(after, until)), np.int64)
        ids, feeds, stories, seconds, backlog, checksums = table.reshape(-1, 6).T.copy()
        known, kept = spare or (ids[:0], extract([]))
        new = np.flatnonzero(~np.isin(checksums, known))
        batches = [
            extract(articles.documents(ids[new[start : start + BATCH]].tolist()))
            for start in range(0, len(new), BATCH)
        ]
        rows = positions(np.r_[known, checksums[new]], checksums)
        features = Features.join([kept, *batches]) if batches else kept
        if not np.array_equal(rows, np.arange(len(features))):
            features = features[rows]
        return cls(after, ids, feeds, stories, seconds, backlog.astype(bool), checksums, features)

    def extracted(self, *, embedded: bool) -> Extracted:
        """Return the features of all the candidates, or only of those that are ``embedded``."""
        if embedded and not (rows := self.features.embedded).all():
            return Extracted(self.checksums[rows], self.features[rows])
        return Extracted(self.checksums, self.features)

    def __len__(self) -> int:
        return len(self.ids)

    def within(self, window: Window | None) -> Mask:
        if window is None:
            return np.zeros(len(self), bool)
        after, until = window.after.timestamp(), window.until.timestamp()
        return ~self.backlog & (self.seconds > after) & (self.seconds <= until)

    def rows_of(self, ids: Sequence[int] | Indices) -> Indices:
        """Each article's row, or -1 if it is not here."""
        return positions(self.ids, np.asarray(ids, np.int64))


class Remembered:
    """Loads the features of articles that are no candidates, such as old ticks, once each."""

    def __init__(self, load: Callable[[Sequence[int]], Features]) -> None:
        self._load = load
        self._loaded: tuple[NDArray[np.int64], Features] | None = None

    def __call__(self, ids: Sequence[int]) -> Features:
        wanted = np.array(ids, np.int64)
        known, features = self._loaded or (wanted, self._load(ids))
        if len(new := np.setdiff1d(wanted, known)):
            known, features = np.r_[known, new], Features.join([features, self._load(new.tolist())])
        self._loaded = known, features
        return features[positions(known, wanted)]


def positions(values: NDArray[np.int64], wanted: NDArray[np.int64]) -> Indices:
    """Where each wanted value stands among the values, or -1."""
    if not len(values):
        return np.full(len(wanted), -1)
    order = np.argsort(values)
    found = order[np.minimum(np.searchsorted(values, wanted, sorter=order), len(values) - 1)]
    return np.where(values[found] == wanted, found, -1)


def one_per_story(candidates: Candidates, rows: Indices) -> Indices:
    """Keep the first of the rows of each story, in the order given."""
    return rows[np.sort(np.unique(candidates.stories[rows], return_index=True)[1])]


def scattered(ids: NDArray[np.int64]) -> NDArray[np.int64]:
    """Keys for an order that looks random, in which two ids never swap places (Knuth's hash)."""
    return ids * 2_654_435_761 % 2**32
