"""The three methods that the LELC paper is measured against.

Each returns the reliable negatives that it draws from the unlabeled rows, and the model that it
then trains again and again. None looks at the previous window's labels.
"""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from newsieve.learning.pu.rows import Mask
from newsieve.learning.pu.spy import Scorer, naive_bayes_em

SEED = 0
SPY_SHARE = 0.10
NOISE_LEVEL = 0.15
SPY_ROUNDS = 2
EM_ROUNDS = 8
# On 20 Newsgroups, Laplace's 1 drowns the words of 50 positives, and F falls from 72 to 2.
SMOOTHING = 0.01
ROCCHIO_ALPHA, ROCCHIO_BETA = 16, 4
# Roc-SVM distrusts its last SVM if that one loses more than this share of P.
MOST_LOST = 0.05


def s_em(X: csr_array, positive: Mask) -> tuple[Mask, Scorer]:
    """S-EM (Liu, Lee, Yu and Li), on word counts: spies, then naive Bayes with EM.

    Some positives are hidden among the unlabeled rows, and what looks less positive than nearly
    all of these spies is negative. EM then starts from those negatives.
    """
    members, rng = np.flatnonzero(positive), np.random.RandomState(SEED)
    spies = rng.choice(members, max(1, round(SPY_SHARE * len(members))), replace=False)
    known = positive.copy()
    known[spies] = False
    odds = naive_bayes_em(X, known, ~known, SPY_ROUNDS, SMOOTHING)(X)
    reliable = ~positive & (odds < np.quantile(odds[spies], NOISE_LEVEL))
    negative = _negatives(reliable, positive)
    return reliable, naive_bayes_em(X, positive, negative, EM_ROUNDS, SMOOTHING)


def roc_svm(X: csr_array, positive: Mask) -> tuple[Mask, Scorer]:
    """Roc-SVM (Li and Liu), on TF-IDF: Rocchio's negatives, then SVMs that add to them.

    The last SVM is kept unless it has lost too many positives, and then the first is.
    """
    unit = normalize(X)
    means = np.array([unit[positive].mean(axis=0), unit[~positive].mean(axis=0)])
    cosines = unit @ normalize(ROCCHIO_ALPHA * means - ROCCHIO_BETA * means[::-1]).T
    reliable = ~positive & (cosines[:, 1] >= cosines[:, 0])
    svms = list(_converging_svms(X, positive, _negatives(reliable, positive)))
    return reliable, svms[0] if np.mean(svms[-1](X[positive]) <= 0) > MOST_LOST else svms[-1]


def pebl(X: csr_array, positive: Mask) -> tuple[Mask, Scorer]:
    """PEBL (Yu, Han and Chang), on TF-IDF: the 1-DNF rule's negatives, then SVMs that add to them.

    A word is positive if a greater share of P than of U holds it. A row with none is negative.
    """
    holds = (X > 0).astype(float)
    telling = holds[positive].mean(axis=0) > holds[~positive].mean(axis=0)
    reliable = ~positive & (holds @ telling == 0)
    *_, last = _converging_svms(X, positive, _negatives(reliable, positive))
    return reliable, last


def _negatives(reliable: Mask, positive: Mask) -> Mask:
    """Return the reliable negatives or, if the first step found none, all the unlabeled rows."""
    return reliable if reliable.any() else ~positive


def _converging_svms(X: csr_array, positive: Mask, negative: Mask) -> Iterator[Scorer]:
    """Yield SVMs, each also given the negatives that the one before found, until none is new."""
    rng = np.random.RandomState(SEED)
    while True:
        used = positive | negative
        svm = LinearSVC(random_state=rng).fit(X[used], positive[used])
        yield svm.decision_function
        found = ~used & (svm.decision_function(X) <= 0)
        if not found.any():
            return
        negative = negative | found
