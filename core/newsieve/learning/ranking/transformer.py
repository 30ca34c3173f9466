"""Places the candidates in a feature space, which is fitted anew only when the news has moved on.

The space is a function of the store alone, so a restart arrives at the same one.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.features.space import FeatureSpace
from newsieve.learning.pu.rows import Indices
from newsieve.learning.ranking.candidates import BATCH, Candidates, one_per_story, positions
from newsieve.learning.ranking.placement import Placement
from newsieve.learning.ranking.windows import FEWEST_ARTICLES, Window

MOST_IN_SPACE = 6000
# The last arrivals, up to this share of two windows, are placed in a space that they did not shape.
MOST_UNSETTLED = 1 / 8
# Smaller windows are quick to fit, and each of their articles matters.
FEWEST_TO_WAIT = 1024


@dataclass(frozen=True, eq=False)
class _Result:
    """The keys of the rows that shaped a space, and of those that were placed in it."""

    shaped_by: NDArray[np.int64]
    keys: NDArray[np.int64]
    placement: Placement


class Transformer:
    """Keeps its last result for one length of window, and adds only the rows that are new."""

    def __init__(self) -> None:
        self._last: _Result | None = None

    def transform(
        self, candidates: Candidates, window: Window | None, previous: Window | None
    ) -> Placement | None:
        """Return the candidates in the windows' space, or None if those hold too little."""
        rows = _shaping(candidates, window, previous)
        if len(rows) < FEWEST_ARTICLES:
            return None
        features, last = candidates.features, self._last
        keys = candidates.checksums * 2 + features.embedded
        if last and np.array_equal(last.shaped_by, keys[rows]):
            known, places = last.placement, positions(last.keys, keys)
        else:
            # The old rows go first, so that the two never have to fit in memory together.
            self._last = last = None
            fitted = FeatureSpace.fit_transform(features[rows])
            known = Placement.of(fitted.space, fitted.samples)
            places = np.full(len(keys), -1)
            places[rows] = np.arange(len(rows))
        new = np.flatnonzero(places < 0)
        batches = (features[new[start : start + BATCH]] for start in range(0, len(new), BATCH))
        placement = known.rearranged(places, map(known.space.transform, batches))
        self._last = _Result(keys[rows], keys, placement)
        return placement


def _shaping(candidates: Candidates, window: Window | None, previous: Window | None) -> Indices:
    """Return a sample of the two windows as they were when the last round id arrived."""
    recent = candidates.within(window) | candidates.within(previous)
    if window and recent.sum() >= FEWEST_TO_WAIT:
        step = 2 ** int(math.log2(MOST_UNSETTLED * recent.sum()))
        # Counting arrivals before they are embedded would have the space fitted twice.
        ids, embedded = candidates.ids, candidates.features.embedded
        newest = ids[embedded].max(initial=ids.max() - step) if embedded.any() else ids.max()
        settled = ~candidates.backlog & (ids <= newest // step * step)
        until = candidates.seconds[settled].max()
        span = (window.until - (previous or window).after).total_seconds()
        recent = settled & (candidates.seconds > until - span)
    rows = one_per_story(candidates, np.flatnonzero(recent))
    return rows[:: math.ceil(len(rows) / MOST_IN_SPACE) or 1]
