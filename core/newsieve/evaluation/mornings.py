"""Whether the filter gets better as it is used: a subject's follower, on real mixed feeds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

import numpy as np
from sklearn.metrics import average_precision_score

from newsieve.base.progress import Progress
from newsieve.collect.feeds.plaintext import body_text, headline
from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import read_lines
from newsieve.evaluation.edition import read_item, read_json
from newsieve.evaluation.episodes import Embeddings, Pool
from newsieve.evaluation.report import Result, Table
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.pu.tuning import TUNED, Tuning
from newsieve.learning.ranking.baselines import Baseline, logistic_regression
from newsieve.learning.ranking.records import learn_boilerplate, strip_boilerplate
from newsieve.text.document import Document

FIRST_TICKS, SHOWN, HEADLINES, LAST_MORNINGS = 5, 10, 3, 3
# As much of a text as the app learns from.
CHARACTERS = 800


class Act(IntEnum):
    NONE, TICKED, OPENED, SKIPPED, REJECTED, YES, NO = range(7)


@dataclass(frozen=True)
class Reader:
    """A reader's habits, which are an assumption.

    Of the wanted stories shown, they tick a fifth and open half. Of the others they reject a tenth
    and open the share ``curious``. The filter is told what they open only if they are ``watched``.
    """

    watched: bool = True
    questions: int = 3
    curious: float = 0.1
    mistakes: float = 0.0

    def habits(self, wanted: Mask, chance: Floats) -> Indices:
        opened, skipped = (Act.OPENED, Act.SKIPPED) if self.watched else (Act.NONE, Act.NONE)
        on = np.select([chance < 0.2, chance < 0.7], [Act.TICKED, opened], skipped)
        off = np.select(
            [chance < 0.1, chance < 0.1 + self.curious], [Act.REJECTED, opened], skipped
        )
        return np.where(wanted, on, off)


# Learns from a pool's rows and what was done to them. Returns scores of other rows, and questions.
Method = Callable[[Pool, Indices, Indices, Indices, int], tuple[Floats, list[list[int]]]]


def newsieve(tuning: Tuning = TUNED) -> Method:
    def rank(
        pool: Pool, train: Indices, acts: Indices, test: Indices, questions: int
    ) -> tuple[Floats, list[list[int]]]:
        samples = pool.tuned(tuning).samples
        model = LELC(tuning=tuning).fit(
            samples[train],
            acts == Act.TICKED,
            previous_labels=acts == Act.OPENED,
            rejected=acts == Act.REJECTED,
            overrides=(acts == Act.YES).astype(int) - (acts == Act.NO),
            skipped=acts == Act.SKIPPED,
        )
        return model.decision_function(samples[test]), model.questions(questions)

    return rank


def _plain(baseline: Baseline) -> Method:
    return lambda pool, train, acts, test, _: (
        baseline(
            pool.features[train], np.isin(acts, [Act.TICKED, Act.OPENED]), pool.features[test]
        ),
        [],
    )


@dataclass(frozen=True, eq=False)
class Days:
    """Each article's day, the articles on each subject, and a pool for each morning."""

    days: Indices
    subjects: Sequence[Mask]
    pools: Sequence[Pool]

    @classmethod
    def read(cls, stream: Path, subjects: Path, embeddings: Embeddings) -> "Days":
        items = read_lines(stream, read_item)
        rows = np.sort(np.unique([item.title.lower() for item in items], return_index=True)[1])
        kept = [items[row] for row in rows]
        days = np.unique([str(item.published.date()) for item in kept], return_inverse=True)[1]
        on = [np.isin(rows, list(x)) for x in read_json(subjects, dict[str, set[int]]).values()]
        if not on or min(np.bincount(days, each).min() for each in on) < 1 or not days.max():
            raise NewsieveError(f"Each subject of {subjects} needs news on each of several days.")
        whole = [
            Document(headline(x.title, markup=True), text[:CHARACTERS], x.feed, x.link)
            for x, text in ((item, body_text(item.html, markup=True)) for item in kept)
        ]
        documents = strip_boilerplate(whole, learn_boilerplate(whole))
        every = Pool(documents, whole, rows, embeddings.embed)
        windows = (np.flatnonzero((days == n) | (days == n + 1)) for n in range(days.max()))
        return cls(days, on, [every.with_window(window) for window in windows])

    def figures(self, method: Method, reader: Reader, runs: int, seed: int) -> Floats:
        """Return the precision and the AP of the first morning, and then of the last few, in %."""
        mornings = [
            list(self._follow(method, reader, wanted, np.random.default_rng([seed, run, number])))
            for number, wanted in enumerate(self.subjects)
            for run in range(runs)
        ]
        means = 100 * np.mean(mornings, axis=0)
        return np.asarray(np.r_[means[0], means[-LAST_MORNINGS:].mean(axis=0)])

    def _follow(
        self, method: Method, reader: Reader, wanted: Mask, rng: np.random.Generator
    ) -> Iterator[tuple[float, float]]:
        acts, habits = np.zeros(len(wanted), int), reader.habits(wanted, rng.random(len(wanted)))
        readable = ~self.pools[0].vectors.samples.foreign
        examples = np.flatnonzero(wanted & readable & (self.days == 0))
        acts[rng.permutation(examples)[:FIRST_TICKS]] = Act.TICKED
        for day, pool in enumerate(self.pools, start=1):
            train = np.union1d(np.flatnonzero(acts), pool.window)
            today = np.flatnonzero(self.days == day)
            scores, questions = method(pool, train, acts[train], today, reader.questions)
            for members in (train[rows] for rows in questions):
                is_wanted = wanted[members[:HEADLINES]].mean() > 0.5
                acts[members] = Act.YES if is_wanted != (rng.random() < reader.mistakes) else Act.NO
            shown = today[np.argsort(-scores, kind="stable")[:SHOWN]]
            acts[shown] = habits[shown]
            yield wanted[shown].mean(), average_precision_score(wanted[today], scores)


def follow_subjects(
    stream: Path, subjects: Path, runs: int, seed: int, model: str, progress: Progress
) -> list[Result]:
    """Return the table of what each signal adds, and of what careless readers lose."""
    embeddings = Embeddings.load(model, progress)
    days, ours, quiet = Days.read(stream, subjects, embeddings), newsieve(), Reader(questions=0)
    # A single article is a question of one, and its answer weighs as a tick or a rejection does.
    singly = newsieve(replace(TUNED, question_size=1, yes=1))
    cases = {
        "Ticks and rejections alone": (ours, Reader(watched=False, questions=0)),
        "And what was opened": (ours, quiet),
        "And three questions": (ours, Reader()),
        "Three questions on single articles instead": (singly, Reader()),
        "Opens half of what is off the subject, no questions": (ours, replace(quiet, curious=0.5)),
        "Answers one question in five wrongly": (ours, Reader(mistakes=0.2)),
    }
    if embeddings.embed:
        cases["Logistic regression, with what was opened"] = _plain(logistic_regression), quiet
    rows = []
    for done, (name, case) in enumerate(cases.items()):
        progress("Following the subjects", done, len(cases))
        rows.append([name, *(f"{figure:.1f}" for figure in days.figures(*case, runs, seed))])
    header = "Signals", "First morning", "AP", f"Last {LAST_MORNINGS}", "AP"
    title = f"The share of the first {SHOWN} on the subject, and average precision, in %"
    return [Table("mornings", title, header, rows, embeddings.notice)]
