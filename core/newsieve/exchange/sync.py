"""The picks as reader apps see them: a feed for each interest, in which a star is a tick."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from newsieve.selection.lists import picks
from newsieve.sieve import Sieve
from newsieve.store.deliveries import Item, Selection
from newsieve.store.labels import Kind

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# How long a sync waits for new articles to be embedded. Apps give up after about ten seconds.
PATIENCE_SECONDS = 6


class Sync:
    """What an app can ask of a sieve.

    Edits are absolute, so one that comes twice changes nothing, and those of items that have
    expired are dropped. None is logged for undo, which is for what the dashboard did.
    """

    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self._store = sieve.store

    def deliver(self) -> None:
        """Give an item to each unread pick and each tick that has none.

        Doing so only when an app asks keeps out what was a pick for a moment, between two ticks.
        """
        learning = self.sieve.jobs.learning
        # A job that reports progress may take minutes, and the next sync gets what it has done.
        if not self._deliver_settled() and learning.activity is None:
            learning.wake()
            learning.wait(PATIENCE_SECONDS)
            self._deliver_settled()

    def _deliver_settled(self) -> bool:
        """Deliver all but the picks whose scores and stories may change. Return if that is all."""
        complete = True
        for interest in self.sieve.interests():
            ranking = self.sieve.rank(interest)
            chosen = picks(self.sieve, ranking).keys()
            settled = chosen - self._unsettled(ranking)
            complete &= len(settled) == len(chosen)
            now = round(self.sieve.clock().timestamp() * 1e6)
            self._store.deliveries.add(interest.id, ranking.feedback.ever_ticked, now, pick=False)
            self._store.deliveries.add(interest.id, settled, now, pick=True)
        return complete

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

    def mark_read(self, ids: Sequence[int], *, read: bool) -> None:
        with self._store.database.transaction():
            self._store.labels.mark_read([item.article for item in self.items(ids)], read=read)
            self._store.deliveries.keep_unread(ids, unread=not read)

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
