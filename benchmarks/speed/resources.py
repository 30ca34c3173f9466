"""The server's processor time while it is idle, and its memory. Both are read from /proc."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import wires
from benchmarks.speed.dashboard import Newsroom, open_feeds, open_picks, running, tick
from benchmarks.speed.measure import Figure, Story
from playwright.sync_api import Page, expect, sync_playwright
from tests.browser import QUIET, Dashboard, find_browser, go_to

from newsieve_dashboard.server.interpreter import TRIM_SECONDS
from newsieve_dashboard.ui.navigation import ICONS

DAYS, ROUNDS, TICKS_IN_A_ROUND, REFRESHES_A_DAY = 14, 5, 3, 50
MEGABYTES_ALLOWED = 500
QUIET_MILLISECONDS = 100


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    expect.set_options(timeout=600_000)
    with wires.serving() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=list(QUIET))
        newsroom = Newsroom(corpus, served)
        with running(newsroom, DAYS * newsroom.a_day, home) as server:
            with open_picks(browser, server) as page:
                with_tab = idle_minute(server)
                visit_every_page(page, server)
                yield memory("Memory after every page", server)
                with open_feeds(browser, server) as feeds:
                    for _ in range(ROUNDS):
                        newsroom.publish(newsroom.a_day // REFRESHES_A_DAY)
                        feeds.get_by_role("button", name="Refresh now").click()
                        for _ in range(TICKS_IN_A_ROUND):
                            tick(page)
                        wait_for_quiet(server)
                yield memory("And after refreshes and ticks", server)
            yield Figure("An idle minute with a tab, beside none", with_tab, idle_minute(server), 2)


def visit_every_page(page: Page, server: Dashboard) -> None:
    for title in reversed(ICONS):
        go_to(page, title)
        wait_for_quiet(server)


def memory(work: str, server: Dashboard) -> Figure:
    time.sleep(TRIM_SECONDS)
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return Figure(work, pages * os.sysconf("SC_PAGESIZE") / 2**20, MEGABYTES_ALLOWED, 1, "MB")


def idle_minute(server: Dashboard) -> float:
    wait_for_quiet(server)
    return _work_during(60, server)


def wait_for_quiet(server: Dashboard) -> None:
    while _work_during(3, server) > QUIET_MILLISECONDS:
        pass


def _work_during(seconds: float, server: Dashboard) -> float:
    """Return the processor's milliseconds that the server uses in a span of time."""

    def used() -> int:
        return sum(map(int, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))

    before = used()
    time.sleep(seconds)
    return 1000 * (used() - before) / os.sysconf("SC_CLK_TCK")
