"""One interest's articles, scored and cut."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.ranking.candidates import Candidates, one_per_story
from newsieve.learning.ranking.derived import Derives
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.fit import Fit
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.windows import Window
from newsieve.store.interests import Interest, Rule

# Each step of the fewer-or-more control multiplies the number of picks by this.
BREADTH_STEP = 1.6
# However common a subject is, a busy list yields no more than this unless the reader asks.
MOST_SHARE, MOST_OF_FEW = 0.028, 40
# The first ticks say little about where a subject ends, so the limit starts lower.
TICKS_FOR_MOST = 5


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
        """The model's zero or the limit on picks, as moved by the wish for fewer or more."""
        if self.fit is None:
            return 0.0
        overruled = self.candidates.rows_of(list(self.feedback.overrides))
        stories = self.candidates.stories
        undecided = ~self.labelled & ~np.isin(stories, stories[overruled[overruled >= 0]])
        recent, offered = (self.fit.scores[x & undecided] for x in (self.recent, self.offered))
        share = max(MOST_SHARE, MOST_OF_FEW / max(1, len(recent)))
        share *= min(1, (len(self.feedback.ticks) + 1) / (TICKS_FOR_MOST + 1))
        settings, usual = self.interest.settings, 0.0
        if settings.mode == "tuned" and share < 1:
            usual = max(0, *(float(np.quantile(x, 1 - share)) for x in (recent, offered) if len(x)))
        return usual + _shifted_cut(recent - usual, settings.breadth)

    @cached_property
    def scores(self) -> Floats:
        """The model's scores less the cut, so that above zero is above the cut."""
        return self.fit.scores - self.cut if self.fit else np.zeros(len(self.candidates))

    @cached_property
    def recent(self) -> Mask:
        """The window's articles or, in a store of backlog alone, all that are offered."""
        return self.candidates.within(self.window) if self.window else self.offered

    @cached_property
    def labelled(self) -> Mask:
        return np.isin(self.candidates.stories, [label.story for label in self.feedback.labels])

    @cached_property
    def muted(self) -> Mask:
        return self._matching("mute")

    @cached_property
    def eligible(self) -> Mask:
        """The articles that the score decides on."""
        return self.offered & ~self.labelled & ~self.muted

    @cached_property
    def picked(self) -> Mask:
        """The picks, read or not, with every copy that qualifies."""
        return self.eligible & ((self.scores > 0) | self._matching("always"))

    @cached_property
    def below_cut(self) -> Mask:
        """The eligible articles of whose stories no copy is a pick."""
        return self.eligible & ~np.isin(
            self.candidates.stories, self.candidates.stories[self.picked]
        )

    def best_first(self, chosen: Mask) -> Indices:
        """The chosen rows by falling score, each story as its best copy."""
        rows = np.flatnonzero(chosen)
        return one_per_story(self.candidates, rows[np.argsort(-self.scores[rows], kind="stable")])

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
