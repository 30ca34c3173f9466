"""The tuned mode: LELC's steps, each done in a way that works with a handful of ticks.

A first SVM, of P against all of U, stands in for the spy step's naive Bayes. Every tick is a spy
in turn, and their scores tell what share of U is worth picking. Each bar below is a multiple of
that share, so the sets grow and shrink with the interest.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from newsieve.pu.algorithms import rocchio_margin
from newsieve.pu.cut import choose_cut, share_to_pick
from newsieve.pu.kmeans import share_by_size
from newsieve.pu.problem import Classifier, Problem
from newsieve.pu.rows import Floats, Mask
from newsieve.pu.trace import Extractions
from newsieve.pu.weighted_svm import WeightedSvm, fit_weighted_svm

# Tuned on BBC and New York Times news at 1 to 20 ticks a topic, and 20 Newsgroups at 50.
# How much of U each extraction method keeps out of RN.
DOUBT = 2.0
# How near the top a row must be to vote yes. An old positive need only be near the cut.
YES_BAR, OLD_POSITIVE_YES_BAR = 0.7, 1.1
# RN only has to show its broad topics, while a micro-cluster has to be of one mind.
RN_SHARE_OF_K = 0.25


class TunedMode:
    """The choices of ``Mode``, given each row's log PU density."""

    def __init__(self, problem: Problem, alpha: float, beta: float, log_density: Floats) -> None:
        self._problem = problem
        first = fit_weighted_svm(problem, np.zeros(len(problem.rows)), problem.unlabeled)
        self._opinions = first.scores, rocchio_margin(problem.on_topics, alpha, beta), log_density
        self._share = self._share_to_pick(first)
        # How strongly each row looks positive. ``votes`` adds the prototypes' opinion to it.
        self._support = first.scores

    def extractions(self) -> Extractions:
        return Extractions(
            *(self._problem.unlabeled & ~self._top(x, DOUBT) for x in self._opinions)
        )

    def cluster_counts(self, k: int, reliable: int, doubtful: Sequence[int]) -> list[int]:
        (for_rn,) = share_by_size(int(k * RN_SHARE_OF_K), [reliable])
        return [for_rn, *share_by_size(k - for_rn, doubtful)]

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        """A yes needs the paper's test, and a high place by its margin and the first SVM."""
        margin = positive_similarity - negative_similarity
        first = self._opinions[0]
        self._support = first / float(first.std() or 1) + margin / float(margin.std() or 1)
        high = self._top(self._support, YES_BAR)
        high |= self._problem.previous & self._top(self._support, OLD_POSITIVE_YES_BAR)
        return high & (margin > 0)

    def train(self, likely: Mask, negative: Mask) -> Classifier:
        """Return the SVM, with LP weighed down and with the zero moved to the cut."""
        problem = self._problem
        # A high scorer whose cluster outvoted it is too doubtful for either side. An old positive
        # stays a negative all the same, because that is how a dropped topic is unlearned.
        doubtful = self._top(self._support, YES_BAR) & ~problem.previous
        # LP from N' mostly echoes the ticks that chose it, so together it weighs at most one tick.
        # LP from P' has a second witness, and together weighs at most as much as P.
        ticks = problem.weights[problem.ticked]
        each = np.where(problem.previous, ticks.sum(), ticks.max()) / max(1, likely.sum())
        svm = fit_weighted_svm(problem, likely * np.minimum(1, each), negative & ~doubtful)
        cut = choose_cut(self._share_to_pick(svm), svm.tick_scores, svm.scores[problem.unlabeled])
        held_out = partial(np.copy, svm.scores[problem.ticked].astype(float) - cut)
        return Classifier(svm.coef, svm.intercept - cut, svm.weights, held_out)

    def _share_to_pick(self, svm: WeightedSvm) -> float:
        problem = self._problem
        # A lone tick cannot be held out, so its score is no evidence.
        weights = problem.weights[problem.ticked] * (problem.ticked.sum() > 1)
        return share_to_pick(svm.scores[problem.ticked], weights, svm.scores[problem.unlabeled])

    def _top(self, scores: Floats, times_the_share: float) -> Mask:
        unlabeled = self._problem.unlabeled
        if not unlabeled.any():
            return unlabeled
        share = min(1, times_the_share * self._share)
        return np.asarray(scores > np.quantile(scores[unlabeled], 1 - share))
