"""Whether the filter gets better as it is used: a subject's follower, on real mixed feeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score

from newsieve.collect.feeds.plaintext import body_text, headline
from newsieve.errors import NewsieveError
from newsieve.evaluation.baselines import logistic_regression
from newsieve.evaluation.corpus import read_week
from newsieve.evaluation.episodes import Act, Episode, Method, Pool, best_first
from newsieve.evaluation.report import Result, Table
from newsieve.evaluation.run import Run
from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.pu.tuning import TUNED, Tuning
from newsieve.learning.ranking.records import learn_boilerplate, strip_boilerplate
from newsieve.store.cleaning import LEARNED_FROM
from newsieve.text.document import Document

FIRST_TICKS, SHOWN, HEADLINES, LAST_MORNINGS = 5, 10, 3, 3


@dataclass(frozen=True)
class Reader:
    """A reader's habits, which are an assumption, and the filter that they use.

    Of the wanted stories shown, they tick a fifth and open half. Of the others they reject a tenth
    and open the share ``curious``. The filter is told what they open only if they are ``watched``.
    """

    watched: bool = True
    questions: int = 3
    curious: float = 0.1
    mistakes: float = 0.0
    tuning: Tuning = TUNED
    method: Method = Episode.scores

    def habits(self, wanted: Mask, chance: Floats) -> Indices:
        opened, skipped = (Act.OPENED, Act.SKIPPED) if self.watched else (Act.NONE, Act.NONE)
        on = np.select([chance < 0.2, chance < 0.7], [Act.TICKED, opened], skipped)
        off = np.select(
            [chance < 0.1, chance < 0.1 + self.curious], [Act.REJECTED, opened], skipped
        )
        return np.where(wanted, on, off)


@dataclass(frozen=True, eq=False)
class Days:
    """Each article's day, the articles on each subject, and a pool for each morning."""

    days: Indices
    subjects: Sequence[Mask]
    pools: Sequence[Pool]

    @classmethod
    def read(cls, stream: Path, subjects: Path, run: Run) -> "Days":
        """Read a week, and keep the first item with each headline."""
        items, days, masks = read_week(stream, subjects)
        rows = np.sort(np.unique([item.title.lower() for item in items], return_index=True)[1])
        days, on = days[rows], [mask[rows] for mask in masks.values()]
        if not on or min(np.bincount(days, each).min() for each in on) < 1 or not days.max():
            raise NewsieveError(f"Each subject of {subjects} needs news on each of several days.")
        whole = [
            Document(headline(x.title, markup=True), text[:LEARNED_FROM], x.feed, x.link)
            for x, text in ((items[n], body_text(items[n].html, markup=True)) for n in rows)
        ]
        pool = Pool.of(strip_boilerplate(whole, learn_boilerplate(whole)), whole, rows, run.embed)
        windows = (np.flatnonzero((days == n) | (days == n + 1)) for n in range(days.max()))
        return cls(days, on, [replace(pool, window=window) for window in windows])

    def figures(self, reader: Reader, runs: int, run: Run) -> list[float]:
        """Return the precision and the AP of the first morning, and then of the last few, in %."""
        mornings = [
            list(self._follow(reader, wanted, run.rng(repeat, number)))
            for number, wanted in enumerate(self.subjects)
            for repeat in range(runs)
        ]
        means = 100 * np.mean(mornings, axis=0)
        return [*means[0], *means[-LAST_MORNINGS:].mean(axis=0)]

    def _follow(
        self, reader: Reader, wanted: Mask, rng: np.random.Generator
    ) -> Iterator[tuple[float, float]]:
        acts, habits = np.zeros(len(wanted), int), reader.habits(wanted, rng.random(len(wanted)))
        readable = ~self.pools[0].samples(TUNED).foreign
        examples = np.flatnonzero(wanted & readable & (self.days == 0))
        acts[rng.permutation(examples)[:FIRST_TICKS]] = Act.TICKED
        for day, pool in enumerate(self.pools, start=1):
            train = np.union1d(np.flatnonzero(acts), pool.window)
            today = np.flatnonzero(self.days == day)
            episode = Episode(pool, train, acts[train], today, reader.tuning)
            scores = reader.method(episode)
            for rows in episode.model.questions(reader.questions) if reader.questions else ():
                is_wanted = wanted[train[rows[:HEADLINES]]].mean() > 0.5
                says_yes = is_wanted != (rng.random() < reader.mistakes)
                acts[train[rows]] = Act.YES if says_yes else Act.NO
            shown = today[best_first(scores)[:SHOWN]]
            acts[shown] = habits[shown]
            yield wanted[shown].mean(), average_precision_score(wanted[today], scores)


def follow_subjects(stream: Path, subjects: Path, runs: int, run: Run) -> list[Result]:
    """Return the table of what each signal adds, and of what careless readers lose."""
    days, quiet = Days.read(stream, subjects, run), Reader(questions=0)
    singly = replace(TUNED, question_size=1)
    readers = {
        "Ticks and rejections alone": replace(quiet, watched=False),
        "And what was opened": quiet,
        "And three questions": Reader(),
        "Three questions on single articles instead": Reader(tuning=singly),
        "Opens half of what is off the subject, no questions": replace(quiet, curious=0.5),
        "Answers one question in five wrongly": Reader(mistakes=0.2),
    }
    if run.embed:
        baseline = replace(quiet, method=logistic_regression)
        readers["Logistic regression, with what was opened"] = baseline
    rows = [days.figures(x, runs, run) for x in run.track("Following", [*readers.values()])]
    columns = ["First morning", "AP", f"Last {LAST_MORNINGS}", "AP"]
    frame = pd.DataFrame(rows, pd.Index(readers, name="Signals"), columns)
    title = f"The share of the first {SHOWN} on the subject, and average precision, in %"
    return [Table("mornings", title, frame)]
