"""Real people's picks from a stream of mixed feeds: where do their later picks rank?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pandas as pd

from newsieve.errors import NewsieveError
from newsieve.evaluation.baselines import baselines
from newsieve.evaluation.corpus import FeedItem, read_feed_items
from newsieve.evaluation.episodes import PRODUCT, Act, Episode, Pool
from newsieve.evaluation.parts import FEED_PARTS, PARTS, gains
from newsieve.evaluation.report import Result, Table
from newsieve.evaluation.run import Run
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
MEASURES = ["Top 10", "Top 50", "Elsewhere", "In feed"]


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
        ((favourite, _),) = Counter(feeds[episode.ticks]).most_common(1)
        feeds = feeds[episode.test]
        news, news_feeds = scores[~picked], feeds[~picked]
        for score, feed in zip(scores[picked], feeds[picked], strict=True):
            # A tie counts half, so that equal scores for all gain nothing.
            ahead = (news > score) + (news == score) / 2
            place, in_feed = DAY * ahead.mean(), ahead[news_feeds == feed]
            yield [
                place < 10,
                place < 50,
                place < 50 if feed != favourite else np.nan,
                1 - in_feed.mean() if len(in_feed) >= FEWEST_IN_FEED else np.nan,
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


def trials_from(items: Sequence[FeedItem], start: date, run: Run) -> list[Trial]:
    """Return the trials of one period. Stock text, like all else, is learned from before it."""
    before = [item for item in items if item.day < start]
    window = [item for item in before if item.sampled][-UNLABELED:]
    history = [item for item in before if item.labels]
    coming = [item for item in items if timedelta(0) <= item.day - start < PERIOD]
    whole = [*window, *history, *coming]
    past, earlier, later = np.split(np.arange(len(whole)), np.cumsum([len(window), len(history)]))
    documents = strip_boilerplate(whole, learn_boilerplate([*history, *window]))
    pool = Pool.of(documents, whole, past, run.embed)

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
                episode = Episode(pool, train, Act.TICKED * np.isin(train, own), test)
                trials.append(Trial(reader, count, episode, np.isin(test, picks)))
    return trials


def rank_for_readers(file: Path, since: date | None, parts: bool, run: Run) -> list[Result]:
    """Return the table of the readers' picks, or with ``parts`` what each part adds."""
    items = read_feed_items(file)
    starts = period_starts(items, since)
    methods = {PRODUCT: Episode.scores, **(FEED_PARTS | PARTS if parts else baselines(run))}
    picks = [
        (trial.ticks, name, trial.reader, *map(float, measures))
        for start in starts
        for trial in run.track(f"Ranking from {start}", trials_from(items, start, run))
        for name, method in methods.items()
        for measures in trial.measure(method(trial.episode))
    ]
    keys = ["Ticks", "Method", "Reader"]
    own = pd.DataFrame(picks, columns=keys + MEASURES).groupby(keys, sort=False)
    figures = 100 * own.mean().where(own.count() >= FEWEST_PICKS).dropna(how="all")
    if figures.empty:
        raise NewsieveError(
            f"No label marks {FEWEST_PICKS} picks from {starts[0]} on, and a few before them."
        )
    note = f"Ranked from {starts[0]} to {starts[-1] + PERIOD - timedelta(1)}."
    if parts:
        # One reader's trials are not independent, so they count as one.
        added = gains(figures.groupby(["Method", "Reader"], sort=False).mean())
        title = "Points that each part adds, with their standard errors over the readers"
        return [Table("readers-parts", title, added, note)]
    return [Table("readers", "Where readers' later picks rank, in %", _by_ticks(figures), note)]


def _by_ticks(figures: pd.DataFrame) -> pd.DataFrame:
    """Return each method's mean over the readers by number of ticks, and the mean of those."""
    means = {
        (ticks, len(own.index.unique("Reader"))): own.groupby("Method", sort=False).mean()
        for ticks, own in figures.groupby("Ticks")
    }
    overall = pd.concat(means).groupby("Method", sort=False).mean()
    return pd.concat(means | {("Mean", ""): overall}, names=["Ticks", "Readers"])
