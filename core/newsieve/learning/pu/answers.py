"""What the reader's yes or no adds to the stories that are like it, or takes from them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from newsieve.learning.pu.cut import lead_of_best
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.subjects import SUBJECT_WIDTH, group_by_subject
from newsieve.learning.pu.tuning import Tuning

# Refused stories are one kind unless more than this share of the news lies between them.
KIND_WIDTH = 0.05
# The freshest stories with a yes, and with a no, that count. It bounds the work of a fit.
MOST_STORIES = 300
# Keeps the slope finite when nothing in the news is like the ticks.
LEAST_LEAD = 0.1


@dataclass(frozen=True, eq=False)
class Answers:
    """The ``centres`` of the ticks' subjects, and then of the kinds of story that had an answer.

    A story gains as far as it is closer to a yes than to the ticks, and loses as far as it is
    closer to a no. So a yes adds picks, and a no takes them away, without moving the others. Each
    kind has one of the ``weights``, which turns likeness into a score, and is negative for a no.
    """

    centres: Floats
    subjects: int
    weights: Floats

    @classmethod
    def fit(cls, problem: Problem, scores: Floats, reliable: Mask, tuning: Tuning) -> Self:
        """Learn from the rows' scores. Likeness to an answer earns a share of the ticks' rate."""
        ticks = _kinds(problem, problem.ticked, SUBJECT_WIDTH)
        accepted = _kinds(problem, problem.accepted, SUBJECT_WIDTH)
        rows, news = problem.samples.rows, problem.unlabeled
        wanted = _centres(rows, np.r_[ticks, accepted])
        likeness = rows.times(wanted)
        to_ticks = likeness[:, : len(ticks)].max(axis=1)
        # A no on RN has nothing to take away, unless a yes has raised the story.
        is_raised = likeness.max(axis=1) > to_ticks
        refused = _kinds(problem, problem.refused & (~reliable | is_raised), KIND_WIDTH)
        slope = lead_of_best(scores[news]) / max(lead_of_best(to_ticks[news]), LEAST_LEAD)
        freshest = ((np.r_[accepted, refused] > 0) * problem.weights).max(axis=1, initial=0)
        worth = np.repeat([tuning.yes, -tuning.no], [len(accepted), len(refused)])
        return cls(np.c_[wanted, _centres(rows, refused)], len(ticks), slope * freshest * worth)

    def effects(self, rows: Rows) -> tuple[Floats, Floats]:
        """Return what each row gains by a yes, and what it gets, below zero, from a no."""
        ticks, kinds = np.hsplit(rows.times(self.centres), [self.subjects])
        effects = np.maximum(kinds - ticks.max(axis=1, keepdims=True), 0) * self.weights
        return effects.max(axis=1, initial=0), effects.min(axis=1, initial=0)


def _kinds(problem: Problem, which: Mask, width: float) -> Floats:
    """Return the weights that average each kind among the freshest of some rows."""
    freshest = np.argsort(-problem.weights * which, kind="stable")[:MOST_STORIES]
    which = which & np.isin(np.arange(len(which)), freshest)
    return problem.shares(which, group_by_subject(problem, which, width))


def _centres(rows: Rows, shares: Floats) -> Floats:
    """Return the unit mean of the rows under each row of weights, as a column."""
    means = rows.mixed(shares).unit()
    return np.vstack([means.sparse.T.toarray(), means.dense.T])
