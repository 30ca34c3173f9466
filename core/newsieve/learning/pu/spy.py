"""The spy step of S-EM: naive Bayes with EM, and ticks hidden among the unlabeled rows."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import expit

from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Mask

# Tuned on the LELC paper's 20 Newsgroups stream. S-EM's own 10% and 15% let more positives into
# RN, and a cluster of those turns the votes against their whole topic.
SPY_SHARE = 0.20
NOISE_LEVEL = 0.05
EM_ROUNDS = 1
# Rows have unit length, so Laplace's 1 would drown the words of a few ticks.
SMOOTHING = 0.003

# A fitted model, which scores the rows of a matrix. Above 0 is positive.
Scorer = Callable[[Any], Floats]


def spy_negatives(problem: Problem, rng: np.random.Generator) -> Mask:
    """Return the unlabeled rows that look less positive than all but the noisiest spies."""
    ticks = np.flatnonzero(problem.ticked)
    if len(ticks) < 2:
        # One tick cannot be both a spy and a known positive, so this method objects to nothing.
        return problem.unlabeled
    spies = rng.choice(ticks, max(1, round(SPY_SHARE * len(ticks))), replace=False)
    known = problem.ticked.copy()
    known[spies] = False
    words = sparse.csr_array(problem.samples.rows.joined())
    if words.data.min(initial=0) < 0:
        words = words.maximum(0)
    odds = naive_bayes_em(words, known, ~known, EM_ROUNDS, SMOOTHING, problem.rejected)(words)
    return problem.unlabeled & (odds < float(np.quantile(odds[spies], NOISE_LEVEL)))


def naive_bayes_em(
    words: Any,
    positive: Mask,
    negative: Mask,
    rounds: int,
    smoothing: float,
    rejected: Mask | bool = False,
) -> Scorer:
    """Return the log odds of multinomial naive Bayes, after some rounds of EM.

    Each round gives a soft label to every row that is neither ``positive`` nor ``rejected``.
    """

    def fit(*classes: Floats | Mask) -> Scorer:
        shares = np.column_stack(classes).astype(np.result_type(words.dtype, np.float32))
        counts = words.T @ shares + smoothing
        likelihood, prior = np.log(counts / counts.sum(axis=0)), np.log(shares.sum(axis=0) + 1)
        return lambda X: np.asarray(X @ (likelihood[:, 0] - likelihood[:, 1]) + prior[0] - prior[1])

    odds = fit(positive, negative)
    for _ in range(rounds):
        chance = np.select([positive, rejected], [1, 0], expit(odds(words)))
        odds = fit(chance, 1 - chance)
    return odds
