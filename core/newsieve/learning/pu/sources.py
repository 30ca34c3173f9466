"""What an article's feed and site say of it, apart from its subject."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from newsieve.learning.pu.cut import BEST
from newsieve.learning.pu.rows import Floats, Indices, Mask

# Tuned on real readers' picks, and on subjects in a week of real feeds. Bonuses are in deviations
# of U's scores, in which a pick has 3 or more and the ordinary news 0. So no source makes a pick of
# an article that is off the subject.
WEIGHT = 0.7
# A few ticks from one feed may only show where the reader looked first, so the bounds start narrow.
TICKS, LEAST_BONUS, MOST_BONUS = (0, 25), (0, -1.5), (0.6, 2.5)
# The log of the odds that an article is ticked rises by this with each deviation of its score.
LOG_ODDS_PER_DEVIATION = 0.7
# Every source has imaginary ticks, as many as are due to it. One that is much of all the news has
# more for each further share: whatever the subject, a few ticks will often all be from there.
PRIOR_TICKS, LARGE_SHARE, PRIOR_TICKS_PER_SHARE = 0.3, 0.15, 60


@dataclass(frozen=True, eq=False)
class SourceOdds:
    """For each column of codes: its sources, their ticks, and what each adds to a score.

    A source counts by how far its ticks exceed those due to its articles on the subject. A feed
    that is ticked only because it covers the subject adds nothing to its other articles.
    """

    codes: tuple[Indices, ...]
    ticked: tuple[Floats, ...]
    worth: tuple[Floats, ...]
    bounds: tuple[float, float]

    @classmethod
    def fit(cls, sources: Indices, ticks: Floats, others: Mask, scores: Floats) -> Self:
        """Learn from each row's weight as a tick, and from the ``others``' scores by subject."""
        # A few very high scores must not take all the ticks that are due.
        highest = np.sort(scores[others])[-BEST:].min(initial=scores.max())
        chances = others * np.exp(LOG_ODDS_PER_DEVIATION * np.minimum(scores - highest, 0))
        codes, ticked, worth = [], [], []
        for column in sources.T:
            known, which = np.unique(column, return_inverse=True)
            own, size, coverage = (
                np.bincount(which, each) * (known != 0)
                for each in (ticks, _shares(others * 1.0), _shares(chances))
            )
            prior = PRIOR_TICKS + PRIOR_TICKS_PER_SHARE * np.maximum(0, size - LARGE_SHARE)
            codes.append(known)
            ticked.append(own)
            worth.append(WEIGHT * np.log((own + prior) / (coverage * own.sum() + prior)))
        least, most = (float(np.interp(ticks.sum(), TICKS, b)) for b in (LEAST_BONUS, MOST_BONUS))
        return cls(tuple(codes), tuple(ticked), tuple(worth), (least, most))

    def ticks(self, sources: Indices) -> Floats:
        """Return the weight of the ticks that each of the codes has had."""
        return self._look_up(sources, self.ticked)

    def evidence(self, sources: Indices) -> Floats:
        """Return what each of the codes is worth, before the bound. A new source is worth 0."""
        return self._look_up(sources, self.worth)

    def bonus(self, sources: Indices) -> Floats:
        return np.asarray(np.clip(self.evidence(sources).sum(axis=1), *self.bounds))

    def _look_up(self, sources: Indices, values: tuple[Floats, ...]) -> Floats:
        found = np.zeros((len(sources), len(self.codes)))
        for column, known in enumerate(self.codes):
            places = np.minimum(np.searchsorted(known, sources[:, column]), len(known) - 1)
            found[:, column] = values[column][places] * (known[places] == sources[:, column])
        return found


def _shares(weights: Floats) -> Floats:
    return np.asarray(weights / (weights.sum() or 1))
