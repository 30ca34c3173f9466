"""A download as a parsed feed. Helper processes load this, so it imports no network code."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from newsieve.collect.feeds.links import resolve
from newsieve.collect.feeds.model import ParsedFeed
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.net.compression import decompress
from newsieve.collect.net.model import Download


@dataclass(frozen=True)
class Parsed(Download):
    feed: ParsedFeed = field(kw_only=True)
    """Its next page's address is absolute, and it is not complete if unpacking was cut short."""


def parsed(download: Download, now: datetime) -> Parsed:
    """Unpack and parse a download, unless a helper has."""
    if isinstance(download, Parsed):
        return download
    body, unpacked = decompress(download.body, download.content_encoding)
    # An item's link such as "#2" would inherit the query, and any token in it.
    feed = parse_feed(body, download.url.partition("?")[0], now, download.content_type)
    next_page = resolve(feed.next_page or "", download.url) or None
    feed = replace(feed, complete=unpacked and feed.complete, next_page=next_page)
    return Parsed(**vars(download), feed=feed)
