"""What a replay is made of: windows of a stream, and readers who change their minds."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np

from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import Document
from newsieve.learning.ranking.windows import FEWEST_ARTICLES

SHOWN = 20
TICKS = 3
# The first window only supplies the first ticks. The change of mind has this many on each side.
WINDOWS_EACH_SIDE = 8
WINDOWS = 1 + 2 * WINDOWS_EACH_SIDE
CHANGE = 1 + WINDOWS_EACH_SIDE
LARGEST_WINDOW = 500
MOST_TOPICS = 4
# A topic is niche, yet common enough to fill a fair part of the top of a window.
RAREST_SHARE = 0.02
COMMONEST_SHARE = 0.12
# Two topics are distinct if they share no more than this much of the smaller one.
MOST_OVERLAP = 0.1


@dataclass(frozen=True)
class Reader:
    """Wants ``dropped`` before the change, ``seeded`` after it, and any ``kept`` throughout."""

    dropped: str
    seeded: str
    kept: str | None = None

    def wants(self, window: int) -> frozenset[str]:
        topic = self.dropped if window < CHANGE else self.seeded
        return frozenset([topic] if self.kept is None else [topic, self.kept])

    def seeds(self, window: int) -> list[str]:
        """Return the topics of which the reader seeks examples as this window arrives."""
        return sorted(self.wants(window) - self.wants(window - 1) if window > 1 else self.wants(1))


@dataclass(frozen=True)
class Scenario:
    """A stretch of a stream, cut into ``WINDOWS`` equal windows, and the readers who read it."""

    documents: Sequence[Document]
    readers: Sequence[Reader]

    def window(self, number: int) -> range:
        size = len(self.documents) // WINDOWS
        return range(number * size, (number + 1) * size)

    def about(self, numbers: Sequence[int], topics: Set[str]) -> list[int]:
        """Return those of some documents that have any of the topics, in order."""
        return [number for number in numbers if self.documents[number].labels & topics]


def draw_scenario(stream: Sequence[Document], rng: np.random.Generator) -> Scenario:
    """Draw a stretch and its topics.

    The topics form a ring, so each is dropped as often as it is seeded. The readers together thus
    want the same topics after the change as before it, and their precisions can be compared.
    """
    size = min(LARGEST_WINDOW, len(stream) // WINDOWS)
    if size < FEWEST_ARTICLES:
        raise NewsieveError(
            f"A replay needs {WINDOWS * FEWEST_ARTICLES:,} documents, and has {len(stream):,}."
        )
    start = int(rng.integers(len(stream) - size * WINDOWS + 1))
    documents = stream[start : start + size * WINDOWS]
    ring = _draw_topics(Scenario(documents, ()), rng)
    turns = [ring[i:] + ring[:i] for i in range(len(ring))]
    readers = [Reader(*turn[:2]) for turn in turns]
    if len(ring) > 2:
        readers += [Reader(*turn[:3]) for turn in turns]
    return Scenario(documents, readers)


def _draw_topics(scenario: Scenario, rng: np.random.Generator) -> list[str]:
    documents = scenario.documents

    def counts(start: int, stop: int) -> Counter[str]:
        part = documents[scenario.window(start).start : scenario.window(stop).start]
        return Counter(label for document in part for label in document.labels)

    halves = counts(1, CHANGE), counts(CHANGE, WINDOWS)
    seeding = counts(0, 1), counts(CHANGE - 1, CHANGE)
    half = WINDOWS_EACH_SIDE * len(scenario.window(0))
    fit = [
        topic
        for topic in sorted(halves[0])
        if all(RAREST_SHARE <= count[topic] / half <= COMMONEST_SHARE for count in halves)
        and all(count[topic] >= TICKS for count in seeding)
    ]
    chosen: dict[str, set[int]] = {}
    for topic in (fit[i] for i in rng.permutation(len(fit))):
        own = {i for i, document in enumerate(documents) if topic in document.labels}
        if all(len(own & x) <= MOST_OVERLAP * min(len(own), len(x)) for x in chosen.values()):
            chosen[topic] = own
    if len(chosen) < 2:
        raise NewsieveError(
            f"A replay needs two distinct labels that each mark {RAREST_SHARE:.0%} to "
            f"{COMMONEST_SHARE:.0%} of the documents all along the stream, and has {len(chosen)}."
        )
    return list(chosen)[:MOST_TOPICS]
