"""How α and β draw scores towards some articles, or push them away."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from newsieve.learning.pu.rows import Floats, Rows


@dataclass(frozen=True, eq=False)
class Pull:
    """A score for a row's nearness to the ``nearest`` few of some ``anchors``."""

    anchors: Rows
    nearest: int
    weight: float = 1.0
    usual: float = 0.0

    @classmethod
    def fit(cls, anchors: Rows, nearest: int, news: Rows, deviations: float) -> Self:
        """Return a pull whose scores of the ``news`` have mean 0 and that signed deviation."""
        plain = cls(anchors, min(nearest, len(anchors)))
        nearness = plain.scores(news)
        spread = max(float(nearness.std()), 1e-3)
        return replace(plain, weight=deviations / spread, usual=float(nearness.mean()))

    def scores(self, rows: Rows) -> Floats:
        dots = np.partition(rows.dots(self.anchors), -self.nearest, axis=1)[:, -self.nearest :]
        return np.asarray(self.weight * (dots.mean(axis=1) - self.usual))
