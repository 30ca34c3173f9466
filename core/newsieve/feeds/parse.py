"""Bytes to entries: decode, repair, trim, and let feedparser read the result."""

import re
from datetime import datetime
from io import BytesIO
from typing import Any

import feedparser

from newsieve.errors import FeedError
from newsieve.feeds.characters import decode, printable
from newsieve.feeds.dates import DateReader
from newsieve.feeds.items import ParsedFeed, make_entry
from newsieve.feeds.jsonfeed import parse_json_feed
from newsieve.feeds.plaintext import body_text, headline
from newsieve.feeds.repair import find_root, repair
from newsieve.feeds.trim import Metadata, trim
from newsieve.limits import check_size

_JSON = re.compile(r'[\s\ufeff]*(?=\{\s*["}]|\[\s*[\[\]{"])')
_JSON_AFTER_JUNK = re.compile(r'(?=\{\s*"version"\s*:\s*"https?:[\\/]+jsonfeed)')
_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body|meta|link|div|p|h1|script)\b", re.I)
_OPML = re.compile(r"<opml\b", re.I)
_SNIFFED = 4_096


class WebPageError(FeedError):
    """The document is a web page, which may still advertise a feed."""


def parse_feed(body: bytes, url: str, now: datetime, content_type: str | None = None) -> ParsedFeed:
    """Read RSS, Atom or JSON Feed. Relative links are resolved against `url`."""
    check_size(len(body))
    text, reader = decode(body, content_type), DateReader(now)
    if opening := _JSON.match(text):
        return parse_json_feed(text[opening.end() :], url, reader)
    start = find_root(text)
    if start is not None:
        return _parse_xml(*trim(repair(text, start), url), reader)
    if opening := _JSON_AFTER_JUNK.search(text, 0, _SNIFFED):
        return parse_json_feed(text[opening.end() :], url, reader)
    raise _why_not_a_feed(text, content_type or "")


def _why_not_a_feed(text: str, content_type: str) -> FeedError:
    if not printable(text).strip():
        return FeedError("the document is empty")
    if _OPML.search(text, 0, _SNIFFED):
        return FeedError("an OPML list of feeds, not a feed: import it instead")
    if _PAGE.search(text, 0, _SNIFFED) or "html" in content_type.lower():
        return WebPageError("a web page, not a feed")
    return FeedError("not an RSS, Atom or JSON feed")


def _parse_xml(document: bytes, metadata: list[Metadata], reader: DateReader) -> ParsedFeed:
    # Given bytes, feedparser would first try them as the name of a file. Its cleaning of HTML is
    # most of its work, and is wasted on markup that is about to become plain text.
    parsed = feedparser.parse(BytesIO(document), sanitize_html=False, resolve_relative_uris=False)
    entries = (
        make_entry(
            title=_title(item) or headline(fields.spare_title, markup=True),
            text=_text(item) or body_text(fields.caption, markup=True),
            links=fields.links,
            guid=fields.guid,
            dates=fields.dates,
            reader=reader,
        )
        for item, fields in zip(parsed.entries, metadata, strict=True)
    )
    return ParsedFeed(_title(parsed.feed) or None, tuple(filter(None, entries)))


def _title(holder: Any) -> str:
    detail = holder.get("title_detail")
    return headline(detail["value"], markup="html" in detail["type"]) if detail else ""


def _text(item: Any) -> str:
    """Return the fullest of the item's texts."""
    best = ""
    for detail in filter(None, [*item.get("content", ()), item.get("summary_detail")]):
        value, kind = detail["value"], detail["type"]
        if len(value) > len(best) and (kind.startswith("text") or kind.endswith("ml")):
            # Atom's default type is plain text, and publishers forget to name another.
            markup = kind != "text/plain" or value.startswith(("<p>", "<div"))
            best = max(best, body_text(value, markup=markup), key=len)
    return best
