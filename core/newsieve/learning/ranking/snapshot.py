"""One revision of the store, ready for any interest to rank."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from newsieve.learning.features.extraction import Features
from newsieve.learning.features.space import Vectors
from newsieve.learning.pu.rows import Indices
from newsieve.learning.ranking.candidates import Candidates
from newsieve.learning.ranking.derived import Derives
from newsieve.learning.ranking.placement import Placement
from newsieve.learning.ranking.transformer import Transformer
from newsieve.learning.ranking.windows import Window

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
    transformer: Transformer

    @property
    def placement(self) -> Placement | None:
        """The candidates in the tuned mode's space, or None if the windows hold too little."""
        transform = partial(self.transformer.transform, self.candidates, self.window, self.previous)
        return self.derive("placement", transform)

    def features_of(self, ids: Ids) -> Features:
        """Return the raw features of any stored articles, in order."""
        rows = self.candidates.rows_of(ids)
        here, elsewhere = np.flatnonzero(rows >= 0), np.flatnonzero(rows < 0)
        features = self.candidates.features[rows[here]]
        if not len(elsewhere):
            return features
        others = self.load(np.asarray(ids)[elsewhere].tolist())
        return Features.join([features, others])[np.argsort(np.r_[here, elsewhere])]

    def vectors_of(self, ids: Ids, known: Placement) -> Vectors:
        """Return any stored articles in the space of ``known``, which has the candidates' rows."""
        places = self.candidates.rows_of(ids)
        elsewhere = np.asarray(ids)[places < 0].tolist()
        others = [known.space.transform(self.load(elsewhere))] if elsewhere else []
        return Vectors(known.space, known.take(places, others))
