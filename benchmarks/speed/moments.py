"""The moments that a warm tick says nothing of: an arrival, many interests, and the start."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import numpy as np
from benchmarks.speed import wires
from benchmarks.speed.dashboard import SMALL, Newsroom, open_picks, running, tick
from benchmarks.speed.measure import Figure, Story, milliseconds
from playwright.sync_api import Browser, Page, expect, sync_playwright
from tests.browser import QUIET, Dashboard, find_browser

from newsieve.store.labels import Kind
from sieves import Sieve

ARRIVALS, CLICKS, STARTS = 15, 20, 5
SUBJECTS = "election vaccine museum opera football police school bank movie novel china"


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    expect.set_options(timeout=600_000)
    with wires.serving() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=list(QUIET))
        newsroom = Newsroom(corpus, served)
        with running(newsroom, SMALL, home) as server, closing(Sieve()) as sieve:
            page = open_picks(browser, server)
            alone = _warm_tick(page, sieve)
            for subject in SUBJECTS.split():
                ticks = sieve.store.search.find(subject)[:5]
                sieve.label(sieve.create_interest(subject).id, ticks, Kind.TICK)
            yield Figure(
                "A tick with 12 interests, beside one", _warm_tick(page, sieve), alone, 1.5
            )
            page.close()
        with closing(Sieve()) as sieve:
            yield _arrival(sieve, newsroom)
            sieve.today()
        (home / "empty.py").write_text("import streamlit as st\n\nst.text('Nothing')\n")
        starts = [(_own_start(browser), _empty_start(browser, home)) for _ in range(STARTS)]
        yield Figure("Start to the first card, beside an empty app", *np.median(starts, axis=0), 2)


def _warm_tick(page: Page, sieve: Sieve) -> float:
    tick(page)
    while sieve.awaits_verdicts():
        time.sleep(0.5)
    return median(tick(page) for _ in range(CLICKS))


def _arrival(sieve: Sieve, newsroom: Newsroom) -> Figure:
    interest, times = sieve.interest(), []

    def rank() -> object:
        return sieve.rank(interest).picked

    sieve.learn()
    for article in sieve.store.search.find("weather")[:ARRIVALS]:
        sieve.label(interest.id, [article], Kind.TICK)
        warm = milliseconds(rank)
        newsroom.deliver(sieve, [newsroom.newest + 1])
        times.append((milliseconds(rank), warm))
    return Figure("Ranking after one new article, beside a warm tick", *np.median(times, axis=0), 2)


def _own_start(browser: Browser) -> float:
    began, server = time.perf_counter(), Dashboard()
    try:
        return _shown(browser, server.entrance, ".card") - 1000 * began
    finally:
        server.stop()


def _empty_start(browser: Browser, home: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-u", "-m", "streamlit", "run", str(home / "empty.py")]
    flags = ["--server.headless=true", "--browser.gatherUsageStats=false"]
    flags += ["--server.address=127.0.0.1", f"--server.port={port}"]
    began, url = time.perf_counter(), f"http://127.0.0.1:{port}"
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any(url in line for line in server.stdout)
            return _shown(browser, url, "[data-testid=stText]") - 1000 * began
        finally:
            server.kill()


def _shown(browser: Browser, url: str, selector: str) -> float:
    """Return the time in milliseconds at which a new tab shows an element."""
    with browser.new_page() as page:
        page.goto(url)
        page.locator(selector).first.wait_for(timeout=600_000)
        return 1000 * time.perf_counter()
