"""Which stories a view lists, and in what order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import zip_longest
from typing import TYPE_CHECKING

import numpy as np

from newsieve.selection import items
from newsieve.selection.items import ListItem as ListItem
from newsieve.store.articles import Metadata
from newsieve.store.search import MOST_RESULTS
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.learning.pu.rows import Indices, Mask
    from newsieve.selection.ranking import Ranking

# One exploration slot follows each run of this many picks.
PICKS_PER_SLOT = 7
# An interest with no ticks lists this many stories, to find the first ones in.
STORIES_TO_START_FROM = 120
_DAY = 24 * 60 * 60


class View(StrEnum):
    PICKS = auto()
    EVERYTHING = auto()
    BELOW = auto()
    TICKED = auto()
    SAVED = auto()


class Order(StrEnum):
    BY_DAY = auto()
    BEST = auto()
    NEWEST = auto()


@dataclass(frozen=True)
class Query:
    """What to list. ``feeds`` is None for all. A search ignores any view but Saved."""

    view: View = View.PICKS
    order: Order = Order.BY_DAY
    feeds: frozenset[int] | None = None
    search: str = ""


def select(store: Store, rankings: Sequence[Ranking], query: Query, wanted: int) -> list[ListItem]:
    """List the stories of a view, taking the interests in turns so that none drowns another.

    Only Everything can be cut short: beyond the scored days it lists about ``wanted`` more.
    """
    first = rankings[0]
    saved = store.saved.all() if query.view is View.SAVED else None
    if query.search.strip():
        among = None if saved is None else store.articles.with_copies(saved)
        found = store.search.find(query.search, query.feeds, among, MOST_RESULTS)
        hits = store.search.by_event(query.search, found, by_date=query.order is Order.NEWEST)
        lines = _lines(first, store.articles.metadata_of([hit.article for hit in hits]), query)
    elif saved is not None:
        lines = _lines(first, store.articles.metadata_of(saved), query)
    elif query.view is View.EVERYTHING:
        lines = _everything(store, first, query, wanted)
    else:
        fitted = [ranking for ranking in rankings if ranking.fit or query.view is View.TICKED]
        lists = [_of_interest(store, ranking, query) for ranking in fitted or [first]]
        return distinct(line for turn in zip_longest(*lists) for line in turn if line)
    return _with_closest_interests(store, rankings, distinct(lines))


def count_unread_picks(store: Store, ranking: Ranking) -> int:
    """Return how many unread picks have arrived since the latest edition."""
    latest = store.editions.get()
    new = ranking.candidates.ids > latest.last_article if latest else ranking.recent
    stories = set(ranking.candidates.stories[ranking.picked & new].tolist())
    return len(stories - store.labels.read_stories(stories)) if stories else 0


def _of_interest(store: Store, ranking: Ranking, query: Query) -> list[ListItem]:
    from newsieve.selection.variety import exploration, spread

    if query.view is View.TICKED:
        ticked = ranking.feedback.ever_ticked
        return list(_lines(ranking, store.articles.metadata_of(ticked), query))
    shown, is_unread = _of_feeds(ranking, query), items.unread(store, ranking)
    below = shown & ranking.below_cut
    if query.view is View.BELOW:
        return _at(ranking, _ordered(ranking, below & is_unread, query.order))
    lines = _at(ranking, _ordered(ranking, shown & is_unread & ranking.picked, query.order))
    if ranking.fit is None:
        return lines + _at(ranking, spread(ranking, below & is_unread)[:STORIES_TO_START_FROM])
    # Read stories take part in the draw, or reading one would only bring up the next.
    drawn = exploration(ranking, below)
    for slot, line in enumerate(_at(ranking, drawn[is_unread[drawn]]), start=1):
        lines.insert(slot * (PICKS_PER_SLOT + 1) - 1, line._replace(exploring=True))
    return lines


def _with_closest_interests(
    store: Store, rankings: Sequence[Ranking], lines: list[ListItem]
) -> list[ListItem]:
    """Give each line the interest that has labelled its story, or else that scores it highest."""
    if len(rankings) == 1:
        return lines
    articles = [line.article for line in lines]
    scores = np.full((len(rankings), len(lines)), -np.inf)
    for own, ranking in zip(scores, rankings, strict=True):
        if ranking.fit:
            rows = ranking.candidates.rows_of(articles)
            own[rows >= 0] = ranking.scores[rows[rows >= 0]]
    labelled = store.labels.interests_of(line.story for line in lines)
    return [
        line._replace(interest=labelled.get(line.story, rankings[best].interest.id))
        for line, best in zip(lines, scores.argmax(axis=0).tolist(), strict=True)
    ]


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


def distinct(lines: Iterable[ListItem]) -> list[ListItem]:
    """Return the first line of each story."""
    first: dict[int, ListItem] = {}
    for line in lines:
        first.setdefault(line.story, line)
    return list(first.values())
