import subprocess
import sys
from contextlib import closing

import feedparser
import httpx
import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from browser import _free_port
from news import sample_week_ending_now, tick_topic, topic_of
from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.exchange.access import Access
from newsieve_dashboard.server.guard import Guard
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.serve import CONFIG
from processes import COMMAND, newsieve, until
from sieves import Sieve

OWN = "127.0.0.1:8501"
FOREIGN = [
    {"Host": "rebound.example:8501"},
    {"Host": "127.0.0.1.rebound.example"},
    {"Host": OWN, "Origin": "https://elsewhere.example"},
    {"Host": OWN, "Origin": "http://127.0.0.1:9999"},
    {"Host": OWN, "Origin": f"https://{OWN}"},
    {"Host": OWN, "Origin": "null"},
]


@pytest.fixture
def guarded(home):
    """The guard around a stand-in, since Streamlit goes online if a foreign Origin reaches it."""

    async def socket(websocket):
        await websocket.accept()
        await websocket.send_text("in")

    routes = [Route("/", lambda _: PlainTextResponse("in")), WebSocketRoute("/", socket)]
    app = Starlette(routes=routes, middleware=[Middleware(Guard, Hosts(), Access())])
    return TestClient(app, cookies={"newsieve_session": Access().credentials().new_session()})


@pytest.mark.parametrize("headers", FOREIGN)
def test_other_hosts_and_origins_are_refused(guarded, headers):
    assert guarded.get("/", headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), guarded.websocket_connect("/", headers=dict(headers)):
        pass


@pytest.mark.parametrize("host", [OWN, "localhost:8501"])
def test_the_dashboards_own_pages_are_let_in(guarded, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert guarded.get("/", headers=headers).text == "in"
    with guarded.websocket_connect("/", headers=headers) as socket:
        assert socket.receive_text() == "in"


def test_the_real_server_is_guarded_and_serves_each_interests_picks(serve):
    with closing(Sieve()) as sieve, httpx.Client(trust_env=False, timeout=60) as client:
        sample_week_ending_now(sieve)
        tick_topic(sieve, sieve.interest(), "energy")
        football = sieve.create_interest("Cups & leagues")
        tick_topic(sieve, football, "football")
        dashboard = serve()
        assert client.get(f"{dashboard.url}/picks.atom").status_code == 401
        client.get(dashboard.entrance)

        def picks(**query):
            feed = feedparser.parse(client.get(f"{dashboard.url}/picks.atom", params=query).text)
            assert (feed.version, feed.bozo) == ("atom10", False)
            return {entry.title: entry.id for entry in feed.entries}

        assert topic_of(next(iter(picks()))) == "energy"
        before = picks(interest=football.name)
        assert topic_of(next(iter(before))) == "football"
        tick_topic(sieve, football, "football", 6)
        sieve.edit_interest(football.id, name="Football")
        after = picks(interest="Football")
        assert len(before.items() & after.items()) == len(before.keys() & after.keys()) > 5

        assert picks(id=football.uid.hex) == after

        assert client.get(f"{dashboard.url}/picks.atom?id=0123").status_code == 404
        unknown = client.get(f"{dashboard.url}/picks.atom?interest=Owls")
        assert (unknown.status_code, "Owls" in unknown.text) == (404, True)
        for path in ("/", "/picks.atom"):
            assert client.get(dashboard.url + path, headers=FOREIGN[0]).status_code == 403
        assert "img-src 'self'" in client.get(dashboard.url).headers["Content-Security-Policy"]

    command = [sys.executable, "-m", "newsieve_dashboard", "--port", str(dashboard.port)]
    second = subprocess.run([*command, "--no-browser"], capture_output=True, text=True)
    assert (second.returncode, "--port" in second.stderr) == (1, True)


def test_settings_for_other_streamlit_apps_change_nothing(serve, tmp_path, monkeypatch):
    settings = {"me": 'baseUrlPath = "app"', "work": 'sslCertFile = "a.pem"\nsslKeyFile = "b.pem"'}
    for folder, lines in settings.items():
        (tmp_path / folder / ".streamlit").mkdir(parents=True)
        (tmp_path / folder / ".streamlit" / "config.toml").write_text(f"[server]\n{lines}\n")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "other")
    with closing(Sieve()) as sieve:
        sieve.prefer(left_demo=True)
    entrance = serve(command=COMMAND).entrance
    assert httpx.get(entrance, trust_env=False, timeout=60, follow_redirects=True).is_success


def test_the_printed_address_outlasts_a_restart_and_the_opened_one_works_once(
    serve, tmp_path, monkeypatch
):
    opened = tmp_path / "opened"
    monkeypatch.setenv("BROWSER", f"""sh -c 'echo "$0" > {opened}.0; mv {opened}.0 {opened}' %s""")
    with closing(Sieve()) as sieve:
        sieve.prefer(left_demo=True)
    port = str(_free_port())
    with httpx.Client(trust_env=False, timeout=60, follow_redirects=True) as owner:
        with subprocess.Popen([*COMMAND, "--port", port], stdout=subprocess.PIPE, text=True) as run:
            try:
                printed = run.stdout.readline().split()[-1]
                until(opened.exists)
                assert owner.get(once := opened.read_text().strip()).is_success
                assert httpx.get(once, trust_env=False).status_code == 401
            finally:
                run.terminate()
        assert printed == newsieve("address", "--port", port).stdout.strip() != once
        assert owner.get(serve(port=int(port)).url).is_success
        assert httpx.get(printed, trust_env=False, follow_redirects=True).is_success


def test_the_server_takes_the_largest_file_that_a_page_offers_to():
    assert CONFIG["server.maxUploadSize"] * MEGABYTE > MAX_STARS_BYTES
