"""Rows in batches that one snapshot shares with the next, so that an arrival copies few of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.features.extraction import Features
from newsieve.learning.pu.rows import Indices
from newsieve.learning.pu.samples import Samples

# It also bounds how many texts are read at a time, since each may be long.
BATCH = 2000

B = TypeVar("B", Features, Samples)


@dataclass(frozen=True, eq=False)
class Batched(Generic[B]):
    """A row for each key. Index it to take some of the rows.

    ``places`` has each row's position in the batches, end to end. All but the last are full.
    """

    batches: Sequence[B]
    keys: Indices = field(default_factory=lambda: np.zeros(0, np.int64))
    places: Indices = field(default_factory=lambda: np.zeros(0, np.intp))

    def __getitem__(self, rows: Indices) -> B:
        numbers, offsets = np.divmod(self.places[rows], BATCH)
        parts = [self.batches[n][offsets[numbers == n]] for n in np.unique(numbers)]
        return in_order(parts or [self.batches[0][:0]], numbers)

    def map(self, function: Callable[[B], NDArray[Any]]) -> NDArray[Any]:
        """Return a value for each row, from a function that gives those of a batch."""
        return np.concatenate([function(batch) for batch in self.batches])[self.places]

    def without(self, keys: Indices) -> Self:
        kept = ~np.isin(self.keys, keys)
        return replace(self, keys=self.keys[kept], places=self.places[kept])

    def updated(self, keys: Indices, compute: Callable[[Indices], B]) -> Self:
        """Return the rows of other keys. ``compute`` gets the positions of those that are new.

        A full batch is kept while most of it is in use. All other rows go into new batches.
        """
        known = positions(self.keys, keys)
        numbers, offsets = np.divmod(np.append(self.places, -1)[known], BATCH)
        used = np.bincount(numbers[known >= 0], minlength=len(self.batches))
        kept = np.flatnonzero((used > BATCH / 2) & [len(x) == BATCH for x in self.batches])
        places = np.searchsorted(kept, numbers) * BATCH + offsets
        moving = np.flatnonzero(~np.isin(numbers, kept))
        places[moving] = len(kept) * BATCH + np.arange(len(moving))
        batches = [self.batches[number] for number in kept.tolist()]
        for rows in np.split(moving, range(BATCH, len(moving), BATCH)):
            is_new = known[rows] < 0
            batches.append(in_order([self[known[rows[~is_new]]], compute(rows[is_new])], is_new))
        return replace(self, batches=batches, keys=keys, places=places)


def in_order(parts: Sequence[B], part_of: NDArray[Any]) -> B:
    """Return the rows of some parts together. ``part_of`` says in which part each row is."""
    filled = [part for part in parts if len(part)] or parts[:1]
    if len(filled) == 1:
        return filled[0]
    return filled[0].join(filled)[np.argsort(np.argsort(part_of, kind="stable"))]


def positions(values: Indices, wanted: Indices, order: Indices | None = None) -> Indices:
    """Return where each wanted value is among the values, or -1. ``order`` sorts the values."""
    if not len(values):
        return np.full(len(wanted), -1)
    order = np.argsort(values) if order is None else order
    found = order[np.minimum(np.searchsorted(values, wanted, sorter=order), len(values) - 1)]
    return np.where(values[found] == wanted, found, -1)
