"""One method, fitted and tested on one step of the LELC paper's stream."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics import f1_score

from newsieve.evaluation.two_step import PEBL, SEM, RocSVM
from newsieve.evaluation.walk import Sample
from newsieve.pu.lelc import LELC
from newsieve.pu.rows import Mask
from newsieve.pu.trace import Set, Trace

EARLIER_METHODS = {"S-EM": SEM, "PEBL": PEBL, "Roc-SVM": RocSVM}
METHODS = (*EARLIER_METHODS, "LELC")


@dataclass(frozen=True)
class Labelling:
    """How many members of P' and N' got the right label, alone and by their cluster's vote."""

    positives_alone: int
    positives_by_cluster: int
    negatives_alone: int
    negatives_by_cluster: int


@dataclass(frozen=True)
class Trial:
    """``extracted`` counts the reliable negatives, of which ``false_negatives`` were wanted."""

    f1: float
    seconds: float
    extracted: int
    false_negatives: int
    labelling: Labelling | None


class TrainTestSplit:
    """A sample's features. The vocabulary and the IDF come from its training rows alone."""

    def __init__(self, counts: Any, sample: Sample) -> None:
        self._sample = sample
        known = counts[:, np.flatnonzero(counts[sample.train].getnnz(axis=0))]
        self._counts = known[sample.train], known[sample.test]
        weighting = TfidfTransformer(sublinear_tf=True).fit(self._counts[0])
        self._tf_idf = tuple(map(weighting.transform, self._counts))

    def run(self, method: str, k: int) -> Trial:
        """Fit and test. The time is the fit's CPU time, without the features."""
        sample = self._sample
        train, test = self._counts if method == "S-EM" else self._tf_idf
        began = time.process_time()
        if method in EARLIER_METHODS:
            model = EARLIER_METHODS[method]().fit(train, sample.ticked)
            reliable, labelling = model.reliable_negatives_, None
        else:
            model = LELC(mode="paper", k=k).fit(train, sample.ticked, sample.previous)
            reliable = model.trace_.sets == Set.RN
            labelling = _labelling(model.trace_, sample.wanted)
        seconds = time.process_time() - began
        f1 = 100 * f1_score(sample.truth, model.predict(test), zero_division=0)
        return Trial(f1, seconds, reliable.sum(), (reliable & sample.wanted).sum(), labelling)


def _labelling(trace: Trace, wanted: Mask) -> Labelling:
    doubtful = np.isin(trace.sets, [Set.LP, Set.LN])
    counts = (
        int((doubtful & (wanted == side) & (label == side)).sum())
        for side in (True, False)
        for label in (trace.votes, trace.sets == Set.LP)
    )
    return Labelling(*counts)
