"""Bringing feeds into the store."""

import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from newsieve.base.addresses import feed_key, host_of, normalise, redact
from newsieve.base.progress import Progress, quietly
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.net.model import Deferred, Failed, Source
from newsieve.collect.polling.outcome import Fetched, Outcome, Unclear
from newsieve.collect.polling.poll import poll
from newsieve.collect.polling.rationing import REMEMBERED_FOR, Round, must_wait, queue_order
from newsieve.collect.polling.schedule import seems_offline
from newsieve.errors import FeedError
from newsieve.store.article_writer import Taken
from newsieve.store.feeds import Feed, Loss
from newsieve.store.store import Store
from newsieve.stories.copies import COPY_SPAN, assign_stories
from newsieve.stories.headlines import OPENING_CHARACTERS

Clock = Callable[[], datetime]

# One slow feed must not keep the others' articles from the reader until it times out.
SHOW_EVERY_SECONDS = 5

# In a feed of fewer items than this, such as a daily comic, it is normal for all to be new.
FEWEST_TO_OVERLAP = 3

_DOUBLED = "it has moved to the address of another of your feeds"


@dataclass(frozen=True)
class Polled:
    """How one poll went. The address is fit to show, and ``cause`` is None if all went well."""

    address: str
    title: str | None = None
    new_articles: int = 0
    cause: str | None = None
    waiting: bool = False
    """Its host was busy, so it will be fetched when its turn comes."""
    choices: tuple[Subscription, ...] = ()
    """The feeds to choose from, if the address is a page and it is unclear which is meant."""
    article: str | None = None
    """The whole address, if it is that of one article, which may be all that the reader wants."""
    subscribed_as: Feed | None = None
    """The subscription that the reader already had for an added address, if any."""


class Collector:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._folding = threading.Lock()

    def present(self) -> datetime:
        """Return the time to store with an article or a label, even if the clock is wrong."""
        return self._store.chronology.present(self._clock())

    def add(self, addresses: Iterable[str], agent: str | None = None) -> list[Polled]:
        """Subscribe to each address that yields a feed, and store its articles."""
        results, sources = [], {}
        for typed in addresses:
            try:
                sources[Source(normalise(typed), agent=agent)] = typed
            except FeedError as error:
                results.append(Polled(redact(typed), cause=str(error)))
        round_ = Round(self._clock(), self._store.feeds.busy_hosts())
        for outcome in self._outcomes(sources, round_, quietly, adding=True):
            address, url = redact(sources[outcome.source]), outcome.source.url
            is_waiting = isinstance(outcome, Deferred) and round_.was_served(url)
            if is_waiting or not isinstance(outcome, Failed):
                results.append(self._subscribe(outcome, address))
            elif isinstance(outcome, Unclear):
                cause, choices, article = outcome.cause, outcome.choices, outcome.article
                results.append(Polled(address, cause=cause, choices=choices, article=article))
            else:
                results.append(Polled(address, cause=outcome.cause))
        return results

    def due(self, *, force: bool = False) -> list[Feed]:
        """Return the feeds to poll now. ``force`` ignores our schedule, but not a server's."""
        feeds = [f for f in self._store.feeds.subscribed() if not (f.paused or f.health.gone)]
        now = self._clock()
        interval = timedelta(minutes=self._store.preferences().refresh_minutes)
        back_off = not seems_offline({feed.url: feed.health for feed in feeds})
        hosts = self._store.feeds.busy_hosts()
        closed = {host for host in hosts if must_wait(hosts[host], now, interval, force=force)}
        return [
            feed
            for feed in feeds
            if host_of(feed.url) not in closed
            and feed.health.may_poll(now)
            and (force or feed.health.is_due(now, interval, back_off=back_off))
        ]

    def poll(self, feeds: Collection[Feed], progress: Progress = quietly) -> list[Polled]:
        """Poll feeds in parallel. ``progress`` counts those that have been dealt with."""
        now, failing = self._clock(), {feed.url for feed in feeds if feed.health.failures}
        sources = [
            Source(feed.url, feed.etag, feed.last_modified, feed.user_agent)
            if feed.health.trusts_validators(now)
            else Source(feed.url, agent=feed.user_agent)
            for feed in sorted(feeds, key=lambda feed: queue_order(feed.health, now))
        ]
        round_ = Round(now, self._store.feeds.busy_hosts(), failing)
        outcomes = self._outcomes(sources, round_, progress)
        return [self.record(each, each.source.url, began=now) for each in outcomes]

    def record(self, outcome: Outcome, url: str, *, began: datetime | None = None) -> Polled:
        """Store a feed's outcome in one transaction, so that no ETag is kept without its items.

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
                first, arrival = feed.health.downloaded is None, self._arrival(outcome, now)
                taken = self._store.writer.take(feed.id, outcome.entries, arrival, first=first)
                new = taken.new
                if cause := _loss(outcome, taken, first=first):
                    self._store.feeds.note_loss(feed.id, Loss(now, cause))
                self._store.feeds.remember(feed.id, outcome)
            health = feed.health.after(outcome, now)
            if isinstance(outcome, Deferred):
                self._store.feeds.set_health(feed.id, health)
                return Polled(redact(url), feed.title, waiting=True)
            self._store.feeds.set_health(feed.id, replace(health, checked=began or now))
        return Polled(redact(url), feed.title, new, health.cause)

    def show_new_articles(self) -> None:
        """Clean the articles that have arrived and fold them into stories, which shows them."""
        with self._folding:
            self._store.writer.clean()
            self._store.writer.rejoin_kept()
            while reports := self._store.writer.awaiting_stories(COPY_SPAN, OPENING_CHARACTERS):
                self._store.writer.set_stories(assign_stories(reports))

    def _outcomes(
        self, sources: Collection[Source], round_: Round, progress: Progress, adding: bool = False
    ) -> Iterator[Outcome]:
        """Yield each outcome for the caller to store, refusals last, and show the new articles."""
        self._store.chronology.correct_arrivals(round_.began)
        done, shown = 0, time.monotonic()

        def report() -> None:
            nonlocal shown
            progress("Fetching feeds", done, len(sources))
            if time.monotonic() - shown > SHOW_EVERY_SECONDS:
                self.show_new_articles()
                shown = time.monotonic()

        now, hosts = self.present(), round_.busy_hosts
        for outcome in poll(sources, now, hosts, self._known, adding=adding, waiting=report):
            if not round_.holds_back(outcome):
                yield outcome
            if isinstance(outcome, Fetched):
                # Cleaning here overlaps with the helpers' parsing.
                self._store.writer.clean()
            done += 1
            report()
        if sources:
            forgotten = round_.began - REMEMBERED_FOR
            self._store.feeds.set_busy_hosts(round_.hosts(self._clock()), forget_before=forgotten)
            yield from round_.refusals()
        self.show_new_articles()

    def _known(self, url: str) -> dict[int, bytes]:
        feed = self._store.feeds.find(url)
        return self._store.writer.fingerprints(feed.id) if feed and feed.health.downloaded else {}

    def _arrival(self, fetched: Fetched, clock: datetime) -> datetime:
        """Return when a feed's items arrive. If the clock is behind, use their latest date."""
        present = self._store.chronology.present(clock)
        dates = [entry.published for entry in fetched.entries if entry.published]
        return max([present, *dates]) if present > clock else clock

    def _is_taken(self, url: str, feed: Feed) -> bool:
        """Return whether another feed has the address, as after importing an old list again."""
        other = self._store.feeds.find(url)
        return bool(other and other.id != feed.id and other.subscribed and not other.health.gone)

    def _subscribe(self, outcome: Outcome, address: str) -> Polled:
        source, feeds = outcome.source, self._store.feeds
        fetched = outcome if isinstance(outcome, Fetched) else None
        url, title = (fetched.url, fetched.title) if fetched else (source.url, None)
        with self._store.database.transaction():
            known = feeds.find(source.url)
            if not (known and known.subscribed):
                twins = (f for f in feeds.subscribed() if _loose_key(f.url) == _loose_key(url))
                known = next(twins, None)
                # Adding a working feed again by http must not replace its https address.
                if known and not (known.is_broken or url.startswith("https")):
                    url = known.url
            outcome = replace(fetched, url=url) if fetched else outcome
            url = known.url if known and not self._is_taken(url, known) else url
            feeds.subscribe([Subscription(url)])
            if source.agent and (feed := feeds.find(url)):
                feeds.set_user_agent([feed.id], source.agent)
            new = self.record(outcome, url).new_articles
        return Polled(address, title, new, waiting=not fetched, subscribed_as=known)


def _loss(fetched: Fetched, taken: Taken, *, first: bool) -> str | None:
    """Return why some of a feed's news may not reach the reader, if there is a reason."""
    if taken.archived:
        return f"{taken.archived:,} items at once were set aside as an archive, for search only"
    if fetched.unread_pages:
        return f"Some items were missed, since {fetched.unread_pages}"
    if not (first or taken.known) and taken.new >= FEWEST_TO_OVERLAP:
        return "Some items may have been missed, since all that it listed were new"
    return None


def _loose_key(url: str) -> str:
    """Return what an address that is known to work shares with its other spellings."""
    return feed_key(url).removeprefix("www.").removesuffix("/")
