"""The tuned mode's SVM: its sample weights, and the cross-validation of the ticks."""

from dataclasses import dataclass

import numpy as np

from newsieve.pu.problem import Problem
from newsieve.pu.rows import Floats, Mask, Rows
from newsieve.pu.svm import train_svms

FOLDS = 5
# These were tuned on BBC and New York Times news at 1 to 20 ticks, and 20 Newsgroups at 50.
# What each side weighs in all: a few ticks give little more than their mean, many a sharp boundary.
LEAST_COST, COST_PER_TICK = 6.0, 1.5
# Any more for each unlabeled row, and the SVM learns by heart that a small window is negative.
MOST_COST_PER_ROW = 0.05
# A few ticks show a topic, and it takes many to show which words matter.
WORD_WEIGHT_PER_TICK = 0.04
# A headline and summary have fewer terms than this. Longer ticks are more evidence on words, and
# most of their words are beside the point, so those that tell the sides apart count for more.
SHORT_TEXT_TERMS = 50
# A sure negative weighs this much of a tick, and all of them at most half of their side. They
# mostly lie close to the topic, so any more and they take the topic down with them.
SURE_NEGATIVE = 0.1


@dataclass(frozen=True, eq=False)
class WeightedSvm:
    """An SVM, its signed sample weights, and its scores on the training rows.

    In ``scores`` a tick's comes from a fold that left it out; ``tick_scores`` are the SVM's own.
    """

    coef: Floats
    intercept: float
    weights: Floats
    scores: Floats
    tick_scores: Floats


def fit_weighted_svm(problem: Problem, likely: Floats, negative: Mask) -> WeightedSvm:
    """Return an SVM of P and the ``likely`` weights against ``negative``, the sides weighing alike.

    The reader's rejections and overrides always take part, on the side that the reader chose.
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
    cost = LEAST_COST + min(COST_PER_TICK * total, MOST_COST_PER_ROW * problem.unlabeled.sum())
    weights = cost * (positives - negatives)

    svms = train_svms(problem.rows, weights, _column_weights(problem, weights))
    scores, intercept = svms.scores[0].copy(), float(svms.intercept[0])
    scores[ticks] = svms.scores[folds, ticks]
    return WeightedSvm(svms.coef[0], intercept, weights[0], scores, svms.scores[0, ticks])


def _column_weights(problem: Problem, weights: Floats) -> Floats:
    """Return a row for each column, with one value for all folds or one for each."""
    rows, ticks = problem.rows, problem.weights[problem.ticked]
    if rows.topic_columns() is rows:
        return np.ones((rows.width, 1))
    terms = np.average(np.diff(rows.sparse.indptr)[problem.ticked], weights=ticks)
    length = max(1, terms / SHORT_TEXT_TERMS)
    word_weight = 1 + length * WORD_WEIGHT_PER_TICK * ticks.sum()
    words = np.full((rows.sparse.shape[1], 1), word_weight)
    if length > 1:
        words = words * log_count_ratios(rows, weights) ** (1 - 1 / length)
    topics = np.ones((rows.dense.shape[1], words.shape[1]))
    return np.asarray(np.vstack([words, topics]) * 2 / (word_weight + 1))


def log_count_ratios(rows: Rows, weights: Floats) -> Floats:
    """Return how unevenly each term falls on the two sides of each fold: 1 on average, at least ½.

    The measure is naive Bayes's log ratio. Each fold has its own, so a held-out tick has no say.
    """
    positive, negative = (rows.sparse.T @ np.maximum(side * weights, 0).T for side in (1, -1))
    both = positive + negative
    prior = both.mean(axis=0) / 2 + 1e-12
    ratio = np.abs(np.log((positive + prior) / (negative + prior)))
    usual = (ratio * both).sum(axis=0) / (both.sum(axis=0) + 1e-12)
    return np.asarray((1 + ratio / np.maximum(usual, 1e-12)) / 2)


def _negative_shares(presumed: Mask, sure: Mask, ticks: float) -> Floats:
    each = 1 / max(1, presumed.sum())
    shares = presumed * each + sure * max(each, min(SURE_NEGATIVE / ticks, 1 / max(1, sure.sum())))
    return np.asarray(shares / (shares.sum() or 1))
