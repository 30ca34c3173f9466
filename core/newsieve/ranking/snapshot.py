"""One revision of the store, ready for any interest to rank."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from newsieve.features.extraction import Features
from newsieve.features.space import FeatureSpace, Vectors
from newsieve.pu.rows import Indices
from newsieve.ranking.candidates import Candidates, one_per_story
from newsieve.ranking.derived import Derives
from newsieve.ranking.windows import FEWEST_ARTICLES, Window

MOST_IN_SPACE = 6000

Ids = Sequence[int] | Indices


@dataclass(frozen=True, eq=False)
class Snapshot(Derives):
    """The candidates, two windows of them, those windows' feature space, and the rows in it.

    No label shapes it. ``load`` gives the features of other stored articles, such as old ticks.
    """

    candidates: Candidates
    window: Window | None
    previous: Window | None
    model: str | None
    load: Callable[[Sequence[int]], Features]

    @property
    def vectors(self) -> Vectors | None:
        """The candidates in the tuned mode's space, or None if the windows hold too little."""
        return self.derive("vectors", self._transform)

    def features_of(self, ids: Ids) -> Features:
        """Return the raw features of any stored articles, in order."""
        rows = self.candidates.rows_of(ids)
        here, elsewhere = np.flatnonzero(rows >= 0), np.flatnonzero(rows < 0)
        features = self.candidates.features[rows[here]]
        if not len(elsewhere):
            return features
        others = self.load(np.asarray(ids)[elsewhere].tolist())
        return Features.join([features, others])[np.argsort(np.r_[here, elsewhere])]

    def vectors_of(self, ids: Ids, known: Vectors) -> Vectors:
        """Return any stored articles in the space of ``known``, which has the candidates' rows."""
        places = self.candidates.rows_of(ids)
        elsewhere = np.flatnonzero(places < 0)
        if len(elsewhere) == len(places):
            return Vectors(known.space, known.space.transform(self.features_of(ids)))
        samples = known.samples[np.maximum(places, 0)]
        if len(elsewhere):
            others = self.load(np.asarray(ids)[elsewhere].tolist())
            samples = samples.replaced(elsewhere, known.space.transform(others))
        return Vectors(known.space, samples)

    def _transform(self) -> Vectors | None:
        candidates = self.candidates
        recent = candidates.within(self.window) | candidates.within(self.previous)
        rows = one_per_story(candidates, np.flatnonzero(recent))
        if len(rows) < FEWEST_ARTICLES:
            return None
        sample = rows[:: math.ceil(len(rows) / MOST_IN_SPACE)]
        space = FeatureSpace.fit_transform(candidates.features[sample]).space
        return Vectors(space, space.transform(candidates.features))
