"""Blend each point with its nearest neighbours in a window.

A short article is a noisy sample of its topic, and its neighbours are other samples of the same
one. No label is used, so ticks, unlabeled rows and new rows are all treated alike.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from newsieve.learning.pu.reduction import unit
from newsieve.learning.pu.rows import Floats
from newsieve.learning.pu.tuning import Tuning

# Neighbours are sought among this many points, so that the work grows only with the window.
ANCHORS = 1_000
# A small window has fewer articles on a topic, so it gets fewer neighbours.
ANCHORS_PER_NEIGHBOUR = 25
# Above this cosine an anchor is the point itself or a copy, and says nothing new.
SAME = 0.999
# The similarities of this many rows fit in the processor's cache.
ROWS_PER_STEP = 256


@dataclass(frozen=True, eq=False)
class Neighbourhood:
    """A sample of a window's unit points, among which neighbours are sought."""

    anchors: Floats
    count: int
    share: float

    @classmethod
    def of(cls, points: Floats, rng: np.random.Generator, tuning: Tuning) -> "Neighbourhood":
        anchors = points[rng.permutation(len(points))[:ANCHORS]]
        count = min(tuning.neighbours, len(anchors) // ANCHORS_PER_NEIGHBOUR)
        return cls(anchors, count, tuning.neighbour_share)

    def blend(self, points: Floats) -> Floats:
        """Return each unit point moved towards its neighbours, at unit length again."""
        blended = (1 - self.share) * points
        for start in range(0, len(points), ROWS_PER_STEP):
            part = slice(start, start + ROWS_PER_STEP)
            weights = neighbour_weights(points[part] @ self.anchors.T, self.count)
            blended[part] += self.share * (weights @ self.anchors)
        return unit(blended)


def neighbour_weights(cosines: Floats, count: int) -> sparse.csr_array:
    """Weigh each row's ``count`` nearest anchors by their lead over the next, to a sum of one."""
    cosines = np.where(cosines > SAME, -1, cosines)
    floor = np.partition(cosines, -count - 1, axis=1)[:, -count - 1]
    rows, columns = np.divmod(np.flatnonzero(cosines > floor[:, None]), cosines.shape[1])
    weights = cosines[rows, columns] - floor[rows]
    weights /= np.bincount(rows, weights)[rows]
    starts = np.searchsorted(rows, np.arange(len(cosines) + 1))
    return sparse.csr_array((weights, columns, starts), shape=cosines.shape)
