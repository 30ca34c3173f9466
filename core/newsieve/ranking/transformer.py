"""Places the candidates in a feature space, which is fitted anew only when the news has moved on.

The space is a function of the store alone, so a restart arrives at the same one.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.features.space import FeatureSpace, Vectors
from newsieve.pu.rows import Indices
from newsieve.ranking.candidates import BATCH, Candidates, one_per_story, positions
from newsieve.ranking.windows import FEWEST_ARTICLES, Window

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
    vectors: Vectors


class Transformer:
    """Keeps its last result for one length of window, and adds only the rows that are new."""

    def __init__(self) -> None:
        self._last: _Result | None = None

    def transform(
        self, candidates: Candidates, window: Window | None, previous: Window | None
    ) -> Vectors | None:
        """Return the candidates in the windows' space, or None if those hold too little."""
        rows = _shaping(candidates, window, previous)
        if len(rows) < FEWEST_ARTICLES:
            return None
        features, last = candidates.features, self._last
        keys = candidates.checksums * 2 + features.embedded
        if last and np.array_equal(last.shaped_by, keys[rows]):
            known, places = last.vectors, positions(last.keys, keys)
        else:
            # The old rows go first, so that the two never have to fit in memory together.
            self._last = last = None
            known = FeatureSpace.fit_transform(features[rows])
            places = np.full(len(keys), -1)
            places[rows] = np.arange(len(rows))
        new = np.flatnonzero(places < 0)
        batches = (features[new[start : start + BATCH]] for start in range(0, len(new), BATCH))
        samples = known.samples.gather(places, map(known.space.transform, batches))
        self._last = result = _Result(keys[rows], keys, Vectors(known.space, samples))
        return result.vectors


def _shaping(candidates: Candidates, window: Window | None, previous: Window | None) -> Indices:
    """Return a sample of the two windows as they were when the last round id arrived."""
    recent = candidates.within(window) | candidates.within(previous)
    if window and recent.sum() >= FEWEST_TO_WAIT:
        step = 2 ** int(math.log2(MOST_UNSETTLED * recent.sum()))
        settled = ~candidates.backlog & (candidates.ids <= candidates.ids.max() // step * step)
        until = candidates.seconds[settled].max()
        span = (window.until - (previous or window).after).total_seconds()
        recent = settled & (candidates.seconds > until - span)
    rows = one_per_story(candidates, np.flatnonzero(recent))
    return rows[:: math.ceil(len(rows) / MOST_IN_SPACE) or 1]
