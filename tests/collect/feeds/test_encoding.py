import codecs
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.collect.feeds.opml import read_opml
from newsieve.collect.feeds.parse import parse_feed

NOW = datetime(2026, 1, 1, tzinfo=UTC)
HEADLINES = [
    ("windows-1251", "Библиотека открылась"),
    ("koi8-r", "Парк закрыт на ремонт"),
    ("shift_jis", "東京で新しい橋が開通"),
    ("euc-jp", "図書館が開館しました"),
    ("gbk", "图书馆今天开放"),
    ("big5", "圖書館今天開放"),
    ("euc-kr", "도서관이 문을 열었다"),
    ("windows-1253", "Η βιβλιοθήκη άνοιξε ξανά"),
    ("windows-1255", "הספרייה נפתחה מחדש"),
    ("windows-1256", "افتتاح المكتبة الجديدة"),
    ("tis-620", "ห้องสมุดเปิดให้บริการแล้ว"),
    ("windows-1250", "Knihovna je opět otevřena"),
    ("iso-8859-2", "Mogą już wypożyczać książki"),
    ("windows-1254", "Kütüphane açıldı"),
    ("windows-1252", "Été à Nîmes : « déjà créée » – l’œuvre"),
    ("windows-1252", "Þórður þýðir „Spaß“, 20 m³, IRMÃ"),
    ("utf-8", "Zürich, Москва, 東京 🎉"),
]


def declaration(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>' if encoding else ""


def feed(title, declared=None):
    item = f"<item><title>{title}</title><description>{title}</description></item>"
    return f"{declaration(declared)}<rss><channel>{item}</channel></rss>"


def opml(title, declared=None):
    outline = f'<outline text="{title}" xmlUrl="https://example.org/feed"/>'
    return f"{declaration(declared)}<opml><body>{outline}</body></opml>"


def read(body, content_type=None):
    [entry] = parse_feed(body, "https://example.org/feed", NOW, content_type).entries
    assert entry.text == entry.title
    return entry.title


@pytest.mark.parametrize("declared", ["rightly", None, "no-such", "idna"])
@pytest.mark.parametrize(("encoding", "title"), HEADLINES)
def test_a_headline_is_read_with_or_without_a_declaration(encoding, title, declared):
    declared = encoding if declared == "rightly" else declared
    assert read(feed(title, declared).encode(encoding)) == title
    assert read_opml(opml(title, declared).encode(encoding)).subscriptions[0].title == title


@pytest.mark.parametrize("charset", ["rightly", "iso-8859-1", "utf-8"])
@pytest.mark.parametrize(("encoding", "title"), HEADLINES)
def test_the_servers_charset_yields_to_a_declaration(encoding, title, charset):
    content_type = f"text/xml; charset={encoding if charset == 'rightly' else charset}"
    assert read(feed(title, encoding).encode(encoding), content_type) == title


@pytest.mark.parametrize(("encoding", "title"), [("cp1250", "Opět"), ("cp1254", "Açıldı")])
def test_the_servers_charset_stands_in_for_a_declaration(encoding, title):
    assert read(feed(title).encode(encoding), f"text/xml; charset={encoding}") == title


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", "\ufeff"), *((e, m) for e in ("utf-16-le", "utf-16-be") for m in ("", "\ufeff"))],
)
def test_a_mark_or_wide_characters_outrank_every_label(encoding, mark):
    title = "Zürich 🎉"
    assert read((mark + feed(title, "koi8-r")).encode(encoding), "text/xml; charset=gbk") == title
    listed = read_opml((mark + opml(title, "koi8-r")).encode(encoding))
    assert listed.subscriptions[0].title == title


@pytest.mark.parametrize(
    ("title", "encoding", "declared"),
    [
        ("Café owners", "utf-8", "utf-16"),
        ("Zürich, Москва, 東京 🎉", "utf-8", "iso-8859-1"),
        ("Mayor’s plan", "cp1252", "iso-8859-1"),
        ("朱镕基说", "gbk", "gb2312"),
        ("①番線が開通", "cp932", "Shift_JIS"),
        ("図書館が開館しました", "iso2022_jp", "ISO-2022-JP"),
    ],
)
def test_a_declaration_that_needs_interpreting(title, encoding, declared):
    assert read(feed(title, declared).encode(encoding)) == title


@pytest.mark.parametrize(
    ("body", "title"),
    [
        (feed("Café owners", "utf-8").encode("cp1252"), "Caf\ufffd owners"),
        (codecs.BOM_UTF8 + feed("Café owners").encode("cp1252"), "Caf\ufffd owners"),
        (feed("Zürich it*s", "utf-8").encode().replace(b"*", b"\x92"), "Zürich it\ufffds"),
        (feed("Новый мос*...", "utf-8").encode().replace(b"*", b"\xd1"), "Новый мос\ufffd..."),
        (feed("新しい橋*", "shift_jis").encode("cp932").replace(b"*", b"\x82"), "新しい橋\ufffd"),
    ],
)
def test_only_the_bytes_that_contradict_the_declaration_are_lost(body, title):
    assert read(body) == title


def test_a_stray_byte_in_undeclared_utf8_spares_the_other_headlines():
    body = "<rss><channel><item><title>Zürich – Москва</title></item><item><title>It*s</title>"
    body = f"{body}</item></channel></rss>".encode().replace(b"*", b"\x92")
    entries = parse_feed(body, "https://example.org/feed", NOW).entries
    assert [entry.title for entry in entries] == ["Zürich – Москва", "It’s"]


@pytest.mark.parametrize("text", ["Café", "it’s “fine”", "Новый мост", "東京の橋", "Łódź", "🎉"])
def test_mojibake_is_undone(text):
    garbled = "".join(bytes([b]).decode("cp1252", "ignore") or chr(b) for b in text.encode())
    assert read(feed(garbled).encode()) == text


@pytest.mark.parametrize("text", ["SÃO PAULO", "„Spaß“", "“IRMÃ”", "café…”", "Ägypten"])
def test_honest_accents_are_not_mojibake(text):
    assert read(feed(text).encode()) == text


@given(st.binary(), st.sampled_from([None, *(encoding for encoding, _ in HEADLINES)]))
def test_any_bytes_give_text_that_can_be_stored(junk, declared):
    body = feed("A*", declared).encode().replace(b"*", junk.replace(b"<", b""))
    for entry in parse_feed(body, "https://example.org/feed", NOW).entries:
        assert (entry.title + entry.text).encode()


def test_the_libraries_load_only_when_there_is_text_for_them():
    code = "import sys, newsieve.collect.collector, newsieve.exchange.formats; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"dateparser", "ftfy", "w3lib", "wcwidth"} & set(loaded)
