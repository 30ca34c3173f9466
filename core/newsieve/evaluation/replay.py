"""The closed loop: readers tick only what a filter shows them, and it learns only from that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from newsieve.evaluation.baselines import baselines
from newsieve.evaluation.corpus import read_documents
from newsieve.evaluation.episodes import PRODUCT, Pool
from newsieve.evaluation.rankers import Plain, Product
from newsieve.evaluation.report import Chart, Result, Table
from newsieve.evaluation.run import Run
from newsieve.evaluation.scenario import CHANGE, SHOWN, TICKS, WINDOWS, Scenario, draw_scenario
from newsieve.evaluation.scratch import scratch_sieve

AFTER = list(range(CHANGE, WINDOWS))
# Precision has settled by these windows, the last before the change.
STEADY = list(range(CHANGE - 4, CHANGE))
RECOVERED = 0.8

# The usual habit: of the wanted stories at the top, tick a few and open half of the rest.
USUAL = "Reads the top"
# Whether the cut shrinks for the first of these shows beside the second, who ignores the filter.
FOLLOWER, BROWSER = "Ticks the best picks", "Ticks at random"


def replay(
    scenario: Scenario, ranker: Product | Plain, run: Run, habits: Sequence[str] = (USUAL,)
) -> Iterator[dict[str, Any]]:
    """Yield what each reader, with each habit, is shown of each window.

    Every ranker and habit gets the same seeding ticks.
    """
    ranker.receive(0)
    for window in run.track("Replaying", range(1, WINDOWS)):
        ranker.receive(window)
        for (number, reader), habit in product(enumerate(scenario.readers), habits):
            name, rng = f"{habit} {number}", run.rng(window, number)
            for topic in reader.seeds(window):
                examples = scenario.about(scenario.window(window - 1), {topic})
                ranker.tick(name, rng.permutation(examples)[:TICKS].tolist())
            ranked, picks = ranker.rank(name)
            relevant, found, wanted = (
                scenario.about(ranked[:count], reader.wants(window))
                for count in (SHOWN, picks, None)
            )
            among = relevant if habit == USUAL else wanted
            liked = found if habit == FOLLOWER else rng.permutation(among).tolist()
            ranker.tick(name, liked[:TICKS])
            if habit == USUAL:
                ranker.read(name, ranked[:SHOWN], liked[TICKS : (TICKS + len(liked)) // 2])
            yield {
                "Reader": "Two topics, one kept" if reader.kept else "One topic",
                "Habit": habit,
                "Window": window,
                "Precision, %": 100 * len(relevant) / SHOWN,
                "dropped": 100 * len(scenario.about(ranked[:SHOWN], {reader.dropped})) / SHOWN,
                "picks": picks,
                "wanted": len(wanted),
                "found": len(found),
            }


def replay_stream(file: Path, runs: int, run: Run) -> list[Result]:
    """Replay ``runs`` stretches, each with its own topics, to the product and to the baselines."""
    stream, changing = read_documents(file), []
    steady: list[dict[str, Any]] = []
    for scenario in [draw_scenario(stream, run.rng(number)) for number in range(runs)]:
        documents = scenario.documents
        pool = Pool.of(documents, documents, np.arange(len(documents)), run.embed)
        plain = {name: Plain(scenario, pool, each) for name, each in baselines(run).items()}
        with scratch_sieve(run) as sieve:
            for name, ranker in ({PRODUCT: Product(scenario, sieve)} | plain).items():
                changing += [row | {"Filter": name} for row in replay(scenario, ranker, run)]
        loyal = [replace(x, seeded=x.dropped) for x in scenario.readers if x.kept is None]
        scenario = replace(scenario, readers=loyal)
        with scratch_sieve(run) as sieve:
            steady += replay(scenario, Product(scenario, sieve), run, (FOLLOWER, BROWSER))
    return [*_precisions(pd.DataFrame(changing)), *_picks(pd.DataFrame(steady))]


def windows_to_recover(precision: pd.Series) -> int | None:
    """Count the windows from the change to the first with 80% of the steady precision."""
    enough = RECOVERED * precision[STEADY].mean()
    back = (n for n, window in enumerate(AFTER, start=1) if 0 < precision[window] >= enough)
    return next(back, None)


def _precisions(readings: pd.DataFrame) -> Iterator[Result]:
    precision, dropped = (
        readings.pivot_table(measure, ["Reader", "Filter"], "Window", sort=False)
        for measure in ("Precision, %", "dropped")
    )
    recoveries = (windows_to_recover(row) for _, row in precision.iterrows())
    summary = {
        "Overall": precision.mean(axis=1),
        "Steady": precision[STEADY].mean(axis=1),
        "After": precision[AFTER].mean(axis=1),
        "Dropped": dropped[AFTER].mean(axis=1),
        "Windows to recover": [count or f"over {len(AFTER)}" for count in recoveries],
    }
    title = f"Precision of the top {SHOWN}, and the dropped topic's share after the change, in %"
    yield Table("replay-summary", title, pd.DataFrame(summary))

    title, values = f"Precision of the top {SHOWN} by window, in %", precision.stack()
    chart = Chart("replay-windows", title, "line", values.rename("Precision, %"), CHANGE - 0.5)
    yield from chart.with_table()


def _picks(readings: pd.DataFrame) -> list[Result]:
    counts = readings.melt(["Habit", "Window"], ["picks", "wanted", "found"], "Count", "Stories")
    means = counts.groupby(["Habit", "Count", "Window"], sort=False)["Stories"].mean()
    title = "Stories that were picks, that were wanted, and that were both (found), by window"
    return Chart("replay-picks", title, "line", means).with_table()
