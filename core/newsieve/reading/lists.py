"""Which stories a view lists, and in what order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from newsieve.pu.rows import Indices, Mask
from newsieve.ranking.ranking import Ranking
from newsieve.reading.variety import exploration, spread
from newsieve.sieve import Sieve
from newsieve.store.articles import Metadata
from newsieve.store.labels import Kind
from newsieve.store.store import Store

# One exploration slot follows each run of this many picks.
PICKS_PER_SLOT = 7
_DAY = 24 * 60 * 60


class View(StrEnum):
    PICKS = "Picks"
    EVERYTHING = "Everything"
    BELOW = "Below the cut"
    TICKED = "Ticked"


class Order(StrEnum):
    BY_DAY = "Best, day by day"
    BEST = "Best first"
    NEWEST = "Newest first"


@dataclass(frozen=True)
class Query:
    """What to list. ``feeds`` is None for all. A search ignores them, and the view."""

    view: View = View.PICKS
    order: Order = Order.BY_DAY
    feeds: frozenset[int] | None = None
    search: str = ""


class ListItem(NamedTuple):
    """A story's place in a list: the article that stands for it, and whose ranking put it there."""

    article: int
    story: int
    interest: int
    exploring: bool = False


def select(sieve: Sieve, rankings: Sequence[Ranking], query: Query, wanted: int) -> list[ListItem]:
    """List the stories of a view, taking the interests in turns so that none drowns another.

    Only Everything can be cut short: beyond the scored days it lists about ``wanted`` more.
    """
    store, first = sieve.store, rankings[0]
    if query.search.strip():
        found = store.articles.metadata_of(store.search.find(query.search))
        return _distinct(_lines(first, found, replace(query, feeds=None)))
    if query.view is View.EVERYTHING:
        return _distinct(_everything(store, first, query, wanted))
    lists = [_of_interest(store, ranking, query) for ranking in rankings]
    return _distinct(line for turn in zip_longest(*lists) for line in turn if line)


def picks(sieve: Sieve, ranking: Ranking) -> dict[int, float]:
    """Return the unread picks with their scores, best first, one article for each story."""
    rows = ranking.best_first(ranking.picked & _unread(sieve.store, ranking))
    return dict(
        zip(ranking.candidates.ids[rows].tolist(), ranking.scores[rows].tolist(), strict=True)
    )


def _of_interest(store: Store, ranking: Ranking, query: Query) -> list[ListItem]:
    if query.view is View.TICKED:
        ticked = [x.article for x in ranking.feedback.labels if x.kind is not Kind.REJECTION]
        return list(_lines(ranking, store.articles.metadata_of(ticked), query))
    shown = _of_feeds(ranking, query) & _unread(store, ranking)
    below = shown & ranking.below_cut
    if query.view is View.BELOW:
        return _at(ranking, _ordered(ranking, below, query.order))
    lines = _at(ranking, _ordered(ranking, shown & ranking.picked, query.order))
    if ranking.fit is None:
        return lines + _at(ranking, spread(ranking, below))
    for slot, line in enumerate(_at(ranking, exploration(ranking, below)), start=1):
        lines.insert(slot * (PICKS_PER_SLOT + 1) - 1, line._replace(exploring=True))
    return lines


def _everything(store: Store, ranking: Ranking, query: Query, wanted: int) -> Iterator[ListItem]:
    feeds = query.feeds or frozenset(feed.id for feed in store.feeds.subscribed())
    query = replace(query, feeds=feeds)
    listed = ranking.offered if ranking.steps_back else np.ones(len(ranking.candidates), bool)
    yield from _at(ranking, _ordered(ranking, listed & _of_feeds(ranking, query), query.order))
    if not ranking.steps_back:
        older = store.articles.metadata_until(ranking.candidates.after, feeds, 2 * wanted)
        yield from _lines(ranking, older, query)


def _ordered(ranking: Ranking, chosen: Mask, order: Order) -> Indices:
    rows = ranking.best_first(chosen)
    if order is Order.NEWEST:
        return np.sort(rows)
    if order is Order.BY_DAY and ranking.window:
        age = int(ranking.window.until.timestamp()) - ranking.candidates.seconds[rows]
        return rows[np.argsort(np.maximum(age, 0) // _DAY, kind="stable")]
    return rows


def _unread(store: Store, ranking: Ranking) -> Mask:
    """Return which candidates are unread. In an older window, all count as unread."""
    read = [] if ranking.steps_back else store.labels.read_since(ranking.candidates.after)
    return ~np.isin(ranking.candidates.stories, read)


def _of_feeds(ranking: Ranking, query: Query) -> Mask:
    if query.feeds is None:
        return np.ones(len(ranking.candidates), bool)
    return np.isin(ranking.candidates.feeds, list(query.feeds))


def _at(ranking: Ranking, rows: Indices) -> list[ListItem]:
    candidates, interest = ranking.candidates, ranking.interest.id
    pairs = zip(candidates.ids[rows].tolist(), candidates.stories[rows].tolist(), strict=True)
    return [ListItem(article, story, interest) for article, story in pairs]


def _lines(ranking: Ranking, metadata: Iterable[Metadata], query: Query) -> Iterator[ListItem]:
    for each in metadata:
        if query.feeds is None or each.feed in query.feeds:
            yield ListItem(each.id, each.story, ranking.interest.id)


def _distinct(lines: Iterable[ListItem]) -> list[ListItem]:
    first: dict[int, ListItem] = {}
    for line in lines:
        first.setdefault(line.story, line)
    return list(first.values())
