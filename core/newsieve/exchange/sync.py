"""The picks as reader apps see them: a feed for each interest, in which a star is a tick."""

from __future__ import annotations

import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from newsieve.base.errors import StoreError
from newsieve.selection.lists import picks
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.deliveries import Group, Item, Offer, Selection, Stream
from newsieve.store.labels import Kind

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# How long a sync waits for new articles to be embedded. Apps give up after about ten seconds.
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
    """What an app can ask of a sieve.

    Edits are absolute, so one that comes twice changes nothing, and those of items that have
    expired are dropped. None is logged for undo, which is for what the dashboard did.
    """

    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self._store = sieve.store
        self._delivering = threading.Lock()

    def deliver(self, since: int = 0) -> None:
        """Give an item to each unread pick and each tick that has none.

        Doing so only when an app asks keeps out what was a pick for a moment, between two ticks.
        The app wants what is new ``since`` a time, in seconds.
        """
        asked, learning = int(self._now()), self.sieve.jobs.learning
        offers, complete = self._offers()
        # A job that reports progress may take minutes, and the next sync gets what it has done.
        if not complete and learning.activity is None:
            learning.wake()
            learning.wait(PATIENCE_SECONDS)
            offers, _ = self._offers()
        self._hand_over(offers, asked, since)

    def _hand_over(self, offers: Sequence[Offer], asked: int, since: int) -> None:
        deliveries = self._store.deliveries
        with self._delivering:
            self._correct_clock()
            last = deliveries.last_sync()
            crawled = max(_crawl_time(last, asked), min(since, asked))
            new = sum(deliveries.add(offer, crawled) for offer in offers)
            # A full disk need not keep an app from what it has been given already.
            with suppress(StoreError):
                if asked > last:
                    deliveries.set_last_sync(asked)
        # Apps count whole seconds, so the next sync must not begin within the crawl time's.
        if new and (left := crawled + 1 - self._now()) > 0:
            time.sleep(min(left, 1))

    def _correct_clock(self) -> None:
        """Bring back the items of a sync under a clock that was ahead, which no app can reach."""
        clock, deliveries = self.sieve.clock(), self._store.deliveries
        now = int(clock.timestamp())
        is_ahead = deliveries.last_sync() > now + CLOCK_TOLERANCE_SECONDS
        # If stored articles are ahead too, it is today's clock that is wrong.
        if is_ahead and self._store.chronology.present(clock) == clock:
            deliveries.pull_back(now, now - LONGEST_SYNC_SECONDS)

    def _now(self) -> float:
        return self._store.chronology.present(self.sieve.clock()).timestamp()

    def _offers(self) -> tuple[list[Offer], bool]:
        """Offer all but the picks whose scores and stories may change. Say if that is all."""
        offers, complete = [], True
        for interest in self.sieve.interests():
            ranking = self.sieve.rank(interest)
            chosen = picks(self.sieve, ranking).keys()
            settled = chosen - self._unsettled(ranking)
            complete &= len(settled) == len(chosen)
            offers.append(Offer(interest.id, ranking.feedback.ever_ticked, pick=False))
            offers.append(Offer(interest.id, settled))
        # Ticks first: an app that takes only the newest items must not miss the picks.
        return sorted(offers, key=lambda offer: offer.pick), complete

    def _unsettled(self, ranking: Ranking) -> set[int]:
        """Return the candidates that have yet to be embedded, or grouped into events."""
        # The job leaves a notice if words alone have to do.
        if ranking.snapshot.model is None or self.sieve.jobs.learning.notice:
            return set()
        candidates = ranking.candidates
        embedded = ranking.snapshot.derive("embedded", lambda: candidates.features.embedded)
        ungrouped = np.isin(candidates.ids, self._store.stories.ungrouped(candidates.after))
        return set(candidates.ids[~embedded | (ungrouped & ~candidates.backlog)].tolist())

    def select(
        self, selection: Selection, limit: int = -1, after: int = 0, *, oldest_first: bool = False
    ) -> list[Item]:
        return self._store.deliveries.select(selection, limit, after, oldest_first=oldest_first)

    def items(self, ids: Sequence[int]) -> list[Item]:
        return self._store.deliveries.get(ids)

    def reports(self, articles: Iterable[Article]) -> dict[int, list[Article]]:
        """Return all the reports of the articles' stories, by story."""
        reports = defaultdict(list)
        for report in self._store.articles.of_stories(each.story for each in articles):
            reports[report.story].append(report)
        return reports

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
        kind, now = Kind.TICK if starred else None, self.sieve.collector.present()
        with self._store.database.transaction():
            for item in self.items(ids):
                if item.starred != starred:
                    self._store.labels.set(item.interest, [item.article], kind, now)
        self.sieve.jobs.learning.wake()

    def edit_feed(self, feed: int, title: str, folder: str | None) -> None:
        """Rename a source if a title is given, and move it if a folder is."""
        with self._store.database.transaction():
            if title:
                self._store.feeds.rename(feed, title)
            if folder is not None:
                self._store.feeds.move([feed], folder)
