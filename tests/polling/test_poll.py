import gzip
import logging
import socket
import threading
import tracemalloc
import zlib
from datetime import UTC, datetime, timedelta

import pytest

from loopback import Site, item, rss
from newsieve import limits
from newsieve.net.downloads import MAX_PER_HOST
from newsieve.net.model import Failed, Source, Unchanged
from newsieve.polling.outcome import Fetched
from newsieve.polling.poll import poll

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
        site.serve("/home", page("/feed"))
        source = Source(site.redirect("/old", "/home", 301))
        assert once(source) == Failed(source, "a web page, not a feed")

    def test_a_temporary_target_cannot_end_the_feed(self, site):
        site.serve("/gone", status=410)
        assert not once(site.redirect("/", "/gone")).gone

    def test_five_are_followed_and_no_more(self, site):
        site.serve("/0", FEED)
        urls = [site.redirect(f"/{n + 1}", f"/{n}") for n in range(6)]
        assert isinstance(once(urls[4]), Fetched)
        assert "redirects: the limit is 5" in once(urls[5]).cause


class TestDiscovery:
    def test_the_first_working_feed_is_taken_and_comments_come_last(self, site):
        site.serve("/comments/feed", FEED)
        feed = site.serve("/blog/feed", FEED)
        url = site.serve("/blog/", page("/comments/feed", "missing", "feed"))
        outcome = once(url, discover=True)
        assert (outcome.source.url, outcome.url) == (url, feed)

    def test_a_page_that_names_itself_is_not_followed_for_ever(self, site):
        assert "web page" in once(site.serve("/", page("/")), discover=True).cause
        assert len(site.requests) == 2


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
        assert "no feed" in once(site.serve("/", page(path.as_uri())), discover=True).cause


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
        monkeypatch.setenv("no_proxy", "127.0.0.1")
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

    outcomes = {o.source.url: o for o in poll(map(Source, [*bad, *good]), NOW)}

    assert all(isinstance(outcomes[url], Failed) for url in bad)
    for url, n in good.items():
        assert [entry.title for entry in outcomes[url].entries] == [f"A{n}", f"B{n}"]
