"""One interest's picks: the learner's scores, with the cut and the reader's rules applied."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.pu.trace import Set
from newsieve.learning.ranking.candidates import Candidates, one_per_story
from newsieve.learning.ranking.derived import Derives
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.fit import Fit
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.windows import Window
from newsieve.store.interests import Interest, Rule
from newsieve.store.verdicts import SetSizes

# Each step of the fewer-or-more control multiplies the number of picks by this.
BREADTH_STEP = 1.6
# The mean score of many reports is surer than one score, so it gains this for each factor of e.
AGREEMENT = 0.2


@dataclass(frozen=True, eq=False)
class Ranking(Derives):
    """Masks and scores, each with one entry for each candidate. With no ticks there is no fit.

    ``offered`` marks the articles that picks are drawn from, and ``matches`` those that each of
    the interest's rules applies to.
    """

    snapshot: Snapshot
    feedback: Feedback
    steps_back: int
    offered: Mask
    matches: dict[Rule, Mask]
    fit: Fit | None

    @property
    def interest(self) -> Interest:
        return self.feedback.interest

    @property
    def candidates(self) -> Candidates:
        return self.snapshot.candidates

    @property
    def window(self) -> Window | None:
        return self.snapshot.window

    @cached_property
    def cut(self) -> float:
        """The learner's zero, as moved by the wish for fewer or more picks."""
        rows = one_per_story(self.candidates, np.flatnonzero(self.recent & ~self.labelled))
        return _shifted_cut(self._relevance[rows], self.interest.settings.breadth)

    @cached_property
    def scores(self) -> Floats:
        """The score of each article's story, less the cut. Above zero is a pick."""
        return self._relevance - self.cut

    @cached_property
    def points(self) -> float:
        """What turns a score into points. Ten are one standard deviation of the news's scores."""
        return 10 / ((self.fit and len(self.candidates) and float(self.fit.scores.std())) or 1)

    @cached_property
    def _relevance(self) -> Floats:
        """How far each article's story is on the subject, judged from all its reports."""
        if self.fit is None:
            return np.zeros(len(self.candidates))
        _, story, sizes = np.unique(
            self.candidates.stories, return_inverse=True, return_counts=True
        )
        means = np.bincount(story, self.fit.scores) / sizes
        return np.asarray(means + AGREEMENT * np.log(sizes))[story]

    @cached_property
    def recent(self) -> Mask:
        """The window's articles or, in a store of backlog alone, all that are offered."""
        return self.candidates.within(self.window) if self.window else self.offered

    @cached_property
    def labelled(self) -> Mask:
        """The articles whose stories the reader has ticked, rejected or said no to."""
        stories = [label.story for label in self.feedback.labels] + self.feedback.refused
        return np.isin(self.candidates.stories, stories)

    @cached_property
    def muted(self) -> Mask:
        return self._matching("mute")

    @cached_property
    def always(self) -> Mask:
        return self._matching("always")

    @cached_property
    def eligible(self) -> Mask:
        """The articles that the score decides on."""
        return self.offered & ~self.labelled & ~self.muted

    @cached_property
    def picked(self) -> Mask:
        """The picks, read or not, with every copy that qualifies."""
        return self.eligible & ((self.scores > 0) | self.always)

    @cached_property
    def below_cut(self) -> Mask:
        """The eligible articles of whose stories no copy is a pick."""
        return self.eligible & ~np.isin(
            self.candidates.stories, self.candidates.stories[self.picked]
        )

    @property
    def set_sizes(self) -> SetSizes | None:
        """The sizes of the sets that it was learned from, if it has a fit and a window."""
        if self.fit is None or self.window is None:
            return None
        counts = (int((self.fit.trace.sets == x).sum()) for x in (Set.P, Set.RN, Set.LP, Set.LN))
        return SetSizes(self.window.until, *counts)

    def best_first(self, chosen: Mask) -> Indices:
        """The chosen rows by falling score, each story as its best-scored report."""
        rows = np.flatnonzero(chosen)
        own = self.fit.scores if self.fit else self.scores
        return one_per_story(self.candidates, rows[np.lexsort((-own[rows], -self.scores[rows]))])

    def rule_for(self, row: int, action: str) -> Rule | None:
        return next(
            (r for r, rows in self.matches.items() if r.action == action and rows[row]), None
        )

    def _matching(self, action: str) -> Mask:
        found = np.zeros(len(self.candidates), bool)
        for rule, rows in self.matches.items():
            if rule.action == action:
                found |= rows
        return found


def _shifted_cut(scores: Floats, breadth: int) -> float:
    if not breadth or len(scores) < 2:
        return 0.0
    picks = int((scores > 0).sum())
    # Moving by at least one article a step keeps the control alive when there are few picks.
    wanted = round(picks * BREADTH_STEP**breadth)
    wanted = max(wanted, picks + breadth) if breadth > 0 else min(wanted, picks + breadth)
    falling = np.sort(scores)[::-1]
    place = int(np.clip(wanted, 1, len(scores) - 1))
    cut = float(falling[place - 1] + falling[place]) / 2
    return min(cut, 0.0) if breadth > 0 else max(cut, 0.0)
