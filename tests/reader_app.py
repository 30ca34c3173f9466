"""A reader app that calls the API of a real store, with no server in between."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient

from devices import PASSWORD
from news import WEEK_END, deliver, deliver_samples, group, tick_topic
from newsieve.exchange import access, sync
from newsieve.exchange.access import Access
from newsieve.store.interests import Rule
from newsieve_dashboard.server import reader_api
from newsieve_dashboard.server.guard import Guard
from newsieve_dashboard.server.guesses import Guesses
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.routes import routes as atom_routes
from sieves import picks

STATE = "user/-/state/com.google/"
ALL, READ, STARRED = (STATE + each for each in ("reading-list", "read", "starred"))
FOLDER = "user/-/label/Picks"
LONG = "tag:google.com,2005:reader/item/"


class App(TestClient):
    def call(self, path, **fields):
        return self.post(f"/reader/api/0/{path}", data=fields)

    def ask(self, path, **query):
        return self.get(f"/reader/api/0/{path}", params=query).raise_for_status().json()

    def ids(self, s=FOLDER, **query):
        page = self.ask("stream/items/ids", s=s, **{"n": 1000, **query})
        return [each["id"] for each in page["itemRefs"]]

    def items(self, stream=FOLDER, **query):
        """Return a stream's items by their short ids."""
        items = self.ask(f"stream/contents/{stream}", n=1000, **query)["items"]
        return {str(int(each["id"].removeprefix(LONG), 16)): each for each in items}

    def edit(self, ids, **tags):
        assert self.call("edit-tag", i=ids, **tags).text == "OK"

    def feeds(self):
        return {
            each["title"]: each["id"] for each in self.ask("subscription/list")["subscriptions"]
        }


@pytest.fixture
def app(sieve, clock, monkeypatch):
    """An app that has signed in, two days before the week ends, to five ticks on energy."""
    monkeypatch.setattr(access, "COST", (2, 1, 1))
    monkeypatch.setattr(sync, "time", SimpleNamespace(sleep=lambda s: clock.advance(seconds=s)))
    Access().set_password(PASSWORD)
    clock.now = WEEK_END - timedelta(days=2)
    sieve.prefer(use_embeddings=False)
    deliver_samples(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    routes = [
        *reader_api.routes(sieve, Access(), Guesses()),
        *atom_routes(SimpleNamespace(sieve=sieve)),
    ]
    guarded = Starlette(routes=routes, middleware=[Middleware(Guard, Hosts(), Access())])
    app = App(guarded, "http://127.0.0.1:8501")
    answer = app.post("/accounts/ClientLogin", data={"Email": "anyone", "Passwd": PASSWORD})
    # NetNewsWire drops a line with a second equals sign.
    tokens = dict(line.split("=") for line in answer.text.splitlines())
    app.headers["Authorization"] = f"GoogleLogin auth={tokens['Auth']}"
    return app


def arrive(sieve, entries, feed="Wire"):
    deliver(sieve, entries, feed)
    group(sieve)


def picked(sieve, name=None):
    return sieve.articles(picks(sieve, sieve.rank(sieve.interest(name))))


def article_of(sieve, item):
    return next(each for each in sieve.store.articles.all() if each.title == item["title"])


def labels(sieve, name=None):
    return sieve.feedback(sieve.interest(name)).labels


def show_always(sieve, words):
    sieve.change_rules([sieve.interest().id], [Rule("always", words)])
