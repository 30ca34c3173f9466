"""Whether each slider steers: a measure of its complaint along it, beside the precision."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from newsieve.base.progress import Progress
from newsieve.evaluation.corpus import Document
from newsieve.evaluation.episodes import Embeddings
from newsieve.evaluation.few_ticks import FIVE_TICKS, LONE_TICK, Case, Trial, stretches_of
from newsieve.evaluation.report import Result, Table
from newsieve.learning.pu.rows import Floats, Indices

FIRST = 20
CROWD = 200


def _second_subject(trial: Trial, first: Indices) -> float:
    assert trial.watched is not None
    return float(trial.watched[first].mean())


def _nearness(trial: Trial, first: Indices) -> float:
    episode = trial.episode
    picks = episode.pool.vectors.samples[episode.test[first]]
    return float(episode.default.lelc_.similarity_to_ticks(picks).max(axis=1).mean())


def _general_news(trial: Trial, first: Indices) -> float:
    """Return the picks' mean cosine to the unwanted articles of their window that are nearest."""
    rows = trial.episode.pool.vectors.samples[trial.episode.test].rows.unit()
    cosines = rows[first].dots(rows[~trial.wanted])
    return float(np.sort(cosines, axis=1)[:, -CROWD:].mean())


@dataclass(frozen=True)
class Slider:
    """A parameter, some of its values, and what should move with it among the first picks."""

    name: str
    values: Sequence[int]
    case: Case
    title: str
    measure: Callable[[Trial, Indices], float]

    def readings(self, trial: Trial) -> Iterator[tuple[int, list[float]]]:
        """Yield each value with its measure, its share of new picks and its precision."""
        usual = _first(trial.episode.scores())
        for value in self.values:
            first = _first(trial.episode.scores(None, **{self.name: value}))
            moved = 1 - np.isin(first, usual).mean()
            yield value, [self.measure(trial, first), float(moved), trial.wanted[first].mean()]


SLIDERS = (
    Slider("k", (5, 15, 30, 60, 200), LONE_TICK, "On the lone tick's topic", _second_subject),
    Slider("alpha", (2, 4, 8, 16, 32), FIVE_TICKS, "Cosine to the nearest tick", _nearness),
    Slider("beta", (0, 4, 8, 12, 16), FIVE_TICKS, "Cosine to unwanted news", _general_news),
)


def move_sliders(
    streams: Mapping[str, Sequence[Document]],
    episodes: int,
    seed: int,
    model: str,
    progress: Progress,
) -> list[Result]:
    """Return a table for each slider, of the named streams together."""
    stretches, embeddings = stretches_of(streams), Embeddings.load(model, progress)
    figures = defaultdict(list)
    for number, stretch in enumerate(stretches):
        progress("Moving the sliders", number, len(stretches))
        for trial in stretch.trials(episodes, [seed, number], embeddings):
            for slider in (each for each in SLIDERS if each.case == trial.case):
                for value, reading in slider.readings(trial):
                    figures[slider.name, value].append(reading)
    note = f"{episodes * len(stretches)} episodes. {embeddings.notice}".strip()
    return [
        Table(
            f"sliders-{slider.name}",
            f"The first {FIRST} picks along {slider.name}, in % ({slider.case.name})",
            [slider.name, slider.title, "New", "Precision"],
            [[str(value), *_percent(figures[slider.name, value])] for value in slider.values],
            note,
        )
        for slider in SLIDERS
    ]


def _first(scores: Floats) -> Indices:
    return np.argsort(-scores, kind="stable")[:FIRST]


def _percent(readings: Sequence[Sequence[float]]) -> Iterable[str]:
    return (f"{100 * mean:.1f}" for mean in np.mean(readings, axis=0))
