"""How ticks, and other labels, lose their weight."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from itertools import pairwise
from typing import TypeVar

from newsieve.store.labels import Kind, Label

LIGHTEST_WEIGHT = 0.1
# A weekend counts in full. A longer pause says nothing more about a change of interest.
LONGEST_PAUSE = timedelta(days=3)

Key = TypeVar("Key")


def faded(times: Mapping[Key, datetime], half_life: timedelta) -> dict[Key, float]:
    """Return the weight of each label that still counts, given when each was made.

    Age is counted back from the newest, and a pause between two counts as ``LONGEST_PAUSE`` at
    most. So neither a long break nor a jump of the clock discards what was learned.
    """
    newest_first = sorted(set(times.values()), reverse=True)
    ages = dict.fromkeys(newest_first, timedelta())
    for later, earlier in pairwise(newest_first):
        ages[earlier] = ages[later] + min(later - earlier, LONGEST_PAUSE)
    weights = {key: 0.5 ** (ages[time] / half_life) for key, time in times.items()}
    return {key: weight for key, weight in weights.items() if weight >= LIGHTEST_WEIGHT}


def tick_weights(labels: Iterable[Label], half_life: timedelta) -> dict[int, float]:
    """Return the positive set P: each ticked article that still counts, with its weight."""
    return faded({each.article: each.time for each in labels if each.kind is Kind.TICK}, half_life)
