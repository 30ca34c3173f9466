"""The closed loop: readers tick only what a filter shows them, and it learns only from that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from newsieve.base.progress import Progress
from newsieve.evaluation.corpus import Document
from newsieve.evaluation.episodes import PRODUCT, Embeddings
from newsieve.evaluation.rankers import Plain, Product, scratch_product
from newsieve.evaluation.report import Chart, Result, Series, Table
from newsieve.evaluation.scenario import (
    CHANGE,
    SHOWN,
    TICKS,
    WINDOWS,
    Reader,
    Scenario,
    draw_scenario,
)
from newsieve.evaluation.steady_cut import Day, count_picks, picks_by_window
from newsieve.learning.features.extraction import extract

READ = range(1, WINDOWS)
AFTER = range(CHANGE, WINDOWS)
# Precision has settled by these windows, the last before the change.
STEADY = range(CHANGE - 4, CHANGE)
RECOVERED = 0.8


@dataclass(frozen=True)
class Reading:
    """The shares of one window's top that were wanted, and that were of each of two topics."""

    reader: Reader
    window: int
    precision: float
    dropped: float
    kept: float


# Each ranker's readings.
Record = Mapping[str, Sequence[Reading]]


def replay(scenario: Scenario, ranker: Product | Plain, seed: int) -> Iterator[Reading]:
    """Let every reader read every window. A seed gives each ranker the same seeding ticks.

    Of the wanted stories that they are shown, readers tick a few and open half of the rest.
    """
    ranker.receive(0)
    for window in range(1, WINDOWS):
        ranker.receive(window)
        for number, reader in enumerate(scenario.readers):
            rng = np.random.default_rng([seed, window, number])
            for topic in reader.seeds(window):
                examples = scenario.about(scenario.window(window - 1), {topic})
                ranker.tick(number, rng.permutation(examples)[:TICKS].tolist())
            top = ranker.ranked(number)[:SHOWN]
            relevant = scenario.about(top, reader.wants(window))
            ticked, rest = np.split(rng.permutation(relevant), [TICKS])
            ranker.tick(number, ticked.tolist())
            ranker.read(number, top, rest[: len(rest) // 2].tolist())
            dropped, kept = (scenario.about(top, {x}) for x in (reader.dropped, reader.kept))
            yield Reading(reader, window, *(len(x) / SHOWN for x in (relevant, dropped, kept)))


def replay_stream(
    stream: Sequence[Document], runs: int, seed: int, model: str, progress: Progress
) -> list[Result]:
    """Replay ``runs`` stretches, each with its own topics, to the product and to the baselines."""
    scenarios = [draw_scenario(stream, np.random.default_rng([seed, run])) for run in range(runs)]
    embeddings = Embeddings.load(model, progress)
    record: dict[str, list[Reading]] = {name: [] for name in (PRODUCT, *embeddings.baselines)}
    days: list[Day] = []
    for run, scenario in enumerate(scenarios):
        features = extract(scenario.documents, embeddings.embed)
        progress("Replaying", 2 * run, 2 * runs)
        for name, baseline in embeddings.baselines.items():
            record[name] += replay(scenario, Plain(scenario, features, baseline), seed)
        with scratch_product(scenario, embeddings.model) as product:
            record[PRODUCT] += replay(scenario, product, seed)
        progress("Replaying", 2 * run + 1, 2 * runs)
        with scratch_product(scenario, embeddings.model) as product:
            days += count_picks(scenario, product, seed)
    kinds = _by_kind_of_reader(record)
    summary = _summary(kinds, embeddings.notice)
    return [summary, *_by_window(kinds), _by_reader(record), *picks_by_window(days)]


def windows_to_recover(precision: Mapping[int, float]) -> int | None:
    """Count the windows from the change to the first with 80% of the steady precision."""
    enough = RECOVERED * fmean(precision[window] for window in STEADY)
    back = (n for n, window in enumerate(AFTER, start=1) if 0 < precision[window] >= enough)
    return next(back, None)


def _by_kind_of_reader(record: Record) -> dict[str, Record]:
    kinds: dict[str, Record] = {}
    for kind, keeps in (("One topic", False), ("Two topics, one kept", True)):
        part = {
            name: [s for s in readings if (s.reader.kept is not None) == keeps]
            for name, readings in record.items()
        }
        if part[PRODUCT]:
            kinds[kind] = part
    return kinds


def _summary(kinds: Mapping[str, Record], notice: str) -> Table:
    rows = []
    for kind, record in kinds.items():
        for name, readings in record.items():
            recovery = windows_to_recover({w: _precision(readings, [w]) for w in READ})
            lingering = 100 * fmean(s.dropped for s in readings if s.window in AFTER)
            figures = [*(_precision(readings, part) for part in (READ, STEADY, AFTER)), lingering]
            windows = str(recovery or f"over {len(AFTER)}")
            rows.append([kind, name, *(f"{figure:.1f}" for figure in figures), windows])
    header = ["Reader", "Filter", "Overall", "Steady", "After", "Dropped", "Windows to recover"]
    title = f"Precision of the top {SHOWN}, and the dropped topic's share after the change, in %"
    return Table("replay-summary", title, header, rows, notice)


def _by_window(kinds: Mapping[str, Record]) -> list[Result]:
    panels = {
        kind: [Series(n, READ, [_precision(s, [w]) for w in READ]) for n, s in record.items()]
        for kind, record in kinds.items()
    }
    title = f"Precision of the top {SHOWN} by window, in %"
    chart = Chart("replay-windows", title, "lines", "Window", "Precision, %", panels, CHANGE - 0.5)
    return chart.with_table()


def _by_reader(record: Record) -> Table:
    rows = []
    for reader in dict.fromkeys(reading.reader for reading in record[PRODUCT]):
        own = ([s for s in readings if s.reader == reader] for readings in record.values())
        figures = [" to ".join(f"{_precision(s, w):.0f}" for w in (STEADY, AFTER)) for s in own]
        rows.append([reader.dropped, reader.seeded, reader.kept or "", *figures])
    title = "Each reader's precision, steady and then after the change, in %"
    return Table("replay-readers", title, ["Dropped", "Seeded", "Kept", *record], rows)


def _precision(readings: Sequence[Reading], windows: Sequence[int]) -> float:
    return 100 * fmean(reading.precision for reading in readings if reading.window in windows)
