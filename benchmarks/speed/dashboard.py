"""The real server in a real browser, on stores of 20,000 and 200,000 articles."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from benchmarks.speed import wires
from benchmarks.speed.measure import Figure, Story, milliseconds
from playwright.sync_api import Browser, Page, expect, sync_playwright
from tests.browser import QUIET, Dashboard, find_browser, go_to, settle

from news import in_period
from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.store.labels import Kind
from sieves import Sieve

SMALL, LARGE = 20_000, 200_000
CLICKS, OPENINGS = 20, 5
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
SEARCHES = (
    "climate",
    "the president",
    "vaccine mandate",
    "U.S. troops",
    "opera",
    "new york",
    "tax",
)

# Clicks a card's button, and gives the milliseconds until Python's answer has been drawn.
_CLICK = """async (list, selector) => {
    const began = performance.now();
    const cards = list.querySelectorAll(selector);
    cards[0].click();
    await new Promise((done) => new MutationObserver(() => list.ariaBusy === "false" && done())
        .observe(list, { attributes: true }));
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


@dataclass
class Newsroom:
    """Publishes the corpus over and over, under new identities."""

    corpus: list[Story]
    served: wires.Wires
    a_day: int = wires.A_DAY
    newest: int = LARGE
    # Early enough that what is published during the run is never ahead of the clock.
    began: datetime = datetime.now(UTC) - timedelta(days=2)

    def fill(self, size: int, home: Path) -> None:
        """Begin a new store of so many articles, with five ticks."""
        for old in home.glob("newsieve.db*"):
            old.unlink()
        with closing(Sieve()) as sieve:
            sieve.store.feeds.subscribe(map(Subscription, self.served.urls))
            self.deliver(sieve, range(LARGE - size + 1, LARGE + 1))
            climate = sieve.store.search.find("climate change")[:5]
            sieve.store.labels.set(sieve.interest().id, climate, Kind.TICK, sieve.clock())
            # Finding the events of a large store's past would take most of the run.
            past = in_period(sieve, _LONG_AGO, self._published(LARGE - wires.A_DAY))
            sieve.store.stories.merge({}, {article: article for article in past})
            assert sieve.embed() is None, "the embedding model is needed"

    def deliver(self, sieve: Sieve, numbers: Sequence[int]) -> None:
        """Put articles straight into the store, as if they had been fetched."""
        for feed, url in enumerate(self.served.urls):
            if entries := tuple(self._entry(n) for n in numbers if n % wires.FEEDS == feed):
                sieve.collector.record(Fetched(Source(url), url, f"Wire {feed}", entries), url)
        sieve.collector.show_new_articles()
        self.newest = numbers[-1]

    def publish(self, count: int) -> None:
        self.newest += count
        self.served.publish(wires.bodies(self.corpus, self.newest, self._published))

    def _published(self, number: int) -> datetime:
        return self.began + timedelta(days=number - LARGE) / self.a_day

    def _entry(self, number: int) -> Entry:
        story = self.corpus[number % len(self.corpus)]
        return Entry(*story, wires.link(number), None, self._published(number))


def measure(corpus: list[Story], home: Path) -> Iterator[Figure | str]:
    expect.set_options(timeout=600_000)
    with wires.serving() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=list(QUIET))
        newsroom = Newsroom(corpus, served)
        with running(newsroom, SMALL, home) as server:
            opening, search = _opening_and_search(browser, server)
            yield from _ticks(browser, server, newsroom)
        with running(newsroom, LARGE, home) as server:
            large = _opening_and_search(browser, server)
            yield Figure("Opening Read with 200,000 stored, beside 20,000", large[0], opening, 1.5)
            yield Figure("A search, likewise", large[1], search, 3)


@contextmanager
def running(newsroom: Newsroom, size: int, home: Path) -> Iterator[Dashboard]:
    newsroom.fill(size, home)
    newsroom.publish(0)
    server = Dashboard()
    try:
        yield server
    finally:
        server.stop()


def open_picks(browser: Browser, server: Dashboard) -> Page:
    page = browser.new_page()
    page.set_default_timeout(600_000)
    page.goto(f"{server.entrance}&view=picks")
    page.locator(".card").first.wait_for()
    return page


def _opening_and_search(browser: Browser, server: Dashboard) -> tuple[float, float]:
    page = open_picks(browser, server)

    def reopen() -> None:
        page.reload()
        page.locator(".card").first.wait_for()

    def search() -> None:
        page.get_by_label("Search", exact=True).press("Enter")
        page.locator(".heading", has_text="found").wait_for()

    opening = median(milliseconds(reopen) for _ in range(OPENINGS))
    times = []
    for words in SEARCHES:
        settle(page)
        page.get_by_label("Search", exact=True).fill(words)
        times.append(milliseconds(search))
        page.get_by_role("link", name="Picks", exact=True).click()
        page.locator(".heading", has_text="unread").wait_for()
    page.close()
    return opening, median(times)


def tick(page: Page) -> float:
    if not page.locator(".card[data-label=''] .tick").count():
        page.keyboard.press("r")
    return float(page.locator(".list").evaluate(_CLICK, ".card[data-label=''] .tick"))


def rerun(page: Page) -> float:
    """Asking again for a text that has been read runs the whole page, and changes nothing."""
    page.locator(".card .more[aria-expanded=true]").evaluate_all(
        "all => all.forEach(b => b.click())"
    )
    return float(page.locator(".list").evaluate(_CLICK, ".card .more"))


def open_feeds(browser: Browser, server: Dashboard) -> Page:
    page = open_picks(browser, server)
    go_to(page, "Feeds")
    return page


def _ticks(browser: Browser, server: Dashboard, newsroom: Newsroom) -> Iterator[Figure | str]:
    page = open_picks(browser, server)
    rerun(page)
    reruns, ticks = np.transpose([(rerun(page), tick(page)) for _ in range(CLICKS)])
    yield from _percentiles("Tick to re-ranked list", ticks, reruns)

    feeds = open_feeds(browser, server)
    # Apart, or a rerun would do the work that new articles leave for the next tick.
    busy_ticks = _while_refreshing(partial(tick, page), feeds, newsroom)
    busy_reruns = _while_refreshing(partial(rerun, page), feeds, newsroom)
    yield from _percentiles("During a refresh of 200 changed feeds", busy_ticks, busy_reruns)
    slow = float(np.percentile(busy_ticks, 95))
    yield Figure("That 95th percentile, beside the quiet median", slow, float(np.median(ticks)), 2)
    page.close()
    feeds.close()


def _while_refreshing(click: Callable[[], float], feeds: Page, newsroom: Newsroom) -> np.ndarray:
    """Time clicks throughout some refreshes, up to the first that sees each one's articles."""
    times: list[float] = []
    with closing(Sieve()) as sieve:
        while len(times) < 2 * CLICKS:
            newsroom.publish(wires.FEEDS)
            revision = sieve.store.articles.revision()
            feeds.get_by_role("button", name="Refresh now").click()
            while sieve.store.articles.revision() == revision:
                times.append(click())
            times.append(click())
    return np.array(times)


def _percentiles(work: str, ticks: np.ndarray, reruns: np.ndarray) -> Iterator[Figure | str]:
    yield Figure(f"{work}, beside a rerun", float(np.median(ticks)), float(np.median(reruns)), 1.5)
    slow_tick, slowrerun = (np.percentile(each, 95) for each in (ticks, reruns))
    yield f"  95th percentile: {slow_tick:.0f} ms beside {slowrerun:.0f} ms"
