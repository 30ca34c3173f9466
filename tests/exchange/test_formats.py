import csv
import io
import json
import unicodedata
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from urllib.parse import unquote

import feedparser
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree, html
from markdown_it import MarkdownIt

from newsieve.exchange.formats import (
    UNTITLED,
    Item,
    one_line,
    plain_table,
    to_atom,
    to_csv,
    to_jsonl,
    to_markdown,
    to_table,
)

TIME = datetime(2025, 3, 3, 14, 30, tzinfo=timezone(timedelta(hours=2)))
FEED_UID = "urn:uuid:00000000-0000-4000-8000-000000000000"
ITEM = Item(
    id=7,
    uid="urn:uuid:00000000-0000-4000-8000-000000000007",
    feed=1,
    story=7,
    backlog=False,
    feed_address="https://example.org/feed.xml",
    feed_title="Coast Gazette",
    title="Otters return",
    link="https://example.org/otters?a=1&b=2",
    published=TIME,
    time=TIME,
    text="Three were seen.\nOne had a fish.",
)
ATOM = "{http://www.w3.org/2005/Atom}"

TRICKS = [
    *"\\`*_[]()<>#$~|!&;:=+-@.\"', \t\r\n\x00\x1b\x85\x9b\u2028\u202e\ud800\uffff",
    *["<b>", "![a](b)", "&amp;", "&#35;", "1.", "2)", "---", "```", "]]>", "    ", "字", "a"],
    *["https://example.org", "www.example.org", "a@example.org"],
]
TEXTS = st.lists(st.sampled_from(TRICKS), max_size=10).map("".join) | st.text(max_size=30)


def saying(text):
    return replace(ITEM, title=text, text=text, feed_title=text)


def read_csv(items):
    return list(csv.DictReader(io.StringIO(to_csv(items).encode().decode(), newline="")))


def render(items, title="Picks"):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return html.fragment_fromstring(markdown.render(to_markdown(items, title)), create_parent=True)


def atom(items, title="Picks"):
    return to_atom(items, title, FEED_UID, TIME).encode()


def test_jsonl_has_a_score_only_when_ranked():
    lines = to_jsonl([ITEM, replace(ITEM, score=0.0, published=None)]).splitlines()
    plain, ranked = map(json.loads, lines)
    assert plain == {
        "id": 7,
        "feed": ITEM.feed_address,
        "title": ITEM.title,
        "link": ITEM.link,
        "published": "2025-03-03T12:30:00Z",
        "text": ITEM.text,
    }
    assert ranked == plain | {"published": None, "score": 0.0}


@given(TEXTS)
def test_jsonl_keeps_any_text_on_one_line(text):
    (line,) = to_jsonl([saying(text)]).encode().decode().splitlines()
    assert json.loads(line)["text"] == text


def test_csv_keeps_ordinary_text_and_numbers():
    (row,) = read_csv([replace(ITEM, title='Say "hi", 世界', link=None, score=-0.5)])
    assert (row["title"], row["text"], row["link"]) == ('Say "hi", 世界', ITEM.text, "")
    assert float(row["score"]) == -0.5


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1"])
def test_csv_marks_a_formula_as_text(text):
    (row,) = read_csv([replace(saying(text), feed_address=text, link=text)])
    assert {row[column] for column in ("feed", "title", "link", "text")} == {f"'{text}"}


@given(TEXTS)
def test_no_csv_cell_starts_a_formula(text):
    (row,) = read_csv([saying(text)])
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row.values())


def test_the_digest_reads_well_as_plain_text():
    assert to_markdown([ITEM], "Picks") == (
        "# Picks\n\n"
        "## [Otters return](https://example.org/otters?a=1&b=2)\n\n"
        "Coast Gazette · 2025-03-03 12:30 UTC\n\n"
        "Three were seen. One had a fish.\n"
    )


def test_the_digest_shortens_a_long_text():
    summary = render([replace(ITEM, text="word " * 1000)])[-1].text
    assert len(summary) <= 400
    assert summary.endswith("…")


@pytest.mark.parametrize("link", [ITEM.link, None])
@given(text=TEXTS.filter(one_line))
def test_markdown_renders_any_text_literally(link, text):
    page, line = render([replace(saying(text), link=link)], text), one_line(text)
    assert [(block.tag, block.text_content()) for block in page] == [
        ("h1", line),
        ("h2", line),
        ("p", f"{line} · 2025-03-03 12:30 UTC"),
        ("p", line),
    ]
    assert [tag.tag for tag in page.xpath("*//*") if tag.tag != "code"] == (["a"] if link else [])


@pytest.mark.parametrize("address", ["https://example.org/a", "WWW.example.org", "a@example.org"])
def test_markdown_leaves_no_bare_address_to_be_linked(address):
    assert render([replace(ITEM, text=f"See {address} now")]).xpath("p/code/text()") == [address]


def test_markdown_escapes_maths_and_emoji_codes():
    assert r"\$5 or \$6 \:x:" in to_markdown([replace(ITEM, text="$5 or $6 :x:")], "Picks")


@given(TEXTS.filter(lambda text: "\ud800" not in text))
def test_a_link_cannot_break_out_of_markdown(path):
    link = f"https://example.org/{path}"
    (anchor,) = render([replace(ITEM, link=link)]).xpath("*//*")
    assert anchor.text == ITEM.title
    assert unquote(anchor.get("href")) == unquote(link)


@pytest.mark.parametrize("link", [None, "javascript:alert(1)", "file:///notes", "//example.org"])
def test_only_web_links_are_live(link):
    items = [replace(ITEM, link=link)]
    assert render(items).xpath("//a") == []
    entry = etree.fromstring(atom(items)).find(f"{ATOM}entry")
    assert entry.find(f"{ATOM}link") is None
    assert entry.findtext(f"{ATOM}content") == ITEM.text


def test_a_feed_reader_understands_the_atom_feed():
    parsed = feedparser.parse(io.BytesIO(atom([replace(ITEM, title="<b> & co")])))
    assert (parsed.version, parsed.bozo) == ("atom10", False)
    assert (parsed.feed.id, parsed.feed.title) == (FEED_UID, "Picks")
    (entry,) = parsed.entries
    assert (entry.id, entry.link, entry.author) == (ITEM.uid, ITEM.link, ITEM.feed_title)
    assert (entry.title, entry.title_detail.type) == ("<b> & co", "text/plain")
    assert datetime(*entry.published_parsed[:6], tzinfo=UTC) == TIME


@given(TEXTS)
def test_atom_has_its_required_elements_whatever_the_text(text):
    item = replace(saying(text), published=None, link=f"https://example.org/{text}")
    feed = etree.fromstring(atom([item], text))
    entry = feed.find(f"{ATOM}entry")
    for parent in (feed, entry):
        for tag in ("id", "title", "updated", "author"):
            assert len(parent.findall(ATOM + tag)) == 1
    assert entry.findtext(f"{ATOM}title") == (one_line(text) or UNTITLED)
    assert one_line(entry.findtext(f"{ATOM}content")) == one_line(text)


def test_no_articles_still_make_documents():
    assert to_jsonl([]) == ""
    assert to_csv([]).count("\n") == to_table([]).count("\n") == 1
    assert to_markdown([], "Picks") == "# Picks\n"
    assert etree.fromstring(atom([])).find(f"{ATOM}entry") is None


def test_the_table_shows_one_article_a_line():
    assert to_table([replace(ITEM, score=0.5), replace(ITEM, id=12, title="")]).splitlines() == [
        "ID  Score  Time (UTC)        Feed           Title",
        "7   +0.50  2025-03-03 12:30  Coast Gazette  Otters return",
        "12         2025-03-03 12:30  Coast Gazette  (no title)",
    ]


def test_wide_and_combining_characters_align():
    table = plain_table(["Name", "N"], [["新闻网", 1], ["cafe\u0301", 2], [None, 3]])
    assert table.splitlines() == ["Name    N", "新闻网  1", "cafe\u0301    2", "        3"]


def test_a_joined_emoji_is_two_cells_wide():
    family = "👩\u200d👩\u200d👧"
    assert plain_table(["Name", "N"], [[family, 1]]).splitlines() == ["Name  N", f"{family}    1"]


@given(TEXTS)
def test_nothing_in_a_table_drives_the_terminal(text):
    _, row = to_table([saying(text)]).splitlines()
    assert not {unicodedata.category(character) for character in row} & {"Cc", "Cs"}
    assert "\u202e" not in row
