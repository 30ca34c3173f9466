import socket
import threading
from datetime import timedelta

import pytest

from loopback import Site, item, rss
from newsieve.collect.feeds.model import Subscription
from newsieve.store.feeds import FeedEdit, Yield
from newsieve.store.labels import Kind
from processes import until

BRIDGE = item("Bridge reopens", guid="1", description="After a year of repairs.")
FERRY = item("Ferry fares rise", guid="2")


def headlines(sieve):
    return sorted(article.title for article in sieve.store.articles.all())


def only_feed(sieve):
    (feed,) = sieve.feeds()
    return feed


def test_adding_takes_what_it_can_and_names_each_cause(sieve, site, tmp_path):
    (tmp_path / "local.xml").write_bytes(rss(FERRY, title="Local"))
    feed = site.serve("/feed", rss(BRIDGE))
    link = '<html><head><link rel="alternate" type="application/rss+xml" href="/feed"></html>'
    page = site.serve("/", link.encode(), headers={"Content-Type": "text/html"})
    missing, local = site.origin + "/missing", str(tmp_path / "local.xml")

    results = sieve.collector.add([feed, page, missing, local, "no address"])

    causes = {result.address: result.cause for result in results if result.cause}
    assert causes.keys() == {missing, "no address"}
    assert "404" in causes[missing]
    assert [feed.title for feed in sieve.feeds()] == ["Example News", "Local"]
    assert headlines(sieve) == ["Bridge reopens", "Ferry fares rise"]


def test_only_due_feeds_are_polled_and_paused_ones_never(sieve, clock, site):
    sieve.collector.add([site.serve("/feed", rss(BRIDGE))])
    assert sieve.refresh() == []
    assert len(sieve.refresh(force=True)) == 1
    clock.advance(minutes=30)
    assert len(sieve.refresh()) == 1
    sieve.store.feeds.edit([only_feed(sieve).id], FeedEdit(paused=True))
    clock.advance(days=1)
    assert sieve.refresh(force=True) == []
    assert len(site.requests) == 3


def test_the_feeds_of_a_long_round_fall_due_together(sieve, clock, site):
    sieve.store.feeds.subscribe(Subscription(site.serve(f"/{n}", rss())) for n in range(3))
    began = clock()
    sieve.refresh(progress=lambda *_: clock.advance(minutes=1))
    assert clock() > began
    clock.advance(minutes=30, seconds=(began - clock()).total_seconds())
    assert len(sieve.collector.due()) == 3


def test_a_server_that_always_says_not_modified_is_found_out_within_a_day(sieve, clock, site):
    modified = {"Last-Modified": "Mon, 03 Mar 2025 08:00:00 GMT"}
    sieve.collector.add([site.serve("/feed", rss(BRIDGE), etag='"1"', headers=modified)])
    site.serve("/feed", rss(FERRY, BRIDGE), etag='"1"')

    clock.advance(hours=23)
    sieve.refresh(force=True)
    sent = site.requests[-1].headers
    assert (sent["If-None-Match"], sent["If-Modified-Since"]) == ('"1"', modified["Last-Modified"])
    assert headlines(sieve) == ["Bridge reopens"]

    clock.advance(hours=1)
    sieve.refresh()
    assert headlines(sieve) == ["Bridge reopens", "Ferry fares rise"]


@pytest.mark.parametrize(
    ("status", "body", "address"),
    [(301, rss(BRIDGE), "/new"), (302, rss(BRIDGE), "/old"), (301, b"<html>Hi</html>", "/old")],
    ids=["permanent", "temporary", "to a web page"],
)
def test_only_a_permanent_redirect_to_a_feed_is_remembered(sieve, site, status, body, address):
    sieve.collector.add([site.serve("/old", rss(BRIDGE))])
    site.redirect("/old", site.serve("/new", body), status)
    sieve.refresh(force=True)
    assert only_feed(sieve).url == site.origin + address
    assert headlines(sieve) == ["Bridge reopens"]


def test_the_old_address_of_a_moved_feed_doubles_nothing(sieve, site):
    old = site.redirect("/old", site.serve("/new", rss(BRIDGE)), 301)
    sieve.collector.add([old])
    sieve.collector.add([old])
    assert only_feed(sieve).url == site.origin + "/new"

    sieve.store.feeds.subscribe([Subscription(old)])
    sieve.refresh()
    assert "another of your feeds" in sieve.store.feeds.find(old).health.cause
    assert sieve.store.feeds.find(old).status == "gone"
    assert headlines(sieve) == ["Bridge reopens"]


def test_another_spelling_of_a_subscribed_address_doubles_nothing(sieve, site):
    url = site.serve("/feed", rss(BRIDGE))
    sieve.collector.add([url])
    assert sieve.collector.add([site.serve("/feed/", rss(BRIDGE))])[0].new_articles == 0
    listed = f'<opml><body><outline xmlUrl="{url.replace("http", "https")}"/></body></opml>'
    assert sieve.import_opml(listed.encode()).present == 1
    assert only_feed(sieve).url == url


def test_the_rest_of_a_feed_that_was_cut_arrives_with_the_next_refresh(sieve, site):
    sieve.collector.add([site.serve("/feed", rss(BRIDGE, FERRY)[:-40], etag='"1"')])
    assert headlines(sieve) == ["Bridge reopens"]
    site.serve("/feed", rss(BRIDGE, FERRY), etag='"1"')
    sieve.refresh(force=True)
    assert headlines(sieve) == ["Bridge reopens", "Ferry fares rise"]


def test_a_gone_feed_keeps_its_articles_and_rests_until_it_is_tried_again(sieve, clock, site):
    sieve.collector.add([site.serve("/feed", rss(BRIDGE))])
    site.serve("/feed", status=410)
    sieve.refresh(force=True)
    site.serve("/feed", rss(FERRY))
    clock.advance(days=2)
    assert sieve.refresh(force=True) == []
    assert only_feed(sieve).status == "gone"

    sieve.store.feeds.edit([only_feed(sieve).id], FeedEdit(retry=True))
    sieve.refresh()
    assert only_feed(sieve).status == "ok"
    backlog = {article.title: article.backlog for article in sieve.store.articles.all()}
    assert backlog == {"Bridge reopens": True, "Ferry fares rise": False}


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_holds_even_against_force(sieve, clock, site, status):
    url = site.serve("/feed", status=status, headers={"Retry-After": "7200"})
    sieve.store.feeds.subscribe([Subscription(url)])
    sieve.refresh()
    clock.advance(minutes=119)
    assert sieve.refresh(force=True) == []
    clock.advance(minutes=1)
    assert len(sieve.refresh()) == 1


def half_hours_polled(sieve, clock, url, rounds):
    polled = []
    for number in range(rounds):
        polled += [number for result in sieve.refresh() if result.address == url]
        clock.advance(minutes=30)
    return polled


def test_a_failing_feed_is_asked_less_and_less_often(sieve, clock, site):
    broken = site.serve("/broken", status=500)
    sieve.store.feeds.subscribe(
        [Subscription(broken), Subscription(site.serve("/feed", rss(BRIDGE)))]
    )
    assert half_hours_polled(sieve, clock, broken, 17) == [0, 1, 3, 7, 15]


def test_nothing_backs_off_while_every_site_fails(sieve, clock, site):
    with Site() as other:
        urls = [each.stream("/feed", b"") for each in (site, other)]
        sieve.store.feeds.subscribe(map(Subscription, urls))
        assert half_hours_polled(sieve, clock, urls[0], 6) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("status", [404, 429])
def test_sites_that_answer_with_errors_show_that_we_are_online(sieve, clock, site, status):
    with Site() as other:
        urls = [each.serve("/feed", status=status) for each in (site, other)]
        sieve.store.feeds.subscribe(map(Subscription, urls))
        assert half_hours_polled(sieve, clock, urls[0], 48) == [0, 1, 3, 7, 15, 31]


@pytest.mark.parametrize("keep", ["tick", "save"])
@pytest.mark.parametrize("edit", ["", "Read on.", "<ul><li>We withdraw this report.</li></ul>" * 5])
def test_no_edit_changes_the_words_of_a_kept_article(sieve, site, keep, edit):
    whole = "<b>The bridge</b> opened at dawn, after two years of repairs."
    sieve.collector.add([site.serve("/feed", rss(item("Open", guid="1", description=whole)))])
    sieve.mark([1], saved=True) if keep == "save" else sieve.label(1, [1], Kind.TICK)
    before = sieve.articles([1])[1], sieve.bodies([1])
    site.serve("/feed", rss(item("Open at last", guid="1", description=edit)))
    sieve.refresh(force=True)
    assert (*sieve.store.articles.all(), sieve.bodies([1])) == before
    assert (sieve.store.search.find("dawn"), sieve.store.search.find("last")) == ([1], [])


def test_any_other_article_is_edited_in_place(sieve, clock, site):
    sieve.collector.add([site.serve("/feed", rss(BRIDGE))])
    (before,) = sieve.store.articles.all()
    site.serve("/feed", rss(item("Bridge stays shut", guid="1", description="A crack was found.")))
    clock.advance(hours=5)

    assert sieve.refresh()[0].new_articles == 0

    (after,) = sieve.store.articles.all()
    assert (after.id, after.time, after.title) == (before.id, before.time, "Bridge stays shut")
    sieve.label(1, [after.id], Kind.TICK)
    assert (sieve.store.search.find("crack"), sieve.store.search.find("repairs")) == (
        [after.id],
        [],
    )
    assert sieve.store.feeds.yields() == {after.feed: Yield(1, picks=0, ticks=1, articles_a_day=0)}


def test_an_article_is_never_newer_than_when_it_was_first_seen(sieve, clock, site):
    ahead = item("Early", pubDate=(clock() + timedelta(hours=20)).isoformat())
    sieve.collector.add([site.serve("/feed", rss(ahead))])
    assert [article.time for article in sieve.store.articles.all()] == [clock()]


def test_a_feed_that_is_removed_during_its_fetch_stores_nothing(sieve, site):
    sieve.store.feeds.subscribe([Subscription(site.serve("/feed", rss(BRIDGE)))])
    due = sieve.collector.due()
    sieve.unsubscribe(due[0].id)
    assert [result.new_articles for result in sieve.collector.poll(due)] == [0]
    assert sieve.store.articles.last_id() == 0


def test_a_list_round_trips_whole_but_no_name_shows_a_password(sieve):
    url = "https://me:hunter2@feed.example/a?token=hunter3"
    plain = Subscription("https://feed.example/b", "B & co", "News/Europe")
    sieve.store.feeds.subscribe([Subscription(url), Subscription(url + "4", url), plain])
    before = [(f.url, f.title, f.folder) for f in sieve.feeds()]
    assert not any("hunter" in title for _, title, _ in before)

    assert "hunter" not in sieve.exports.opml()
    exported = sieve.exports.opml(passwords=True).encode()
    for feed in sieve.feeds():
        sieve.unsubscribe(feed.id)
    assert "***" not in exported.decode()
    assert sieve.import_opml(exported).new == 3
    assert [(f.url, f.title, f.folder) for f in sieve.feeds()] == before
    assert sieve.import_opml(exported).present == 3


def test_twenty_bad_feeds_of_two_hundred_cost_the_others_nothing(sieve, site):
    def titles(feed):
        return [f"Report {feed}-{number}" for number in range(5)]

    rest_are_in = threading.Event()
    with socket.socket() as deaf, Site() as busy, Site() as down:
        deaf.bind(("127.0.0.1", 0))
        bad = [
            *(site.route(f"/slow{n}", lambda _: rest_are_in.wait()) for n in range(3)),
            *(f"http://127.0.0.1:{deaf.getsockname()[1]}/{n}" for n in range(4)),
            *(site.serve(f"/status{s}", status=s) for s in (401, 403, 404, 410, 500)),
            busy.serve("/", status=429),
            down.serve("/", status=503),
            site.redirect("/loop", "/loop"),
            site.stream("/hangs-up", b""),
            site.serve("/empty"),
            site.serve("/binary", bytes(range(256))),
            site.serve("/page", b"<html><body>Moved on</body></html>"),
            site.serve("/deep", b"<rss><channel>" + b"<a>" * 500),
        ]
        good = [site.serve(f"/{n}", rss(*map(item, titles(n)))) for n in range(180)]
        sieve.store.feeds.subscribe(Subscription(url, folder="Bad") for url in bad)
        sieve.store.feeds.subscribe(Subscription(url, folder="Good") for url in good)
        results = sieve.refresh(progress=lambda _, done, total: done == 197 and rest_are_in.set())

    assert len(bad) == 20
    on_site = [result.address for result in results if result.address.startswith(f"{site.origin}/")]
    assert set(on_site[-3:]) == set(bad[:3])
    assert {feed.url for feed in sieve.feeds() if feed.is_broken} == set(bad)
    assert headlines(sieve) == sorted(title for n in range(180) for title in titles(n))


def test_a_silent_feed_does_not_keep_the_others_articles_from_the_reader(sieve, site, monkeypatch):
    monkeypatch.setattr("newsieve.collect.collector.SHOW_EVERY_SECONDS", 0.5)
    since = sieve.clock().replace(year=2000)

    def answer_once_the_other_shows(handler):
        until(lambda: list(sieve.store.articles.metadata(since)))
        handler.answer(200, rss(item("Market moves")))

    quick = site.serve("/quick", rss(item("Bridge reopens")))
    slow = site.route("/slow", answer_once_the_other_shows)
    sieve.store.feeds.subscribe([Subscription(quick), Subscription(slow)])
    assert [polled.new_articles for polled in sieve.refresh()] == [1, 1]
