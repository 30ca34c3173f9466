"""All that the Map page shows of one ranking, worked out once and let go with the ranking."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from newsieve.inspection.map.base import BaseMap
from newsieve.inspection.map.points import MapPoints
from newsieve.inspection.map.surfaces import DensityParameters, Measure, Values, measure
from newsieve.learning.pu.density import PUDensity
from newsieve.learning.pu.rows import Floats
from newsieve.learning.ranking.derived import Derives
from newsieve.selection.ranking import Ranking
from newsieve.store.store import Store

# A spot is named by the higher half of this many stories that lie nearest to it.
AROUND = 20


@dataclass(frozen=True, eq=False)
class MapView(Derives):
    """A ranking on the map, with its model's ``density``. With no ticks there are no values."""

    base: BaseMap
    points: MapPoints
    density: PUDensity | None

    @classmethod
    def of(cls, store: Store, ranking: Ranking, base: BaseMap) -> "MapView":
        density = ranking.fit.lelc.density_ if ranking.fit else None
        return cls(base, MapPoints.of(store, ranking, base), density)

    def values(self, parameters: DensityParameters | None = None) -> Values:
        """Return each story's values: the model's own, or with its density drawn another way."""
        density, points = self.density, self.points.projected
        if density is None or points is None:
            return {}
        lens = parameters or DensityParameters(density.exponent)
        densities = self.derive(lens, lambda: measure(lens.over(density), points))
        return {Measure.INTEREST: expit(self.points.scores), **densities}

    def around(self, spot: Floats, values: Floats) -> list[int]:
        """Return the articles that give a spot of the plane its shade."""
        near = np.linalg.norm(self.points.positions - spot, axis=1).argsort()[:AROUND]
        highest: list[int] = self.points.ids[near[(-values[near]).argsort()]].tolist()
        return highest[: AROUND // 2]
