"""The tuned mode's SVMs: the weights of their rows and columns, and the unit of their scores."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.reduction import unit
from newsieve.learning.pu.rows import Floats, Mask, Rows, lengths
from newsieve.learning.pu.svm import train_svms

# These were tuned on real readers, on BBC and New York Times news, and on 20 Newsgroups.
# What each side weighs in all: a few ticks give little more than their mean, many a sharp boundary.
LEAST_COST, COST_PER_TICK = 3.0, 0.75
# Beyond this many ticks, the cost grows faster than they do.
MANY_TICKS = 25
# Any more for each unlabeled row, and the SVM learns by heart that a small window is negative.
MOST_COST_PER_ROW = 0.05
# A headline and summary have fewer terms than this. Longer ticks are more evidence on words, and
# most of their words are beside the point, so those that tell the sides apart count for more.
SHORT_TEXT_TERMS = 50
WORD_WEIGHT_PER_TICK = 0.04
TOPIC_WEIGHT = 0.35
# A sure negative weighs this much of a tick, and all of them at most half of their side. They
# mostly lie close to the topic, so any more and they take the topic down with them.
SURE_NEGATIVE = 0.1
# The feed, and any ignored word, have columns in training that no score uses. They take the credit
# for the ticks that they explain, which would otherwise go to a feed's style or a word's company.
FEED_WEIGHT, IGNORED_WEIGHT = 0.35, 100.0
# An embedding shorter than this is of another language. If enough texts are, that is no subject.
FULLY_READ, LEAST_LANGUAGE_SHARE = 0.95, 0.05


@dataclass(frozen=True, eq=False)
class WeightedSvms:
    """A row for each SVM: its signed sample weights, and its scores on the training rows.

    Scores are in deviations of U's scores from their median, so those of any two SVMs compare.
    """

    coef: Floats
    intercept: Floats
    weights: Floats
    scores: Floats


def fit_weighted_svms(problem: Problem, positives: Floats, negatives: Floats) -> WeightedSvms:
    """Return an SVM for each row of weights in ``positives``, against those in ``negatives``.

    The two sides weigh alike. The reader's rejections are always among the negatives.
    """
    samples, ticks = problem.samples, positives[:, problem.ticked].sum(axis=1, keepdims=True)
    sure = problem.rejected | (problem.overrides < 0)
    shares = _negative_shares(negatives * ~sure, sure, float(ticks.max()))
    earned = COST_PER_TICK * ticks * np.sqrt(np.maximum(1, ticks / MANY_TICKS))
    cost = LEAST_COST + np.minimum(earned, MOST_COST_PER_ROW * negatives.sum())
    weights = cost * (positives / positives.sum(axis=1, keepdims=True) - shares)

    feeds, split = _feed_columns(problem), samples.rows.sparse.shape[1]
    columns = _column_weights(problem, weights)
    columns[samples.ignored] = IGNORED_WEIGHT
    rows = (
        Rows.beside([samples.rows.sparse, feeds, samples.rows.dense]) if feeds.nnz else samples.rows
    )
    extra = np.arange(split, rows.sparse.shape[1])
    coef = train_svms(rows, weights, np.insert(columns, [split] * len(extra), FEED_WEIGHT, 0))
    coef = _without_language(problem, np.delete(coef, extra, axis=1))
    coef[:, samples.ignored] = 0

    scores = samples.rows.times(coef.T).T
    usual, spread = _usual_and_spread(scores[:, problem.unlabeled])
    return WeightedSvms(coef / spread, (-usual / spread)[:, 0], weights, (scores - usual) / spread)


def _usual_and_spread(scores: Floats) -> tuple[Floats, Floats]:
    if not scores.shape[1]:
        return np.zeros((len(scores), 1)), np.ones((len(scores), 1))
    low, usual, high = np.quantile(scores, [0.25, 0.5, 0.75], axis=1, keepdims=True)
    # The quartiles leave out the wanted articles, where those are many.
    deviation = scores.std(axis=1, keepdims=True)
    spread = np.clip(high - low, deviation / 3, deviation)
    return usual, np.where(spread > 1e-6, spread, 1)


def _feed_columns(problem: Problem) -> sparse.csr_array:
    count, feeds = len(problem.samples), problem.samples.sources[:, :1].ravel()
    if not feeds.any():
        return sparse.csr_array((count, 0))
    _, columns = np.unique(feeds, return_inverse=True)
    return sparse.csr_array(((feeds != 0).astype(np.float32), columns, np.arange(count + 1)))


def _without_language(problem: Problem, coef: Floats) -> Floats:
    """Return coefficients by which the texts that the model cannot read score as others do."""
    samples, unlabeled = problem.samples, problem.unlabeled
    if not samples.topic_width:
        return coef
    unread = lengths(samples.rows.dense[:, : -samples.topic_width]) < FULLY_READ
    sides = np.column_stack([unlabeled & unread, unlabeled & ~unread])
    if sides.sum(axis=0).min() <= LEAST_LANGUAGE_SHARE * unlabeled.sum():
        return coef
    weights = (sides / sides.sum(axis=0) @ [1, -1]).astype(coef.dtype)
    (direction,) = unit(samples.rows.transposed_times(weights)[None])
    return np.asarray(coef - np.outer(coef @ direction, direction))


def _column_weights(problem: Problem, weights: Floats) -> Floats:
    """Return a row for each column, with one value for all the SVMs or one for each."""
    rows, ticks = problem.samples.rows, problem.weights[problem.ticked]
    topic_width = problem.samples.topic_width
    if not topic_width:
        return np.ones((rows.width, 1))
    terms = np.average(np.diff(rows.sparse.indptr)[problem.ticked], weights=ticks)
    length = max(1, terms / SHORT_TEXT_TERMS)
    word_weight = 1 + (length - 1) * WORD_WEIGHT_PER_TICK * ticks.sum()
    words = np.full((rows.sparse.shape[1], 1), word_weight)
    if length > 1:
        words = words * log_count_ratios(rows, weights) ** (1 - 1 / length)
    dense = np.ones((rows.dense.shape[1], words.shape[1]))
    dense[-topic_width:] = TOPIC_WEIGHT
    return np.asarray(np.vstack([words, dense]) * 2 / (word_weight + 1))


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


def _negative_shares(presumed: Floats, sure: Mask, ticks: float) -> Floats:
    each = 1 / max(1, presumed.sum())
    shares = presumed * each + sure * max(each, min(SURE_NEGATIVE / ticks, 1 / max(1, sure.sum())))
    return np.asarray(shares / (shares.sum() or 1))
