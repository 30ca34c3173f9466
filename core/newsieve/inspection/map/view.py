"""All that the Map page shows of one ranking, worked out once and let go with the ranking."""

from dataclasses import dataclass, field

from cachetools import LRUCache

from newsieve.inspection.map.builder import BaseMap
from newsieve.inspection.map.points import MapPoints
from newsieve.inspection.map.surfaces import DensityParameters, Measure, Values, measure
from newsieve.inspection.map.topics import RecentStories, TopicTable
from newsieve.learning.pu.density import PUDensity
from newsieve.learning.pu.rows import Floats
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve


@dataclass(frozen=True, eq=False)
class MapView:
    """A ranking on the map, with its model's ``density``. With no ticks there are no values."""

    base: BaseMap
    points: MapPoints
    density: PUDensity | None
    recent: RecentStories | None
    _measured: LRUCache[object, Values] = field(default_factory=lambda: LRUCache(8))

    @property
    def own_values(self) -> Values:
        """The model's own values for each story on the map."""
        return self.values(DensityParameters(self.density.exponent)) if self.density else {}

    def values(self, parameters: DensityParameters) -> Values:
        return self._measure(parameters, self.points.projected)

    def by_topic(self, parameters: DensityParameters, which: Measure) -> TopicTable | None:
        if self.recent is None:
            return None
        return self.recent.table(self._measure(parameters, self.recent.points)[which])

    def _measure(self, parameters: DensityParameters, points: Floats | None) -> Values:
        if self.density is None or points is None:
            return {}
        key = parameters, id(points)
        values = self._measured.get(key) or measure(parameters.over(self.density), points)
        self._measured[key] = values
        return values


def map_view(sieve: Sieve, ranking: Ranking, base: BaseMap) -> MapView:
    def build() -> MapView:
        fit = ranking.fit
        recent = RecentStories.of(sieve.store.articles, ranking, fit, base) if fit else None
        density = fit.lelc.density_ if fit else None
        return MapView(base, MapPoints.of(sieve, ranking, base), density, recent)

    return ranking.derive(base, build)
