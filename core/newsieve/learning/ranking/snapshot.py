"""One revision of the store, ready for any interest to rank."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from newsieve.learning.features.extraction import Features
from newsieve.learning.features.space import Vectors
from newsieve.learning.ranking.batches import B, Batched, in_order
from newsieve.learning.ranking.candidates import Candidates, Ids
from newsieve.learning.ranking.derived import Derives
from newsieve.learning.ranking.placement import Placement, Placer
from newsieve.learning.ranking.windows import Window


@dataclass(frozen=True, eq=False)
class Snapshot(Derives):
    """The candidates, two windows of them, those windows' feature space, and the rows in it.

    No label shapes it. ``load`` gives the features of other stored articles, such as old ticks.
    """

    candidates: Candidates
    window: Window | None
    previous: Window | None
    model: str | None
    load: Callable[[tuple[int, ...]], Features]
    placer: Placer

    @property
    def span(self) -> Window | None:
        """Both windows as one."""
        return self.window and Window((self.previous or self.window).after, self.window.until)

    @property
    def placement(self) -> Placement | None:
        """The candidates in the tuned mode's space, or None if the windows hold too little."""
        return self.derive(Placement, lambda: self.placer.place(self.candidates, self.span))

    def features_of(self, ids: Ids) -> Features:
        """Return the raw features of any stored articles, in order."""
        return self._gather(ids, self.candidates.features, lambda features: features)

    def vectors_of(self, ids: Ids, known: Placement) -> Vectors:
        """Return any stored articles in the space of ``known``, which has the candidates' rows."""
        return Vectors(known.space, self._gather(ids, known.samples, known.space.transform))

    def _gather(self, ids: Ids, held: Batched[B], convert: Callable[[Features], B]) -> B:
        rows = self.candidates.rows_of(ids)
        here, others = held[rows[rows >= 0]], tuple(np.asarray(ids)[rows < 0].tolist())
        return in_order([here, convert(self.load(others))], rows < 0) if others else here
