"""The files that other programs export, as records: JSON, CSV, XML, bookmarks, or a zip of them."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lxml import etree

from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.collect.feeds.bookmarks import MARK, read_bookmarks
from newsieve.collect.feeds.characters import decode, decode_page, printable
from newsieve.errors import FeedError

ZIP = b"PK\x03\x04"
_GZIP = b"\x1f\x8b"
_JSON = re.compile(r"\s*[\[{]")
# Where JSON keeps its list, and what XML calls one element of it.
_LISTS = ("items", "entries", "articles", "stories")
_XML = re.compile(r"<(?:articles|entries|posts)[\s>]")
_XML_END = re.compile(r"</(?:articles|entries|posts)\s*>")
_ELEMENTS = ("article", "entry", "post")
# The heading of a table's column of addresses, and the separator beside it.
_URL_COLUMN = re.compile(r'(?im)^.*?(?:([,;\t]) *"?url *"? *(?:\1|$)|^ *"?url *"? *([,;\t]))')
_SNIFFED = 4_096
_CUT_OFF = "The file is cut off, so some may be missing."


@dataclass(frozen=True)
class Records:
    """A file's records, with its own field names, and notes on any that are missing."""

    records: list[Any]
    notes: tuple[str, ...] = ()


def read_records(data: bytes) -> Records:
    """Return the records of a file, whose content decides how it is read."""
    if data.startswith(_GZIP):
        raise FeedError("it is a gzip archive. Unpack it, and choose the file of starred articles")
    text = decode(data)
    opening = text[:_SNIFFED]
    if not text.strip():
        raise FeedError("the file is empty")
    if _JSON.match(text):
        return _from_json(text)
    if "<opml" in opening.lower():
        raise FeedError("it is an OPML list of feeds, which holds no stars")
    if not opening.lstrip().startswith("<") and (table := table_heading(opening)):
        return _from_csv(text, table.start(), table[1] or table[2])
    if root := _XML.search(opening):
        return _from_xml(text[root.start() :])
    if MARK.search(text):
        bookmarks, complete = read_bookmarks(decode_page(data))
        return Records(bookmarks, () if complete else (_CUT_OFF,))
    if opening.lstrip().startswith(("http://", "https://")):
        raise FeedError("it lists addresses with no titles, and so has nothing to learn from")
    raise FeedError("it is not JSON, CSV with a column named URL, or a list of saved links")


def table_heading(text: str) -> re.Match[str] | None:
    """Return the start of a CSV file's row of headings, which other rows may stand above."""
    return _URL_COLUMN.search(text[:_SNIFFED].replace("\r", "\n"))


def unzip(data: bytes, choose: Callable[[list[str]], list[str]], limit: int) -> dict[str, bytes]:
    """Return by name the files that are chosen from an archive, if they fit in ``limit`` bytes."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
            members = [archive.getinfo(name) for name in choose(names)]
            if sum(member.file_size for member in members) > limit:
                raise FeedError(f"too large once unpacked: the limit is {limit // MEGABYTE} MB")
            # With other methods, Python does not stop at the size that a member declares.
            if any(m.compress_type > zipfile.ZIP_DEFLATED or m.flag_bits & 1 for m in members):
                raise FeedError("the archive has a password or a rare compression. Unpack it")
            return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise FeedError("the archive is damaged or cut off") from None


def _from_json(text: str) -> Records:
    try:
        # Numbers stay as they were written, since dates are read from text.
        document = json.loads(text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FeedError(f"its JSON is broken or cut off, at {where}") from None
    except RecursionError:
        raise FeedError("its JSON is nested too deeply") from None
    if isinstance(document, list):
        return Records(document)
    records = next((document[key] for key in _LISTS if isinstance(document.get(key), list)), None)
    if records is None:
        raise FeedError("it is JSON with no list of articles")
    total = str(document.get("total"))
    if total.isdecimal() and float(total) > len(records):
        return Records(records, (f"The file holds {len(records):,} of {total} entries.",))
    return Records(records)


def _from_csv(text: str, start: int, separator: str) -> Records:
    # A cell may hold a whole article.
    csv.field_size_limit(MAX_STARS_BYTES)
    lines = io.StringIO(printable(text[start:]), newline=None)
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    records, line = [], 1
    try:
        names = ["_".join(name.lower().split()) for name in next(rows)]
        for cells in rows:
            line = rows.line_num
            if any(map(str.strip, cells)):
                records.append(dict(zip(names, map(str.strip, cells), strict=False)))
    except csv.Error:
        line += text.count("\n", 0, start) + 1
        raise FeedError(f"the quotes of the row at line {line} do not match") from None
    return Records(records)


def _from_xml(text: str) -> Records:
    parser = etree.XMLPullParser(["end"], tag=_ELEMENTS, resolve_entities=False, huge_tree=True)
    try:
        parser.feed(printable(text))
    except etree.XMLSyntaxError as error:
        raise FeedError(f"its XML is broken, at line {error.lineno}") from None
    elements = [element for _, element in parser.read_events()]
    records = [{**e.attrib, **{c.tag: c.text for c in e.iter("*")}} for e in elements]
    return Records(records, () if _XML_END.search(text) else (_CUT_OFF,))
