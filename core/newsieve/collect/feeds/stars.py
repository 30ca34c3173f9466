"""Another reader's starred articles: Google Reader, Feedbin or Miniflux JSON, or bookmarks."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from newsieve.base.addresses import host_of
from newsieve.base.errors import FeedError
from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.collect.feeds.bookmarks import is_bookmarks, read_bookmarks
from newsieve.collect.feeds.characters import decode
from newsieve.collect.feeds.dates import DateReader
from newsieve.collect.feeds.items import Body, make_entry
from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.plaintext import headline

KINDS = "Google Reader, Feedbin or Miniflux JSON, or bookmarks as HTML"

# Where the formats keep each field, in order of preference.
_LINKS = ("canonical.0.href", "alternate.0.href", "url")
_BODIES = ("content.content", "summary.content", "content", "summary")
_PUBLISHED = ("published", "published_at")
_SOURCES = ("origin.title", "feed.title")
_JSON = re.compile(r"\s*[\[{]")
_READER_STATE = "/state/com.google/"


@dataclass(frozen=True)
class Star:
    """A starred article. ``source`` names its feed or site, and ``time`` puts stars in order."""

    entry: Entry
    source: str
    time: datetime | None


@dataclass(frozen=True)
class StarList:
    """A file's stars, newest first, and what was left out of them."""

    stars: tuple[Star, ...]
    notes: tuple[str, ...]


def read_stars(data: bytes, now: datetime) -> StarList:
    """Return the stars of a file, whose content decides its format. There is at least one."""
    items, notes = _items(data)
    starred, reader = list(filter(_is_starred, items)), DateReader(now)
    stars = [star for item in starred if (star := _star(item, reader))]
    if not items:
        raise FeedError("it lists no articles")
    if not starred:
        raise FeedError("none of its articles is starred")
    if not stars:
        raise FeedError(f"none of its entries is an article with a web address. It must be {KINDS}")
    if unstarred := len(items) - len(starred):
        notes.append(f"Left out as not starred: {unstarred:,}.")
    if unusable := len(starred) - len(stars):
        notes.append(f"Left out as no article, or with no web address: {unusable:,}.")
    stars.sort(key=lambda star: -star.time.timestamp() if star.time else 0)
    return StarList(tuple(stars), tuple(notes))


def _items(data: bytes) -> tuple[list[Any], list[str]]:
    """Return a file's items in any of the JSON shapes, and a note if it says that some lack."""
    if len(data) > MAX_STARS_BYTES:
        raise FeedError(f"too large: the size limit is {MAX_STARS_BYTES // MEGABYTE} MB")
    if data.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise FeedError("it is an archive. Unpack it, and choose the file of starred articles")
    text = decode(data)
    if not text.strip():
        raise FeedError("the file is empty")
    if _JSON.match(text):
        return _json_items(text)
    if is_bookmarks(text):
        bookmarks, complete = read_bookmarks(text)
        return bookmarks, [] if complete else ["The file is cut off, so some may be missing."]
    if "<opml" in text[:4096].lower():
        raise FeedError("it is an OPML list of feeds, which holds no stars")
    raise FeedError(f"it is not {KINDS}")


def _json_items(text: str) -> tuple[list[Any], list[str]]:
    try:
        # Numbers stay as they were written, since dates are read from text.
        document = json.loads(text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FeedError(f"its JSON is broken or cut off, at {where}") from None
    except RecursionError:
        raise FeedError("its JSON is nested too deeply") from None
    if isinstance(document, list):
        return document, []
    items = document.get("items", document.get("entries"))
    if not isinstance(items, list):
        raise FeedError(f"it is JSON with no list of articles. It must be {KINDS}")
    total = _first(document, "total")
    partial = total.isdecimal() and float(total) > len(items)
    return items, [f"The file holds {len(items):,} of {total} entries."] if partial else []


def _is_starred(item: Any) -> bool:
    """Return False only if an item says so, as in the export of a whole feed."""
    if not isinstance(item, dict):
        return True
    if isinstance(item.get("starred"), bool):
        return bool(item["starred"])
    categories = item.get("categories")
    states = [c for c in categories if _READER_STATE in str(c)] if type(categories) is list else []
    return not states or "starred" in item or any(str(c).endswith("/starred") for c in states)


def _star(item: Any, reader: DateReader) -> Star | None:
    title = headline(_first(item, "title"), markup=True)
    entry = make_entry(
        title=title,
        bodies=[[Body(written, markup=True) for written in _all(item, *_BODIES)]],
        links=map(str.strip, _all(item, *_LINKS)),
        guid="",
        dates=_all(item, *_PUBLISHED),
        reader=reader,
        authors=_all(item, "author"),
        url="",
        comments=_first(item, "comments_url"),
    )
    if entry is None or sum(map(bool, (title, entry.text, entry.link))) < 2:
        return None
    site = host_of(entry.link or "").removeprefix("www.")
    source = headline(_first(item, *_SOURCES), markup=True) or site
    starred = _first(item, "starred")
    time = reader.read(starred) if starred else None
    return Star(entry, source or "Starred elsewhere", time or entry.published)


def _first(item: Any, *paths: str) -> str:
    return next(_all(item, *paths), "")


def _all(item: Any, *paths: str) -> Iterator[str]:
    """Yield the texts that stand at dotted paths, in which 0 is a list's first element."""
    for path in paths:
        value = item
        for key in path.split("."):
            holder = {"0": value[0]} if isinstance(value, list) and value else value
            value = holder.get(key) if isinstance(holder, dict) else None
        if isinstance(value, str) and value:
            yield value
