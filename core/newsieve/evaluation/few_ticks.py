"""A reader with a few ticks on a labelled stream: how well is the next window ranked?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, f1_score

from newsieve.errors import NewsieveError
from newsieve.evaluation.baselines import baselines
from newsieve.evaluation.corpus import Document, read_documents
from newsieve.evaluation.episodes import PRODUCT, Act, Episode, Pool, best_first
from newsieve.evaluation.parts import PARTS, gains
from newsieve.evaluation.report import Result, Table
from newsieve.evaluation.run import Run
from newsieve.learning.pu.rows import Floats, Mask

WINDOW = 2000
STRETCHES = 3
# A topic has enough articles in both windows to be ticked, and is still a niche in the first.
FEWEST_ARTICLES, COMMONEST_SHARE = 25, 0.11
TOPICS_DRAWN = 3


@dataclass(frozen=True)
class Case:
    """The ticks on a first topic and on a second. With as many on each, it is wanted half the time.

    With ``old_labels``, the first topic and a third, which has been dropped, were positive before.
    """

    name: str
    first: int
    second: int
    old_labels: bool = False


FIVE_TICKS, LONE_TICK = Case("5 ticks", 5, 5), Case("20 and 1", 20, 1)
CASES = (
    Case("1 tick", 1, 1),
    FIVE_TICKS,
    Case("20 ticks", 20, 20),
    LONE_TICK,
    Case("5, old labels", 5, 5, old_labels=True),
)


@dataclass(frozen=True, eq=False)
class Trial:
    """An episode, and which of its test rows are wanted. ``watched`` marks one more topic."""

    case: Case
    episode: Episode
    wanted: Mask
    watched: Mask | None

    def measure(self, scores: Floats) -> pd.Series:
        """Return the measures of a ranking, in percent."""
        order = best_first(scores)
        shares = {
            "AP": average_precision_score(self.wanted, scores),
            "P@20": self.wanted[order[:20]].mean(),
            "F1": f1_score(self.wanted, scores > 0),
            "Watched": np.nan if self.watched is None else self.watched[order[:50]].mean(),
        }
        return 100 * pd.Series(shares)


def niche_topics(documents: Sequence[Document]) -> list[Mask]:
    """Return the documents of each niche topic of two windows in a row."""
    size = len(documents) // 2
    first, second = (
        Counter(label for each in half for label in each.labels)
        for half in (documents[:size], documents[size:])
    )
    return [
        np.array([label in each.labels for each in documents])
        for label in sorted(first)
        if FEWEST_ARTICLES <= first[label] <= COMMONEST_SHARE * size
        and second[label] >= FEWEST_ARTICLES
    ]


def read_stretches(file: Path) -> list[list[Document]]:
    """Return a stream's first, middle and last pairs of windows, if they have enough topics."""
    stream = read_documents(file)
    length = 2 * min(WINDOW, len(stream) // 2)
    starts = np.unique(np.linspace(0, len(stream) - length, STRETCHES).astype(int))
    stretches = (stream[start : start + length] for start in starts)
    if found := [each for each in stretches if len(niche_topics(each)) >= TOPICS_DRAWN]:
        return found
    raise NewsieveError(
        f"{file} needs {TOPICS_DRAWN} labels that each mark at least {FEWEST_ARTICLES} "
        f"documents of two windows in a row, and at most {COMMONEST_SHARE:.0%} of them."
    )


def draw_trials(
    stretches: Sequence[Sequence[Document]], episodes: int, run: Run
) -> Iterator[Trial]:
    """Yield every case of each episode. The cases share their topics and their first ticks."""
    for stretch, documents in enumerate(stretches):
        train, test = np.split(np.arange(len(documents)), 2)
        pool, topics = Pool.of(documents, documents, train, run.embed), niche_topics(documents)
        for number in run.track(f"Stretch {stretch + 1} of {len(stretches)}", range(episodes)):
            rng = run.rng(stretch, number)
            first, second, dropped = rng.choice(topics, TOPICS_DRAWN, replace=False)
            queues = [rng.permutation(train[topic[train]]) for topic in (first, second)]
            for case in CASES:
                both = number % 2 == 1 or case.first != case.second
                wanted, watched = first | (second & both), None
                acts = Act.OLD_POSITIVE * (first | dropped)[train] * case.old_labels
                acts[np.r_[queues[0][: case.first], queues[1][: case.second * both]]] = Act.TICKED
                if case.old_labels:
                    watched = (dropped & ~wanted)[test]
                elif case.first != case.second:
                    watched = (second & ~first)[test]
                yield Trial(case, Episode(pool, train, acts, test), wanted[test], watched)


def rank_with_few_ticks(
    files: Sequence[Path], episodes: int, parts: bool, run: Run
) -> list[Result]:
    """Return the table of the streams together, or with ``parts`` what each part adds."""
    stretches = [each for file in files for each in read_stretches(file)]
    others = PARTS | {"Old labels": _no_old_labels} if parts else baselines(run)
    measures = {
        (trial.case.name, name, number // len(CASES)): trial.measure(method(trial.episode))
        for number, trial in enumerate(draw_trials(stretches, episodes, run))
        for name, method in {PRODUCT: Episode.scores, **others}.items()
    }
    figures = pd.DataFrame(measures).T.rename_axis(["Case", "Method", "Episode"])
    note = f"{episodes * len(stretches)} episodes."
    if parts:
        added = gains(pd.DataFrame({case.name: figures["AP"][case.name] for case in CASES}))
        title = "Points of AP that each part adds, with their standard errors"
        return [Table("ticks-parts", title, added, note)]
    means = figures.groupby(["Case", "Method"], sort=False).mean()
    note += " Watched is the share of the first 50 on the lone tick's topic, or on the dropped one."
    return [Table("ticks", "Ranking from a few ticks, in %", means, note)]


def _no_old_labels(episode: Episode) -> Floats:
    return replace(episode, acts=episode.acts * (episode.acts != Act.OLD_POSITIVE)).scores()
