"""The tuned mode: LELC's steps, each done in a way that works with a handful of ticks.

A first SVM, of P against all of U, stands in for the spy step's naive Bayes. Every tick is a spy
in turn, and their scores tell what share of U is worth picking. Each bar below is a multiple of
that share, so the sets grow and shrink with the interest.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from newsieve.pu.clusters import share_by_size
from newsieve.pu.cut import choose_cut, share_to_pick
from newsieve.pu.negatives import rocchio_margin
from newsieve.pu.problem import Classifier, Problem
from newsieve.pu.rows import Floats, Mask
from newsieve.pu.trace import Extractions, Set
from newsieve.pu.weighted_svm import Lesson, teach

# Tuned on BBC and New York Times news at 1 to 20 ticks a topic, and 20 Newsgroups at 50.
# How much of U each voice keeps out of RN.
SPY_DOUBT = 2.5
ROCCHIO_DOUBT = 1.5
DENSITY_DOUBT = 1.5
MOST_DOUBT = 0.6
# How near the top a row must be to vote yes. An old positive need only be near the cut.
YES_BAR = 0.7
OLD_POSITIVE_YES_BAR = 1.1
MARGIN_WEIGHT = 0.5
# LP from N' mostly echoes the ticks that chose it, so together it weighs this much of one tick.
NEW_LP_TICKS = 0.6
# LP from P' has a second witness, and together weighs this share of P. Each of the two kinds is
# scaled by its share of LP's rows, so that a stray cluster carries little.
OLD_LP_SHARE = 0.4
# Within each, a row weighs e to this power more for each standard deviation of its support.
NEW_LP_GRADING, OLD_LP_GRADING = 1.5, 0.2

ROWS_PER_CLUSTER = 25
DEFAULT_K_RANGE = (20, 80)
# RN only has to show its broad topics, while a micro-cluster has to be of one mind.
RN_SHARE_OF_K = 0.25
MOST_RN_CLUSTERS = 30


class TunedMode:
    """The choices of ``Mode``, given each row's log PU density."""

    def __init__(self, problem: Problem, alpha: float, beta: float, log_density: Floats) -> None:
        self._problem = problem
        self._margin = rocchio_margin(problem.on_topics, alpha, beta)
        self._log_density = log_density
        first = teach(problem, np.zeros(len(problem.rows)), problem.unlabeled)
        self._first_scores, self._share = first.scores, self._share_to_pick(first)
        # How strongly each row looks positive. ``votes`` adds the prototypes' opinion to it.
        self._support = first.scores

    def default_k(self) -> int:
        return int(np.clip(self._problem.unlabeled.sum() // ROWS_PER_CLUSTER, *DEFAULT_K_RANGE))

    def voices(self) -> Extractions:
        unlabeled = self._problem.unlabeled
        return Extractions(
            spy=unlabeled & ~self._top(self._first_scores, SPY_DOUBT),
            rocchio=unlabeled & ~self._top(self._margin, ROCCHIO_DOUBT),
            density=unlabeled & ~self._top(self._log_density, DENSITY_DOUBT),
        )

    def cluster_counts(self, k: int, reliable: int, doubtful: Sequence[int]) -> list[int]:
        (for_rn,) = share_by_size(min(int(k * RN_SHARE_OF_K), MOST_RN_CLUSTERS), [reliable])
        return [for_rn, *share_by_size(k - for_rn, doubtful)]

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        """A yes needs the paper's test, and a high place by its margin and the first SVM."""
        margin = positive_similarity - negative_similarity
        self._support = _in_deviations(self._first_scores) + MARGIN_WEIGHT * _in_deviations(margin)
        high = self._top(self._support, YES_BAR)
        high |= self._problem.previous & self._top(self._support, OLD_POSITIVE_YES_BAR)
        return high & (margin > 0)

    def classifier(self, sets: NDArray[np.str_]) -> Classifier:
        """Algorithm 4, with LP weighed down and with the zero moved to the cut."""
        problem = self._problem
        # A high scorer whose cluster outvoted it is too doubtful to teach either way. An old
        # positive is taught all the same, because that is how a dropped topic is unlearned.
        doubtful = self._top(self._support, YES_BAR) & ~problem.previous
        negative = (sets == Set.RN) | ((sets == Set.LN) & ~doubtful)
        lesson = teach(problem, self._likely_weights(sets == Set.LP), negative)
        share = self._share_to_pick(lesson)
        cut = choose_cut(share, lesson.tick_scores, lesson.scores[problem.unlabeled])
        held_out = partial(np.copy, lesson.scores[problem.ticked].astype(float) - cut)
        return Classifier(lesson.coef, lesson.intercept - cut, lesson.taught, held_out)

    def _likely_weights(self, likely: Mask) -> Floats:
        problem, scores = self._problem, self._support.astype(float)
        ticks, old = problem.weights[problem.ticked], likely & problem.previous
        old_share = old.sum() / max(1, likely.sum())
        grading = np.where(old, OLD_LP_GRADING, NEW_LP_GRADING)
        merit = np.exp(grading * _in_deviations(scores - scores.max())) * likely
        new_weights = _shared((1 - old_share) * NEW_LP_TICKS * ticks.max(), merit * ~old)
        return new_weights + _shared(old_share * OLD_LP_SHARE * ticks.sum(), merit * old)

    def _share_to_pick(self, lesson: Lesson) -> float:
        problem = self._problem
        # A lone tick cannot be held out, so its score is no evidence.
        weights = problem.weights[problem.ticked] * (problem.ticked.sum() > 1)
        held_out, unlabeled = lesson.scores[problem.ticked], lesson.scores[problem.unlabeled]
        return share_to_pick(held_out, weights, unlabeled)

    def _top(self, scores: Floats, times_the_share: float) -> Mask:
        unlabeled = self._problem.unlabeled
        if not unlabeled.any():
            return unlabeled
        share = min(MOST_DOUBT, times_the_share * self._share)
        return np.asarray(scores > np.quantile(scores[unlabeled], 1 - share))


def _in_deviations(scores: Floats) -> Floats:
    return scores / float(scores.std() or 1)


def _shared(total: float, merit: Floats) -> Floats:
    """Share out a weight by merit, with no row weighing more than a fresh tick."""
    return np.minimum(1, total * merit / float(merit.sum() or 1))
