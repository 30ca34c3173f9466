"""How a fit's articles moved from their old labels to the classes on which the SVM was trained."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

import numpy as np

from newsieve.learning.pu.trace import Origin, Set
from newsieve.learning.ranking.fit import Fit
from newsieve.sieve import Sieve
from newsieve.store.feeds import DESCRIPTIONS


class Stop(StrEnum):
    """A node of the flow diagram. Those that are sets or origins have the trace's values."""

    TICKS = Set.P.value
    REJECTED = Set.REJECTED.value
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


@dataclass(frozen=True)
class Agreement:
    """How many of the ``unlabeled`` articles each method calls negative, and all, and none."""

    unlabeled: int
    by_method: dict[str, int]
    by_all: int
    by_none: int

    @property
    def disputed(self) -> int:
        return self.unlabeled - self.by_all - self.by_none


def flow(fit: Fit) -> Flow:
    trace, training = fit.trace, fit.training
    old = np.select(
        [trace.origins == Origin.NONE, training.opened, training.skipped],
        ["", Stop.WAS_POSITIVE.value, Stop.WAS_NEGATIVE.value],
        Stop.NO_OLD_LABEL.value,
    )
    classes = np.select(
        [trace.svm_weights > 0, trace.svm_weights < 0],
        [Stop.POSITIVE.value, Stop.NEGATIVE.value],
        Stop.LEFT_OUT.value,
    )
    paths = np.column_stack([old, trace.origins, trace.sets, classes]).tolist()
    found = Flow(Counter(), Counter())
    for path, count in Counter(map(tuple, paths)).items():
        # Labelled articles skip the first two stops, and RN is both an origin and a set.
        stops = [Stop(name) for name in dict.fromkeys(path) if name]
        found.stops.update(dict.fromkeys(stops, count))
        found.links.update(dict.fromkeys(pairwise(stops), count))
    return found


def count_sentences(sieve: Sieve, fit: Fit) -> int:
    """Return how many of a fit's ticks are sentences that describe the interest."""
    sources, ticks = sieve.sources(), fit.training.ids[fit.training.ticked].tolist()
    feeds = (sources[tick.feed] for tick in sieve.store.articles.metadata_of(ticks))
    return sum(not feed.subscribed and feed.title == DESCRIPTIONS for feed in feeds)


def agreement(fit: Fit) -> Agreement:
    trace = fit.trace
    unlabeled = trace.origins != Origin.NONE
    calls = {name: m[unlabeled] for name, m in vars(trace.extractions).items() if m is not None}
    against = np.sum(list(calls.values()), axis=0)
    return Agreement(
        unlabeled=int(unlabeled.sum()),
        by_method={name: int(mask.sum()) for name, mask in calls.items()},
        by_all=int((against == len(calls)).sum()),
        by_none=int((against == 0).sum()),
    )
