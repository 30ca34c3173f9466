import pytest

from newsieve.base.addresses import local_path, normalise, redact, shareable, without_passwords
from newsieve.errors import FeedError


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" <HTTP://Example.ORG/Feed?a=B#top> ", "http://example.org/Feed?a=B"),
        ("example.org", "https://example.org"),
        ("example.org/feed.xml", "https://example.org/feed.xml"),
        ("example.org:8443/@me.rss", "https://example.org:8443/@me.rss"),
        ("feed://example.org/rss", "http://example.org/rss"),
        ("feed:http://example.org/rss", "http://example.org/rss"),
        ("localhost:8080/rss", "http://localhost:8080/rss"),
        ("https://Me:Pw@example.org/", "https://Me:Pw@example.org/"),
        ("https://bücher.example/rss", "https://bücher.example/rss"),
    ],
)
def test_web_addresses(typed, stored):
    assert normalise(typed) == normalise(stored) == stored


def test_a_file_becomes_an_absolute_uri(tmp_path, monkeypatch):
    path = tmp_path.resolve() / "my news #1.xml"
    path.touch()
    monkeypatch.chdir(tmp_path)
    assert normalise(path.name) == normalise(path.as_uri()) == path.as_uri()
    assert local_path(path.as_uri()) == path


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "empty"),
        ("missing.xml", "no such file"),
        ("/no/such/file", "no such file"),
        ("/", "folder"),
        ("ftp://example.org/feed", "not an http"),
        ("javascript:alert(1)", "neither"),
        ("some words", "neither"),
        ("https://", "not a valid"),
        ("https://exa mple.org", "not a valid"),
        ("https://example.org:port/", "not a valid"),
        ("file://elsewhere/feed.xml", "another machine"),
    ],
)
def test_what_is_no_address(typed, cause):
    with pytest.raises(FeedError, match=cause):
        normalise(typed)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://me:pw@example.org/rss", "https://***@example.org/rss"),
        ("https://me:p@/w#@example.org/rss", "https://***@example.org/rss"),
        ("https://token@example.org/rss", "https://***@example.org/rss"),
        ("me:pw@example.org/rss", "***@example.org/rss"),
        ("https://example.org/?api_key=1&page=2", "https://example.org/?api_key=***&page=2"),
        ("https://example.org/?auth=1&author=me", "https://example.org/?auth=***&author=me"),
        ("https://example.org/?u=" + "0f" * 16, "https://example.org/?u=***"),
    ],
)
def test_credentials_are_hidden(url, shown):
    assert redact(url) == shown


@pytest.mark.parametrize(
    "url",
    [
        "https://example.org:8443/@me.rss",
        "https://example.org/feed?keyword=bridge&channel_id=UC0123456789abcdefABCDEF",
        "file:///home/me@work/feed.xml",
        "http://[broken",
    ],
)
def test_other_addresses_are_shown_as_they_are(url):
    assert redact(url) == url


TOKEN = "k3Jx9Qw2Lp7Z"


@pytest.mark.parametrize(
    ("feed", "link", "shared"),
    [
        ("f?token=T", "f?token=T#2", None),
        ("hunter/rss", "hunter/rss#2", None),
        (f"p/{TOKEN}/rss", f"p/{TOKEN}/one.mp3", None),
        (f"p/{TOKEN}/rss", "posts/one", "posts/one"),
        ("f?auth=hunter2", "one?page=2&t=hunter2#top", "one?page=2#top"),
        (f"f?token={TOKEN}", f"one/{TOKEN}.mp3", None),
        ("?feed=rss2", "?p=12", "?p=12"),
        ("f?key=sport", "news/sport-results", "news/sport-results"),
        ("f?key=sport", "sport/results", "sport/results"),
        ("feed/@johnsmith1985", "@johnsmith1985/one", "@johnsmith1985/one"),
        ("entertainmentandthearts/rss", "entertainmentandthearts/1", "entertainmentandthearts/1"),
        ("2023/covid19-and-5g/feed", "2023/covid19-and-5g/#c1", "2023/covid19-and-5g/#c1"),
    ],
)
def test_a_link_is_passed_on_without_its_feeds_secrets(feed, link, shared):
    site = "https://news.example/"
    assert shareable(site + link, site + feed) == (shared and site + shared)


def test_an_address_loses_its_passwords_and_nothing_else():
    assert without_passwords("https://me:p/w@a.example/f?token=T&n=5") == "https://a.example/f?n=5"
    assert without_passwords("https://a.example/f?api_key=T") == "https://a.example/f"
    assert without_passwords("https://a.example/f?a=1;b=2&") == "https://a.example/f?a=1;b=2&"


@pytest.mark.parametrize("token", [TOKEN, "1b9d6bcd-bbfd-4b2d-9b5d-abcdefabcdef"])
def test_a_token_is_neither_shown_nor_exported(token):
    url = f"https://a.example/p/{token}/rss?u={token}&n=5"
    assert redact(url) == "https://a.example/p/***/rss?u=***&n=5"
    assert without_passwords(url) == "https://a.example/p/***/rss?n=5"
