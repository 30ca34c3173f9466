"""How much each row weighs in the tuned mode's SVMs, and the cross-validation of the ticks."""

from dataclasses import dataclass

import numpy as np

from newsieve.pu.problem import Problem
from newsieve.pu.rows import Floats, Mask, Rows
from newsieve.pu.svm import train_svms

FOLDS = 5
# Each side weighs LEAST_COST + COST_PER_TICK · ticks ** COST_POWER in all, so that a few ticks
# give little more than their mean and many give a sharp boundary. Tuned with the rest of the mode.
LEAST_COST = 6.0
COST_PER_TICK = 0.5
COST_POWER = 1.35
# Any more for each unlabeled row, and the SVM learns by heart that today's articles are negative.
MOST_COST_PER_ROW = 0.05
# The sparse columns' weight beside the dense ones' grows with the ticks: a few ticks show a topic,
# and it takes many to show which words matter.
LEAST_DETAIL, DETAIL_PER_TICK, MOST_ADDED_DETAIL = 0.7, 0.04, 4.3
# A headline and summary have fewer terms than this. Longer ticks are more evidence on words, and
# most of their words are beside the point, so those that tell the sides apart are leaned on more.
SHORT_TEXT_TERMS = 50
# A sure negative weighs this much of a tick, and all of them at most half of their side. They
# mostly lie close to the topic, so any more and they take the topic down with them.
SURE_NEGATIVE = 0.1


@dataclass(frozen=True, eq=False)
class Lesson:
    """An SVM, the signed weights that it was taught, and its scores on the training rows.

    In ``scores`` a tick's comes from a fold that left it out; ``tick_scores`` are the SVM's own.
    """

    coef: Floats
    intercept: float
    taught: Floats
    scores: Floats
    tick_scores: Floats


def teach(problem: Problem, likely: Floats, negative: Mask) -> Lesson:
    """Train P and the ``likely`` weights against ``negative``, the two sides weighing alike.

    The reader's rejections and overrides are always taught, on the side that the reader chose.
    """
    ticks = np.flatnonzero(problem.ticked)
    total = float(problem.weights[ticks].sum())
    raised, sure = problem.overrides > 0, problem.rejected | (problem.overrides < 0)
    positive = np.where(problem.ticked, problem.weights, likely)
    positive[raised] = min(1, total / max(1, raised.sum()))

    # Fold 0 is the SVM itself. A lone tick stays in it.
    folds = 1 + np.arange(len(ticks)) % FOLDS if len(ticks) > 1 else np.zeros(1, int)
    positives = np.tile(positive, (folds.max() + 1, 1))
    positives[folds, ticks] *= folds == 0
    positives /= positives.sum(axis=1, keepdims=True)
    negatives = _negative_shares(negative & ~raised & ~sure, sure, total)
    extra_cost = min(COST_PER_TICK * total**COST_POWER, MOST_COST_PER_ROW * problem.unlabeled.sum())
    taught = (LEAST_COST + extra_cost) * (positives - negatives)

    svms = train_svms(problem.rows, taught, _emphasis(problem, taught))
    scores = svms.scores[0].copy()
    scores[ticks] = svms.scores[folds, ticks]
    return Lesson(svms.coef[0], float(svms.intercept[0]), taught[0], scores, svms.scores[0, ticks])


def _emphasis(problem: Problem, taught: Floats) -> Floats:
    """Return a row for each column, with one value for all folds or one for each."""
    rows, ticks = problem.rows, problem.weights[problem.ticked]
    if rows.topic_columns() is rows:
        return np.ones((rows.width, 1))
    terms = np.average(np.diff(rows.sparse.indptr)[problem.ticked], weights=ticks)
    length = max(1, terms / SHORT_TEXT_TERMS)
    detail = LEAST_DETAIL + length * min(MOST_ADDED_DETAIL, DETAIL_PER_TICK * ticks.sum())
    words = np.full((rows.sparse.shape[1], 1), detail)
    if length > 1:
        words = words * telling_terms(rows, taught) ** (1 - 1 / length)
    topics = np.ones((rows.dense.shape[1], words.shape[1]))
    return np.asarray(np.vstack([words, topics]) * 2 / (detail + 1))


def telling_terms(rows: Rows, taught: Floats) -> Floats:
    """How unevenly each term falls on the two sides of each fold: 1 on average, and at least ½.

    The measure is naive Bayes's log ratio. Each fold has its own, so a held-out tick has no say.
    """
    positive, negative = (rows.sparse.T @ np.maximum(side * taught, 0).T for side in (1, -1))
    both = positive + negative
    prior = both.mean(axis=0) / 2 + 1e-12
    ratio = np.abs(np.log((positive + prior) / (negative + prior)))
    usual = (ratio * both).sum(axis=0) / (both.sum(axis=0) + 1e-12)
    return np.asarray((1 + ratio / np.maximum(usual, 1e-12)) / 2)


def _negative_shares(presumed: Mask, sure: Mask, ticks: float) -> Floats:
    each = 1 / max(1, presumed.sum())
    shares = presumed * each + sure * max(each, min(SURE_NEGATIVE / ticks, 1 / max(1, sure.sum())))
    return np.asarray(shares / (shares.sum() or 1))
