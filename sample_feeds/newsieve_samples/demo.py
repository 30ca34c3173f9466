"""The demo's store: the sample week, ending now, as one reader lived through it."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import feedparser

from newsieve.base.files import draft_in
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.errors import StoreError
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve_samples import FEEDS

INTEREST = "Rail, then energy"
# The topic that the example reader ticks on each day of the week.
WEEK = ("rail", "rail", "rail", "rail", "energy", "energy", "energy")
TICKS_A_DAY = 2
# About 65 articles come each day, and the short half-life lets a week show a change of interest.
SETTINGS = {"k": 16, "window_hours": 48, "half_life_days": 0.75}
KEPT_FOR = timedelta(days=1)


def open_demo(home: Path) -> Sieve:
    """Open the demo's store. It is made anew if it is missing, unreadable or out of date."""
    path = home / "demo.db"
    if not _is_fresh(path):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft_in(home) as draft:
            replay(draft, datetime.now(UTC))
            # Windows deletes no file that another dashboard has open, so the old demo has to do.
            # The store sorts before its log, which must not go without it.
            with suppress(PermissionError):
                for stale in sorted(home.glob(f"{path.name}*")):
                    stale.unlink()
                draft.replace(path)
    return Sieve(path)


def replay(path: Path, end: datetime) -> None:
    """Let each day's articles arrive, tick a few, and read an edition, as in real use."""
    feeds, now = _shifted_feeds(end), end
    topics, reader = dict(_topics()), Random(0)
    with closing(Sieve(path, clock=lambda: now)) as sieve:
        # The first start has to be quick, and may have no network.
        sieve.prefer(use_embeddings=False)
        sieve.store.feeds.subscribe(Subscription(f.url, folder="Fictional samples") for f in feeds)
        interest = _example_interest(sieve)
        for days_left, topic in zip(reversed(range(len(WEEK))), WEEK, strict=True):
            now = end - timedelta(days=days_left)
            for feed in feeds:
                arrived = tuple(e for e in feed.entries if e.published and e.published <= now)
                sieve.collector.record(replace(feed, entries=arrived), feed.url)
            sieve.collector.show_new_articles()
            sieve.embed()
            today = sieve.articles(a.id for a in sieve.store.articles.metadata(now - timedelta(1)))
            stories = {a.story: a.id for a in today.values() if topics[str(a.link)] == topic}
            ticks = reader.sample(list(stories.values()), TICKS_A_DAY)
            sieve.store.labels.set(interest.id, ticks, Kind.TICK, now)
            sieve.record_verdicts(interest)
            shown = sieve.articles(line.article for line in sieve.today().lines)
            # The last edition is left for the visitor to read.
            for card in shown.values() if days_left else ():
                is_wanted = topics[str(card.link)] == topic
                sieve.store.views.add(interest.id, [card.id], now, opened=is_wanted)
        sieve.store.feeds.pause([feed.id for feed in sieve.feeds()], paused=True)
        sieve.prefer(use_embeddings=True)


def _example_interest(sieve: Sieve) -> Interest:
    first = sieve.interest()
    sieve.rename_interest(first.id, INTEREST)
    sieve.store.interests.configure(first.id, SETTINGS)
    return sieve.interest()


def _is_fresh(path: Path) -> bool:
    try:
        with closing(Sieve(path)) as sieve:
            newest = sieve.store.articles.latest_times(None, 1)
            return any(sieve.clock() - time < KEPT_FOR for time in newest)
    except StoreError:
        return False


def _shifted_feeds(end: datetime) -> list[Fetched]:
    files = {path.as_uri(): path.read_bytes() for path in sorted(FEEDS.glob("*.xml"))}
    parsed = {url: parse_feed(body, url, end) for url, body in files.items()}
    shift = end - max(e.published for feed in parsed.values() for e in feed.entries if e.published)
    return [
        Fetched(
            Source(url),
            url,
            feed.title,
            tuple(replace(e, published=e.published and e.published + shift) for e in feed.entries),
        )
        for url, feed in parsed.items()
    ]


def _topics() -> Iterator[tuple[str, str]]:
    """Each link with its category, which only the example reader looks at."""
    for path in FEEDS.glob("*.xml"):
        for entry in feedparser.parse(path).entries:
            yield entry.link, entry.category
