"""JSON Feed 1 and 1.1, which feedparser does not read."""

import json
import re
from datetime import datetime
from typing import Any

from newsieve.base.limits import check_depth, check_elements
from newsieve.collect.feeds.characters import unescape
from newsieve.collect.feeds.items import Body, make_entry
from newsieve.collect.feeds.links import resolve
from newsieve.collect.feeds.media import Attachment
from newsieve.collect.feeds.model import Entry, ParsedFeed
from newsieve.collect.feeds.plaintext import headline, shortened
from newsieve.errors import FeedError

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(rf"{_STRING}|([{{\[])|([}}\]])", re.S)
_STRING_OR_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[}}\]])", re.S)
_ESCAPE = re.compile(r'(\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4}))|\\(\')?')
_ITEMS_DEPTH = 2
_BODIES = (("content_html", True), ("content_text", False), ("summary", True))
# Numbers stay as they were written: ids are often numeric, and may be of any length.
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)


def parse_json_feed(text: str, url: str, now: datetime) -> ParsedFeed:
    feed, complete = _load(text)
    if not isinstance(feed, dict) or not isinstance(feed.get("items"), list):
        raise FeedError("JSON, but not a JSON Feed: it has no list of items")
    base = url if url.startswith("http") else _string(feed, "home_page_url")
    authors = _authors(feed)
    entries = [_entry(item, base, authors, now) for item in _objects(feed["items"])]
    if not any(entries) and "jsonfeed" not in _string(feed, "version"):
        raise FeedError("JSON, but not a JSON Feed: it has no version and no articles")
    title, older = shortened(_title(feed)) or None, _string(feed, "next_url").strip() or None
    return ParsedFeed(title, tuple(filter(None, entries)), complete, next_page=older)


def _load(text: str) -> tuple[object, bool]:
    """Return the JSON value, and whether it was whole. If not, it ends after its last item."""
    check_elements(text.count("{") + text.count("[") + text.count('",'))
    text = _ESCAPE.sub(lambda found: found[1] or found[2] or r"\\", text)
    text = _STRING_OR_TRAILING_COMMA.sub(r"\1", text)
    depth = end_of_item = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        check_depth(depth)
        if depth == 0:
            break
        if depth == _ITEMS_DEPTH and token[2] == "}":
            end_of_item = token.end()
    try:
        return _DECODER.raw_decode(text[:end_of_item] + "]}" if depth else text)[0], depth == 0
    except ValueError:
        raise FeedError("the feed's JSON is broken or cut off") from None


def _entry(item: dict[str, Any], base: str, feed_authors: list[str], now: datetime) -> Entry | None:
    guid, files = _string(item, "id"), _objects(item.get("attachments"))
    tags = item.get("tags")
    return make_entry(
        title=_title(item),
        bodies=[[Body(_string(item, key), markup)] for key, markup in _BODIES],
        links=[
            *(resolve(_string(item, key), base) for key in ("url", "external_url")),
            guid,
            *(resolve(_string(file, "url"), base) for file in files),
        ],
        guid=guid,
        dates=[_string(item, "date_published"), _string(item, "date_modified")],
        now=now,
        authors=_authors(item) or feed_authors,
        categories=[tag for tag in tags if isinstance(tag, str)] if isinstance(tags, list) else (),
        url=base,
        attachments=[
            Attachment(resolve(_string(item, "image"), base), "image"),
            *(
                Attachment(resolve(_string(f, "url"), base), _string(f, "mime_type"), _title(f))
                for f in files
            ),
        ],
    )


def _authors(holder: dict[str, Any]) -> list[str]:
    """Return the names in ``authors``, or in the ``author`` of version 1."""
    people = _objects(holder.get("authors")) or _objects([holder.get("author")])
    names = [_string(person, "name") for person in people] or [_string(holder, "author")]
    return list(filter(None, names))


def _objects(value: object) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _title(holder: dict[str, Any]) -> str:
    return headline(unescape(_string(holder, "title")), markup=False)


def _string(holder: dict[str, Any], key: str) -> str:
    value = holder.get(key)
    return value if isinstance(value, str) else ""
