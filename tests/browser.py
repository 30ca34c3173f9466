"""The real server in a process of its own, and a real browser to drive it.

The fixtures here are loaded for all tests: ``serve()`` starts the dashboard on the test's data
folder, and ``page`` is a browser tab that fails the test if it asks any other host for anything.
``serve()`` signs that tab in. Any other client gets in by visiting the dashboard's ``entrance``.
"""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from random import SystemRandom

import pytest
from playwright.sync_api import expect, sync_playwright

from newsieve.exchange.access import Access
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.sign_in import COOKIE
from processes import COMMAND, run_command, start, until

PATIENCE_MILLISECONDS = 60_000
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
BROWSER_PATHS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
# This stops a stray request in the browser, which is far quicker than intercepting every one.
LOOPBACK_ONLY = ("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*")
_PORTS = iter(SystemRandom().sample(range(11_000, 32_000), 5_000))


def find_browser():
    found = [*map(shutil.which, BROWSER_NAMES), *(p for p in BROWSER_PATHS if Path(p).exists())]
    return os.environ.get("NEWSIEVE_BROWSER") or next(filter(None, found), None)


class Dashboard:
    def __init__(self, *flags, port=None, command=COMMAND):
        self.port = port or _free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.entrance = Hosts().url(self.port, Access().credentials().key)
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


class ForkedDashboard:
    """The same server, in a process that has its libraries loaded already."""

    address = "127.0.0.1"

    def __init__(self, *flags, port=None, outputs=(), prelude=""):
        self.port = port or _free_port()
        self.url = f"http://{self.address}:{self.port}"
        self.entrance = Hosts().url(self.port, Access().credentials().key)
        words = ["--no-browser", "--port", str(self.port), *flags]
        self._process = start(run_command, words, dict(os.environ), outputs, prelude)
        until(self._is_listening)

    def _is_listening(self):
        assert self._process.is_alive(), "the server did not start"
        with socket.socket() as probe:
            return probe.connect_ex((self.address, self.port)) == 0

    def stop(self):
        self._process.terminate()
        self._process.join(20)
        has_stopped = not self._process.is_alive()
        self._process.kill()
        assert has_stopped


def _free_port():
    """Return a port that no earlier test had, from below those that the system hands out."""
    while True:
        port = next(_PORTS)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def settle(page):
    """Wait until the page has been drawn and every click has been acknowledged."""
    # Each try of an ``expect`` that fails walks the whole page for its report. These waits do not.
    page.locator(".st-key-sections .pages a").first.wait_for(state="attached")
    page.locator(".list[aria-busy=true]").wait_for(state="detached")
    page.locator(".stApp[data-test-script-state=notRunning]").wait_for(state="attached")
    expect(page.get_by_test_id("stException")).to_have_text([])


def go_to(page, title):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=title).click()
    settle(page)


def open_interest(page, name):
    page.get_by_role("navigation", name="Interests").get_by_role("link", name=name).click()
    settle(page)


@pytest.fixture
def serve(request):
    with ExitStack() as running:

        def launch(*flags, **options):
            dashboard = (Dashboard if "command" in options else ForkedDashboard)(*flags, **options)
            running.callback(dashboard.stop)
            if "page" in request.fixturenames:
                session = {"name": COOKIE, "value": Access().credentials().new_session()}
                request.getfixturevalue("page").context.add_cookies(
                    [session | {"url": dashboard.url}]
                )
            return dashboard

        yield launch


@pytest.fixture(scope="session")
def browser():
    path = find_browser()
    if path is None:
        refuse = pytest.fail if os.environ.get("NEWSIEVE_REQUIRE_BROWSER") else pytest.skip
        refuse("Browser tests need Chromium or Chrome; name one in NEWSIEVE_BROWSER.")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    flags = [*QUIET, *LOOPBACK_ONLY, "--disable-gpu"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def window(browser):
    """The one window of all tests, which a blank tab holds open. A new one takes a second."""
    context = browser.new_context(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    context.new_page()
    return context


@pytest.fixture
def page(window):
    """A new tab. Each server has its own port, so no test sees what another's page has stored."""
    requests, errors = [], []

    def note(request):
        requests.append(request.url)

    window.on("request", note)
    page = window.new_page()
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    for tab in window.pages[1:]:
        tab.close()
    window.remove_listener("request", note)
    window.clear_cookies()
    own = ("http://127.0.0.1:", "blob:http://127.0.0.1:", "data:")
    assert not [url for url in requests if not url.startswith(own)]
    assert not errors
