"""The paper mode: LELC as published, with its open points settled."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from sklearn.svm import LinearSVC

from newsieve.pu.clusters import share_by_size
from newsieve.pu.negatives import rocchio_negatives
from newsieve.pu.problem import Classifier, Problem
from newsieve.pu.rows import Floats, Mask, Rows
from newsieve.pu.spy import spy_negatives
from newsieve.pu.trace import Extractions, Set

PAPER_K = 30
# Tuned on the paper's 20 Newsgroups stream. C is the cost of an error on one fresh tick.
SVM_C = 4.0
# RN and LN together weigh this much of P and LP, because they hide some positives.
NEGATIVE_SIDE = 0.5
HELD_OUT_FOLDS = 5


@dataclass(frozen=True)
class PaperMode:
    problem: Problem
    alpha: float
    beta: float
    rng: np.random.Generator

    def default_k(self) -> int:
        return PAPER_K

    def voices(self) -> Extractions:
        return Extractions(
            spy=spy_negatives(self.problem, self.rng),
            rocchio=rocchio_negatives(self.problem, self.alpha, self.beta),
        )

    def cluster_counts(self, k: int, reliable: int, doubtful: Sequence[int]) -> list[int]:
        return share_by_size(k, [reliable, *doubtful])

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        return positive_similarity > negative_similarity

    def classifier(self, sets: NDArray[np.str_]) -> Classifier:
        """Algorithm 4: one SVM, P and LP against RN and LN.

        LP weighs no more than P: a new topic has only its ticks, and the old ones would drown it.
        """
        problem = self.problem
        ticks, likely = problem.weights * problem.ticked, sets == Set.LP
        positive = ticks + likely * min(1, ticks.sum() / max(1, likely.sum()))
        negative = positive == 0
        taught = positive - negative * NEGATIVE_SIDE * positive.sum() / max(1, negative.sum())
        coef, intercept = train_svm(problem.rows, taught)
        return Classifier(coef, intercept, taught, partial(_held_out, problem, taught))


def train_svm(rows: Rows, taught: Floats) -> tuple[Floats, float]:
    """Return the coefficients and intercept of a linear SVM, given each row's signed weight."""
    if not (taught > 0).any() or not (taught < 0).any():
        # No boundary can be drawn, so rank by likeness to the one side that there is.
        return rows.transposed_times(taught / (np.abs(taught).sum() or 1)), 0.0
    used = taught != 0
    svm = LinearSVC(C=SVM_C, random_state=0)
    svm.fit(rows[used].joined(), taught[used] > 0, sample_weight=np.abs(taught[used]))
    return svm.coef_[0], float(svm.intercept_[0])


def _held_out(problem: Problem, taught: Floats) -> Floats:
    ticks = np.flatnonzero(problem.ticked)
    scores = np.zeros(len(taught))
    for start in range(min(HELD_OUT_FOLDS, len(ticks))):
        fold = ticks[start::HELD_OUT_FOLDS]
        without = taught.copy()
        without[fold] = 0
        coef, intercept = train_svm(problem.rows, without)
        scores[fold] = problem.rows[fold].times(coef) + intercept
    return scores[ticks]
