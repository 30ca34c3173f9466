"""The Google Reader API on a real store, called as the apps' own code calls it."""

from contextlib import suppress
from functools import partial
from threading import Barrier, BrokenBarrierError

import pytest

from devices import PASSWORD
from loopback import item, rss
from news import deliver, deliver_samples, entry, tick_topic, topic_of
from newsieve.base.jobs import spawn
from newsieve.collect.feeds.model import Entry
from newsieve.exchange.access import Access
from newsieve.selection import ranker
from newsieve.store.backup import back_up, restore
from newsieve.store.labels import Kind
from reader_app import (
    ALL,
    FOLDER,
    LONG,
    READ,
    STARRED,
    STATE,
    arrive,
    article_of,
    labels,
    picked,
    show_always,
)


def test_signing_in(app):
    login = {"Email": "x", "Passwd": PASSWORD, "output": "json"}
    assert (
        app.post("/accounts/ClientLogin", data=login).json()["Auth"] in app.headers["Authorization"]
    )
    assert app.post("/accounts/ClientLogin", data=login | {"Passwd": "no"}).status_code == 401
    assert app.get("/reader/api/0/token").text
    assert app.ask("user-info")["userName"]
    assert app.ask("tag/list") == {"tags": [{"id": STARRED}, {"id": FOLDER, "type": "folder"}]}
    Access().set_password(PASSWORD)
    assert app.get("/reader/api/0/token").status_code == 401


def test_each_interest_is_a_feed_of_its_picks(app, sieve):
    tick_topic(sieve, sieve.create_interest("Cups & leagues"), "football")
    feeds, sources = app.feeds(), sieve.sources()
    assert list(feeds) == ["Today", "My news", "Cups & leagues"]
    today = feeds.pop("Today")
    for name, stream in feeds.items():
        items = app.items(stream).values()
        assert len(items) > 5
        assert sorted(
            (x["title"], x["author"], x["alternate"][0]["href"]) for x in items
        ) == sorted((x.title, sources[x.feed].title, x.link) for x in picked(sieve, name).values())
        assert {each["origin"]["streamId"] for each in items} == {stream}
    assert sorted(app.ids()) == sorted(x for stream in feeds.values() for x in app.ids(stream))
    assert app.ids(xt=feeds["My news"]) == app.ids(feeds["Cups & leagues"])
    counts = {each["id"]: each["count"] for each in app.ask("unread-count")["unreadcounts"]}
    assert counts == {x: len(app.ids(x, xt=READ)) for x in (*feeds.values(), today, FOLDER, ALL)}


def test_every_spelling_of_an_id_finds_its_item(app):
    short = app.ids()[0]
    for spelling in (
        short,
        f"{LONG}{int(short):016x}",
        f"{LONG}{int(short):x}",
        f"{int(short):016x}",
    ):
        answer = app.call("stream/items/contents", i=[spelling, "12345"]).json()
        assert answer["items"] == [app.items()[short]]


def test_a_refit_takes_nothing_back_and_sends_nothing_twice(app, sieve, clock):
    before = app.items()
    clock.advance(days=2)
    deliver_samples(sieve)
    sieve.label(sieve.interest().id, [each.article for each in labels(sieve)], None)
    tick_topic(sieve, sieve.interest(), "football")
    now = int(clock().timestamp())
    new = app.items(ot=now)
    assert {each["crawlTimeMsec"] for each in new.values()} == {f"{now}000"}
    assert min(each["published"] for each in new.values()) < now - 2 * 24 * 60 * 60
    assert app.items(nt=now - 1) == before
    assert app.items() == before | new
    stories = [article_of(sieve, each).story for each in app.items().values()]
    assert len(stories) == len(set(stories))


def test_a_story_keeps_its_item_when_another_copy_takes_over(app, sieve, clock):
    show_always(sieve, "zeppelin")
    title, text = "Zeppelin lands in the town square", "A zeppelin came down at noon. " * 5
    arrive(sieve, [entry(title, clock(), text)], "First")
    (short,) = [short for short, each in app.items().items() if each["title"] == title]
    clock.advance(minutes=5)
    arrive(sieve, [entry(title, clock(), text)], "Second")
    sieve.unsubscribe(next(feed.id for feed in sieve.feeds() if feed.title == "First"))
    assert {k: v["author"] for k, v in app.items().items() if v["title"] == title} == {
        short: "Second"
    }


def test_a_merge_sends_no_story_again_and_a_split_sends_the_new_one(app, sieve, clock):
    def sent():
        return {k: v["title"] for k, v in app.items().items() if "zeppelin" in v["title"]}

    show_always(sieve, "zeppelin")
    arrive(sieve, [entry("A zeppelin lands at noon", clock())], "First")
    before = sent()
    arrive(sieve, [entry("Crowds greet a zeppelin", clock())], "Second")
    first, second = sieve.articles(sorted(sieve.store.search.find("zeppelin"))).values()
    sieve.store.stories.merge({second.story: first.story}, {})
    assert sent() == before
    split = sieve.split_story([second.id])
    after = sent()
    assert [title for _, title in after.items() - before.items()] == [second.title]
    sieve.undo(split.key)
    assert sent() == after == before | after


def test_a_restored_store_gives_no_id_out_again(app, sieve, clock, tmp_path):
    back_up(sieve.path, tmp_path / "backup.db")
    before = app.ids()
    restore(sieve.path, tmp_path / "backup.db", clock())
    clock.advance(seconds=1)
    assert len(app.ids()) == len(set(app.ids()) - set(before)) > 0


@pytest.mark.parametrize("order", ["n", "o"])
def test_paging_loses_nothing_while_articles_arrive_and_are_read(app, sieve, clock, order):
    before, seen, page = app.ids(), [], {"continuation": ""}
    while "continuation" in page:
        page = app.ask("stream/items/ids", s=FOLDER, xt=READ, n=4, r=order, c=page["continuation"])
        seen += [each["id"] for each in page["itemRefs"]]
        app.edit(seen, a=READ)
        clock.advance(hours=12)
        deliver_samples(sieve)
        everything = app.ids(r="o")
    assert len(everything) > len(before) > 8
    assert seen == (everything[: len(seen)] if order == "o" else before)
    assert set(before) <= set(seen)


def test_a_star_is_a_tick_for_its_interest_and_changes_the_next_picks(app, sieve, clock):
    sieve.create_interest("Other")
    show_always(sieve, "league")
    before = app.items()
    football = [k for k, v in before.items() if topic_of(v["title"]) == "football"][:4]
    undoable = sieve.undoable(1)
    app.edit(football, a=STARRED)
    ticked = labels(sieve)
    assert (len(ticked), labels(sieve, "Other")) == (5 + len(football), ())
    new = [topic_of(v["title"]) for k, v in app.items().items() if k not in before]
    assert new.count("football") > len(new) / 2

    starred = app.items(STARRED)
    assert {article_of(sieve, each).story for each in starred.values()} == {x.story for x in ticked}
    assert app.ids(ALL, it=STARRED) == list(starred)
    assert set(starred) & set(app.ids(xt=READ)) == set(football)
    clock.advance(days=1)
    app.edit(football, a=STARRED)
    assert labels(sieve) == ticked
    app.edit(list(starred), r=STARRED)
    assert (labels(sieve), app.ids(STARRED)) == ((), [])
    assert sieve.undoable(1) == undoable


def test_read_state_goes_both_ways(app, sieve):
    (first, one), (second, two), *_ = app.items().items()
    app.edit([first], a=READ, r=f"{STATE}kept-unread")
    assert article_of(sieve, one).id not in picked(sieve)
    sieve.mark([article_of(sieve, two).id], read=True)
    assert app.ids(READ, it=FOLDER) == app.ids(it="user/1/state/com.google/read") == [first, second]
    assert READ in app.items()[second]["categories"]
    app.edit([first, second], r=READ, a=[f"{STATE}kept-unread", f"{STATE}tracking-kept-unread"])
    assert app.ids(xt=READ) == app.ids()
    assert article_of(sieve, one).id in picked(sieve)


def test_late_edits_do_no_harm(app, sieve, clock):
    old, queued = app.items(), int(clock().timestamp())
    clock.advance(minutes=1)
    rejected = next(iter(old))
    sieve.label(sieve.interest().id, [article_of(sieve, old[rejected]).id], Kind.REJECTION)
    assert app.ids(READ, it=FOLDER) == [rejected]
    app.edit([rejected, "12345"], r=[STARRED, READ])
    assert Kind.REJECTION in {each.kind for each in labels(sieve)}
    assert app.ids(READ, it=FOLDER) == []

    clock.advance(days=2)
    deliver_samples(sieve)
    new = set(app.ids()) - set(old)
    for time in (queued, queued * 10**3, queued * 10**6):
        assert app.call("mark-all-as-read", s=app.feeds()["My news"], ts=time).text == "OK"
        assert set(app.ids(xt=READ)) == new != set()
    assert app.call("mark-all-as-read", s=ALL).text == "OK"
    assert app.ids(xt=READ) == []


def test_syncs_refreshes_and_ticks_at_once_lose_and_double_nothing(app, sieve, site):
    show_always(sieve, "zeppelin")
    titles = [f"Zeppelin {n}x{n}" for n in range(12)]
    items = [item(title, guid=title) for title in titles]
    sieve.add_feeds([site.serve("/feed", rss(items[0]))])
    other, old = sieve.create_interest("Other"), list(picked(sieve))

    def refresh():
        for count in range(2, len(items) + 1):
            site.serve("/feed", rss(*items[:count]))
            sieve.refresh(force=True)
            sieve.learn()

    def tick():
        for article in old:
            sieve.label(other.id, [article], Kind.TICK)

    def sync():
        seen, last = set(), False
        while not last:
            last = all(each.done() for each in writers)
            new = {k: v["title"] for k, v in app.items(stream).items() if v["title"] in titles}
            app.edit([*new, "1"], a=STARRED)
            seen |= new.items()
        return seen

    stream, writers = app.feeds()["My news"], [spawn(refresh), spawn(tick)]
    first, second = (each.result() for each in [spawn(sync), spawn(sync)])
    assert [each.result() for each in writers] == [None, None]
    assert first == second
    assert sorted(title for _, title in first) == sorted(titles)
    assert {short for short, _ in first} <= set(app.ids(STARRED))
    assert {each.article for each in labels(sieve, "Other")} == set(old)


def test_feed_text_stays_text_and_images_follow_the_setting(app, sieve, clock):
    show_always(sieve, "zeppelin")
    image = '<p><img src="https://example.org/a.png"></p>'
    title = "Zeppelin <img src=x> & 1 < 2 &lt;"
    arrive(sieve, [Entry(title, "", None, "1", clock(), html=image)], "<b>Wire</b>")
    arrive(sieve, [entry("A zeppelin again", clock(), "<script>")], "Other")
    items = {each["author"]: each for each in app.items().values()}
    assert items["＜b>Wire＜/b>"]["title"] == "Zeppelin ＜img src=x> & 1 < 2 ＆lt;"
    assert items["Other"]["summary"] == {"content": "<p>&lt;script&gt;</p>"}
    assert "<img" not in str(items)
    sieve.prefer(load_images=True)
    assert {"content": image} in [each["summary"] for each in app.items().values()]


def test_syncs_share_one_fit(app, sieve, monkeypatch):
    fits, rank = [], ranker.rank
    monkeypatch.setattr(ranker, "rank", lambda *x: fits.append(x) or rank(*x))
    assert len(app.ids()) == len(picked(sieve)) > 0
    app.edit(app.ids(), a=READ)
    assert (app.ids(xt=READ), len(fits)) == ([], 1)


def test_a_pick_waits_until_it_has_been_grouped_into_events(app, sieve, clock):
    show_always(sieve, "zeppelin")
    deliver(sieve, [entry("A zeppelin", clock())])
    assert len(app.ids()) == len(picked(sieve)) - 1
    assert app.ids("feed/today") == []
    sieve.embed()
    for stream in (FOLDER, "feed/today"):
        assert "A zeppelin" in [each["title"] for each in app.items(stream).values()]


def test_an_app_adds_feeds_and_renames_interests(app, sieve, site):
    first, second = (site.serve(f"/{name}", rss(item(name), title=name)) for name in ("A", "B"))
    added = app.call("subscription/quickadd", quickadd=first).json()
    assert app.feeds()["A (added)"] == added["streamId"]
    assert app.ids(added["streamId"]) == []
    for edit in (
        {"ac": "edit", "s": added["streamId"], "t": "Mine", "a": "user/-/label/Town"},
        {"ac": "subscribe", "s": f"feed/{second}"},
        {"ac": "edit", "s": app.feeds()["My news"], "t": "Energy"},
    ):
        assert app.call("subscription/edit", **edit).text == "OK"
    feeds = {feed.url: (feed.title, feed.folder) for feed in sieve.feeds()}
    assert (feeds[first], feeds[second]) == (("Mine", "Town"), ("B", None))
    assert sieve.interest().name == "Energy"


def test_feeds_that_an_app_adds_at_once_each_get_their_own_name(app, sieve, site):
    together = Barrier(2)

    def answer(handler):
        with suppress(BrokenBarrierError):
            together.wait(0.5)
        handler.answer(200, rss(item(handler.path)))

    names = {site.route(f"/{name}", answer): name for name in ("A", "B")}
    calls = [
        spawn(partial(app.call, "subscription/edit", ac="subscribe", s=f"feed/{url}", t=name))
        for url, name in names.items()
    ]
    assert [each.result().text for each in calls] == ["OK", "OK"]
    assert {feed.url: feed.title for feed in sieve.feeds() if feed.url in names} == names


def test_what_cannot_be_honoured_is_refused_with_its_reason(app, sieve, site, tmp_path):
    file, feed, short = tmp_path / "feed.xml", app.feeds()["My news"], app.ids()[0]
    file.write_bytes(rss(item("Private")))
    before = (sieve.feeds(), sieve.interests(), app.items())
    for address in (str(file), file.as_uri(), f"{site.origin}/missing"):
        answer = app.call("subscription/quickadd", quickadd=address).json()
        assert (answer["numResults"], "Cannot add" in answer["error"]) == (0, True)
    for path, fields, reason in [
        ("subscription/edit", {"ac": "subscribe", "s": f"feed/{file.as_uri()}"}, "http"),
        ("subscription/edit", {"ac": "unsubscribe", "s": feed}, "dashboard"),
        ("subscription/edit", {"ac": "edit", "s": feed, "a": "user/-/label/A"}, "folders"),
        ("disable-tag", {"s": feed}, "not support"),
        ("edit-tag", {"i": short, "a": [READ, f"{STATE}broadcast"]}, "broadcast"),
        ("edit-tag", {"i": short, "a": READ, "r": READ}, "both"),
        ("edit-tag", {"i": [short, "seven"], "a": READ}, "seven"),
        ("edit-tag", {"i": [short] * 10_001, "a": READ}, "10,000"),
        ("edit-tag", {"i": "1" * 2**20}, "Too Large"),
        ("mark-all-as-read", {}, "“s”"),
        ("mark-all-as-read", {"s": "user/-/label/A"}, "no stream"),
        ("stream/items/contents", {"i": [short] * 10_001}, "10,000"),
        ("stream/items/ids", {"s": ALL, "n": "-1"}, "whole number"),
    ]:
        answer = app.call(path, **fields)
        assert (answer.is_client_error, reason in answer.text) == (True, True), answer.text
    assert app.get(f"/reader/api/0/mark-all-as-read?s={ALL}").is_client_error
    assert (sieve.feeds(), sieve.interests(), app.items()) == before
