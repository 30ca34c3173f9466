"""How a fit's articles moved from their old labels to the classes that they were taught as."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

import numpy as np

from newsieve.learning.pu.trace import Origin, Set
from newsieve.learning.ranking.fit import Fit


class Stop(StrEnum):
    """A node of the flow diagram. Those that are sets or origins have the trace's values."""

    TICKS = Set.P.value
    REJECTED = Set.REJECTED.value
    ANSWERED = "answered"
    WAS_POSITIVE = "was positive"
    WAS_NEGATIVE = "was negative"
    NO_OLD_LABEL = "no old label"
    OLD_POSITIVE = Origin.OLD_POSITIVE.value
    OLD_NEGATIVE = Origin.OLD_NEGATIVE.value
    RN = Set.RN.value
    LP = Set.LP.value
    LN = Set.LN.value
    POSITIVE = "positive"
    LEFT_OUT = "left out"
    NEGATIVE = "negative"


@dataclass(frozen=True)
class Flow:
    """How many articles passed each stop, and went from one to the next."""

    stops: Counter[Stop]
    links: Counter[tuple[Stop, Stop]]


def flow(fit: Fit) -> Flow:
    trace, training = fit.trace, fit.training
    answered = training.overrides != 0
    old = np.select(
        [answered, trace.origins == Origin.NONE, training.opened, training.skipped],
        [Stop.ANSWERED.value, "", Stop.WAS_POSITIVE.value, Stop.WAS_NEGATIVE.value],
        Stop.NO_OLD_LABEL.value,
    )
    # The tuned mode learns from LP's words and from answers, apart from the SVM.
    classes = np.select(
        [(trace.svm_weights > 0) | (trace.sets == Set.LP), (trace.svm_weights < 0) | answered],
        [Stop.POSITIVE.value, Stop.NEGATIVE.value],
        Stop.LEFT_OUT.value,
    )
    origins = np.where(answered, "", trace.origins)
    paths = np.column_stack([old, origins, trace.sets, classes]).tolist()
    found = Flow(Counter(), Counter())
    for path, count in Counter(map(tuple, paths)).items():
        # Labelled articles skip the first two stops, and RN is both an origin and a set.
        stops = [Stop(name) for name in dict.fromkeys(path) if name]
        found.stops.update(dict.fromkeys(stops, count))
        found.links.update(dict.fromkeys(pairwise(stops), count))
    return found


def objections(fit: Fit) -> dict[str, int]:
    """Return how many stories each extraction method alone keeps out of RN."""
    calls = {name: mask for name, mask in vars(fit.trace.extractions).items() if mask is not None}
    all_but_one = (np.sum(list(calls.values()), axis=0) == len(calls) - 1) & (
        fit.trace.origins != Origin.NONE
    )
    return {name: int((all_but_one & ~mask).sum()) for name, mask in calls.items()}
