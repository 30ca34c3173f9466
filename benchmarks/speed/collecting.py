"""A first refresh, a refresh with no news, and the time that the command takes to start.

``python -m benchmarks.speed.collecting LIST`` times the feeds of an OPML list beside Newsboat.
"""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import feedparser
import numpy as np
from benchmarks.speed import wires
from benchmarks.speed.measure import Figure, Story, milliseconds

from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.opml import read_opml
from sieves import Sieve

RUNS = 3
NEWSIEVE = Path(sys.executable).with_name("newsieve")


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    feeds = wires.latest(corpus)
    with wires.serving() as served:
        served.publish(feeds)
        runs = [_refreshes(home / f"refresh-{n}.db", served.urls, feeds) for n in range(RUNS)]
        if shutil.which("newsboat"):
            yield beside_newsboat(served.urls)
    first, unchanged, parsing = np.median(runs, axis=0)
    yield Figure("First refresh of 200 x 50, beside feedparser", first, parsing, 1.5)
    yield Figure("A refresh that is all 304, beside the first", unchanged, first, 0.1)

    commands = (
        [NEWSIEVE, "--help"],
        [sys.executable, "-c", "import sklearn.svm"],
    )
    run = partial(subprocess.run, check=True, capture_output=True)
    starts = np.median([[milliseconds(run, c) for c in commands] for _ in range(RUNS)], axis=0)
    yield Figure("newsieve --help, beside importing sklearn.svm", *starts, 0.5)


def beside_newsboat(urls: list[str]) -> Figure:
    ours, theirs = np.median([_reloads(urls) for _ in range(RUNS)], axis=0)
    return Figure("The first newsieve refresh, beside Newsboat's reload", ours, theirs, 0.7)


def _reloads(urls: list[str]) -> list[float]:
    with TemporaryDirectory() as home:
        listed = Path(home, "urls")
        listed.write_text("\n".join(urls), encoding="utf-8")
        env = os.environ | {"NEWSIEVE_HOME": home}
        run = partial(subprocess.run, check=True, capture_output=True, env=env)
        run([NEWSIEVE, "import", listed])
        reload = ["newsboat", "-u", listed, "-c", Path(home, "cache.db"), "-x", "reload"]
        return [
            milliseconds(run, [NEWSIEVE, "refresh"]),
            milliseconds(partial(run, reload, env=env | {"HOME": home})),
        ]


def _refreshes(path: Path, urls: list[str], feeds: list[bytes]) -> list[float]:
    with closing(Sieve(path)) as sieve:
        sieve.store.feeds.subscribe(map(Subscription, urls))
        first = milliseconds(sieve.refresh)
        assert sum(1 for _ in sieve.store.articles.all()) == wires.FEEDS * wires.ITEMS
        revision = sieve.store.articles.revision()
        unchanged = milliseconds(partial(sieve.refresh, force=True))
        assert sieve.store.articles.revision() == revision
    return [
        first,
        unchanged,
        milliseconds(lambda: [feedparser.parse(io.BytesIO(f)) for f in feeds]),
    ]


if __name__ == "__main__":
    feeds = read_opml(Path(sys.argv[1]).read_bytes()).subscriptions
    print(beside_newsboat([feed.url for feed in feeds]))
