"""The files in ``stars/`` hold the same two model-written articles, in each program's layout."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.base.errors import FeedError
from newsieve.collect.feeds.stars import read_stars

NOW = datetime(2025, 3, 10, tzinfo=UTC)
FILES = Path(__file__).parent / "stars"
FEEDS, SITES = ["Night Sky", "Valley Echo"], ["sky.example", "echo.example"]
NOT_STARRED = ("Left out as not starred: 1.",)


@pytest.mark.parametrize(
    ("name", "sources", "notes"),
    [
        ("freshrss.json", FEEDS, NOT_STARRED),
        ("inoreader.json", FEEDS, ()),
        ("feedbin.json", SITES, ()),
        ("miniflux.json", FEEDS, NOT_STARRED),
        ("bookmarks.html", SITES, ("Left out as no article, or with no web address: 1.",)),
    ],
)
def test_each_kind_gives_the_same_stars_however_it_was_saved(name, sources, notes):
    text = (FILES / name).read_text(encoding="utf-8")
    listed = read_stars(text.encode(), NOW)
    comet, bridge = (star.entry for star in listed.stars)
    assert (comet.title, comet.text) == ("Comet seen at dawn", "Look east.")
    assert comet.published == datetime(2021, 3, 2, 9, tzinfo=UTC)
    assert (bridge.title, bridge.link) == (
        "Café owners & the bridge",
        "https://echo.example/bridge",
    )
    assert bridge.text == "It reopens on Monday, for €2 a car."
    assert ([star.source for star in listed.stars], listed.notes) == (sources, notes)
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_stars(text.replace("\n", "\r\n").encode(encoding), NOW) == listed


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "the file is empty"),
        (b"[]", "lists no articles"),
        (b'{"items": [\n{"title": "Cut', "broken or cut off, at line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"roots": {}}', "no list of articles"),
        (b"[1, 2]", "none of its entries is an article"),
        (b'[{"title": "Echo", "feed_url": "https://echo.example/"}]', "none of its entries"),
        (b'{"entries": [{"title": "A", "starred": false}]}', "none of its articles is starred"),
        (b"PK\x03\x04", "Unpack it"),
        (b'<?xml version="1.0"?><opml/>', "OPML list"),
        (b'<html><a href="https://echo.example/">Echo</a>', "it is not Google Reader"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(FeedError, match=cause):
        read_stars(data, NOW)


def test_a_file_that_lacks_some_of_its_stars_says_so():
    bookmarks = (FILES / "bookmarks.html").read_bytes().partition(b"</DL>")[0]
    assert "cut off" in read_stars(bookmarks, NOW).notes[0]
    page = (FILES / "miniflux.json").read_bytes().replace(b'"total":3', b'"total":250')
    assert read_stars(page, NOW).notes[0] == "The file holds 3 of 250 entries."


KEYS = st.sampled_from(
    "title url content summary canonical href categories starred published origin author".split()  # noqa: SIM905
)
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1e300, "", "\ud800", "<a", "https://a.example/", "file:///a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=6),
)


@given(st.dictionaries(KEYS, VALUES))
def test_an_odd_item_never_costs_the_others(item):
    good = {"title": "Comet seen at dawn", "url": "https://sky.example/comet"}
    entries = [star.entry for star in read_stars(json.dumps([item, good]).encode(), NOW).stars]
    assert good["url"] in [entry.link for entry in entries]
    assert all((entry.link or "https:").startswith("https:") for entry in entries)
