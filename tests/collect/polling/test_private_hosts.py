"""The rule that a public site cannot lead to a private address. Names and sites are mocks."""

import socket
from datetime import UTC, datetime
from unittest.mock import patch

import httpx
import pytest

from loopback import Site, item, rss
from newsieve.collect.net import fetch
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.collect.polling.poll import poll

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FEED = rss(item("Bridge reopens"))
PUBLIC = "93.184.216.34"
NAMES = {
    "news.example": [PUBLIC],
    "cdn.example": [PUBLIC],
    "nas.example": ["10.0.0.5"],
    "both.example": [PUBLIC, "10.0.0.5"],
}


@pytest.fixture
def resolver(monkeypatch):
    def resolve(host, *_, **__):
        if host not in NAMES:
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (a, 0)) for a in NAMES[host]]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)


def follow(*urls, by="redirect"):
    """Poll the first address, where each leads to the next. Also gives the requests made."""
    requests = []

    def answer(request):
        requests.append(request)
        if len(requests) == len(urls):
            return httpx.Response(200, content=FEED)
        target = urls[len(requests)]
        if by == "redirect":
            return httpx.Response(302, headers={"Location": target})
        if by == "refresh":
            return httpx.Response(200, html=f'<meta http-equiv=refresh content="0;url={target}">')
        if by == "podcast":
            notice = f"<itunes:new-feed-url>{target}</itunes:new-feed-url>"
            return httpx.Response(200, content=rss(notice))
        return httpx.Response(200, html=f'<link type="application/rss+xml" href="{target}">')

    with patch.object(fetch, "route", return_value=(httpx.MockTransport(answer), False)):
        [outcome] = poll([Source(urls[0])], NOW, adding=True)
    return outcome, requests


@pytest.mark.parametrize("by", ["redirect", "page", "refresh"])
@pytest.mark.parametrize(
    "host",
    [
        *("nas.example", "both.example", "localhost", "printer.local", "intranet", "2130706433"),
        *("127.0.0.1", "0.0.0.0", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"),
        *("[::1]", "[fd00::1]", "[::ffff:10.0.0.5]", "[64:ff9b::a00:5]"),
    ],
)
def test_a_public_site_cannot_lead_to_a_private_address(resolver, host, by):
    outcome, requests = follow("https://news.example/", f"http://{host}/", by=by)
    assert "private address" in outcome.cause
    assert len(requests) == 1


def test_nor_can_a_public_podcast_move_to_one(resolver):
    outcome, requests = follow("https://news.example/", "http://nas.example/", by="podcast")
    assert (outcome.url, len(requests)) == ("https://news.example/", 1)


def test_nor_can_it_lead_back_to_the_private_site_that_named_it(resolver):
    outcome, _ = follow("http://nas.example/", "https://news.example/", "http://nas.example/x")
    assert "private address" in outcome.cause


@pytest.mark.parametrize("by", ["redirect", "page"])
@pytest.mark.parametrize(
    "urls",
    [
        ("https://news.example/", "https://cdn.example/"),
        ("http://nas.example/", "http://10.0.0.6/"),
    ],
)
def test_public_to_public_and_private_to_private_are_fine(resolver, urls, by):
    assert isinstance(follow(*urls, by=by)[0], Fetched)


@pytest.mark.parametrize("by", ["redirect", "page", "refresh", "podcast"])
@pytest.mark.parametrize("target", ["https://cdn.example/", "http://news.example/"])
def test_a_password_goes_to_no_other_host_and_never_in_the_clear(resolver, target, by):
    outcome, requests = follow("https://me:pw@news.example/", target, by=by)
    assert isinstance(outcome, Fetched)
    assert ["authorization" in request.headers for request in requests] == [True, False]


def test_a_name_that_turns_private_after_the_check_is_sent_nothing(monkeypatch):
    peers = iter([True, False])
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(fetch, "publicness", lambda host: {True})
    monkeypatch.setattr(fetch, "is_public_address", lambda address: next(peers))
    with Site() as site:
        [outcome] = poll([Source(site.redirect("/", site.serve("/inside", FEED)))], NOW)
    assert "private address" in outcome.cause
    assert [request.path for request in site.requests] == ["/"]
