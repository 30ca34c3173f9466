"""What the reader's yes or no adds to the stories that are like it, or takes from them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from newsieve.learning.pu.cut import lead_of_best
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.subjects import SUBJECT_WIDTH, group_by_subject

# Refused stories are one kind unless more than this share of the news lies between them.
KIND_WIDTH = 0.05
# The freshest stories with a yes, and with a no, that count. It bounds the work of a fit.
MOST_STORIES = 300
# Keeps the slope finite when nothing in the news is like the ticks.
LEAST_LEAD = 0.1


@dataclass(frozen=True, eq=False)
class Kinds:
    """The ``centres`` of some groups of stories, each with the weight of its freshest story."""

    centres: Rows
    weights: Floats

    @classmethod
    def of(cls, problem: Problem, which: Mask, width: float) -> Self:
        freshest = np.argsort(-problem.weights * which, kind="stable")[:MOST_STORIES]
        which = which & np.isin(np.arange(len(which)), freshest)
        shares = problem.shares(which, group_by_subject(problem, which, width))
        weights = ((shares > 0) * problem.weights).max(axis=1)
        return cls(problem.samples.rows.mixed(shares).unit(), weights)

    def cosines(self, rows: Rows) -> Floats:
        return np.asarray(rows.dots(self.centres) / np.maximum(rows.lengths(), 1e-6)[:, None])


@dataclass(frozen=True, eq=False)
class Answers:
    """The kinds of story that the reader has ticked, accepted and refused.

    A story gains as far as it is closer to a yes than to the ticks, and loses as far as it is
    closer to a no. So a yes adds picks, and a no takes them away, without moving the others.
    ``slope`` turns a cosine into a score. It follows the rate at which likeness to the ticks does.
    """

    ticked: Kinds
    accepted: Kinds
    refused: Kinds
    slope: float

    @classmethod
    def fit(cls, problem: Problem, scores: Floats, reliable: Mask, weight: float) -> Self:
        """Learn from the rows' scores. A no on RN has nothing to take away, and is left out."""
        ticked, news = Kinds.of(problem, problem.ticked, SUBJECT_WIDTH), problem.unlabeled
        cosines = ticked.cosines(problem.samples.rows).max(axis=1)
        slope = lead_of_best(scores[news]) / max(lead_of_best(cosines[news]), LEAST_LEAD)
        accepted = Kinds.of(problem, problem.accepted, SUBJECT_WIDTH)
        refused = Kinds.of(problem, problem.refused & ~reliable, KIND_WIDTH)
        return cls(ticked, accepted, refused, weight * slope)

    def effects(self, rows: Rows) -> tuple[Floats, Floats]:
        """Return what each row gains by a yes, and what it loses by a no."""
        to_ticks = self.ticked.cosines(rows).max(axis=1, keepdims=True)
        gain, loss = (
            self.slope * ((each.cosines(rows) - to_ticks) * each.weights).max(axis=1, initial=0)
            for each in (self.accepted, self.refused)
        )
        return gain, loss
