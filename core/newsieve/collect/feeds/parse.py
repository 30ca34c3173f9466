"""A document's bytes as a feed, in whichever format it is."""

import re
from datetime import datetime

from newsieve.base.limits import check_size
from newsieve.collect.feeds.characters import decode, printable
from newsieve.collect.feeds.jsonfeed import parse_json_feed
from newsieve.collect.feeds.model import ParsedFeed
from newsieve.collect.feeds.repair import find_root
from newsieve.collect.feeds.xmlfeed import parse_xml_feed
from newsieve.errors import FeedError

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
    text = decode(body, content_type)
    if opening := _JSON.match(text):
        return parse_json_feed(text[opening.end() :], url, now)
    if (start := find_root(text)) is not None:
        return parse_xml_feed(text, start, url, now)
    if opening := _JSON_AFTER_JUNK.search(text, 0, _SNIFFED):
        return parse_json_feed(text[opening.end() :], url, now)
    if not printable(text).strip():
        raise FeedError("the document is empty")
    if _OPML.search(text, 0, _SNIFFED):
        raise FeedError("an OPML list of feeds, not a feed: import it instead")
    if _PAGE.search(text, 0, _SNIFFED) or "html" in (content_type or "").lower():
        raise WebPageError("a web page, not a feed")
    raise FeedError("not an RSS, Atom or JSON feed")
