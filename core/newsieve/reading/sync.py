"""The picks as reader apps see them: a feed for each interest, in which a star is a tick."""

from collections.abc import Sequence

from newsieve.ranking.ranking import Ranking
from newsieve.reading.lists import picks
from newsieve.sieve import Sieve
from newsieve.store.deliveries import Item, Selection
from newsieve.store.labels import Kind

# How long a sync waits for new articles to be embedded. Apps give up after about ten seconds.
PATIENCE_SECONDS = 3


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
        self.sieve.jobs.learning.wait(PATIENCE_SECONDS)
        for interest in self.sieve.interests():
            ranking = self.sieve.rank(interest)
            ticks = [x.article for x in ranking.feedback.labels if x.kind is not Kind.REJECTION]
            for articles, pick in ((ticks, False), (self._settled_picks(ranking), True)):
                now = round(self.sieve.clock().timestamp() * 1e6)
                self._store.deliveries.add(interest.id, articles, now, pick=pick)

    def _settled_picks(self, ranking: Ranking) -> list[int]:
        """Return the unread picks, but for those whose scores still wait for an embedding."""
        chosen, candidates = picks(self.sieve, ranking), ranking.candidates
        # The job leaves a notice if words alone have to do.
        if ranking.snapshot.model is None or self.sieve.jobs.learning.notice:
            return list(chosen)
        rows = candidates.rows_of(list(chosen))
        embedded = ranking.snapshot.derive("embedded", lambda: candidates.features.embedded)
        return list(map(int, candidates.ids[rows[embedded[rows]]]))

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

    def edit_feed(self, feed: int, title: str | None, folder: str | None) -> None:
        with self._store.database.transaction():
            if title:
                self._store.feeds.rename(feed, title)
            if folder:
                self._store.feeds.move([feed], folder)
