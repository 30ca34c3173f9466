"""Whether each slider steers: a measure of what it is for, along it, beside the precision."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from newsieve.evaluation.episodes import best_first
from newsieve.evaluation.few_ticks import FIVE_TICKS, LONE_TICK, Trial, draw_trials, read_stretches
from newsieve.evaluation.report import Result, Table
from newsieve.evaluation.run import Run
from newsieve.learning.pu.rows import Indices

FIRST = 20
CROWD = 200


def _second_subject(trial: Trial, first: Indices) -> float:
    assert trial.watched is not None
    return float(trial.watched[first].mean())


def _nearness(trial: Trial, first: Indices) -> float:
    rows, picks = trial.episode.samples.rows, trial.episode.test[first]
    return float(rows[picks].unit().dots(rows[trial.episode.ticks].unit()).max(axis=1).mean())


def _general_news(trial: Trial, first: Indices) -> float:
    """Return the picks' mean cosine to the unwanted articles of their window that are nearest."""
    rows = trial.episode.samples.rows[trial.episode.test].unit()
    return float(np.sort(rows[first].dots(rows[~trial.wanted]))[:, -CROWD:].mean())


# Each slider's values, the case that it is tried on, and what should move with it.
SLIDERS = {
    "k": ((5, 15, 30, 60, 200), LONE_TICK, "On the lone tick's topic", _second_subject),
    "alpha": ((2, 4, 8, 16, 32), FIVE_TICKS, "Cosine to the nearest tick", _nearness),
    "beta": ((0, 4, 8, 12, 16), FIVE_TICKS, "Cosine to unwanted news", _general_news),
}


def move_sliders(files: Sequence[Path], episodes: int, run: Run) -> list[Result]:
    """Return a table for each slider, of the streams together."""
    stretches = [each for file in files for each in read_stretches(file)]
    tables: list[Result] = []
    for name, (values, case, effect, measure) in SLIDERS.items():
        rows = []
        for trial in (x for x in draw_trials(stretches, episodes, run) if x.case == case):
            usual = best_first(trial.episode.scores())[:FIRST]
            for value in values:
                first = best_first(replace(trial.episode, sliders={name: value}).scores())[:FIRST]
                new = 1 - np.isin(first, usual).mean()
                rows.append((value, measure(trial, first), new, trial.wanted[first].mean()))
        means = pd.DataFrame(rows, columns=[name, effect, "New", "Precision"]).groupby(name).mean()
        title = f"The first {FIRST} picks along {name}, in % ({case.name})"
        note = f"{episodes * len(stretches)} episodes."
        tables.append(Table(f"sliders-{name}", title, 100 * means, note))
    return tables
