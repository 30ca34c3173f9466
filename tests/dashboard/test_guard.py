"""The guard and the sign-in, around a stand-in for Streamlit."""

import asyncio
import json
import time

import httpx
import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from devices import PASSWORD
from newsieve.base.jobs import spawn
from newsieve.exchange import access
from newsieve.exchange.access import ACCESS_FILE, SESSION_LENGTH, Access
from newsieve_dashboard.server import guard, guesses
from newsieve_dashboard.server.guard import Guard
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.sign_in import SignIn

OWN = "http://127.0.0.1:8501"
PROXIED = Hosts.parse("127.0.0.1", ["News.example:8443"])
NEW = {"new": "another password", "again": "another password"}


@pytest.fixture(autouse=True)
def quick_hash(monkeypatch):
    monkeypatch.setattr(access, "COST", (2, 1, 1))


def application(hosts):
    async def echo(websocket):
        await websocket.accept()
        async for text in websocket.iter_text():
            await websocket.send_text(text)

    routes = [
        *SignIn(Access(), hosts, guesses.Guesses()).routes(),
        WebSocketRoute("/", echo),
        Route("/{path:path}", lambda _: PlainTextResponse("in")),
    ]
    return Starlette(routes=routes, middleware=[Middleware(Guard, hosts, Access())])


def visitor(hosts=PROXIED, url=OWN):
    return TestClient(application(hosts), url, follow_redirects=False)


def signed_in(hosts=PROXIED):
    client = visitor(hosts)
    assert client.post("/sign-in", data={"password": PASSWORD}).status_code == 303
    assert client.get("/").text == "in"
    return client


@pytest.mark.parametrize(
    ("address", "host", "own"),
    [
        ("127.0.0.1", "news.EXAMPLE", True),
        ("127.0.0.1", "news.example.rebound.example", False),
        ("127.0.0.1", "news.example:1@rebound.example", False),
        ("127.0.0.1", "192.0.2.7:8501", False),
        ("192.0.2.7", "192.0.2.7:8501", True),
        ("0.0.0.0", "192.0.2.7:8501", True),
        ("0.0.0.0", "rebound.example:8501", False),
        ("[::]", "[2001:db8::7]:8501", True),
        ("0.0.0.0", "", False),
    ],
)
def test_the_hosts_that_are_answered(address, host, own):
    assert Hosts.parse(address, ["news.example"]).answers_to(host) == own


@pytest.mark.parametrize(
    ("url", "origin", "secure"),
    [
        (OWN, OWN, False),
        ("https://news.example", "https://news.example", True),
        # The proxy did not say that it had used HTTPS.
        ("http://news.example", "https://news.example", True),
    ],
)
def test_the_cookie(credentials, url, origin, secure):
    answer = visitor(url=url).post(
        "/sign-in", data={"password": PASSWORD}, headers={"Origin": origin}
    )
    flags = set(answer.headers["set-cookie"].split("; "))
    assert {"HttpOnly", "SameSite=lax"} <= flags
    assert ("Secure" in flags) == secure


@pytest.mark.parametrize("origin", ["null", "http://news.example", "https://elsewhere.example"])
def test_no_other_site_can_post_a_form(credentials, origin):
    client = visitor(url="https://news.example")
    answer = client.post("/sign-in", data={"password": PASSWORD}, headers={"Origin": origin})
    assert (answer.status_code, answer.cookies) == (403, {})


@pytest.mark.parametrize(
    "away", ["https://a.example", "//a.example", "/\\a.example", "/\t/a.example"]
)
def test_signing_in_never_leads_to_another_site(credentials, away):
    target = (
        visitor().post("/sign-in", data={"password": PASSWORD, "next": away}).headers["location"]
    )
    assert target[0] == "/"
    assert target[1] not in "/\\\t"


def test_a_session_expires_and_each_token_opens_only_its_own_door(credentials, monkeypatch):
    tokens = (credentials.api_token, credentials.atom_token, credentials.new_session())
    for token, door in zip(tokens, ("/reader/api/0/token", "/picks.atom", "/"), strict=True):
        headers = {
            "Authorization": f"GoogleLogin auth={token}",
            "Cookie": f"newsieve_session={token}",
        }
        opened = {
            path
            for path in ("/", "/picks.atom", "/reader/api/0/token")
            if visitor().get(path, params={"token": token}, headers=headers).is_success
        }
        assert opened == ({"/", "/picks.atom"} if door == "/" else {door})
    later = time.time() + SESSION_LENGTH.total_seconds() + 5
    monkeypatch.setattr(time, "time", lambda: later)
    assert not credentials.has_session(tokens[-1])


def test_a_new_password_ends_every_session_and_token_and_an_open_socket(credentials):
    owner, other = signed_in(), signed_in()
    with other.websocket_connect("ws://127.0.0.1:8501/") as socket:
        socket.send_text("before")
        assert socket.receive_text() == "before"
        assert "current password" in owner.post("/password", data=NEW).text
        assert "differ" in owner.post("/password", data={"password": PASSWORD, "new": "x"}).text
        assert owner.post("/password", data={"password": PASSWORD, **NEW}).status_code == 303
        socket.send_text("after")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
    assert (owner.get("/").status_code, other.get("/").status_code) == (200, 401)
    assert not Access().credentials().has_api_token(credentials.api_token)
    assert not Access().credentials().has_atom_token(credentials.atom_token)


def test_an_idle_socket_is_closed_once_it_is_signed_out(credentials, monkeypatch):
    monkeypatch.setattr(guard, "RECHECK_SECONDS", 0.01)
    with signed_in().websocket_connect("ws://127.0.0.1:8501/") as socket:
        Access().sign_out_everywhere()
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()


def test_an_exposed_server_never_falls_open(credentials, home):
    client = signed_in()
    removal = {"password": PASSWORD, "remove": ""}
    assert "needs a password" in client.post("/password", data=removal).text
    owner = signed_in(Hosts())
    assert owner.post("/password", data=removal).status_code == 303
    assert (owner.get("/").text, visitor(Hosts()).get("/").status_code) == ("in", 401)
    assert client.get("/").status_code == client.post("/password", data=NEW).status_code == 403
    assert "newsieve password" in visitor(Hosts()).post("/accounts/ClientLogin").text
    (home / ACCESS_FILE).write_text(credentials.model_dump_json()[:-5])
    damaged = visitor(Hosts()).get("/")
    assert (damaged.status_code, "newsieve password" in damaged.text) == (503, True)


def test_with_no_password_only_the_key_lets_a_browser_in():
    key, stranger, owner = Access().credentials().key, visitor(Hosts()), visitor(Hosts())
    for path in ("/", "/?key=", "/?key=wrong", "/picks.atom", "/picks.atom?token=", "/password"):
        refusal = stranger.get(path, headers={"Accept": "text/html"})
        assert (refusal.status_code, "newsieve address" in refusal.text) == (401, True)
    assert stranger.post("/password", data=NEW).status_code == 401
    assert stranger.post("/sign-in", data={"password": ""}).status_code == 401
    with pytest.raises(WebSocketDisconnect), stranger.websocket_connect("ws://127.0.0.1:8501/"):
        pass
    assert owner.get(f"/feeds?key={key}&q=a+b").headers["location"] == "/feeds?q=a+b"
    assert owner.get("/").text == "in"
    pasted = {"password": f"Newsieve is at {OWN}/?key={key} "}
    assert stranger.post("/sign-in", data=pasted).status_code == 303
    Access().set_password(PASSWORD)
    assert owner.get(f"/?key={key}").status_code == 401


def test_one_browser_stays_signed_in_to_two_data_folders(tmp_path, monkeypatch):
    cookies, clients = httpx.Cookies(), []
    for folder in ("work", "private"):
        monkeypatch.setenv("NEWSIEVE_HOME", str(tmp_path / folder))
        clients.append(client := TestClient(application(Hosts()), OWN, cookies=cookies.jar))
        client.get(f"/?key={Access().credentials().key}")
    assert [client.get("/").text for client in clients] == ["in", "in"]


def test_signing_out_everywhere_ends_browsers_apps_and_atom_but_keeps_the_password(credentials):
    client = signed_in()
    Access().sign_out_everywhere()
    app = {"Authorization": f"GoogleLogin auth={credentials.api_token}"}
    for path in ("/", "/reader/api/0/token", f"/picks.atom?token={credentials.atom_token}"):
        assert client.get(path, headers=app).status_code == 401
    signed_in()


@pytest.mark.parametrize("value", ["", " ", None])
@pytest.mark.parametrize("secret", ["session_key", "api_token", "atom_token", "scrypt"])
def test_a_file_with_an_empty_secret_lets_nobody_in(credentials, home, secret, value):
    (home / ACCESS_FILE).write_text(json.dumps(credentials.model_dump() | {secret: value}))
    for path in ("/", "/reader/api/0/token", "/picks.atom"):
        assert visitor(Hosts()).get(path).status_code in (401, 503)


def test_a_large_form_is_refused(credentials):
    assert visitor().post("/sign-in", data={"password": "x" * 20_000}).status_code == 413


def test_wrong_guesses_slow_their_own_address_and_lock_nobody_out(credentials, monkeypatch):
    app, delays, sleep = application(PROXIED), [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: delays.append(seconds) or sleep(0))

    async def guess(address, password):
        transport = httpx.ASGITransport(app, client=(address, 1))
        async with httpx.AsyncClient(transport=transport, base_url=OWN) as client:
            return (await client.post("/sign-in", data={"password": password})).status_code

    async def scenario():
        assert {await guess(f"2001:db8::{n}", "wrong") for n in range(7)} == {401}
        assert [await guess(each, PASSWORD) for each in ("192.0.2.1", "2001:db8::9")] == [303] * 2
        assert await guess("2001:db8::9", PASSWORD) == 303
        assert delays == [0, 0, 0, 1, 2, 5, 5, 0, 5, 0]
        burst = await asyncio.gather(*(guess("192.0.2.2", "wrong") for _ in range(10)))
        assert sorted(burst) == [401] * 4 + [429] * 6

    # A browser test leaves an event loop running on the main thread.
    spawn(lambda: asyncio.run(scenario())).result()
