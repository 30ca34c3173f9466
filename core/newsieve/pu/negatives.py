"""LELC's Algorithm 1: reliable negatives."""

import numpy as np
from numpy.typing import NDArray

from newsieve.pu.problem import Problem
from newsieve.pu.prototypes import build_prototypes
from newsieve.pu.rows import Floats, Mask
from newsieve.pu.trace import Extractions, Origin


def rocchio_negatives(problem: Problem, alpha: float, beta: float) -> Mask:
    """Return the unlabeled rows that are no nearer to P's prototype than to U's."""
    return problem.unlabeled & (rocchio_margin(problem, alpha, beta) <= 0)


def rocchio_margin(problem: Problem, alpha: float, beta: float) -> Floats:
    """Return by how much each row's cosine to P's prototype beats its cosine to U's."""
    all_in_one = np.where(problem.unlabeled, 0, -1)
    prototypes = build_prototypes(problem, all_in_one, alpha, beta)
    positive, negative = prototypes.similarities(problem.rows)
    return positive - negative


def split_unlabeled(problem: Problem, voices: Extractions) -> NDArray[np.str_]:
    """Algorithm 1: RN is what every voice calls negative; old labels split the rest in P' and N'.

    A row that the reader has overruled stays out of RN, since it belongs in LP or LN.
    """
    reliable = voices.unanimous & (problem.overrides == 0)
    return np.select(
        [~problem.unlabeled, reliable, problem.previous],
        [Origin.NONE.value, Origin.RN.value, Origin.OLD_POSITIVE.value],
        Origin.OLD_NEGATIVE.value,
    )
