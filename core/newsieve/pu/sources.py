"""What an article's feed and site say of it, apart from its subject."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from newsieve.pu.rows import Floats, Indices, Mask

# Tuned on real readers' picks. All three are in deviations of U's scores, in which a pick has 3 or
# more and the ordinary news 0. So no source makes a pick of an article that is off the subject.
WEIGHT = 0.7
LEAST_BONUS, MOST_BONUS = -1.0, 2.5
# A few ticks from one feed are no verdict on the others. The full penalty takes this many.
TICKS_FOR_PENALTY = 25
# Every source has imaginary ticks, as many as are due to it. One that is much of all the news has
# more for each further share: whatever the subject, a few ticks will often all be from there.
PRIOR_TICKS, LARGE_SHARE, PRIOR_TICKS_PER_SHARE = 0.5, 0.15, 60


@dataclass(frozen=True, eq=False)
class SourceOdds:
    """For each column of codes: its sources, their ticks, and the ticks due to their size.

    ``excess`` is how far each one's share of the news is beyond a large one.
    """

    codes: tuple[Indices, ...]
    ticked: tuple[Floats, ...]
    expected: tuple[Floats, ...]
    excess: tuple[Floats, ...]
    least_bonus: float

    @classmethod
    def fit(cls, sources: Indices, ticks: Floats, others: Mask) -> Self:
        """Learn from the weight of each row as a tick, and from the rows that are no ticks."""
        codes, ticked, expected, excess = [], [], [], []
        for column in sources.T:
            known, which = np.unique(column, return_inverse=True)
            codes.append(known)
            ticked.append(np.bincount(which, ticks) * (known != 0))
            shares = np.bincount(which, others) * (known != 0) / max(1, others.sum())
            expected.append(shares * ticked[-1].sum())
            excess.append(np.maximum(0, shares - LARGE_SHARE))
        least = LEAST_BONUS * min(1, float(ticks.sum()) / TICKS_FOR_PENALTY)
        return cls(tuple(codes), tuple(ticked), tuple(expected), tuple(excess), least)

    def ticks(self, sources: Indices) -> Floats:
        """Return the weight of the ticks that each of the codes has had."""
        return self._look_up(sources, self.ticked)

    def evidence(self, sources: Indices) -> Floats:
        """Return what each of the codes is worth, before the bound. A new source is worth 0."""
        prior = PRIOR_TICKS + PRIOR_TICKS_PER_SHARE * self._look_up(sources, self.excess)
        odds = (self.ticks(sources) + prior) / (self._look_up(sources, self.expected) + prior)
        return np.asarray(WEIGHT * np.log(odds))

    def bonus(self, sources: Indices) -> Floats:
        return np.asarray(np.clip(self.evidence(sources).sum(axis=1), self.least_bonus, MOST_BONUS))

    def _look_up(self, sources: Indices, values: tuple[Floats, ...]) -> Floats:
        found = np.zeros((len(sources), len(self.codes)))
        for column, known in enumerate(self.codes):
            places = np.minimum(np.searchsorted(known, sources[:, column]), len(known) - 1)
            found[:, column] = values[column][places] * (known[places] == sources[:, column])
        return found
