"""The page on a copy of a real data folder: ``python -m benchmarks.speed.own_store FOLDER``.

The copy's feeds are paused and it has no destinations, so nothing is fetched or sent.
"""

import argparse
import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from benchmarks.speed import resources
from benchmarks.speed.dashboard import CLICKS, SEARCHES, rerun, tick
from benchmarks.speed.measure import Figure
from playwright.sync_api import Locator, Page, expect, sync_playwright
from tests.browser import QUIET, Dashboard, find_browser, go_to, open_interest, settle

from newsieve.sieve import Sieve
from newsieve.store.feeds import FeedEdit

ROUNDS = 5
# Clicks an element, and gives the milliseconds until the run that follows has been drawn.
_RUN = """async (element) => {
    const [app, began] = [document.querySelector(".stApp"), performance.now()];
    const list = document.querySelector("[class*=st-key-article_list] [data-drawn]")
        ?.shadowRoot.querySelector(".list");
    if (element.form) element.form.requestSubmit();
    else element.click();
    const turns = (node, name, value) => new Promise((done) => node && new MutationObserver(
        () => node.getAttribute(name) === value && done()
    ).observe(node, { attributeFilter: [name] }));
    // A quick run may never be shown as running.
    const ended = turns(app, "data-test-script-state", "notRunning");
    await Promise.race([ended, turns(list?.ariaBusy === "true" && list, "aria-busy", "false")]);
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def _ticks(page: Page, server: Dashboard, names: list[str]) -> Iterator[Figure]:
    for name, place in (("Today", "Today"), (names[0], "Picks")):
        open_interest(page, name)
        resources.wait_for_quiet(server)
        rerun(page)
        times = [(rerun(page), tick(page)) for _ in range(CLICKS // 2)]
        reruns, ticks = np.median(times, axis=0)
        yield Figure(f"A tick in {place}, beside a rerun", ticks, reruns, 1.5)


def _other_clicks(page: Page, server: Dashboard, names: list[str]) -> Iterator[str]:
    times: dict[str, list[float]] = {}

    def time(work: str, element: Locator) -> None:
        times.setdefault(work, []).append(element.evaluate(_RUN))
        settle(page)

    for number in range(ROUNDS):
        time("Opening Today", page.locator(".interests a:visible").first)
        time("A thread", page.locator("[data-action=thread]").nth(number))
        time("Another interest", page.get_by_role("link", name=names[number % len(names)]).first)
        time("The week's briefing", page.locator(".st-key-week button"))
        page.get_by_role("button", name="Close").click()
        settle(page)
        time("Everything", page.get_by_role("link", name="Everything", exact=True))
        page.get_by_role("searchbox").fill(SEARCHES[number])
        time("A search", page.get_by_role("searchbox"))
        time("Feeds", page.locator(".pages a:visible").last)
    go_to(page, "Read")
    for work, taken in times.items():
        yield f"{work:<58}{median(taken):8.0f} ms, and at most {max(taken):.0f} ms"


def _rest(page: Page, server: Dashboard, _: list[str]) -> Iterator[Figure]:
    resources.visit_every_page(page, server)
    yield resources.memory("Memory after every page", server)
    page.reload()
    settle(page)
    with_tab = resources.idle_minute(server)
    page.close()
    yield Figure(
        "An idle minute with a tab, beside none", with_tab, resources.idle_minute(server), 2
    )


PARTS = {"ticks": _ticks, "clicks": _other_clicks, "rest": _rest}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a data folder that no Newsieve has open")
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    expect.set_options(timeout=600_000)
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        private = shutil.ignore_patterns("access*", "*destinations*")
        shutil.copytree(arguments.folder, home, ignore=private, dirs_exist_ok=True)
        os.environ["NEWSIEVE_HOME"] = home
        with closing(Sieve()) as sieve:
            sieve.edit_feeds([feed.id for feed in sieve.feeds()], FeedEdit(paused=True))
            names = [interest.name for interest in sieve.interests()]
        browser = playwright.chromium.launch(executable_path=find_browser(), args=list(QUIET))
        page, server = browser.new_page(), Dashboard()
        try:
            page.set_default_timeout(600_000)
            page.goto(server.entrance)
            page.locator(".card").first.wait_for()
            resources.wait_for_quiet(server)
            for name in arguments.only or PARTS:
                for figure in PARTS[name](page, server, names):
                    print(figure, flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
