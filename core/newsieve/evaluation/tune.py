"""What each tuned value gains, and a search for better ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import read_feed_items
from newsieve.evaluation.few_ticks import FIVE_TICKS, LONE_TICK, draw_trials, read_stretches
from newsieve.evaluation.mornings import Days, Reader
from newsieve.evaluation.real_readers import period_starts, trials_from
from newsieve.evaluation.report import Result, Table
from newsieve.evaluation.run import Run
from newsieve.learning.pu.tuning import TUNED, Tuning

# These are parts that 0 switches off. Any other value is compared with its half.
PARTS = (
    *(
        "neighbour_share",
        "topic_weight",
        "feed_weight",
        "opened",
        "skipped",
        "rejected",
        "yes",
        "no",
    ),
    *("likely_words", "language_balance", "source_weight"),
)
SHARES = "neighbour_share", "language_balance", "cut_height"
STEP = 1.5
# A change that gains less than this, on average over the figures, may be luck.
LEAST_GAIN = 0.3
EPISODES, RUNS = 10, 2
TICK_MEASURES = {FIVE_TICKS: ["AP", "F1"], LONE_TICK: ["AP"]}


@dataclass(frozen=True)
class Corpora:
    """The files of the commands of these names, of which any may be missing."""

    mornings: tuple[Path, Path] | None
    ticks: Sequence[Path] | None
    readers: Path | None

    def benchmark(self, run: Run) -> Callable[[Tuning], pd.Series]:
        """Return what measures tuned values on all of them, in percent. Higher is better."""
        days = self.mornings and Days.read(*self.mornings, run)
        stretches = [each for file in self.ticks or () for each in read_stretches(file)]
        trials = list(draw_trials(stretches, EPISODES, run))
        items = read_feed_items(self.readers) if self.readers else []
        starts = period_starts(items, None) if items else []
        readers = [each for start in starts for each in trials_from(items, start, run)]

        def measure(tuning: Tuning) -> Iterator[tuple[str, float]]:
            if days:
                *_, precision, average = days.figures(Reader(tuning=tuning), RUNS, run)
                yield from {"Mornings: first 10": precision, "Mornings: AP": average}.items()
            for case, names in TICK_MEASURES.items() if trials else ():
                own = [x.measure(x.episode.scores_under(tuning)) for x in trials if x.case == case]
                yield from pd.DataFrame(own)[names].mean().add_prefix(f"{case.name}: ").items()
            if readers:
                picks = [p for x in readers for p in x.measure(x.episode.scores_under(tuning))]
                yield "Readers: top 50", 100 * float(np.mean([pick[1] for pick in picks]))

        return cache(lambda tuning: pd.Series(dict(measure(tuning))))


def try_values(corpora: Corpora, names: Sequence[str], search: bool, run: Run) -> list[Result]:
    """Return what each named value gains or, with ``search``, the better values near it."""
    if unknown := set(names) - set(asdict(TUNED)):
        raise NewsieveError(f"No tuned value is called {min(unknown)}.")
    if not any(astuple(corpora)):
        raise NewsieveError("Give a corpus to measure on: --mornings, --ticks or --readers.")
    measure, best, rows = corpora.benchmark(run), TUNED, {}
    for name in run.track("Trying other values", names or list(asdict(TUNED))):
        rival = best if search else _scaled(best, name, 0 if name in PARTS else 0.5)
        for factor in (1 / STEP, STEP) if search else ():
            tried = _scaled(rival, name, factor)
            best = tried if (measure(tried) - measure(best)).mean() > LEAST_GAIN else best
        values = {"Value": f"{getattr(best, name):.3g}", "Against": f"{getattr(rival, name):.3g}"}
        rows[name] = values | dict((measure(best) - measure(rival)).map("{:+z.1f}".format))
    frame = pd.DataFrame.from_dict(rows | {"All": dict(measure(best))}, "index").rename_axis("Name")
    return [Table("tune", "Points that each value gains over another", frame)]


def _scaled(tuning: Tuning, name: str, factor: float) -> Tuning:
    value = getattr(tuning, name)
    scaled = type(value)(value * factor)
    return replace(tuning, **{name: min(scaled, 0.95) if name in SHARES else scaled})
