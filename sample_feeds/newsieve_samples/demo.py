"""The demo's store: the sample week, ending now, as one reader lived through it."""

from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import feedparser

from newsieve.base.files import draft_in
from newsieve.collect.collector import Collector
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.errors import StoreError
from newsieve.selection.items import ListItem
from newsieve.sieve import Sieve
from newsieve.store.feeds import FeedEdit
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve_samples import DEMO_FEEDS

INTEREST = "Rail, then energy"
# For each day of the week: the example reader's interests, and the topic that each is about.
EARLY = {INTEREST: "rail", "Space": "space"}
LATE = {INTEREST: "energy", "Space": "space", "The floods": "flood"}
WEEK = [EARLY] * 3 + [LATE] * 4
FIRST_TICKS, TICKS_A_DAY = 5, 2
# About 70 articles come each day, and the short half-life lets a week show a change of interest.
SETTINGS = {"k": 16, "window_hours": 48, "half_life_days": 1.0}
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
    """Let each day's articles arrive, read an edition and tick a few, as in real use."""
    feeds, now = _shifted_feeds(end), end
    # The week is written to the store directly, so that the visitor has none of it to undo.
    with closing(Sieve(path, clock=lambda: now)) as sieve, closing(Store(path)) as store:
        collector = Collector(store, sieve.clock)
        # The first start has to be quick, and may have no network.
        sieve.prefer(use_embeddings=False)
        store.feeds.subscribe(Subscription(f.url, folder="Fictional samples") for f in feeds)
        sieve.edit_interest(sieve.interest().id, name=INTEREST)
        for name in [*LATE][1:]:
            sieve.create_interest(name)
        for interest in sieve.interests():
            store.interests.configure(interest.id, SETTINGS)
        for day, (before, wanted) in enumerate(pairwise([{}, *WEEK]), start=1):
            now = end - timedelta(days=len(WEEK) - day)
            for feed in feeds:
                arrived = tuple(e for e in feed.entries if e.published and e.published <= now)
                collector.record(replace(feed, entries=arrived), feed.url)
            collector.show_new_articles()
            sieve.embed()
            # The first day has only ticks, and the last is left for the visitor to read.
            lines = sieve.today().lines if before else []
            if now < end:
                _read(sieve, lines, wanted)
                for name, topic in wanted.items():
                    count = TICKS_A_DAY if before.get(name) == topic else FIRST_TICKS
                    _tick(store, sieve.interest(name), topic, count, now)
            sieve.learn()
        store.feeds.edit(store.feeds.by_id(), FeedEdit(paused=True))
        sieve.prefer(use_embeddings=True)


def _read(sieve: Sieve, lines: Sequence[ListItem], wanted: Mapping[str, str]) -> None:
    """Open the stories of an edition that are on their interest's topic, and pass by the rest."""
    topics = {sieve.interest(name).id: topic for name, topic in wanted.items()}
    articles = sieve.articles(line.article for line in lines)
    for line in lines:
        is_wanted = _topics()[articles[line.article].link] == topics[line.interest]
        sieve.note_views(line.interest, [line.article], opened=is_wanted)


def _tick(store: Store, interest: Interest, topic: str, count: int, now: datetime) -> None:
    """Tick some of the last day's stories on a topic."""
    today = store.articles.get(a.id for a in store.articles.metadata(now - timedelta(days=1)))
    stories = {a.story: a.id for a in today.values() if _topics()[a.link] == topic}
    ticks = Random(0).sample(list(stories.values()), count)
    store.labels.set(interest.id, ticks, Kind.TICK, now)


def _is_fresh(path: Path) -> bool:
    try:
        with closing(Store(path)) as store:
            newest = store.articles.latest_times(None, 1)
            return any(datetime.now(UTC) - time < KEPT_FOR for time in newest)
    except StoreError:
        return False


def _shifted_feeds(end: datetime) -> list[Fetched]:
    files = {path.as_uri(): path.read_bytes() for path in DEMO_FEEDS}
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


@cache
def _topics() -> dict[str | None, str]:
    """Return the category of each link, which only the example reader looks at."""
    return {e.link: e.category for path in DEMO_FEEDS for e in feedparser.parse(path).entries}
