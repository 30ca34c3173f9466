"""What the inspector's pages may ask of the store, about a ranking."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from newsieve.collect.collector import Clock
from newsieve.inspection import clusters, days, history, preview
from newsieve.inspection.cluster_names import ClusterName, name_groups
from newsieve.inspection.map.base import BaseMap, base_map
from newsieve.inspection.map.view import MapView
from newsieve.selection.editor import Editor
from newsieve.selection.ranking import Ranking
from newsieve.store.overrides import Override
from newsieve.store.store import Store
from newsieve.store.verdicts import SetSizes


@dataclass(eq=False)
class Inspector:
    """It changes nothing in the store. It keeps the map's layout for as long as that fits."""

    _store: Store
    _editor: Editor
    _clock: Clock
    _base: BaseMap | None = None
    _laying_out: threading.Lock = field(default_factory=threading.Lock)

    def clusters(self, ranking: Ranking) -> tuple[clusters.ClusterSummary, ...]:
        return clusters.summaries(self._store, ranking.fit) if ranking.fit else ()

    def names(self, ranking: Ranking, groups: Sequence[Sequence[int]]) -> list[ClusterName]:
        return name_groups(self._store, ranking, groups)

    def answered(self, ranking: Ranking, articles: Sequence[int], answer: Override) -> Ranking:
        return preview.answered(self._store, ranking, articles, answer, self._clock())

    def turnovers(self, saved: Ranking, tried: Ranking) -> dict[str, preview.Turnover]:
        """Return what comes and goes in Today, if there is an edition, and in Picks."""
        today = preview.in_edition(self._editor, tried)
        picks = {"Picks": preview.in_picks(self._store, saved, tried)}
        return {"Today": today, **picks} if today else picks

    def reweighed(self, saved: Ranking, tried: Ranking) -> tuple[list[str], list[str]]:
        return tried.derive(
            (preview.reweighed, saved), lambda: preview.reweighed(self._store, saved, tried)
        )

    def map(self, current: Ranking, shown: Ranking) -> MapView | None:
        """Return a ranking on a layout of the ``current`` news, or None if there is too little."""
        with self._laying_out:
            base = self._base = base_map(self._store, current, self._base)
        return shown.derive(base, lambda: MapView.of(self._store, shown, base)) if base else None

    def topics(self, ranking: Ranking) -> days.Table[days.Topic]:
        return ranking.derive(days.topics, lambda: days.topics(self._store, ranking))

    def threads(self, ranking: Ranking) -> days.Table[days.Thread]:
        return ranking.derive(days.threads, lambda: days.threads(self._store, ranking))

    def tick_topics(self, ranking: Ranking) -> list[tuple[ClusterName, list[int]]]:
        """Return the subjects among the ticks that still count, the one with most ticks first."""
        if (fit := ranking.fit) is None:
            return []
        ticks, subjects = fit.training.ids[fit.training.ticked], fit.lelc.subjects_
        groups = [ticks[subjects == each].tolist() for each in set(subjects)]
        groups.sort(key=len, reverse=True)
        return list(zip(self.names(ranking, groups), groups, strict=True))

    def weeks(self, ranking: Ranking) -> list[history.Week]:
        return history.weeks(self._store, ranking.feedback)

    def set_sizes(self, ranking: Ranking) -> list[SetSizes]:
        return history.set_sizes(self._store, ranking)
