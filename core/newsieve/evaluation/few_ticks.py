"""A reader with a few ticks on a labelled stream: how well is the next window ranked?"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from sklearn.metrics import average_precision_score, f1_score

from newsieve.base.progress import Progress
from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import Document
from newsieve.evaluation.episodes import (
    PRODUCT,
    Embeddings,
    Episode,
    Method,
    Pool,
    compared_methods,
)
from newsieve.evaluation.parts import PARTS, gain
from newsieve.evaluation.report import Result, Table
from newsieve.learning.pu.rows import Floats, Mask

WINDOW = 2000
STRETCHES = 3
# A topic has enough articles in both windows to be ticked, and is still a niche in the first.
FEWEST_ARTICLES, COMMONEST_SHARE = 25, 0.11
TOPICS_DRAWN = 3
MEASURES = ("AP", "P@20", "F1", "Watched")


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

    def measure(self, scores: Floats) -> list[float]:
        """Return the ``MEASURES`` in percent."""
        order = np.argsort(-scores, kind="stable")
        shares = (
            average_precision_score(self.wanted, scores),
            self.wanted[order[:20]].mean(),
            f1_score(self.wanted, scores > 0),
            np.nan if self.watched is None else self.watched[order[:50]].mean(),
        )
        return [100 * float(share) for share in shares]


@dataclass(frozen=True, eq=False)
class Stretch:
    """Two windows in a row, and the documents of each of their niche topics."""

    documents: Sequence[Document]
    topics: Sequence[Mask]

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Stretch":
        size = len(documents) // 2
        first, second = (
            Counter(label for each in half for label in each.labels)
            for half in (documents[:size], documents[size:])
        )
        niches = (
            label
            for label in sorted(first)
            if FEWEST_ARTICLES <= first[label] <= COMMONEST_SHARE * size
            and second[label] >= FEWEST_ARTICLES
        )
        return cls(documents, [np.array([x in d.labels for d in documents]) for x in niches])

    def trials(self, episodes: int, seed: Sequence[int], embeddings: Embeddings) -> Iterator[Trial]:
        """Yield every case of each episode. The cases share their topics and their first ticks."""
        train, test = np.split(np.arange(len(self.documents)), 2)
        pool = Pool(self.documents, self.documents, train, embeddings.embed)
        for number in range(episodes):
            rng = np.random.default_rng([*seed, number])
            first, second, dropped = rng.choice(self.topics, TOPICS_DRAWN, replace=False)
            queues = [rng.permutation(train[topic[train]]) for topic in (first, second)]
            for case in CASES:
                both = number % 2 == 1 or case.first != case.second
                ticks = np.r_[queues[0][: case.first], queues[1][: case.second * both]]
                wanted = first | (second & both)
                previous, watched = None, None
                if case.old_labels:
                    previous, watched = (first | dropped)[train], (dropped & ~wanted)[test]
                elif case.first != case.second:
                    watched = (second & ~first)[test]
                episode = Episode(pool, train, np.isin(train, ticks), test, previous)
                yield Trial(case, episode, wanted[test], watched)


def draw_stretches(stream: Sequence[Document]) -> list[Stretch]:
    """Return the stream's first, middle and last pairs of windows, if they have enough topics."""
    length = 2 * min(WINDOW, len(stream) // 2)
    starts = np.unique(np.linspace(0, len(stream) - length, STRETCHES).astype(int))
    stretches = (Stretch.of(stream[start : start + length]) for start in starts)
    return [each for each in stretches if len(each.topics) >= TOPICS_DRAWN]


def stretches_of(streams: Mapping[str, Sequence[Document]]) -> list[Stretch]:
    """Return the stretches of all the named streams, each of which must have one."""
    stretches: list[Stretch] = []
    for name, stream in streams.items():
        if not (found := draw_stretches(stream)):
            raise NewsieveError(
                f"{name} needs {TOPICS_DRAWN} labels that each mark at least {FEWEST_ARTICLES} "
                f"documents of two windows in a row, and at most {COMMONEST_SHARE:.0%} of them."
            )
        stretches += found
    return stretches


# The measures of each episode, by case and method.
Figures = Mapping[tuple[Case, str], Sequence[Sequence[float]]]


def rank_with_few_ticks(
    streams: Mapping[str, Sequence[Document]],
    episodes: int,
    seed: int,
    model: str,
    parts: bool,
    progress: Progress,
) -> list[Result]:
    """Return the table of the named streams together, or with ``parts`` what each part adds."""
    stretches, embeddings = stretches_of(streams), Embeddings.load(model, progress)
    methods = {PRODUCT: Episode.scores, **_PARTS} if parts else compared_methods(embeddings)
    figures = defaultdict(list)
    for number, stretch in enumerate(stretches):
        for done, trial in enumerate(stretch.trials(episodes, [seed, number], embeddings)):
            progress(f"Stretch {number + 1} of {len(stretches)}", done, episodes * len(CASES))
            for name, method in methods.items():
                figures[trial.case, name].append(trial.measure(method(trial.episode)))
    table = _gains(figures) if parts else _means(figures)
    note = f"{episodes * len(stretches)} episodes. {_WATCHED} {embeddings.notice}"
    return [replace(table, note=note.strip())]


def _no_old_labels(episode: Episode) -> Floats:
    return (episode if episode.previous is None else replace(episode, previous=None)).scores()


_PARTS: dict[str, Method] = PARTS | {"Old labels": _no_old_labels}
_WATCHED = "Watched is the share of the first 50 on the lone tick's topic, or on the dropped one."


def _means(figures: Figures) -> Table:
    rows = [
        [case.name, method, *("" if np.isnan(x) else f"{x:.1f}" for x in np.mean(each, axis=0))]
        for (case, method), each in figures.items()
    ]
    return Table("ticks", "Ranking from a few ticks, in %", ["Case", "Method", *MEASURES], rows)


def _gains(figures: Figures) -> Table:
    columns = {case.name: (case, 0) for case in CASES} | {
        f"Watched: {case.name}": (case, -1)
        for case in CASES
        if not np.isnan(figures[case, PRODUCT][0][-1])
    }

    def cell(part: str, case: Case, measure: int) -> str:
        return gain(*(np.array(figures[case, name])[:, measure] for name in (PRODUCT, part)))

    rows = [[part, *(cell(part, *column) for column in columns.values())] for part in _PARTS]
    title = "Points of AP that each part adds, with their standard errors"
    return Table("ticks-parts", title, ["Part", *columns], rows)
