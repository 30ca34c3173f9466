"""Stores for tests, filled with the fictional sample news under a clock that the test moves."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

import feedparser
import pytest

from newsieve.base.home import store_path
from newsieve.base.progress import quietly
from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.learning.ranking.snapshots import Snapshots
from newsieve.store.feeds import FeedEdit
from newsieve.store.labels import Kind
from newsieve.stories.events import group_events
from newsieve_samples import DEMO_FEEDS, FEEDS
from sieves import Sieve

WEEK_START = datetime(2025, 3, 3, tzinfo=UTC)
WEEK_END = WEEK_START + timedelta(days=7)


class Clock:
    def __init__(self, now=WEEK_END):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **time):
        self.now += timedelta(**time)

    def advance_to(self, hour):
        """Move on to the next time that it is this hour on the computer's clock."""
        self.advance(hours=(hour - self.now.astimezone().hour) % 24 or 24)


@cache
def samples():
    """Each sample item as (its feed's title, its topic, the entry), oldest first."""
    items = []
    for path in sorted(FEEDS.glob("*.xml")):
        feed = feedparser.parse(path)
        for e in feed.entries:
            published = datetime(*e.published_parsed[:6], tzinfo=UTC)
            entry = Entry(e.title, e.summary, e.link, e.id, published)
            items.append((feed.feed.title, e.category, entry))
    return sorted(items, key=lambda item: item[2].published)


@cache
def _topics():
    return {e.title: e.category for path in DEMO_FEEDS for e in feedparser.parse(path).entries}


def topic_of(title):
    return _topics()[title]


def entry(title, published=None, text=""):
    return Entry(title, text, None, title, published)


def deliver(sieve, entries, feed="Wire"):
    """Let entries arrive in a feed. It is paused, so that no server under test ever polls it."""
    url = f"file:///feeds/{feed.encode().hex()}.xml"
    if sieve.store.feeds.subscribe([Subscription(url)]):
        sieve.edit_feeds([sieve.store.feeds.find(url).id], FeedEdit(paused=True))
    sieve.collector.record(Fetched(Source(url), url, feed, tuple(entries)), url)
    sieve.collector.show_new_articles()


def deliver_samples(sieve, shift=timedelta(0)):
    """Let all sample items arrive that have been published by the sieve's clock."""
    moved = [(feed, replace(e, published=e.published + shift)) for feed, _, e in samples()]
    for feed in dict.fromkeys(feed for feed, _ in moved):
        deliver(sieve, [e for f, e in moved if f == feed and e.published <= sieve.clock()], feed)
    group(sieve)


def group(sieve):
    """Group what has arrived into events, as the background does once it has embedded it."""
    candidates = Snapshots(sieve.store).take(timedelta(days=1)).candidates
    group_events(sieve.store, candidates, candidates.ids, quietly)


def tick_topic(sieve, interest, topic, count=5):
    """Tick the newest stories of a topic, and return their articles' ids."""
    stories = {a.story: a.id for a in sieve.store.articles.all() if _topics().get(a.title) == topic}
    ids = list(stories.values())[:count]
    sieve.store.labels.set(interest.id, ids, Kind.TICK, sieve.clock())
    return ids


def sample_week_ending_now(sieve):
    """Fill a store that a real server, with the real clock, will open."""
    deliver_samples(sieve, sieve.clock() - WEEK_END)


def ranked(sieve, interest):
    """Return an interest's ranking once its verdicts are stored, as the background leaves it."""
    sieve.record_verdicts(interest)
    return sieve.rank(interest)


def verdicts(sieve, interest):
    sql = "SELECT article, pick FROM verdicts WHERE interest = ?"
    return dict(sieve.store.database.rows(sql, interest.id))


def in_period(sieve, after, until):
    """Return the ids of a period's articles, backlog aside, oldest first."""
    return [x.id for x in sieve.store.articles.metadata(after, until) if not x.backlog][::-1]


def titles(sieve, ids):
    return [article.title for article in sieve.articles(ids).values()]


def topics(sieve, ids):
    return [topic_of(title) for title in titles(sieve, ids)]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sieve(clock, home, request):
    """A store in the test's data folder, under the test's clock. Without ``week`` it is empty."""
    if "week" in request.fixturenames and clock() == WEEK_END:
        shutil.copytree(request.getfixturevalue("week_folder"), home, dirs_exist_ok=True)
    with closing(Sieve(clock=clock)) as sieve:
        yield sieve


@pytest.fixture(scope="session")
def week_folder(tmp_path_factory):
    """A data folder with the sample week. Copying it is ten times as quick as filling one."""
    folder = tmp_path_factory.mktemp("week")
    with closing(Sieve(folder / store_path().name, Clock())) as sieve:
        deliver_samples(sieve)
    return folder


@pytest.fixture
def week(sieve):
    """The store after the whole sample week has arrived at once."""
    if not sieve.has_articles():
        deliver_samples(sieve)
    return sieve
