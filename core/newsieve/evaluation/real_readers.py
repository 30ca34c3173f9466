"""Real people's picks from a stream of mixed feeds: where do their later picks rank?"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np
from numpy.typing import ArrayLike

from newsieve.base.progress import Progress
from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import FeedItem
from newsieve.evaluation.episodes import PRODUCT, Embeddings, Episode, Pool, compared_methods
from newsieve.evaluation.parts import FEED_PARTS, PARTS, gain
from newsieve.evaluation.report import Result, Table
from newsieve.learning.pu.rows import Floats, Mask
from newsieve.learning.ranking.records import learn_boilerplate, strip_boilerplate

TICKS = (5, 20, 100)
# A reader takes part with at least this share of the ticks.
LEAST_TICK_SHARE = 0.6
PERIOD = timedelta(days=21)
UNLABELED = 2000
# "Top 10" and "top 50" are places among this many articles, a day of a long subscription list.
DAY = 2500
# A reader's figure needs this many picks, and a place in a feed this many rivals.
FEWEST_PICKS, FEWEST_IN_FEED = 10, 5
MEASURES = ("Top 10", "Top 50", "Elsewhere", "In feed", "Found", "Let through")


@dataclass(frozen=True, eq=False)
class Trial:
    """A reader's episode. Of its test rows, those that are not ``picked`` are the news."""

    reader: str
    ticks: int
    episode: Episode
    picked: Mask

    def measure(self, scores: Floats) -> Iterator[list[float]]:
        """Yield the ``MEASURES`` of each pick, from 0 to 1, with NaN where one does not apply."""
        episode, picked = self.episode, self.picked
        feeds = np.array([each.feed for each in episode.pool.documents])
        ((favourite, _),) = Counter(feeds[episode.train[episode.ticked]]).most_common(1)
        feeds = feeds[episode.test]
        news, news_feeds = scores[~picked], feeds[~picked]
        for score, feed in zip(scores[picked], feeds[picked], strict=True):
            # A tie counts half, so that having no view gains nothing.
            ahead = (news > score) + (news == score) / 2
            place, in_feed = DAY * ahead.mean(), ahead[news_feeds == feed]
            yield [
                place < 10,
                place < 50,
                place < 50 if feed != favourite else np.nan,
                1 - in_feed.mean() if len(in_feed) >= FEWEST_IN_FEED else np.nan,
                score > 0,
                (news > 0).mean(),
            ]


def period_starts(items: Sequence[FeedItem], since: date | None) -> list[date]:
    """Return the first day of each whole period to be ranked."""
    first, last = items[0].day, items[-1].day
    skipped = (since - first).days if since else PERIOD.days
    latest = (last - first).days + 1 - PERIOD.days
    if not 0 < skipped <= latest:
        raise NewsieveError(
            f"The stream runs from {first} to {last}. It needs {PERIOD.days} days to rank, "
            f"after {f'{since}, and some before that' if since else 'as many to learn from'}."
        )
    return [first + timedelta(days) for days in range(skipped, latest + 1, PERIOD.days)]


def trials_from(items: Sequence[FeedItem], start: date, embeddings: Embeddings) -> list[Trial]:
    """Return the trials of one period. Stock text, like all else, is learned from before it."""
    before = [item for item in items if item.day < start]
    window = [item for item in before if item.sampled][-UNLABELED:]
    history = [item for item in before if item.labels]
    coming = [item for item in items if timedelta(0) <= item.day - start < PERIOD]
    whole = [*window, *history, *coming]
    past, earlier, later = np.split(np.arange(len(whole)), np.cumsum([len(window), len(history)]))
    documents = strip_boilerplate(whole, learn_boilerplate([*history, *window]))
    pool = Pool(documents, whole, past, embeddings.embed)

    trials = []
    for reader in sorted({label for item in coming for label in item.labels}):
        own, picks = ([n for n in rows if reader in whole[n].labels] for rows in (earlier, later))
        links = {whole[n].link for n in own + picks} - {""}
        # Another feed's copy of a pick is not a story that the reader passed over.
        is_news = np.array(
            [x.sampled and reader not in x.labels and x.link not in links for x in whole]
        )
        unlabeled, news = past[is_news[past]], later[is_news[later]]
        for count in TICKS:
            if len(own) >= LEAST_TICK_SHARE * count and len(unlabeled) and len(news):
                train, test = np.r_[own[-count:], unlabeled], np.r_[picks, news]
                episode = Episode(pool, train, np.isin(train, own), test)
                trials.append(Trial(reader, count, episode, np.isin(test, picks)))
    return trials


# For each method and number of ticks, each reader's measures.
Figures = Mapping[str, Mapping[int, Mapping[str, Floats]]]


def rank_for_readers(
    items: Sequence[FeedItem], since: date | None, model: str, parts: bool, progress: Progress
) -> list[Result]:
    """Return the table of the readers' picks, or with ``parts`` what each part adds."""
    starts = period_starts(items, since)
    embeddings = Embeddings.load(model, progress)
    methods = compared_methods(embeddings)
    if parts:
        methods = {PRODUCT: Episode.scores, **FEED_PARTS, **PARTS}
    picks: defaultdict[tuple[str, int, str], list[list[float]]] = defaultdict(list)
    for start in starts:
        trials = trials_from(items, start, embeddings)
        for done, trial in enumerate(trials):
            progress(f"Ranking from {start}", done, len(trials))
            for name, method in methods.items():
                picks[name, trial.ticks, trial.reader] += trial.measure(method(trial.episode))

    figures: dict[str, dict[int, dict[str, Floats]]] = {name: defaultdict(dict) for name in methods}
    for (name, ticks, reader), rows in picks.items():
        if len(rows) >= FEWEST_PICKS:
            figures[name][ticks][reader] = 100 * _means(rows, FEWEST_PICKS)
    if not figures[PRODUCT]:
        raise NewsieveError(
            f"No label marks {FEWEST_PICKS} picks from {starts[0]} on, and a few before them."
        )
    table = _gains(figures) if parts else _by_ticks(figures)
    note = f"Ranked from {starts[0]} to {starts[-1] + PERIOD - timedelta(1)}. {embeddings.notice}"
    return [replace(table, note=note.strip())]


def _by_ticks(figures: Figures) -> Table:
    def row(ticks: object, readers: object, name: str, means: Floats) -> list[str]:
        return [f"{ticks}", f"{readers}", name, *("" if np.isnan(x) else f"{x:.1f}" for x in means)]

    counts = sorted(figures[PRODUCT])
    means = {
        name: {n: _means([*each[n].values()]) for n in counts} for name, each in figures.items()
    }
    rows = [row(n, len(figures[name][n]), name, means[name][n]) for n in counts for name in means]
    rows += [row("Mean", "", name, _means([*each.values()])) for name, each in means.items()]
    header = ["Ticks", "Readers", "Method", *MEASURES]
    return Table("readers", "Where readers' later picks rank, in %", header, rows)


def _gains(figures: Figures) -> Table:
    def by_reader(name: str) -> Floats:
        """Return a row for each measure. One reader's trials are not independent: they are one."""
        own = defaultdict(list)
        for readers in figures[name].values():
            for reader, measures in readers.items():
                own[reader].append(measures)
        return np.array([_means(rows) for rows in own.values()]).T[:4]

    full = by_reader(PRODUCT)
    rows = [[name, *map(gain, full, by_reader(name))] for name in figures if name != PRODUCT]
    title = "Points that each part adds, with their standard errors over the readers"
    return Table("readers-parts", title, ["Part", *MEASURES[:4]], rows)


def _means(rows: ArrayLike, fewest: int = 1) -> Floats:
    """Return the mean of each column's numbers, or NaN if it has too few."""
    known = np.ma.masked_invalid(np.array(rows, float))
    return np.where(known.count(axis=0) >= fewest, known.mean(axis=0).filled(np.nan), np.nan)
