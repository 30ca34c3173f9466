"""The candidates' rows in a feature space, held so that an arrival copies few of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from newsieve.learning.features.space import FeatureSpace
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.pu.samples import Samples

# Late rows are copied at each arrival until they are this share of the others, and then join them.
MOST_LATE = 1 / 8


@dataclass(frozen=True, eq=False)
class Placement:
    """The ``bulk`` is shared with the last snapshots, and ``late`` has the rows that came since.

    ``places`` has each candidate's position in the two, end to end.
    """

    space: FeatureSpace
    bulk: Samples
    late: Samples
    places: Indices

    @classmethod
    def of(cls, space: FeatureSpace, samples: Samples) -> "Placement":
        return cls(space, samples, samples[:0], np.arange(len(samples)))

    def map(self, score: Callable[[Samples], Floats]) -> Floats:
        """Return a number for each candidate."""
        return np.concatenate([score(self.bulk), score(self.late)])[self.places]

    def take(self, rows: Indices, others: Iterable[Samples]) -> Samples:
        """Return the samples of some rows, with those of ``others`` in turn for each -1."""
        in_bulk, in_late = self._split(rows)
        return self.bulk.gather(in_bulk, self._rest(in_late, others))

    def rearranged(self, rows: Indices, others: Iterable[Samples]) -> "Placement":
        """Return what ``take`` does as a placement."""
        places, in_late = self._split(rows)
        if len(in_late) > MOST_LATE * len(self.bulk):
            return Placement.of(self.space, self.take(rows, others))
        places[places < 0] = len(self.bulk) + np.arange(len(in_late))
        return Placement(self.space, self.bulk, self.late.gather(in_late, others), places)

    def _split(self, rows: Indices) -> tuple[Indices, Indices]:
        """Return the rows' places in the bulk, and then those of the rest among the late rows."""
        places, size = np.append(self.places, -1)[rows], len(self.bulk)
        in_bulk = np.where(places < size, places, -1)
        return in_bulk, np.maximum(places[in_bulk < 0] - size, -1)

    def _rest(self, in_late: Indices, others: Iterable[Samples]) -> Iterable[Samples]:
        return [self.late.gather(in_late, others)] if (in_late >= 0).any() else others
