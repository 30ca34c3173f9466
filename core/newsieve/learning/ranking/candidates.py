"""The articles that the model scores, held in memory as features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.features.extraction import Features
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.learning.ranking.batches import Batched, positions
from newsieve.learning.ranking.windows import Window
from newsieve.store.articles import Articles

Ids = Sequence[int] | Indices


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
    features: Batched[Features]

    @classmethod
    def load(
        cls,
        articles: Articles,
        period: tuple[datetime, datetime | None],
        known: Batched[Features],
        extract: Callable[[Sequence[int]], Features],
    ) -> "Candidates":
        """Read a period's articles, and extract the features of those that are not ``known``."""
        columns = articles.metadata_columns(*period)
        table = np.array([np.fromstring(each, np.int64, sep=",") for each in columns])
        newest_first = np.lexsort((-table[0], -table[3]))
        ids, feeds, stories, seconds, backlog, checksums = table.take(newest_first, axis=1)
        features = known.updated(checksums, lambda rows: extract(ids[rows].tolist()))
        return cls(period[0], ids, feeds, stories, seconds, backlog > 0, checksums, features)

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def embedded(self) -> Mask:
        return self.features.map(lambda batch: batch.embedded)

    @property
    def keys(self) -> Indices:
        """For each row, a number that changes with its text and when that is embedded."""
        return self.checksums * 2 + self.embedded

    @cached_property
    def _by_id(self) -> Indices:
        return np.argsort(self.ids)

    def within(self, window: Window | None) -> Mask:
        if window is None:
            return np.zeros(len(self), bool)
        after, until = window.after.timestamp(), window.until.timestamp()
        return ~self.backlog & (self.seconds > after) & (self.seconds <= until)

    def rows_of(self, ids: Ids) -> Indices:
        """Return each article's row, or -1 if it is not here."""
        return positions(self.ids, np.asarray(ids, np.int64), self._by_id)


def one_per_story(candidates: Candidates, rows: Indices) -> Indices:
    """Keep the first of the rows of each story, in the order given."""
    return rows[np.sort(np.unique(candidates.stories[rows], return_index=True)[1])]


def sample(candidates: Candidates, rows: Indices, count: int) -> Indices:
    """Return at most so many of the rows, in order. A few arrivals change few of them."""
    return rows[np.sort(np.argsort(scattered(candidates.ids[rows]))[:count])]


def scattered(ids: Indices) -> Indices:
    """Return keys for an order that looks random, and never changes (Knuth's hash)."""
    return ids * 2_654_435_761 % 2**32
