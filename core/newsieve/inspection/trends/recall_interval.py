"""A 90% interval for the share of wanted stories that lie above the cut.

The unknown is a curve: the chance that a story is wanted, against its rank. Many falling curves are
drawn, each is weighed by how well it explains the answers of a spot check, and the interval is the
middle 90% of the recalls that they imply.

Ticks are no evidence here. The cut was placed to catch them, and readers tick what they are shown.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from newsieve.learning.pu.rows import Floats, Indices

LEVEL = 0.9
CURVES = 10_000
BANDS = 14
# The log-odds of being wanted start at this share of the ranking, and fall with the logarithm of
# the rank, by a random step in each band.
VERY_TOP = 1 / 2000
# These were chosen on seed 0 of benchmarks/recall_interval.py, on BBC and New York Times news.
# They are vague: a curve may want anything from one story to most of a window.
TOP_LOG_ODDS, TOP_SPREAD = 6.0, 3.0
MEAN_SLOPE, SLOPE_SHAPE, STEP_SHAPE = 1.8, 3.0, 2.0

# A spot check needs a few picks, or there is nothing to compare the misses with.
SHARE_OF_PICKS = 0.25
# Keeps the first few ranks from filling every spot check.
_RANKS_AHEAD = 10
_NEVER_SURE = 1e-9


@dataclass(frozen=True)
class Interval:
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low


@dataclass(frozen=True, eq=False)
class _Curves:
    """Curves over the bands between ``edges``. ``chance`` has a row for each curve."""

    edges: Indices
    chance: Floats
    recall: Floats


def recall_interval(scores: Floats, wanted: ArrayLike, unwanted: ArrayLike) -> Interval:
    """Estimate recall in a window whose stories have ``scores``, with the cut at zero.

    ``wanted`` and ``unwanted`` are the scores of stories that were drawn by their rank alone, and
    then judged by the reader.
    """
    curves = _curves(len(scores), int((scores > 0).sum()))
    falling = np.sort(scores)[::-1]
    yes, no = (_by_band(curves, falling, each) for each in (wanted, unwanted))
    log_likelihood = np.log(curves.chance) @ yes + np.log1p(-curves.chance) @ no
    weights, tail = np.exp(log_likelihood - log_likelihood.max()), (1 - LEVEL) / 2
    ends = np.quantile(curves.recall, [tail, 1 - tail], weights=weights, method="inverted_cdf")
    return Interval(*ends.tolist())


def draw_for_checking(scores: Floats, count: int, rng: np.random.Generator) -> Indices:
    """Draw stories in random order, mostly from below the cut, and most often from close to it.

    Nearly every story far down is unwanted, so an even draw would show almost nothing.
    """
    order, picks = np.argsort(-scores, kind="stable"), int((scores > 0).sum())
    odds = 1 / (np.arange(len(scores)) + _RANKS_AHEAD)

    def draw(side: slice, most: int) -> Indices:
        # Of exponential clocks that run at these rates, the first to ring are a weighted sample.
        return order[side][np.argsort(rng.exponential(1 / odds[side]))[:most]]

    above = draw(slice(picks), round(count * SHARE_OF_PICKS))
    return rng.permutation(np.r_[above, draw(slice(picks, None), count - len(above))])


def _by_band(curves: _Curves, falling: Floats, scores: ArrayLike) -> Indices:
    ranks = np.searchsorted(-falling, -np.asarray(scores, float))
    bands = np.searchsorted(curves.edges[1:-1], ranks, side="right")
    return np.bincount(bands, minlength=len(curves.edges) - 1)


def _curves(stories: int, picks: int) -> _Curves:
    rng = np.random.default_rng(0)
    ends = np.round(stories * np.geomspace(VERY_TOP, 1, BANDS))
    edges = np.unique(np.r_[0, picks, ends]).astype(int)
    middles = (edges[:-1] + 1 + edges[1:]) / 2
    depth = np.log(np.maximum(middles / stories / VERY_TOP, 1))
    steps = rng.gamma(STEP_SHAPE * np.diff(depth, prepend=0), 1 / STEP_SHAPE, (CURVES, len(depth)))
    slope = rng.gamma(SLOPE_SHAPE, MEAN_SLOPE / SLOPE_SHAPE, (CURVES, 1))
    log_odds = rng.normal(TOP_LOG_ODDS, TOP_SPREAD, (CURVES, 1)) - slope * steps.cumsum(axis=1)
    chance = np.clip(expit(log_odds), _NEVER_SURE, 1 - _NEVER_SURE)
    # A window holds few wanted stories, so the luck of where they fall is part of the doubt.
    wanted = rng.binomial(np.diff(edges), chance)
    chance, wanted = chance[wanted.any(axis=1)], wanted[wanted.any(axis=1)]
    return _Curves(edges, chance, wanted[:, edges[1:] <= picks].sum(axis=1) / wanted.sum(axis=1))
