"""Articles as JSON Lines, CSV, Markdown, Atom or a terminal table.

Strangers write feed text, and each format has its own way of mistaking text for an instruction.
Every function returns a whole document that can be encoded as UTF-8.
"""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote
from xml.etree import ElementTree

from newsieve.store.articles import Article
from newsieve.text.lines import one_line, shorten, without_controls

UNTITLED = "(no title)"
SUMMARY_CHARACTERS = 400
FEED_COLUMN_CHARACTERS = 24

# json.dumps leaves these raw, though they end a line, drive a terminal or cannot be encoded.
_RAW_IN_JSON = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
# Spreadsheets set up for East Asia also take the full-width signs.
_FORMULA = re.compile(r"[\t\r\n]|[\s\ufeff]*[=+\-@＝＋－＠]")
_MARKUP = re.compile(r"[\\*_\[\]<>#$~|{}^]|&(?=[#\w])|:(?=[\w+-]+:)")
_LIST_OR_RULE = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")
# A run of ASCII that would become a link. It stops at a backtick, which would end a code span.
_AUTOLINK = re.compile(r"(?<![!-_a-~])([!-_a-~]*(?:://|[wW]{3}\.|@)[!-_a-~]*)")
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Item(Article):
    """An article with its Atom id, its feed's address and title, and its score if it is a pick."""

    uid: str
    feed_address: str
    feed_title: str
    score: float | None = None
    html: str = ""
    """What Atom shows in place of the text."""


def to_jsonl(items: Iterable[Item]) -> str:
    return json_lines(map(record_of, items))


def json_lines(records: Iterable[Mapping[str, object]]) -> str:
    """Return one object a line, from which every character can be read back."""
    lines = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return _RAW_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)


def to_csv(items: Iterable[Item]) -> str:
    """RFC 4180. An apostrophe goes before any text that a spreadsheet would compute."""
    output = io.StringIO()
    columns = ["id", "feed", "title", "link", "published", "text", "score", "feed_title"]
    writer = csv.DictWriter(output, columns, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for item in items:
        record = record_of(item) | {"feed_title": item.feed_title}
        writer.writerow({column: _cell(value) for column, value in record.items()})
    return output.getvalue()


def to_markdown(items: Iterable[Item], title: str) -> str:
    """Return a digest: each article's linked headline, source, date and opening words."""
    blocks = [f"# {escape_markdown(title)}"]
    for item in items:
        blocks.append(f"## {markdown_link(_headline(item), web_link(item))}")
        blocks.append(escape_markdown(f"{_source(item)} · {_minute(item.time)} UTC"))
        blocks.append(escape_markdown(shorten(item.text, SUMMARY_CHARACTERS)))
    return "\n\n".join(filter(None, blocks)) + "\n"


def to_atom(items: Iterable[Item], title: str, uid: str, updated: datetime) -> str:
    """Return an RFC 4287 feed. Each entry names the feed that it came from as its author."""
    feed = ElementTree.Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _add(feed, "id", uid)
    _add(feed, "title", one_line(title), type="text")
    _add(feed, "updated", _timestamp(updated))
    _add(_add(feed, "author"), "name", "Newsieve")
    for item in items:
        entry = _add(feed, "entry")
        _add(entry, "id", item.uid)
        _add(entry, "title", _headline(item), type="text")
        _add(entry, "updated", _timestamp(item.time))
        if item.published:
            _add(entry, "published", _timestamp(item.published))
        _add(_add(entry, "author"), "name", _source(item))
        if link := web_link(item):
            _add(entry, "link", rel="alternate", href=link)
        # Content, not a summary: an entry without a link is valid only if it has content.
        _add(entry, "content", item.html or item.text, type="html" if item.html else "text")
    ElementTree.indent(feed)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(feed, "unicode")}\n'


def to_table(items: Iterable[Item]) -> str:
    """Return one line an article, for a terminal."""
    rows = [
        [
            str(item.id),
            "" if item.score is None else f"{item.score:+.2f}",
            _minute(item.time),
            shorten(_source(item), FEED_COLUMN_CHARACTERS),
            _headline(item),
        ]
        for item in items
    ]
    return plain_table(["ID", "Score", "Time (UTC)", "Feed", "Title"], rows)


def plain_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return left-aligned columns that are safe to print. None is an empty cell."""
    # It is slow to load, and most commands print no table.
    from wcwidth import ljust, width

    table = [
        ["" if cell is None else one_line(str(cell)) for cell in row] for row in (header, *rows)
    ]
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    return "".join("  ".join(map(ljust, row, widths)).rstrip() + "\n" for row in table)


def record_of(item: Item) -> dict[str, object]:
    """Return the keys and values of an article in JSON Lines."""
    record: dict[str, object] = {
        "id": item.id,
        "feed": item.feed_address,
        "title": item.title,
        "link": item.link,
        "published": _timestamp(item.published) if item.published else None,
        "text": item.text,
    }
    if item.score is not None:
        record["score"] = float(item.score)
    return record


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = without_controls(value)
    return f"'{text}" if _FORMULA.match(text) else text


def escape_markdown(text: str) -> str:
    """Markdown that renders as this one line of text.

    GitHub finds bare addresses after it has undone the escapes, so only a code span stops it.
    """
    line = "".join(
        f"`{part}`" if place % 2 else _MARKUP.sub(r"\\\g<0>", part).replace("`", "&#96;")
        for place, part in enumerate(_AUTOLINK.split(one_line(text)))
    )
    return _LIST_OR_RULE.sub(r"\1\\", line)


def markdown_link(text: str, link: str | None) -> str:
    """Return a line of text in Markdown, which leads to a ``web_link`` if there is one."""
    destination = re.sub(r"[()]|&(?=#?\w+;)", r"\\\g<0>", link or "")
    return f"[{escape_markdown(text)}]({destination})" if link else escape_markdown(text)


def _add(
    parent: ElementTree.Element, tag: str, text: str = "", **attributes: str
) -> ElementTree.Element:
    child = ElementTree.SubElement(parent, tag, attributes)
    child.text = without_controls(text)
    return child


def web_link(item: Article) -> str | None:
    """Return the link, percent-encoded, if it is http or https."""
    if not item.link or not _WEB_ADDRESS.match(item.link):
        return None
    return quote(item.link, safe="%:/?#[]@!$&'()*+,;=", errors="replace")


def _headline(item: Item) -> str:
    return one_line(item.title) or UNTITLED


def _source(item: Item) -> str:
    return one_line(item.feed_title) or one_line(item.feed_address)


def _timestamp(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def _minute(time: datetime) -> str:
    return time.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "minutes")
