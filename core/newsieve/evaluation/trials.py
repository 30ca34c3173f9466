"""One method, fitted and tested on one step of the LELC paper's stream."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.metrics import f1_score

from newsieve.evaluation.two_step import pebl, roc_svm, s_em
from newsieve.evaluation.walk import Sample
from newsieve.learning.features.tf_idf import inverse_frequencies, tf_idf
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.rows import Mask
from newsieve.learning.pu.trace import Set, Trace

EARLIER_METHODS = {"S-EM": s_em, "PEBL": pebl, "Roc-SVM": roc_svm}
METHODS = (*EARLIER_METHODS, "LELC")


@dataclass(frozen=True)
class Trial:
    """One fit's figures. Of the ``extracted`` reliable negatives, the false ones were wanted."""

    f1: float
    seconds: float
    extracted: int
    false_negatives: int
    labelling: list[int]


class TrainTestSplit:
    """A sample's features. The vocabulary and the IDF come from its training rows alone."""

    def __init__(self, counts: Any, sample: Sample) -> None:
        self._sample = sample
        known = counts[:, np.flatnonzero(counts[sample.train].getnnz(axis=0))]
        self._counts = csr_array(known[sample.train]), csr_array(known[sample.test])
        idf = inverse_frequencies(self._counts[0])
        self._tf_idf = tuple(tf_idf(each, idf) for each in self._counts)

    def run(self, method: str, k: int) -> Trial:
        """Fit and test. The time is the fit's CPU time, without the features."""
        sample = self._sample
        train, test = self._counts if method == "S-EM" else self._tf_idf
        began = time.process_time()
        if method in EARLIER_METHODS:
            reliable, score = EARLIER_METHODS[method](train, sample.ticked)
            labelling = []
        else:
            model = LELC(mode="paper", k=k).fit(train, sample.ticked, sample.previous)
            reliable, score = model.trace_.sets == Set.RN, model.decision_function
            labelling = _labelling(model.trace_, sample.wanted)
        seconds = time.process_time() - began
        f1 = 100 * f1_score(sample.truth, score(test) > 0, zero_division=0)
        return Trial(f1, seconds, reliable.sum(), (reliable & sample.wanted).sum(), labelling)


def _labelling(trace: Trace, wanted: Mask) -> list[int]:
    """Count the positives, then the negatives, of P' and N' labelled right alone and by vote."""
    doubtful = np.isin(trace.sets, [Set.LP, Set.LN])
    return [
        int((doubtful & (wanted == side) & (label == side)).sum())
        for side in (True, False)
        for label in (trace.votes, trace.sets == Set.LP)
    ]
