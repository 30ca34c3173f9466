"""A density summed up by topic and window, and by set."""

from dataclasses import dataclass
from itertools import islice
from typing import Self

import numpy as np

from newsieve.inspection.map.builder import BaseMap
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.ranking.candidates import one_per_story
from newsieve.learning.ranking.fit import Fit
from newsieve.learning.ranking.windows import Window, windows
from newsieve.selection.ranking import Ranking
from newsieve.store.articles import Articles

MOST_WINDOWS = 7
QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)


@dataclass(frozen=True, eq=False)
class TopicTable:
    """A row for each topic, highest first, and a column for each window, oldest first.

    A cell with no stories has no mean, and holds NaN.
    """

    topics: tuple[str, ...]
    windows: tuple[Window, ...]
    means: Floats
    counts: Indices


@dataclass(frozen=True, eq=False)
class RecentStories:
    """The stories of the last few windows, each with its topic, window and point in the model.

    Labelled stories are left out, since a tick would raise its topic just by being near itself.
    """

    names: tuple[str, ...]
    windows: tuple[Window, ...]
    topic_of: Indices
    window_of: Indices
    points: Floats

    @classmethod
    def of(cls, articles: Articles, ranking: Ranking, fit: Fit, base: BaseMap) -> Self | None:
        """Return None if the windows hold no such story."""
        candidates, length = ranking.candidates, ranking.interest.settings.window
        recent = list(islice(windows(articles, length), ranking.steps_back + MOST_WINDOWS))
        scored = [w for w in reversed(recent[ranking.steps_back :]) if w.after >= candidates.after]
        members = [
            one_per_story(candidates, np.flatnonzero(candidates.within(window) & ~ranking.labelled))
            for window in scored
        ]
        if not any(map(len, members)):
            return None
        rows = np.concatenate(members)
        return cls(
            names=base.topics.names,
            windows=tuple(scored),
            topic_of=base.topics.at(base.positions_of(ranking.snapshot)[rows]),
            window_of=np.repeat(np.arange(len(scored)), list(map(len, members))),
            points=fit.lelc.project(fit.samples_of(candidates.ids[rows])),
        )

    def table(self, values: Floats) -> TopicTable:
        """Average a value that is given for each of the points."""
        sums = np.zeros((len(self.names), len(self.windows)))
        counts = np.zeros(sums.shape, int)
        np.add.at(sums, (self.topic_of, self.window_of), values)
        np.add.at(counts, (self.topic_of, self.window_of), 1)
        means = np.divide(sums, counts, out=np.full(sums.shape, np.nan), where=counts > 0)
        met = np.flatnonzero(counts.any(axis=1))
        order = met[np.argsort(-sums[met].sum(axis=1) / counts[met].sum(axis=1), kind="stable")]
        names = tuple(self.names[topic] for topic in order)
        return TopicTable(names, self.windows, means[order], counts[order])


def quantiles(values: Floats) -> list[float]:
    """Return the ends of the whiskers, the quartiles and the median of a box, in rising order."""
    return [float(each) for each in np.quantile(values, QUANTILES)]
