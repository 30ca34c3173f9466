"""A reader app's sync with the real server, on stores of 20,000 and 200,000 articles."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import numpy as np
from benchmarks.speed import wires
from benchmarks.speed.measure import Figure, Story, milliseconds
from tests.browser import Dashboard

from news import in_period
from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.exchange.access import Access
from newsieve.learning.ranking.snapshots import OFFERED
from newsieve.store.deliveries import Offer
from newsieve.store.feeds import FeedEdit
from newsieve.store.labels import Kind
from newsieve_dashboard.server.reader_api.call import READ, READING_LIST, STARRED
from sieves import Sieve

SMALL, LARGE = 20_000, 200_000
ITEMS, ITEMS_IN_A_CALL, SYNCS = 1000, 150, 15
SUBJECTS = ("climate", "election", "vaccine", "museum")


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    with ExitStack() as running:
        apps = []
        for size in (SMALL, LARGE):
            os.environ["NEWSIEVE_HOME"] = str(home / str(size))
            _fill(corpus, size)
            token = Access().set_password("benchmark").api_token
            server = Dashboard()
            running.callback(server.stop)
            app = httpx.Client(
                base_url=f"{server.url}/reader/api/0/",
                headers={"Authorization": f"GoogleLogin auth={token}"},
                trust_env=False,
                timeout=600,
            )
            apps.append(running.enter_context(app))
            # This one waits for the fits of the server's start.
            _sync(app)
        os.environ["NEWSIEVE_HOME"] = str(home)
        runs = [[milliseconds(_sync, app) for app in apps] for _ in range(SYNCS)]
    small, large = np.median(runs, axis=0)
    yield Figure("A sync of 1,000 items with 200,000 stored, beside 20,000", large, small, 1.5)


def _fill(corpus: list[Story], size: int) -> None:
    """Store the articles of a reader with four interests, who has synced and read all along."""
    now = datetime.now(UTC)
    with closing(Sieve()) as sieve:
        sieve.prefer(use_embeddings=False, retention_days=365)
        for feed in range(wires.FEEDS):
            url = f"file:///wire-{feed}.xml"
            sieve.store.feeds.subscribe([Subscription(url)])
            entries = tuple(
                Entry(
                    *corpus[n % len(corpus)], wires.link(n), None, now - n * wires.BETWEEN_ARTICLES
                )
                for n in range(feed, size, wires.FEEDS)
            )
            sieve.collector.record(Fetched(Source(url), url, f"Wire {feed}", entries), url)
        sieve.edit_feeds([feed.id for feed in sieve.feeds()], FeedEdit(paused=True))
        sieve.collector.show_new_articles()
        past = in_period(sieve, now - timedelta(days=365), now - OFFERED)
        for number, subject in enumerate(SUBJECTS):
            interest = sieve.create_interest(subject).id
            sieve.store.labels.set(interest, sieve.store.search.find(subject)[:10], Kind.TICK, now)
            old_picks = past[number::30]
            sent = int((now - OFFERED).timestamp())
            sieve.store.deliveries.add(Offer(interest, old_picks), sent)
            sieve.store.labels.mark_read(old_picks)


def _sync(app: httpx.Client) -> None:
    """Make NetNewsWire's calls: the new, unread and starred ids, and then the items."""

    def ids(**query: object) -> list[str]:
        page = app.get("stream/items/ids", params={"n": ITEMS, **query}).json()
        return [each["id"] for each in page["itemRefs"]]

    for path in ("tag/list", "subscription/list"):
        app.get(path).raise_for_status()
    ids(s=READING_LIST, ot=int(datetime.now(UTC).timestamp()) - 60 * 60)
    unread = ids(s=READING_LIST, xt=READ)
    ids(s=STARRED)
    batches = [unread[at : at + ITEMS_IN_A_CALL] for at in range(0, ITEMS, ITEMS_IN_A_CALL)]
    answers = [app.post("stream/items/contents", data={"i": batch}).json() for batch in batches]
    assert sum(len(answer["items"]) for answer in answers) == ITEMS
