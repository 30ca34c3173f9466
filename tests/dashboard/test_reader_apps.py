"""What particular apps ask for and insist on, as read in their source."""

import json
from collections import Counter
from datetime import timedelta

import feedparser
import lxml.html
import pytest

from devices import PASSWORD
from loopback import item, rss
from news import deliver_samples, entry, titles
from newsieve.collect.feeds.model import Entry
from newsieve.exchange.access import Access
from newsieve.store.labels import Kind
from reader_app import ALL, FOLDER, LONG, READ, STARRED, arrive, picked, show_always

TODAY = "feed/today"
YEAR = timedelta(days=365)


class Readrops:
    """Notes its clock before a sync, asks from that time next, and stores whatever comes."""

    def __init__(self, app, clock, ahead=0):
        self.app, self.clock, self.ahead = app, clock, ahead
        self.since, self.stored = {}, Counter()

    def sync(self):
        began = int(self.clock().timestamp()) + self.ahead
        for call in (self.app.feeds, self.app.ids):
            self.clock.advance(seconds=7)
            call()
        self.stored.update(self.app.items(ALL, **self.since).keys())
        self.since = {"ot": began}


def test_a_freshrss_account_signs_in_and_syncs_under_the_path_that_apps_add(app):
    at_root, fields = app.items(ALL), {"Email": (None, "me"), "Passwd": (None, PASSWORD)}
    token = app.headers.pop("Authorization")
    app.base_url = app.base_url.join("/api/greader.php")
    assert app.get("/reader/api/0/token").status_code == 401
    assert token.split("=")[1] in app.post("/accounts/ClientLogin", files=fields).text
    app.headers["Authorization"] = token
    assert app.items(ALL) == at_root
    assert app.get("/reader/api/0/unknown").status_code == 404


def test_electron_apps_are_let_in_but_no_web_page(app):
    def status(origin, path):
        fields = {"Passwd": PASSWORD, "i": "1", "a": READ}
        return app.post(path, data=fields, headers={"Origin": origin}).status_code

    for path in ("/accounts/ClientLogin", "/reader/api/0/edit-tag"):
        assert [status(x, path) for x in ("file://", "null", "https://a.example")] == [
            200,
            200,
            403,
        ]
    assert status("file://", "/sign-in") == 403


def test_answers_have_the_fields_that_strict_decoders_need(app, sieve, clock):
    show_always(sieve, "zeppelin")
    arrive(sieve, [entry("A zeppelin’s day", clock()), Entry("", "A zeppelin", None, "2", clock())])
    answer = app.get("/reader/api/0/stream/contents?n=250")
    items = json.loads(answer.content.decode(answer.charset_encoding or "latin-1"))["items"]
    assert "A zeppelin’s day" in [each["title"] for each in items]
    for each in items:
        assert each["title"] and each["origin"]["htmlUrl"]
        assert each["canonical"][0]["href"].startswith("http")
        assert list(each["summary"]) == ["content"]
    assert {tuple(ref) for ref in app.ask("stream/items/ids", s=ALL)["itemRefs"]} == {("id",)}
    for feed in app.ask("subscription/list")["subscriptions"]:
        assert {type(feed[key]) for key in ("id", "title", "url", "htmlUrl", "iconUrl")} == {str}


@pytest.mark.parametrize("ahead", [-120, 0, 120])
def test_apps_that_ask_from_their_last_sync_get_each_item_once(app, sieve, clock, ahead):
    phone, tablet = Readrops(app, clock, ahead), Readrops(app, clock)
    for device in (phone, phone, tablet, phone, tablet, tablet, phone, phone, tablet):
        clock.advance(hours=8)
        deliver_samples(sieve)
        device.sync()
    phone.sync()
    assert phone.stored == tablet.stored == Counter(app.ids(ALL))
    assert len({each["crawlTimeMsec"] for each in app.items(ALL).values()}) > 3


def test_a_sync_straight_after_another_apps_call_gets_each_item_once(app, sieve, clock):
    show_always(sieve, "zeppelin")
    app.ids(ALL)
    arrive(sieve, [entry("A zeppelin", clock())])
    app.ids(ALL)
    began = int(clock().timestamp())
    assert "A zeppelin" in [each["title"] for each in app.items(ALL).values()]
    assert app.ids(ALL, ot=began) == []


def test_thousands_of_ticks_come_in_one_call_and_behind_the_picks(app, sieve, clock):
    old = clock() - YEAR
    arrive(sieve, [entry(f"Bookmark {n}", old - timedelta(days=n)) for n in range(1010)], "Old")
    bookmarks = [x.id for x in sieve.store.articles.all() if x.title.startswith("Bookmark")]
    other = sieve.create_interest("Other")
    sieve.label(other.id, bookmarks, Kind.RETIRED)
    ids = app.ids(STARRED, n=200_000)
    asked = [f"{LONG}{int(each):016x}" for each in ids]
    assert [x["id"] for x in app.call("stream/items/contents", i=asked).json()["items"]] == asked
    # Fluent Reader takes text from the reading list alone, and only its newest items.
    listed = app.ask(f"stream/contents/{ALL}", n=2500)["items"]
    assert {x["id"] for x in listed if {READ, STARRED} <= set(x["categories"])} == set(asked)
    assert set(app.ids(ALL, xt=READ)) == set(app.ids(ALL)[: len(app.ids(ALL, xt=READ))])
    assert (len(ids), app.ids(app.feeds()["Other"])) == (1015, [])


@pytest.mark.parametrize("label", [FOLDER, "user/-/label/read_you_app_default_group"])
def test_the_place_that_an_app_must_put_a_new_feed_in_makes_no_folder(app, sieve, site, label):
    url = site.serve("/feed", rss(item("A")))
    added = app.call("subscription/quickadd", quickadd=url).json()["streamId"]
    assert app.call("subscription/edit", ac="edit", s=added, t="Mine", a=label).text == "OK"
    assert [(x.title, x.folder) for x in sieve.feeds() if x.url == url] == [("Mine", None)]


def test_the_interests_are_in_a_folder_that_can_be_marked_read(app, sieve):
    folders = {x["title"]: x["categories"] for x in app.ask("subscription/list")["subscriptions"]}
    assert folders == {"Today": [], "My news": [{"id": FOLDER, "label": "Picks"}]}
    assert app.ids(FOLDER, xt=READ)
    assert app.call("mark-all-as-read", s=FOLDER).text == "OK"
    assert not picked(sieve)


@pytest.mark.parametrize("jump", [YEAR, -YEAR], ids=["ahead", "behind"])
@pytest.mark.parametrize("marks_first", [True, False])
def test_a_sync_under_a_wrong_clock_leaves_no_item_out_of_reach(
    app, sieve, clock, jump, marks_first
):
    before, synced = set(app.ids(ALL)), int(clock().timestamp())
    clock.advance(days=1)
    deliver_samples(sieve)
    clock.now += jump
    new = set(app.ids(ALL)) - before
    clock.now -= jump
    clock.advance(hours=1)
    now = int(clock().timestamp())
    if marks_first:
        app.call("mark-all-as-read", s=ALL, ts=now)
        assert not new & set(app.ids(ALL, xt=READ))
    assert set(app.ids(ALL, ot=synced, nt=now)) >= new != set()
    assert not new & set(app.ids(ALL, ot=now))


def test_an_item_links_to_the_other_sources_of_its_story(app, sieve, clock):
    show_always(sieve, "zeppelin")
    title, text = "Zeppelin lands in the town square", "A zeppelin came down at noon. " * 5
    for n, feed in enumerate(("First", "<b>Second</b>")):
        clock.advance(minutes=1)
        arrive(sieve, [Entry(title, text, f"https://{n}.example/a", title, clock())], feed)
    (shown,) = [x for x in app.items(FOLDER).values() if x["title"] == title]
    other = "https://1.example/a" if shown["author"] == "First" else "https://0.example/a"
    assert f'Also in <a href="{other}"' in shown["summary"]["content"]
    assert "<b>" not in shown["summary"]["content"]


def test_today_is_the_edition_and_a_story_is_read_and_starred_once(app, sieve):
    sieve.prefer(edition_size=5)
    today, edition = app.items(TODAY), sieve.today().lines
    assert [x["title"] for x in today.values()] == titles(sieve, [x.article for x in edition])
    assert {each["origin"]["streamId"] for each in today.values()} == {TODAY}
    assert set(today) < set(app.ids(ALL)) and len(today) < len(app.ids())

    twins = {each["title"]: short for short, each in app.items().items()}
    (first, one), (second, two), *_ = today.items()
    app.edit([first, twins[two["title"]]], a=READ)
    assert set(app.ids(TODAY, it=READ)) == {first, second}
    assert set(app.ids(it=READ)) == {twins[one["title"]], twins[two["title"]]}
    app.edit([first], a=STARRED)
    assert edition[0].article in sieve.feedback(sieve.interest()).ticks
    assert {first, twins[one["title"]]} < set(app.ids(STARRED))
    assert app.ids(TODAY) == list(today)


def test_a_sync_in_the_night_leaves_the_new_edition_until_the_readers_hour(app, sieve, clock):
    def sync_at(hour):
        clock.advance_to(hour)
        deliver_samples(sieve)
        return set(app.ids(TODAY))

    yesterday = sync_at(12)
    assert sync_at(6) == yesterday < sync_at(7)


def test_today_as_atom(app, sieve, clock):
    def entries():
        return feedparser.parse(app.get("/today.atom", params=token).content).entries

    show_always(sieve, "zeppelin")
    title, text = "Zeppelin <lands> in the town square", "A <b>zeppelin</b> came down at noon. " * 5
    for feed in ("one", "two"):
        arrive(sieve, [Entry(title, text, f"https://{feed}.example/", title, clock())], feed)
    token = {"token": Access().credentials().atom_token}
    assert app.get("/today.atom").status_code == 401
    listed, edition = entries(), sieve.today().lines
    assert [x.title for x in listed] == titles(sieve, [x.article for x in edition])
    (shown,) = [each for each in listed if each.title == title]
    page = lxml.html.fromstring(shown.content[0].value)
    assert text.strip() in page.text_content()
    assert {shown.link, *page.xpath("//@href")} == {"https://one.example/", "https://two.example/"}
    sieve.mark([edition[0].article], read=True)
    assert [x.id for x in entries()] == [x.id for x in listed[1:]]
