"""What each tuned value gains, and a search for better ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache

import numpy as np

from newsieve.base.progress import Progress
from newsieve.errors import NewsieveError
from newsieve.evaluation import real_readers
from newsieve.evaluation.corpus import Document, FeedItem
from newsieve.evaluation.episodes import Embeddings
from newsieve.evaluation.few_ticks import FIVE_TICKS, LONE_TICK, stretches_of
from newsieve.evaluation.mornings import Days, Reader, newsieve
from newsieve.evaluation.report import Result, Table
from newsieve.learning.pu.tuning import TUNED, Tuning

# Returns figures by name, in percent, of which higher is better.
Benchmark = Callable[[Tuning], dict[str, float]]

# These are parts that 0 switches off. Any other value is compared with its half.
PARTS = (
    *("neighbour_share", "topic_weight", "feed_weight", "opened", "skipped", "rejected", "yes"),
    *("likely_words", "language_balance", "source_weight"),
)
SHARES = "neighbour_share", "language_balance", "cut_height"
STEP = 1.5
# A change that gains less than this, on average over the figures, may be luck.
LEAST_GAIN = 0.3
EPISODES, RUNS = 10, 2


def on_mornings(days: Days, seed: int) -> Benchmark:
    def measure(tuning: Tuning) -> dict[str, float]:
        *_, precision, average = days.figures(newsieve(tuning), Reader(), RUNS, seed)
        return {"Mornings: first 10": precision, "Mornings: AP": average}

    return measure


def on_ticks(streams: Mapping[str, Sequence[Document]], of: Embeddings, seed: int) -> Benchmark:
    stretches = enumerate(stretches_of(streams))
    trials = [x for n, stretch in stretches for x in stretch.trials(EPISODES, [seed, n], of)]

    def measure(tuning: Tuning) -> dict[str, float]:
        five, lone = (
            np.mean([x.measure(x.episode.tuned(tuning)) for x in trials if x.case == case], axis=0)
            for case in (FIVE_TICKS, LONE_TICK)
        )
        return {"5 ticks: AP": five[0], "5 ticks: F1": five[2], "20 and 1: AP": lone[0]}

    return measure


def on_readers(items: Sequence[FeedItem], embeddings: Embeddings) -> Benchmark:
    starts = real_readers.period_starts(items, None)
    trials = [x for start in starts for x in real_readers.trials_from(items, start, embeddings)]

    def measure(tuning: Tuning) -> dict[str, float]:
        picks = [pick for x in trials for pick in x.measure(x.episode.tuned(tuning))]
        return {"Readers: top 50": 100 * float(np.mean([pick[1] for pick in picks]))}

    return measure


def tune(
    benchmarks: Sequence[Benchmark], names: Sequence[str], search: bool, progress: Progress
) -> list[Result]:
    """Return what each named value gains or, with ``search``, the better values near it."""
    if unknown := set(names) - set(asdict(TUNED)):
        raise NewsieveError(f"No tuned value is called {min(unknown)}.")
    if not benchmarks:
        raise NewsieveError("Give a corpus to measure on: --mornings, --ticks or --readers.")

    @cache
    def measure(tuning: Tuning) -> dict[str, float]:
        return {name: x for benchmark in benchmarks for name, x in benchmark(tuning).items()}

    def gains(of: Tuning, over: Tuning) -> list[float]:
        return [measure(of)[name] - figure for name, figure in measure(over).items()]

    best, rows, names = TUNED, [], names or list(asdict(TUNED))
    for done, name in enumerate(names):
        progress(f"Trying {name}", done, len(names))
        rival = _scaled(best, name, 0 if name in PARTS else 0.5)
        if search:
            rival = best
            for tried in (_scaled(rival, name, factor) for factor in (1 / STEP, STEP)):
                best = tried if np.mean(gains(tried, best)) > LEAST_GAIN else best
        values = (f"{getattr(each, name):.3g}" for each in (best, rival))
        rows.append([name, *values, *(f"{gain:+z.1f}" for gain in gains(best, rival))])
    rows.append(["All", "", "", *(f"{figure:.1f}" for figure in measure(best).values())])
    header = ["Name", "Value", "Against", *measure(best)]
    return [Table("tune", "Points that each value gains over another", header, rows)]


def _scaled(tuning: Tuning, name: str, factor: float) -> Tuning:
    value = getattr(tuning, name)
    scaled = type(value)(value * factor)
    return replace(tuning, **{name: min(scaled, 0.95) if name in SHARES else scaled})
