"""The paper mode: LELC as published, with its open points settled."""

from collections.abc import Sequence

import numpy as np
from sklearn.svm import LinearSVC

from newsieve.learning.pu.algorithms import rocchio_margin
from newsieve.learning.pu.classifier import Classifier, Trained
from newsieve.learning.pu.kmeans import share_by_size
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.spy import spy_negatives
from newsieve.learning.pu.trace import Extractions

# Tuned on the paper's 20 Newsgroups stream. C is the cost of an error on one fresh tick.
SVM_C = 4.0
# RN and LN together weigh this much of P and LP, because they hide some positives.
NEGATIVE_SIDE = 0.5
# LIBLINEAR's own default for its dual solver. scikit-learn's 0.0001 only takes longer.
SVM_TOLERANCE = 0.1
# A rejection weighs at least this much of a tick.
SURE_NEGATIVE = 0.1


class PaperMode:
    def __init__(self, problem: Problem, alpha: float, beta: float, rng: np.random.Generator):
        self.subjects = np.zeros(problem.ticked.sum(), np.intp)
        self._problem, self._rng = problem, rng
        self._margin = rocchio_margin(problem, alpha, beta, self.subjects)

    def extractions(self) -> Extractions:
        problem = self._problem
        return Extractions(
            spy_negatives(problem, self._rng), problem.unlabeled & (self._margin <= 0)
        )

    def cluster_counts(self, k: int, sizes: Sequence[int]) -> list[int]:
        return share_by_size(k, sizes)

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        return positive_similarity > negative_similarity

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        # LP weighs no more than P: a new topic has only its ticks, and the old ones would drown it.
        problem = self._problem
        ticks = problem.weights * problem.ticked
        likely = (likely | problem.accepted) & ~problem.refused
        positive = ticks + likely * min(1, ticks.sum() / max(1, likely.sum()))
        negative = (negative | problem.rejected | problem.refused) & ~problem.accepted
        weights = positive - negative * NEGATIVE_SIDE * positive.sum() / max(1, negative.sum())
        weights[problem.rejected] = np.minimum(weights[problem.rejected], -SURE_NEGATIVE)
        coef, intercept = train_svm(problem.samples.rows, weights)
        coef[problem.samples.ignored] = 0
        return Trained(Classifier(coef, usual=(-intercept, -intercept)), weights)


def train_svm(rows: Rows, weights: Floats) -> tuple[Floats, float]:
    """Return the coefficients and intercept of a linear SVM, given each row's signed weight."""
    if not (weights > 0).any() or not (weights < 0).any():
        # No boundary can be drawn, so rank by likeness to the one side that there is.
        return rows.transposed_times(weights / (np.abs(weights).sum() or 1)), 0.0
    used = weights != 0
    svm = LinearSVC(C=SVM_C, dual=True, tol=SVM_TOLERANCE, random_state=0)
    svm.fit(rows[used].joined(), weights[used] > 0, sample_weight=np.abs(weights[used]))
    return svm.coef_[0], float(svm.intercept_[0])
