"""Bringing feeds into the store."""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from newsieve.addresses import normalise, redact
from newsieve.errors import FeedError
from newsieve.feeds.model import Subscription
from newsieve.net.model import Failed, Source
from newsieve.polling.outcome import Fetched, Outcome
from newsieve.polling.poll import poll, poll_in_batches
from newsieve.polling.schedule import seems_offline
from newsieve.progress import Progress, quietly
from newsieve.store.feeds import Feed
from newsieve.store.store import Store
from newsieve.text.stories import assign_stories

Clock = Callable[[], datetime]

# One slow feed must not keep the others' articles from the reader until it times out.
SHOW_EVERY_SECONDS = 5

_DOUBLED = "it has moved to the address of another of your feeds"


@dataclass(frozen=True)
class Polled:
    """How one poll went. The address is fit to show, and ``cause`` is None if all went well."""

    address: str
    title: str | None = None
    new_articles: int = 0
    cause: str | None = None


class Collector:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._folding = threading.Lock()

    def add(self, addresses: Iterable[str]) -> list[Polled]:
        """Subscribe to each address that yields a feed, and store its articles."""
        results, sources = [], {}
        for typed in addresses:
            try:
                sources[Source(normalise(typed))] = typed
            except FeedError as error:
                results.append(Polled(redact(typed), cause=str(error)))
        for outcome in poll(sources, self._clock(), discover=True):
            address = redact(sources[outcome.source])
            if isinstance(outcome, Fetched):
                results.append(self._subscribe(outcome, address))
            else:
                cause = outcome.cause if isinstance(outcome, Failed) else "the answer was empty"
                results.append(Polled(address, cause=cause))
        self.show_new_articles()
        return results

    def due(self, *, force: bool = False) -> list[Feed]:
        """Return the feeds to poll now. ``force`` ignores our schedule, but not a server's."""
        feeds = [f for f in self._store.feeds.subscribed() if not (f.paused or f.health.gone)]
        now = self._clock()
        interval = timedelta(minutes=self._store.preferences().refresh_minutes)
        back_off = not seems_offline({feed.url: feed.health for feed in feeds})
        return [
            feed
            for feed in feeds
            if feed.health.may_poll(now)
            and (force or feed.health.is_due(now, interval, back_off=back_off))
        ]

    def poll(self, feeds: Collection[Feed], progress: Progress = quietly) -> list[Polled]:
        """Poll feeds in parallel. ``progress`` counts those that have been stored."""
        now = self._clock()
        sources = [
            Source(feed.url, feed.etag, feed.last_modified)
            if feed.health.trusts_validators(now)
            else Source(feed.url)
            for feed in feeds
        ]
        results: list[Polled] = []
        shown = time.monotonic()
        for batch in poll_in_batches(sources, now):
            if batch:
                with self._store.database.transaction(durable=False):
                    results += [self.record(each, each.source.url, began=now) for each in batch]
            if feeds:
                progress("Fetching feeds", len(results), len(feeds))
            if time.monotonic() - shown > SHOW_EVERY_SECONDS:
                self.show_new_articles()
                shown = time.monotonic()
        self.show_new_articles()
        return results

    def record(self, outcome: Outcome, url: str, *, began: datetime | None = None) -> Polled:
        """Store one feed's outcome whole: its validators never get ahead of its articles.

        The schedule counts from when the round ``began``, so that its feeds fall due together.
        """
        now, new = self._clock(), 0
        with self._store.database.transaction(durable=False):
            feed = self._store.feeds.find(url)
            if feed is None or not feed.subscribed:
                return Polled(redact(url))
            if isinstance(outcome, Fetched) and self._is_taken(outcome.url, feed):
                outcome = Failed(outcome.source, _DOUBLED, gone=True)
            if isinstance(outcome, Fetched):
                first = feed.health.downloaded is None
                new = self._store.writer.take(feed.id, outcome.entries, now, first=first)
                self._store.writer.forget_sightings(feed.id, now)
                self._store.feeds.remember(feed.id, outcome)
            health = replace(feed.health.after(outcome, now), checked=began or now)
            self._store.feeds.set_health(feed.id, health)
        return Polled(redact(url), feed.title, new, health.cause)

    def show_new_articles(self) -> None:
        """Clean the articles that have arrived and fold them into stories, which shows them."""
        with self._folding:
            self._store.writer.clean()
            while reports := self._store.writer.awaiting_stories():
                self._store.writer.set_stories(assign_stories(reports))

    def _is_taken(self, url: str, feed: Feed) -> bool:
        """Return whether another feed has the address, as after importing an old list again."""
        other = self._store.feeds.find(url)
        return bool(other and other.id != feed.id and other.subscribed and not other.health.gone)

    def _subscribe(self, fetched: Fetched, address: str) -> Polled:
        with self._store.database.transaction():
            known = self._store.feeds.find(fetched.source.url)
            moves = known and known.subscribed and not self._is_taken(fetched.url, known)
            url = fetched.source.url if moves else fetched.url
            self._store.feeds.subscribe([Subscription(url)])
            return Polled(address, fetched.title, self.record(fetched, url).new_articles)
