"""Limits on the size, depth and time of a feed, a page or a subscription list."""

from datetime import timedelta

from newsieve.errors import FeedError

MEGABYTE = 1024 * 1024
MAX_BYTES = 25 * MEGABYTE
# Years of starred articles, with their whole text.
MAX_STARS_BYTES = 200 * MEGABYTE
MAX_DEPTH = 100
# A tag of four bytes takes over a hundred in a tree, so size alone does not bound memory.
MAX_ELEMENTS = 1_000_000
# Finding the main text of a page takes about a second for each 10,000.
MAX_PAGE_ELEMENTS = 50_000
MAX_SECONDS = 30.0
MAX_REDIRECTS = 5
LONGEST_RETRY_AFTER = timedelta(days=7)
MAX_TEXT = 50_000
MAX_HTML = 200_000
MAX_TITLE = 1_000
MAX_AUTHOR = 200
MAX_AUTHORS = 10
MAX_CATEGORIES = 30
MAX_ADDRESS = 8_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FeedError(f"too large: the size limit is {MAX_BYTES // MEGABYTE} MB")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise FeedError(f"nested too deeply: the nesting limit is {MAX_DEPTH} levels")


def check_elements(count: int, limit: int = MAX_ELEMENTS) -> None:
    if count > limit:
        raise FeedError(f"too large: the limit is {limit:,} elements")


def check_tags(markup: str, limit: int = MAX_ELEMENTS) -> None:
    closing = markup.count("</")
    check_elements(max(closing, markup.count("<") - closing), limit)
