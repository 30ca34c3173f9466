"""The closed loop: readers tick only what a filter shows them, and it learns only from that."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

import numpy as np

from newsieve.evaluation.rankers import StreamRanker
from newsieve.evaluation.scenario import SHOWN, TICKS, WINDOWS, Reader, Scenario


@dataclass(frozen=True)
class Reading:
    """The shares of one window's top that were wanted, and that were of each of two topics."""

    reader: Reader
    window: int
    precision: float
    dropped: float
    kept: float


def replay(scenario: Scenario, ranker: StreamRanker, seed: int) -> Iterator[Reading]:
    """Let every reader read every window. A seed gives each ranker the same seeding ticks."""
    ranker.receive(0)
    for window in range(1, WINDOWS):
        ranker.receive(window)
        for number, reader in enumerate(scenario.readers):
            rng = np.random.default_rng([seed, window, number])
            for topic in reader.seeds(window):
                examples = _about(scenario, scenario.window(window - 1), {topic})
                ranker.tick(number, rng.permutation(examples)[:TICKS].tolist())
            top = ranker.ranked(number)[:SHOWN]
            relevant = _about(scenario, top, reader.wants(window))
            ranker.tick(number, rng.permutation(relevant)[:TICKS].tolist())
            dropped, kept = (_about(scenario, top, {x}) for x in (reader.dropped, reader.kept))
            yield Reading(reader, window, *(len(x) / SHOWN for x in (relevant, dropped, kept)))


def _about(scenario: Scenario, numbers: Sequence[int], topics: Set[str | None]) -> list[int]:
    return [number for number in numbers if scenario.documents[number].labels & topics]
