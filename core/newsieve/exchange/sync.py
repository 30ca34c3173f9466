"""The news as reader apps see it: feeds of Today and of each interest, where a star is a tick."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from newsieve.base.jobs import Job
from newsieve.collect.collector import Clock
from newsieve.errors import StoreError
from newsieve.exchange import briefing
from newsieve.selection.editor import Editor
from newsieve.selection.items import ListItem, unread_picks
from newsieve.store.deliveries import Group, Item, Offer, Selection, Stream
from newsieve.store.feeds import FeedEdit
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# How long a sync waits for new articles to be grouped. Apps give up after about ten seconds.
PATIENCE_SECONDS = 6
# An app began its sync no longer than this before it asks for items.
LONGEST_SYNC_SECONDS = 5 * 60
CLOCK_TOLERANCE_SECONDS = 10 * 60


def _crawl_time(last_sync: int, now: int) -> int:
    """Return the crawl time for new items: after the last sync, and before this one began.

    An app asks for what was crawled since its previous sync began. An earlier time would hide the
    items from it, and a later one would bring them twice. Halfway allows most for its own clock.
    """
    return max(last_sync, (last_sync + now - 1) // 2, now - LONGEST_SYNC_SECONDS)


class Sync:
    """What an app can ask of a store.

    Edits are absolute, so one that comes twice changes nothing, and those of items that have
    expired are dropped. None is logged for undo, which is for what the dashboard did.
    """

    def __init__(
        self,
        store: Store,
        clock: Clock,
        rank: Callable[[Interest], Ranking],
        editor: Editor,
        learning: Job,
    ) -> None:
        self._store = store
        self._clock = clock
        self._rank = rank
        self._editor = editor
        self._learning = learning
        self._delivering = threading.Lock()

    def deliver(self, since: int = 0) -> None:
        """Give an item to each tick, unread pick and unread story of Today that has none.

        This is done only when an app asks, so a story that was a pick only briefly is left out.
        The app wants what is new ``since`` a time, in seconds.
        """
        asked, deliveries = int(self._now()), self._store.deliveries
        self._wait_for_grouping()
        offers = list(self._offers())
        with self._delivering:
            self._correct_clock()
            last = deliveries.last_sync()
            crawled = max(_crawl_time(last, asked), min(since, asked))
            with self._store.database.transaction():
                new = sum(deliveries.add(offer, crawled) for offer in offers)
            # A full disk need not keep an app from what it has been given already.
            with suppress(StoreError):
                if asked > last:
                    deliveries.set_last_sync(asked)
        # Apps count whole seconds, so the next sync must not begin within the crawl time's.
        if new and (left := crawled + 1 - self._now()) > 0:
            time.sleep(min(left, 1))

    def edition(self) -> list[ListItem]:
        """Return what is left to read of Today, once what has arrived is grouped into events."""
        self._wait_for_grouping()
        return list(self._editor.to_send())

    def _wait_for_grouping(self) -> None:
        """Give the background a moment to group what has arrived into events."""
        # A job that reports progress may take minutes, and the next sync gets what it has done.
        if self._editor.ungrouped() and self._learning.activity is None:
            self._learning.wake()
            self._learning.wait(PATIENCE_SECONDS)

    def select(
        self, selection: Selection, limit: int = -1, after: int = 0, *, oldest_first: bool = False
    ) -> list[Item]:
        return self._store.deliveries.select(selection, limit, after, oldest_first=oldest_first)

    def items(self, ids: Sequence[int]) -> list[Item]:
        return self._store.deliveries.get(ids)

    def stories(self, items: Sequence[Item]) -> dict[int, briefing.Story]:
        """Return the items' headlines and sources, by their articles."""
        return briefing.stories(self._store, [item.article for item in items])

    def mark_read(self, ids: Sequence[int], *, read: bool) -> None:
        with self._store.database.transaction():
            self._store.labels.mark_read([item.article for item in self.items(ids)], read=read)
            self._store.deliveries.keep_unread(ids, unread=not read)

    def mark_all_read(self, stream: Stream, until: int = Selection.until) -> None:
        """Mark the items that were crawled by some time. Picks that no app has seen stay unread."""
        self._correct_clock()
        unread = self.select(Selection([stream, Group.UNREAD], until=until))
        self.mark_read([item.id for item in unread], read=True)

    def star(self, ids: Sequence[int], *, starred: bool) -> None:
        """Tick or untick. A tick keeps its age, and unstarring leaves a rejection alone."""
        kind, now = Kind.TICK if starred else None, self._store.chronology.present(self._clock())
        with self._store.database.transaction():
            for item in self.items(ids):
                if item.starred != starred:
                    self._store.labels.set(item.interest, [item.article], kind, now)
        self._learning.wake()

    def edit_feed(self, feed: int, title: str, folder: str | None) -> None:
        """Rename a source if a title is given, and move it if a folder is."""
        self._store.feeds.edit([feed], FeedEdit(folder, title or None))

    def _offers(self) -> Iterator[Offer]:
        """Yield the ticks, the picks and then Today, since some apps take only the newest items."""
        ungrouped = set(self._editor.ungrouped())
        rankings = list(map(self._rank, self._store.interests.all()))
        for ranking in rankings:
            yield Offer(ranking.interest.id, ranking.feedback.ever_ticked, pick=False)
        # The score and the story of a pick may change until it has been grouped.
        for ranking in rankings:
            yield Offer(ranking.interest.id, unread_picks(self._store, ranking).keys() - ungrouped)
        for line in reversed(self._editor.to_send()):
            yield Offer(line.interest, [line.article], today=True)

    def _correct_clock(self) -> None:
        """Redate the items that were delivered while the clock was ahead, or no app lists them."""
        clock, deliveries = self._clock(), self._store.deliveries
        now = int(clock.timestamp())
        is_ahead = deliveries.last_sync() > now + CLOCK_TOLERANCE_SECONDS
        # If stored articles are ahead too, it is today's clock that is wrong.
        if is_ahead and self._store.chronology.present(clock) == clock:
            deliveries.redate(now, now - LONGEST_SYNC_SECONDS)

    def _now(self) -> float:
        return self._store.chronology.present(self._clock()).timestamp()
