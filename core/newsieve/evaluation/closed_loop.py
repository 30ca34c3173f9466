"""The replay as an experiment: several stretches of a stream, the product beside a plain SVM."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np

from newsieve.evaluation.corpus import Document
from newsieve.evaluation.rankers import PlainSVM, Product
from newsieve.evaluation.replay import Reading, replay
from newsieve.evaluation.report import Chart, Result, Series, Table
from newsieve.evaluation.scenario import CHANGE, SHOWN, WINDOWS, draw_scenario
from newsieve.progress import Progress

PRODUCT, SVM = "Newsieve", "Plain SVM"
READ = range(1, WINDOWS)
AFTER = range(CHANGE, WINDOWS)
# Precision has settled by these windows, the last before the change.
STEADY = range(CHANGE - 4, CHANGE)
RECOVERED = 0.8

# Each ranker's readings.
Record = Mapping[str, Sequence[Reading]]


def replay_stream(
    stream: Sequence[Document], runs: int, seed: int, progress: Progress
) -> list[Result]:
    """Replay ``runs`` stretches, each with its own topics, in a scratch store."""
    scenarios = [draw_scenario(stream, np.random.default_rng([seed, run])) for run in range(runs)]
    total = len(READ) * sum(len(scenario.readers) for scenario in scenarios)
    record: dict[str, list[Reading]] = {PRODUCT: [], SVM: []}
    notice = None
    for run, scenario in enumerate(scenarios, start=1):
        task = f"Run {run} of {runs}"
        progress(task, len(record[PRODUCT]), total)
        record[SVM] += replay(scenario, PlainSVM(scenario), seed)
        with TemporaryDirectory() as folder, closing(Product(scenario, Path(folder))) as product:
            for reading in replay(scenario, product, seed):
                record[PRODUCT].append(reading)
                progress(task, len(record[PRODUCT]), total)
            notice = notice or product.notice
    kinds = _by_kind_of_reader(record)
    return [_summary(kinds, notice), *_by_window(kinds), _by_reader(record)]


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


def _summary(kinds: Mapping[str, Record], notice: str | None) -> Table:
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
    return Table("replay-summary", title, header, rows, notice or "")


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
