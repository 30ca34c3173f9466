"""Whether the cut holds still, or shrinks for a reader who ticks only the best-ranked picks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

import numpy as np

from newsieve.evaluation.rankers import Product
from newsieve.evaluation.report import Chart, Result, Series
from newsieve.evaluation.scenario import TICKS, WINDOWS, Scenario

# The second reader is the control, whose ticks do not depend on the filter.
FOLLOWER, BROWSER = HABITS = "Ticks the best picks", "Ticks at random"


@dataclass(frozen=True)
class Day:
    """How many of a window's stories were picks, how many were wanted, and how many were both."""

    habit: str
    window: int
    picks: int
    wanted: int
    found: int


def count_picks(scenario: Scenario, ranker: Product, seed: int) -> Iterator[Day]:
    """Let a reader of each habit follow each topic throughout, from the same first ticks."""
    topics = list(dict.fromkeys(reader.dropped for reader in scenario.readers))
    readers = list(enumerate(product(topics, HABITS)))
    ranker.receive(0)
    for window in range(1, WINDOWS):
        ranker.receive(window)
        for number, (topic, habit) in readers:
            rng = np.random.default_rng([seed, window, topics.index(topic)])
            if window == 1:
                examples = scenario.about(scenario.window(0), {topic})
                ranker.tick(number, rng.permutation(examples)[:TICKS].tolist())
            picks = ranker.picks(number)
            wanted, found = (scenario.about(x, {topic}) for x in (ranker.ranked(number), picks))
            chosen = found if habit == FOLLOWER else rng.permutation(wanted).tolist()
            ranker.tick(number, chosen[:TICKS])
            yield Day(habit, window, len(picks), len(wanted), len(found))


def picks_by_window(days: Sequence[Day]) -> list[Result]:
    """Return a table and a chart of the mean counts."""
    windows = range(1, WINDOWS)

    def series(habit: str, count: str) -> Series:
        groups = ([day for day in days if (day.habit, day.window) == (habit, w)] for w in windows)
        return Series(count, windows, [fmean(getattr(day, count) for day in g) for g in groups])

    panels = {habit: [series(habit, x) for x in ("picks", "wanted", "found")] for habit in HABITS}
    title = "Stories that were picks, that were wanted, and that were both (found), by window"
    return Chart("replay-picks", title, "lines", "Window", "Stories", panels).with_table()
