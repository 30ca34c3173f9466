"""The real server, with a password."""

import json
import re
import socket

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from browser import PATIENCE_MILLISECONDS, QUIET, ForkedDashboard, find_browser, settle
from devices import PASSWORD
from news import sample_week_ending_now, tick_topic
from newsieve.exchange.access import Access
from processes import until
from sieves import Sieve

# This writes down the routes that Streamlit finally assembles.
LISTING_ROUTES = """
import json, pathlib
from starlette.applications import Starlette
listing, build = pathlib.Path({listing!r}), Starlette.__init__
def record(self, **arguments):
    build(self, **arguments)
    listing.write_text(json.dumps([(type(r).__name__, r.path) for r in self.routes]))
Starlette.__init__ = record
"""
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
OPEN = {"/sign-in", "/accounts/ClientLogin"}


@pytest.fixture
def reader():
    sieve = Sieve()
    sample_week_ending_now(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    yield sieve
    sieve.close()


def test_every_route_but_the_sign_in_needs_the_password(reader, expose, credentials, tmp_path):
    listing = tmp_path / "routes.json"
    server = expose(prelude=LISTING_ROUTES.format(listing=str(listing)))
    with server.client() as client:
        assert client.get("/").status_code == 401
    routes = json.loads(listing.read_text())
    paths = {re.sub(r"\{.*?\}", "x", path) or "/" for _, path in routes}
    assert {"/", "/picks.atom", "/password", "/media/x", "/_stcore/stream"} <= paths
    disguised = {f"{path}{tail}" for path in OPEN for tail in ("/", "/%2e%2e/picks.atom", "%0a")}
    with server.client(cookies={"newsieve_session": "owner.forged"}) as client:
        for path in (paths - OPEN) | disguised | {"/index.html", "/favicon.png", "/feeds"}:
            assert {client.request(each, path).status_code for each in METHODS} == {401}, path
        for path in OPEN:
            assert not any(client.request(each, path).is_success for each in METHODS), path
            for kind in ("multipart/form-data; boundary=x", "multipart/form-data", "text/plain"):
                broken = client.post(path, content=b"\xff--", headers={"Content-Type": kind})
                assert broken.is_client_error
        with socket.create_connection(("127.0.0.2", server.port)) as cut_short:
            form = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 9"
            cut_short.sendall(
                f"POST /sign-in HTTP/1.1\r\nHost: localhost\r\n{form}\r\n\r\n".encode()
            )
        for path in [path for kind, path in routes if kind == "WebSocketRoute"]:
            with pytest.raises(InvalidStatus, match="403"):
                connect(server.url.replace("http", "ws") + path, proxy=None)

        atom = f"/picks.atom?token={credentials.atom_token}"
        assert "<entry>" in client.get(atom).text
        Access().renew_atom_token()
        assert client.get(atom).status_code == 401
    with server.client() as client:
        assert client.post("/sign-in", data={"password": PASSWORD}).status_code == 303
        assert all(client.get(path).is_success for path in ("/", "/picks.atom", "/favicon.png"))


def test_an_app_gets_the_readers_own_store_while_the_demo_is_shown(reader, expose, credentials):
    headers = {"Authorization": f"GoogleLogin auth={credentials.api_token}"}
    with expose("--demo").client(headers=headers) as app:
        listed = app.get("/reader/api/0/subscription/list").json()["subscriptions"]
    assert [each["id"] for each in listed] == ["feed/today", f"feed/{reader.interest().uid.hex}"]


def test_a_phone_signs_in_ticks_and_is_signed_out(reader, expose, credentials, browser):
    server, errors = expose("--allow-host", "news.test"), []
    url = f"http://news.test:{server.port}"
    # Only under a name is loopback as insecure as a home network, where some browser APIs are off.
    flags = [*QUIET, "--no-proxy-server", "--host-resolver-rules=MAP news.test 127.0.0.2"]
    with browser.browser_type.launch(executable_path=find_browser(), args=flags) as phone:
        page = phone.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(url)
        assert not page.evaluate("isSecureContext")
        for typed in ("a wrong one", PASSWORD):
            page.get_by_label("Password").fill(typed)
            page.get_by_role("button", name="Sign in").tap()
            if typed != PASSWORD:
                expect(page.get_by_role("alert")).to_have_text("That is not the password.")
        page.locator("article .tick[aria-pressed=false]").first.tap()
        until(lambda: len(reader.feedback(reader.interest()).ticks) == 6)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390

        page.goto(f"{url}/feeds")
        page.get_by_role("tab", name="Settings").tap()
        page.get_by_role("button", name="Revoke the Atom addresses").tap()
        renewed = until(lambda: {Access().credentials().atom_token} - {credentials.atom_token})
        expect(page.get_by_text(f"token={renewed.pop()}")).to_have_count(2)
        page.get_by_role("button", name="Sign out everywhere").tap()
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        assert "token=" not in page.content()
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.get_by_role("tab", name="Settings")).to_be_visible()
    assert not errors


def test_a_signed_out_tab_goes_to_the_sign_in_and_keeps_its_tick(reader, serve, page):
    first = serve()
    page.goto(f"{first.url}/?view=picks")
    settle(page)
    first.stop()
    page.locator("article .tick[aria-pressed=false]").first.click()
    Access().sign_out_everywhere()
    second = ForkedDashboard(port=first.port)
    try:
        page.get_by_label("Address with its key").fill(second.entrance)
        assert len(reader.feedback(reader.interest()).ticks) == 5
        page.keyboard.press("Enter")
        until(lambda: len(reader.feedback(reader.interest()).ticks) == 6)
        assert "view=picks" in page.url
    finally:
        second.stop()


def test_the_settings_set_a_password(reader, serve, page):
    page.goto(serve().url + "/feeds")
    page.get_by_role("tab", name="Settings").click()
    page.get_by_role("link", name="Set a password").click()
    for label in ("New password", "Repeat it"):
        page.get_by_label(label).fill(PASSWORD)
    page.get_by_role("button", name="Set a password").click()
    expect(page.get_by_role("heading")).to_have_text("The password is set")
    page.get_by_role("link", name="Back to Newsieve").click()
    settle(page)
    assert Access().credentials().has_password(PASSWORD)
