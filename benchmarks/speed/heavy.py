"""A cold command and a warm tick, on stores with many days of news or with whole articles."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from benchmarks.speed import wires
from benchmarks.speed.measure import Figure, Story, processor_milliseconds

from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.selection.lists import Query
from newsieve.store.labels import Kind
from sieves import Sieve, picks

WORDS, RUNS, TICKS, CARDS = 4000, 5, 15, 30
# `newsieve articles`, on a store that shares the run's embeddings.
_ARTICLES = """
import pathlib, sys, newsieve.base.home
newsieve.base.home.store_path = lambda path=pathlib.Path(sys.argv.pop(1)): path
from newsieve_dashboard.cli import main
main()
"""


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    two_days = corpus[-2 * wires.A_DAY :]
    stores = [
        _filled(home / "2-days.db", two_days),
        _filled(home / "14-days.db", corpus[-14 * wires.A_DAY :]),
        _filled(home / "long.db", [_lengthened(corpus, -n) for n in range(len(two_days), 0, -1)]),
    ]
    few, many, long = np.median([list(map(_cold, stores)) for _ in range(RUNS)], axis=0)
    yield Figure("Cold `newsieve articles` with 14 days, beside 2", many, few, 1.25)
    yield Figure("The same with 4,000-word articles, beside summaries", long, few, 1.5)
    with closing(Sieve(stores[0])) as summaries, closing(Sieve(stores[2])) as whole:
        runs = [
            [processor_milliseconds(tick, each) for each in (whole, summaries)]
            for _ in range(TICKS)
        ]
    yield Figure("A warm tick with such articles, beside summaries", *np.median(runs, axis=0), 1.5)


def _lengthened(corpus: list[Story], number: int) -> Story:
    """A story whose text goes on with others, drawn at random."""
    paragraphs, words = [corpus[number].text], 0
    for other in np.random.default_rng(-number).integers(len(corpus), size=WORDS):
        paragraphs.append(corpus[other].text)
        if (words := words + len(paragraphs[-1].split())) >= WORDS:
            break
    return Story(corpus[number].title, "\n\n".join(paragraphs))


def _filled(path: Path, stories: list[Story]) -> Path:
    """A store as a refresh leaves it, with five ticks."""
    first = datetime.now(UTC) - len(stories) * wires.BETWEEN_ARTICLES
    entries = [
        Entry(title, text, wires.link(n), None, first + n * wires.BETWEEN_ARTICLES)
        for n, (title, text) in enumerate(stories)
    ]
    with closing(Sieve(path)) as sieve:
        for feed in range(wires.FEEDS):
            url, own = f"file:///wires/{feed}.xml", tuple(entries[feed :: wires.FEEDS])
            sieve.store.feeds.subscribe([Subscription(url)])
            sieve.collector.record(Fetched(Source(url), url, f"Wire {feed}", own), url)
        sieve.collector.show_new_articles()
        found = sieve.articles(sieve.store.search.find("climate")).values()
        ticks = [article.id for article in found if "Climate" in article.title][:5]
        sieve.label(sieve.interest().id, ticks, Kind.TICK)
        assert sieve.learn() is None, "the embedding model is needed"
    return path


def _cold(store: Path) -> float:
    """The processor's milliseconds for the command."""
    before = os.times()
    command = [sys.executable, "-c", _ARTICLES, store, "articles"]
    listed = subprocess.run(command, check=True, capture_output=True).stdout
    assert listed.count(b"\n") > 5, "there are picks"
    after = os.times()
    return 1000 * (sum(after[2:4]) - sum(before[2:4]))


def tick(sieve: Sieve) -> None:
    """Tick the best pick, and make the first cards of the new ranking."""
    interest = sieve.interest()
    sieve.label(interest.id, list(picks(sieve, sieve.rank(interest)))[:1], Kind.TICK)
    rankings = [sieve.rank(interest)]
    lines = sieve.select(rankings, Query(), CARDS)[:CARDS]
    sieve.cards(lines, rankings)
