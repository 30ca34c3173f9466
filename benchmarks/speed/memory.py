"""The server's memory over many ticks and refreshes, with the usual news and ten times as much."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from benchmarks.speed import wires
from benchmarks.speed.dashboard import Newsroom, open_feeds, open_picks, running, tick
from benchmarks.speed.measure import Figure, Story
from playwright.sync_api import Browser, expect, sync_playwright
from tests.browser import QUIET, Dashboard, find_browser

DAYS = 15
TICKS_IN_A_ROUND, REFRESHES_A_DAY = 5, 50
# Articles a day, rounds of a refresh and some ticks, and the megabytes that they may take.
LOADS = ((2000, 50, 550), (20_000, 10, 2000))


def measure(corpus: list[Story], home: Path) -> Iterator[Figure | str]:
    expect.set_options(timeout=600_000)
    with wires.serving() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=list(QUIET))
        for a_day, rounds, allowed in LOADS:
            newsroom = Newsroom(corpus, served, a_day)
            with running(newsroom, DAYS * a_day, home) as server:
                sizes, ticks = np.transpose(list(_use(browser, server, newsroom, rounds)))
            yield Figure(f"Memory at {a_day:,} articles a day", np.median(sizes), allowed, 1, "MB")
            fifths = ", ".join(f"{np.median(part):.0f}" for part in np.array_split(sizes, 5))
            yield f"  By fifths {fifths}; most {max(sizes):.0f}. A tick: {np.median(ticks):.0f} ms"


def _use(
    browser: Browser, server: Dashboard, newsroom: Newsroom, rounds: int
) -> Iterator[tuple[float, float]]:
    """Yield the server's resident megabytes after each tick, and the tick's milliseconds."""
    command = ["ps", "-o", "rss=", "-p", str(server.process.pid)]
    with open_picks(browser, server) as page, open_feeds(browser, server) as feeds:
        for _ in range(rounds):
            newsroom.publish(newsroom.a_day // REFRESHES_A_DAY)
            feeds.get_by_role("button", name="Refresh now").click()
            for _ in range(TICKS_IN_A_ROUND):
                took = tick(page)
                yield int(subprocess.check_output(command)) / 1024, took
