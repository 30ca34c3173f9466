"""What an article's feed and site say of it, apart from its subject."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax

from newsieve.learning.pu.cut import BEST
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.pu.tuning import Tuning

# The numbers of imaginary ticks that are weighed against each other: few for a reader who is loyal
# to some sources, and many for one whose ticks fall wherever the subject is covered.
LOYALTIES = 2.0 ** np.arange(11)[:, None]
# Keeps the odds of a source with no story on the subject finite.
SMOOTHING = 0.2
# In deviations, of which a subject's best stories have about 5. A source alone makes no top pick.
BOUND = 2.5


@dataclass(frozen=True, eq=False)
class SourceOdds:
    """For each column of codes: its sources, and what each adds to a score.

    A source counts by how far its ticks exceed those due to its articles on the subject. A feed
    that is ticked only because it covers the subject adds nothing to its other articles.
    """

    codes: tuple[Indices, ...]
    worth: tuple[Floats, ...]

    @classmethod
    def fit(
        cls, sources: Indices, ticks: Floats, shown: Floats, scores: Floats, tuning: Tuning
    ) -> Self:
        """Learn from each row's weight as a tick and as a view, and its score by subject.

        A reader chooses among what is shown, so views outweigh the scores in what a source is due.
        """
        others = ticks == 0
        # A few very high scores must not take all the ticks that are due.
        highest = np.sort(scores[others])[-BEST:].min(initial=scores.max())
        chances = others * np.exp(tuning.odds_per_deviation * np.minimum(scores - highest, 0))
        due = (chances / (chances.sum() or 1) * ticks.sum() + shown) / (ticks.sum() + shown.sum())
        codes, worth = [], []
        for column in sources.T:
            known, which = np.unique(column, return_inverse=True)
            coverage = np.bincount(which, due).astype(float)
            size = np.bincount(which, others) / max(1, others.sum())
            odds = _log_odds(which, ticks * (column != 0), coverage, size / tuning.large_source)
            codes.append(known)
            worth.append(tuning.source_weight * odds * (known != 0))
        return cls(tuple(codes), tuple(worth))

    def evidence(self, sources: Indices) -> Floats:
        """Return what each of the codes is worth, before the bound. A new source is worth 0."""
        found = np.zeros((len(sources), len(self.codes)))
        for column, known in enumerate(self.codes):
            places = np.minimum(np.searchsorted(known, sources[:, column]), len(known) - 1)
            found[:, column] = self.worth[column][places] * (known[places] == sources[:, column])
        return found

    def bonus(self, sources: Indices) -> Floats:
        return np.asarray(np.clip(self.evidence(sources).sum(axis=1), -BOUND, BOUND))


def _log_odds(which: Indices, ticks: Floats, coverage: Floats, size: Floats) -> Floats:
    """Return the log of each source's ticks over those that its coverage is due.

    Both get imaginary ticks in proportion to the coverage. Each number of those counts by how well
    it predicts the source of every tick from the other ticks (a Dirichlet prior, left one out).
    """
    own, total, rows = np.bincount(which, ticks), ticks.sum(), np.flatnonzero(ticks)
    imaginary = LOYALTIES * (coverage + 1 / len(which))
    others = own[which[rows]] - ticks[rows] + imaginary[:, which[rows]]
    belief = softmax(np.log(others / (total - ticks[rows] + LOYALTIES)) @ ticks[rows])
    # A few ticks from a very large source may only show where the reader looked first.
    prior = imaginary + SMOOTHING + size**2
    return np.asarray(belief @ np.log((own + prior) / (coverage * total + prior)))
