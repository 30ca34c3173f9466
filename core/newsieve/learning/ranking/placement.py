"""The candidates in a feature space, which is fitted anew only when the news has moved on.

Which articles it is fitted on depends on the store alone, so a restart arrives at the same one.
"""

import math
import threading
from dataclasses import dataclass, replace

import numpy as np

from newsieve.base.progress import Progress, quietly
from newsieve.learning.features.extraction import extract
from newsieve.learning.features.space import FeatureSpace
from newsieve.learning.pu.rows import Indices
from newsieve.learning.pu.samples import Samples
from newsieve.learning.ranking.batches import Batched
from newsieve.learning.ranking.candidates import Candidates, one_per_story, sample
from newsieve.learning.ranking.windows import FEWEST_ARTICLES, Window

MOST_IN_SPACE = 6000
# The space is refitted before the arrivals since its fit exceed this share of two windows.
MOST_NEW = 1 / 8
# A space of fewer articles is quick to fit, and is refitted for every arrival.
FEWEST_TO_WAIT = 1024


@dataclass(frozen=True, eq=False)
class Placement:
    """A space, and a row in it for each candidate."""

    space: FeatureSpace
    samples: Batched[Samples]

    @classmethod
    def of(
        cls, candidates: Candidates, space: FeatureSpace, progress: Progress = quietly
    ) -> "Placement":
        return cls(space, Batched([space.transform(extract([]))])).updated(candidates, progress)

    def updated(self, candidates: Candidates, progress: Progress = quietly) -> "Placement":
        """Return other candidates in this space. Only those that are new to it are transformed."""

        def transform(rows: Indices) -> Samples:
            progress("Sorting the news by topic", int(rows.max(initial=0)), len(candidates))
            return self.space.transform(candidates.features[rows])

        return replace(self, samples=self.samples.updated(candidates.keys, transform))


class Placer:
    """Keeps the latest placement for one length of window. Threads may share it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: Placement | None = None
        self._fitted_on: Indices = np.zeros(0, np.int64)

    def place(self, candidates: Candidates, span: Window | None) -> Placement | None:
        """Return the candidates in the space of two windows, or None if those hold too little.

        A large space takes a second to fit, so a slightly outdated one serves until ``refit``.
        """
        rows = _rows_to_fit(candidates, span)
        if len(rows) < FEWEST_ARTICLES:
            return None
        new = np.isin(candidates.keys[rows], self._fitted_on, invert=True)
        if len(rows) < FEWEST_TO_WAIT or new.mean() > 2 * MOST_NEW:
            self._fit(candidates, rows, quietly)
        with self._lock:
            self._latest = self._latest and self._latest.updated(candidates)
            return self._latest

    def refit(self, candidates: Candidates, span: Window | None, progress: Progress) -> bool:
        """Replace the space if it is outdated, and return whether it was."""
        return bool(self._latest) and self._fit(
            candidates, _rows_to_fit(candidates, span), progress
        )

    def _fit(self, candidates: Candidates, rows: Indices, progress: Progress) -> bool:
        if len(rows) < FEWEST_ARTICLES or np.array_equal(candidates.keys[rows], self._fitted_on):
            return False
        space = FeatureSpace.fit_transform(candidates.features[rows]).space
        placement = Placement.of(candidates, space, progress)
        with self._lock:
            self._latest, self._fitted_on = placement, candidates.keys[rows]
        return True


def _rows_to_fit(candidates: Candidates, span: Window | None) -> Indices:
    """Return a sample of a span's stories, as it was when the last round-numbered article came."""
    recent = candidates.within(span)
    if span and recent.sum() >= FEWEST_TO_WAIT:
        step = 2 ** int(math.log2(MOST_NEW * recent.sum()))
        # Counting arrivals before they are embedded would have the space fitted twice.
        ids, embedded = candidates.ids, candidates.embedded
        newest = ids[embedded].max(initial=ids.max() - step) if embedded.any() else ids.max()
        settled = ~candidates.backlog & (ids <= newest // step * step)
        after = candidates.seconds[settled].max() - (span.until - span.after).total_seconds()
        recent = settled & (candidates.seconds > after)
    return sample(candidates, one_per_story(candidates, np.flatnonzero(recent)), MOST_IN_SPACE)
