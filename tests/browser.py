"""The real server in a process of its own, and a real browser to drive it.

The fixtures here are loaded for all tests: ``serve()`` starts the dashboard on the test's data
folder, and ``page`` is a browser tab that fails the test if it asks any other host for anything.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MILLISECONDS = 60_000
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
BROWSER_PATHS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find_browser():
    found = [*map(shutil.which, BROWSER_NAMES), *(p for p in BROWSER_PATHS if Path(p).exists())]
    return os.environ.get("NEWSIEVE_BROWSER") or next(filter(None, found), None)


class Dashboard:
    def __init__(self, *flags, port=None, command=(sys.executable, "-m", "newsieve_dashboard")):
        self.port = port or _free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        words = [*command, "--no-browser", "--port", str(self.port), *flags]
        self.process = subprocess.Popen(words, stdout=subprocess.PIPE, text=True)
        assert any(self.url in line for line in self.process.stdout), "the server did not start"

    def stop(self):
        if self.process.returncode is not None:
            return
        self.process.send_signal(signal.SIGTERM)
        try:
            self.process.communicate(timeout=20)
        except subprocess.TimeoutExpired:
            self.process.kill()
            raise


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def settle(page):
    """Wait until the page has been drawn and every click has been acknowledged."""
    expect(page.locator(".st-key-sections .pages a").first).to_be_attached()
    expect(page.locator(".list[aria-busy=true]")).to_have_count(0)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.get_by_test_id("stException")).to_have_text([])


def go_to(page, title):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=title).click()
    settle(page)


def open_interest(page, name):
    page.get_by_role("navigation", name="Interests").get_by_role("link", name=name).click()
    settle(page)


@pytest.fixture
def serve():
    with ExitStack() as running:

        def start(*flags, **options):
            dashboard = Dashboard(*flags, **options)
            running.callback(dashboard.stop)
            return dashboard

        yield start


@pytest.fixture(scope="session")
def browser():
    path = find_browser()
    if path is None:
        refuse = pytest.fail if os.environ.get("NEWSIEVE_REQUIRE_BROWSER") else pytest.skip
        refuse("Browser tests need Chromium or Chrome; name one in NEWSIEVE_BROWSER.")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=list(QUIET))


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    strays, errors = [], []
    context.route(
        lambda url: not url.startswith("http://127.0.0.1:"),
        lambda route: (strays.append(route.request.url), route.abort()),
    )
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    context.close()
    assert not strays
    assert not errors
