"""Bytes to entries: decode, repair, trim, and let feedparser read the result."""

import re
from datetime import datetime
from io import BytesIO
from typing import Any

import feedparser
from lxml import etree

from newsieve.base.limits import check_size
from newsieve.collect.feeds.characters import decode, printable
from newsieve.collect.feeds.dates import DateReader
from newsieve.collect.feeds.items import Body, ParsedFeed, make_entry
from newsieve.collect.feeds.jsonfeed import parse_json_feed
from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.plaintext import headline, shortened
from newsieve.collect.feeds.repair import find_root, repair
from newsieve.collect.feeds.trim import Item, new_address, next_page, trim
from newsieve.errors import FeedError

_JSON = re.compile(r'[\s\ufeff]*(?=\{\s*["}]|\[\s*[\[\]{"])')
_JSON_AFTER_JUNK = re.compile(r'(?=\{\s*"version"\s*:\s*"https?:[\\/]+jsonfeed)')
_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body|meta|link|div|p|h1|script)\b", re.I)
_OPML = re.compile(r"<opml\b", re.I)
_SNIFFED = 4_096

# It would search every path for an optional libxml2 driver, again for each feed.
feedparser.api.PREFERRED_XML_PARSERS.clear()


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
        return _parse_xml(*repair(text, start), url, reader)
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


def _parse_xml(root: etree._Element, complete: bool, url: str, reader: DateReader) -> ParsedFeed:
    document, items = trim(root, url)
    # Given bytes, feedparser would first try them as the name of a file. Its cleaning of HTML is
    # most of its work, and nh3 does that.
    parsed = feedparser.parse(BytesIO(document), sanitize_html=False, resolve_relative_uris=False)
    read = iter(parsed.entries)
    entries = (_entry(item, next(read) if item.has_more else {}, reader) for item in items)
    title = shortened(_title(parsed.feed)) or None
    return ParsedFeed(
        title, tuple(filter(None, entries)), complete, new_address(root), next_page(root)
    )


def _entry(item: Item, parsed: Any, reader: DateReader) -> Entry | None:
    fields, titles = item.metadata, [*item.titles, Body(item.metadata.spare_title, markup=True)]
    return make_entry(
        title=_title(parsed) or headline(titles[0].written, markup=titles[0].markup),
        bodies=[_bodies(parsed) + item.bodies, [Body(fields.caption, markup=True)]],
        links=fields.links,
        guid=fields.guid,
        dates=fields.dates,
        reader=reader,
        authors=fields.authors,
        url=fields.url,
        base=fields.base,
        comments=fields.comments,
        attachments=fields.attachments,
        categories=fields.categories,
    )


def _title(holder: Any) -> str:
    detail = holder.get("title_detail")
    return headline(detail["value"], markup="html" in detail["type"]) if detail else ""


def _bodies(item: Any) -> list[Body]:
    details = filter(None, [*item.get("content", ()), item.get("summary_detail")])
    return [
        # Some publishers even declare their HTML to be plain text.
        Body(value, markup=kind != "text/plain" or value.startswith(("<p>", "<div")))
        for value, kind in ((detail["value"], detail["type"]) for detail in details)
        if kind.startswith("text") or kind.endswith("ml")
    ]
