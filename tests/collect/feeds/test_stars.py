"""The files in ``stars/`` hold the same two model-written articles, in each program's layout."""

import io
import json
import zipfile
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.collect.feeds.exports import unzip
from newsieve.collect.feeds.opml import read_opml
from newsieve.collect.feeds.stars import read_stars
from newsieve.errors import FeedError

NOW = datetime(2025, 3, 10, tzinfo=UTC)
FILES = Path(__file__).parent / "stars"
FEEDS, SITES = ["Night Sky", "Valley Echo"], ["sky.example", "echo.example"]
NOT_STARRED = ("Left out as not starred: 1.",)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "sources", "notes"),
    [
        ("freshrss.json", FEEDS, NOT_STARRED),
        ("inoreader.json", FEEDS, ()),
        ("feedbin.json", SITES, ()),
        ("miniflux.json", FEEDS, NOT_STARRED),
        ("instapaper.csv", SITES, ()),
        ("newsblur.json", SITES, ()),
        ("pinboard.json", SITES, ()),
        ("raindrop.csv", SITES, ()),
        ("ttrss.json", FEEDS, NOT_STARRED),
        ("ttrss.xml", FEEDS, NOT_STARRED),
        ("wallabag.json", SITES, NOT_STARRED),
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
    assert read_stars(zipped({name: text, f"__MACOSX/._{name}": "\0"}), NOW) == listed


@pytest.mark.parametrize("name", ["pocket.csv", "pocket.html", "instapaper.html"])
def test_a_list_of_links_gives_those_that_have_a_title(name):
    listed = read_stars((FILES / name).read_bytes(), NOW)
    assert [(star.entry.title, star.entry.link) for star in listed.stars] == [
        ("Comet seen at dawn", "https://sky.example/comet"),
        ("Café owners & the bridge", "https://echo.example/bridge"),
    ]
    assert listed.notes == ("Left out as having no title: 1.",)


@pytest.mark.parametrize("separator", [";", "\t", ", "])
def test_a_table_is_read_as_a_spreadsheet_saves_it(separator):
    text = (FILES / "pocket.csv").read_text(encoding="utf-8")
    saved = f"My links,,\n\n{text.replace('url', 'URL')},,,\n".replace(",", separator)
    assert read_stars(saved.encode(), NOW) == read_stars(text.encode(), NOW)


def test_a_date_that_could_be_two_days_is_left_out_and_named():
    dates = ["04/03/2025", "13/02/2025", "0", ""]
    rows = [f"Report {n},https://a.example/{n},{date}" for n, date in enumerate(dates)]
    listed = read_stars("\n".join(["title,url,time_added", *rows]).encode(), NOW)
    published = [star.entry.published for star in listed.stars]
    assert published == [datetime(2025, 2, 13, tzinfo=UTC), None, None, None]
    [note] = listed.notes
    assert note.startswith("Taken without a date: 1.") and "“04/03/2025”" in note


def test_a_long_folder_of_bookmarks_is_read_to_its_end():
    entries = (f'<DT><A HREF="https://a.example/{n}">No. {n}</A><DD>A<BR>B' for n in range(3_000))
    listed = read_stars(f"<DL><p>{''.join(entries)}</DL>".encode(), NOW)
    assert [star.entry.text for star in listed.stars] == ["A\nB"] * 3_000


def test_one_archive_gives_both_its_feeds_and_its_stars():
    stars = (FILES / "freshrss.json").read_bytes()
    archive = zipped(
        {
            "feed_2025-03-10_1_2.json": '[{"title": "Unstarred", "url": "https://a.example/"}]',
            "feeds_2025-03-10.opml.xml": '<opml><outline xmlUrl="https://a.example/feed"/></opml>',
            "starred_2025-03-10.json": stars,
        }
    )
    assert read_stars(archive, NOW) == read_stars(stars, NOW)
    assert [feed.url for feed in read_opml(archive).subscriptions] == ["https://a.example/feed"]
    with pytest.raises(FeedError, match="too large once unpacked"):
        unzip(archive, list, len(stars))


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
        (b"PK\x03\x04", "archive is damaged"),
        (b"\x1f\x8b", "Unpack it"),
        (zipped({"a.txt": ""}), "holds no starred articles"),
        (zipped({"starred.json": "[{"}), "starred.json: its JSON is broken"),
        (zipped({"starred.json": "[]"}, zipfile.ZIP_BZIP2), "rare compression"),
        (b'url,title\nhttps://a.example,A\nhttps://b.example,"B\nhttps://c.example,C', "line 3"),
        (b"url,title\nhttps://a.example/,https://a.example/", "none of its links has a title"),
        (b"https://a.example/\nhttps://b.example/", "addresses with no titles"),
        (b"<articles>\n<article></title>", "XML is broken, at line 2"),
        (b'<?xml version="1.0"?><opml/>', "OPML list"),
        (b'<html><a href="https://echo.example/">Echo</a>', "it is not JSON, CSV"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(FeedError, match=cause):
        read_stars(data, NOW)


def test_a_file_that_lacks_some_of_its_stars_says_so():
    bookmarks = (FILES / "bookmarks.html").read_bytes().partition(b"</DL>")[0]
    assert "cut off" in read_stars(bookmarks, NOW).notes[0]
    articles = (FILES / "ttrss.xml").read_bytes()[:-40]
    assert "cut off" in read_stars(articles, NOW).notes[0]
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
