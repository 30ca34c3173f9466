"""Measure how a corpus is folded and grouped, by letting it arrive in an empty store.

The corpus is gzipped JSON Lines in stream order, with `published`, `title`, `text`, `labels` and
perhaps `source`. A pair is any two articles of one story, and it is right if they share a label
that starts with `story:`. Without such labels, use --show and read what is grouped.
"""

import argparse
import gzip
import json
import tempfile
import zlib
from collections import Counter, defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from math import comb
from pathlib import Path

from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.sieve import Sieve

DEALT_FEEDS = 20
DEALT_START, DEALT_STEP = datetime(2020, 1, 1, tzinfo=UTC), timedelta(days=1) / 2000


def read_rows(path, half):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    if half is None:
        return rows
    return [row for row in rows if zlib.crc32((label(row) or row["title"]).encode()) % 2 == half]


def label(row):
    return next((name for name in row["labels"] if name.startswith("story:")), None)


def as_items(rows, dealt):
    """Yield each row's feed and entry. Its link has the publisher and the row's number."""
    feeds = {}
    for number, row in enumerate(rows):
        if dealt or not row["published"]:
            feed, time = number % DEALT_FEEDS, DEALT_START + number * DEALT_STEP
        else:
            feed = feeds.setdefault(row.get("source", number % DEALT_FEEDS), len(feeds))
            time = datetime.fromisoformat(row["published"])
        site = f"https://{feed}.example/"
        yield site, Entry(row["title"], row["text"], f"{site}{number}", str(number), time)


def receive(sieve, items):
    """Store and fold some items, as one refresh does."""
    store, by_feed = sieve._store, defaultdict(list)
    for feed, entry in items:
        by_feed[feed].append(entry)
    now = max(entry.published for _, entry in items)
    with store.database.transaction(durable=False):
        store.feeds.subscribe([Subscription(feed) for feed in by_feed])
        for feed, entries in by_feed.items():
            store.writer.take(store.feeds.find(feed).id, entries[::-1], now, first=False)
    sieve._collector.show_new_articles()


def stories_of(sieve, rows):
    stories = defaultdict(list)
    for article in sieve._store.articles.all():
        stories[article.story].append(rows[int(article.link.rpartition("/")[2])])
    return list(stories.values())


def summary(stories):
    rows = [row for story in stories for row in story]
    pairs = sum(comb(len(story), 2) for story in stories)
    line = (
        f"{len(rows):,} articles on {len(stories):,} cards, at most {max(map(len, stories))} on one"
    )
    if pairs and all(map(label, rows)):
        together = [n for story in stories for n in Counter(map(label, story)).values() if n > 1]
        siblings = sum(n for n in Counter(map(label, rows)).values() if n > 1)
        line += (
            f"; {sum(comb(n, 2) for n in together) / pairs:.1%} of {pairs:,} pairs are right; "
            f"{sum(together) / siblings:.1%} of the articles that have a sibling are with one"
        )
    return line


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--half", type=int, choices=[0, 1], help="half of the stories")
    parser.add_argument("--batch", type=int, help="articles per refresh (default: all at once)")
    parser.add_argument(
        "--dealt", action="store_true", help="ignore dates and sources: 2,000 a day over 20 feeds"
    )
    parser.add_argument("--words", action="store_true", help="without the language model")
    parser.add_argument("--show", action="store_true", help="print the grouped headlines")
    args = parser.parse_args()

    rows = read_rows(args.corpus, args.half)
    items, batch = list(as_items(rows, args.dealt)), args.batch or len(rows)
    with tempfile.TemporaryDirectory() as folder, closing(Sieve(Path(folder, "db"))) as sieve:
        sieve.prefer(use_embeddings=not args.words)
        for start in range(0, len(items), batch):
            receive(sieve, items[start : start + batch])
            if notice := sieve.embed():
                parser.exit(1, f"{notice}\n")
        stories = stories_of(sieve, rows)
    for story in stories:
        if args.show and len(story) > 1:
            print(*(row["title"] for row in story), sep="\n", end="\n\n")
    print(summary(stories))


if __name__ == "__main__":
    main()
