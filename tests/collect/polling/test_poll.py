import gzip
import json
import logging
import socket
import threading
import tracemalloc
import zlib
from datetime import UTC, datetime, timedelta

import pytest

from loopback import Site, item, rss
from newsieve.base import limits
from newsieve.base.addresses import host_of
from newsieve.collect.net.downloads import MAX_PARALLEL, MAX_PER_HOST
from newsieve.collect.net.model import Failed, Source, Unchanged
from newsieve.collect.polling.outcome import Fetched
from newsieve.collect.polling.poll import poll
from processes import until

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FEED = rss(item("Bridge reopens", link="a"))
OK = b"HTTP/1.1 200 OK\r\n"


def once(source, **options):
    [outcome] = poll([Source(source) if isinstance(source, str) else source], NOW, **options)
    return outcome


def page(*links):
    tags = "".join(f'<link rel="alternate" type="application/rss+xml" href="{a}">' for a in links)
    return f"<!doctype html><html><head>{tags}</head></html>".encode()


def test_a_feed_is_fetched_and_then_unchanged(site):
    modified = "Tue, 04 Mar 2025 09:30:00 GMT"
    url = site.serve("/feed", FEED, etag='W/"é"', headers={"Last-Modified": modified})
    first = once(url)
    assert (first.url, first.title, len(first.entries)) == (url, "Example News", 1)

    again = Source(url, first.etag, first.last_modified)
    assert once(again) == Unchanged(again)
    assert site.requests[1].headers["If-Modified-Since"] == modified
    assert site.requests[1].headers["User-Agent"].startswith("Newsieve/")


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        ("gzip", gzip.compress(FEED)),
        ("gzip", gzip.compress(gzip.compress(FEED))),
        ("gzip", FEED),
        ("identity", gzip.compress(FEED)),
        ("deflate", zlib.compress(FEED)),
        ("deflate", zlib.compress(FEED, wbits=-15)),
    ],
    ids=["gzip", "twice", "falsely", "unsaid", "deflate", "bare deflate"],
)
def test_compression(site, encoding, body):
    assert len(once(site.serve("/", body, headers={"Content-Encoding": encoding})).entries) == 1


def test_a_broken_connection_keeps_the_complete_items_but_not_the_validator(site):
    start = OK + b'ETag: "1"\r\nContent-Length: 9999\r\n\r\n' + rss(item("A"), item("B"))[:-30]
    outcome = once(site.stream("/", start))
    assert ([entry.title for entry in outcome.entries], outcome.etag) == (["A"], None)


FORTY = rss(*(item(f"Report {n}", description=f"{n**9}") for n in range(40)))
FORTY_JSON = json.dumps({"items": [{"title": f"Report {n}"} for n in range(40)]}).encode()


def half(body):
    return body[: len(body) // 2]


@pytest.mark.parametrize("padding", [b"", b"\0\0\n<!-- cached -->"])
def test_every_member_of_a_gzip_body_is_read(site, padding):
    members = b"".join(gzip.compress(FORTY[at : at + 7]) for at in range(0, len(FORTY), 7))
    outcome = once(site.serve("/", members + padding, etag='"1"'))
    assert (len(outcome.entries), outcome.etag) == (40, '"1"')


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        (b"identity", half(FORTY)),
        (b"identity", half(FORTY_JSON)),
        (b"gzip", half(gzip.compress(FORTY))),
        (b"gzip", gzip.compress(half(FORTY))),
        (b"gzip", gzip.compress(FORTY)[:-4]),
        (b"deflate", half(zlib.compress(FORTY))),
    ],
    ids=["xml", "json", "gzip", "between members", "before the checksum's end", "deflate"],
)
def test_a_body_that_ends_early_without_an_error_leaves_no_validator(site, encoding, body):
    validators = b'ETag: "1"\r\nLast-Modified: Tue, 04 Mar 2025 09:30:00 GMT\r\n'
    start = OK + validators + b"Content-Encoding: " + encoding + b"\r\n\r\n"
    outcome = once(site.stream("/", start + body))
    assert outcome.entries[0].title == "Report 0"
    assert (outcome.etag, outcome.last_modified) == (None, None)


def test_a_whole_feed_that_needs_mending_keeps_its_validator(site):
    assert once(site.serve("/", rss("<item><title>A & B</item>"), etag='"1"')).etag == '"1"'


def test_gzip_with_a_wrong_checksum_is_refused(site):
    assert "damaged" in once(site.serve("/", gzip.compress(FEED)[:-8] + bytes(8))).cause


@pytest.mark.parametrize(
    ("status", "cause"),
    [(304, "never sent"), (401, "password"), (404, "not found"), (410, "gone"), (500, "fault")],
)
def test_statuses_in_plain_words(site, status, cause):
    outcome = once(site.serve("/", status=status))
    assert cause in outcome.cause and str(status) in outcome.cause
    assert outcome.gone == (status == 410)


@pytest.mark.parametrize(
    ("status", "header", "wait"),
    [
        (429, "120", timedelta(minutes=2)),
        (503, "Thu, 01 Jan 2026 03:00:00 GMT", timedelta(hours=3)),
        (503, "Wed, 01 Jan 2025 03:00:00 GMT", timedelta()),
        (429, "9" * 30, timedelta(days=7)),
        (429, "soon", None),
    ],
)
def test_retry_after(site, status, header, wait):
    assert once(site.serve("/", status=status, headers={"Retry-After": header})).retry_after == wait


def test_failures_below_http(site):
    assert "no valid answer" in once(site.stream("/", b"Hello\r\n\r\n")).cause
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "refused" in once(f"http://127.0.0.1:{deaf.getsockname()[1]}/").cause


class TestRedirects:
    def test_only_the_permanent_start_of_a_chain_is_remembered(self, site):
        site.serve("/mirror/feed", FEED)
        new = site.redirect("/new", "/mirror/feed", 302)
        outcome = once(site.redirect("/old", "/new", 301))
        assert (outcome.url, outcome.entries[0].link) == (new, f"{site.origin}/mirror/a")

        site.redirect("/moved", "/mirror/feed", 308)
        assert once(site.redirect("/today", "/moved", 307)).url == f"{site.origin}/today"

    def test_a_permanent_redirect_to_a_page_is_not_remembered(self, site):
        site.serve("/home", page())
        source = Source(site.redirect("/old", "/home", 301))
        assert isinstance(once(source), Failed)

    def test_a_move_is_remembered_although_the_feed_has_not_changed(self, site):
        new = site.serve("/new", FEED, etag='"1"')
        assert once(Source(site.redirect("/old", new, 301), '"1"')).url == new
        today = Source(site.redirect("/today", new), '"1"')
        assert once(today) == Unchanged(today)

    def test_a_temporary_target_cannot_end_the_feed(self, site):
        site.serve("/gone", status=410)
        assert not once(site.redirect("/", "/gone")).gone

    def test_five_are_followed_and_no_more(self, site):
        site.serve("/0", FEED)
        urls = [site.redirect(f"/{n + 1}", f"/{n}") for n in range(6)]
        assert isinstance(once(urls[4]), Fetched)
        assert "redirects: the limit is 5" in once(urls[5]).cause


class TestCookies:
    @staticmethod
    def gate(site, status=302, cookie="seen=1"):
        def answer(handler):
            if handler.headers["Cookie"] == cookie:
                return handler.answer(200, FEED)
            return handler.answer(status, headers={"Location": "/in", "Set-Cookie": cookie})

        site.route("/in", answer)
        return site.route("/feed", answer)

    @pytest.mark.parametrize("cookie", ["seen=1", "seen=é"])
    def test_a_redirect_gets_back_the_cookie_that_it_set(self, site, cookie):
        assert isinstance(once(self.gate(site, cookie=cookie)), Fetched)

    def test_no_cookie_outlives_its_fetch(self, site):
        sources = [Source(self.gate(site)), Source(site.serve("/other", FEED))]
        for _ in range(2):
            list(poll(sources, NOW, busy_hosts={host_of(site.origin)}))
        sent = [(request.path, request.headers["Cookie"]) for request in site.requests]
        assert sent == [("/feed", None), ("/in", "seen=1"), ("/other", None)] * 2

    def test_a_cookie_goes_to_no_other_host(self, site):
        elsewhere = site.serve("/feed", FEED).replace("127.0.0.1", "localhost")
        once(site.serve("/", status=302, headers={"Location": elsewhere, "Set-Cookie": "seen=1"}))
        assert [request.headers["Cookie"] for request in site.requests] == [None, None]

    def test_an_address_that_needs_a_cookie_is_not_remembered(self, site):
        assert once(self.gate(site, 301)).url == f"{site.origin}/feed"


class TestFiles:
    def test_a_file_is_read_again_only_when_it_changes(self, tmp_path):
        path = tmp_path / "my feed.xml"
        path.write_bytes(FEED)
        source = Source(path.as_uri(), once(path.as_uri()).etag)
        assert once(source) == Unchanged(source)
        path.write_bytes(rss(item("Market moves")))
        assert once(source).entries[0].title == "Market moves"

    def test_what_cannot_be_read(self, tmp_path):
        assert once((tmp_path / "missing").as_uri()).cause == "no such file"
        assert once(tmp_path.as_uri()).cause == "not an ordinary file"

    def test_no_server_can_lead_to_a_file(self, site, tmp_path):
        path = tmp_path / "feed.xml"
        path.write_bytes(FEED)
        assert "refused" in once(site.redirect("/", path.as_uri())).cause
        assert "no feed" in once(site.serve("/", page(path.as_uri())), adding=True).cause


class TestCredentials:
    def test_they_are_sent_to_their_own_site_only(self, site):
        with Site() as other:
            site.redirect("/old", f"{site.origin}/new", 301)
            site.redirect("/new", other.serve("/feed", FEED))
            origin = site.origin.replace("//", "//me:p%40ss@")
            assert once(f"{origin}/old").url == f"{origin}/new"
        assert {request.headers["Authorization"] for request in site.requests} == {
            "Basic bWU6cEBzcw=="
        }
        assert "Authorization" not in other.requests[0].headers

    def test_they_reach_no_cause_and_no_log(self, site, caplog):
        caplog.set_level(logging.DEBUG)
        site.redirect("/?token=hunter2", "/?token=hunter2")
        outcome = once(site.origin.replace("//", "//me:hunter2@") + "/?token=hunter2")
        assert "hunter2" not in outcome.cause + caplog.text


def test_the_proxy_settings_are_followed(site, monkeypatch):
    url = site.serve("/feed", FEED)
    with Site() as proxy:
        proxy.serve(url, rss(title="Through the proxy"))
        monkeypatch.setenv("http_proxy", proxy.origin)
        assert once(url).title == "Through the proxy"
        monkeypatch.setenv("no_proxy", "10.0.0.0/8,::1/128")
        assert once(url).title == "Through the proxy"
        for exempt in ("127.0.0.1", ".example, 127.0.0.0/8"):
            monkeypatch.setenv("no_proxy", exempt)
            assert once(url).title == "Example News"


class TestLimits:
    @pytest.mark.parametrize(
        ("start", "chunk"),
        [(b"", b"H"), (OK + b"X-Slow: ", b"a"), (OK + b"\r\n" + FEED[:-6], b" ")],
        ids=["status", "headers", "body"],
    )
    def test_a_trickle_runs_out_of_time(self, site, monkeypatch, start, chunk):
        monkeypatch.setattr(limits, "MAX_SECONDS", 0.3)
        assert "time limit" in once(site.stream("/", start, chunk, pause=0.02)).cause

    def test_an_announced_size_is_refused_unread(self, site):
        assert "25 MB" in once(site.stream("/", OK + b"Content-Length: 99999999\r\n\r\n")).cause

    def test_endless_and_explosive_bodies_are_refused_within_bounded_memory(self, site):
        packer = zlib.compressobj(1, wbits=31)
        bomb = b"".join(packer.compress(bytes(limits.MEGABYTE)) for _ in range(200))
        urls = [site.stream("/endless", OK + b"\r\n", bytes(65536)), site.serve("/bomb", bomb)]
        tracemalloc.start()
        try:
            found = [once(url).cause for url in urls]
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert found == ["too large: the size limit is 25 MB"] * 2
        assert peak < 4 * limits.MAX_BYTES


def test_one_host_is_asked_in_parallel_but_politely(site):
    together, room = threading.Barrier(MAX_PER_HOST), threading.Semaphore(MAX_PER_HOST)

    def answer(handler):
        if not room.acquire(blocking=False):
            return handler.answer(429)
        together.wait(timeout=10)
        room.release()
        return handler.answer(200, FEED)

    sources = [Source(site.route(f"/{n}", answer)) for n in range(3 * MAX_PER_HOST)]
    assert [type(outcome) for outcome in poll(sources, NOW)] == [Fetched] * len(sources)


def test_a_poll_that_is_stopped_leaves_the_rest_unasked_and_no_thread_behind(site):
    before = set(threading.enumerate())
    outcomes = poll([Source(site.serve(f"/{n}", FEED)) for n in range(100)], NOW)
    next(outcomes)
    until(lambda: len(site.requests) > MAX_PARALLEL + MAX_PER_HOST)
    outcomes.close()
    until(lambda: set(threading.enumerate()) <= before)
    assert len(site.requests) == 1 + MAX_PARALLEL + MAX_PER_HOST


def test_twenty_bad_feeds_cost_the_other_180_nothing(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 2)
    faults = [
        lambda path: site.serve(path, status=500),
        lambda path: site.serve(path, b"\x1f\x8b\xff\xff\xff"),
        lambda path: site.stream(path, b""),
        lambda path: site.redirect(path, path),
    ]
    bad = [faults[n % 4](f"/bad{n}") for n in range(17)]
    bad += [site.stream(f"/slow{n}", OK, b"X", pause=0.1) for n in range(3)]
    good = {site.serve(f"/{n}", rss(item(f"A{n}"), item(f"B{n}"))): n for n in range(180)}

    outcomes = {o.source.url: o for o in poll(list(map(Source, [*bad, *good])), NOW)}

    assert all(isinstance(outcomes[url], Failed) for url in bad)
    for url, n in good.items():
        assert [entry.title for entry in outcomes[url].entries] == [f"A{n}", f"B{n}"]
