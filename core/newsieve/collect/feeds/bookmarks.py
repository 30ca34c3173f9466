"""Saved links as HTML: the bookmarks of every browser, and the lists of Pocket and Instapaper."""

import re
from collections.abc import Mapping
from html import escape

from lxml import etree

from newsieve.collect.feeds.characters import printable

_MARK = re.compile(
    r"<!DOCTYPE\s+NETSCAPE-Bookmark|<DT>\s*<A\s"
    r"|<title>\s*(?:Pocket|Instapaper:) Export|\stime_added=",
    re.I,
)
_LIST_TAG = re.compile(r"<(/?)[DOU]L\b", re.I)
# Some programs give the time in microseconds.
_MILLISECOND_DIGITS = 13


def is_bookmarks(text: str) -> bool:
    return bool(_MARK.search(text))


def read_bookmarks(text: str) -> tuple[list[dict[str, str]], bool]:
    """Return each bookmark as a record, and whether the file was whole."""
    parser = etree.HTMLParser(target=_Bookmarks(), encoding="utf-8", huge_tree=True)
    tags = _LIST_TAG.findall(text)
    return etree.fromstring(printable(text).encode(), parser), tags.count("/") >= tags.count("")


class _Bookmarks:
    """A target for lxml's parser. The format leaves its tags open, so a tree would mislead."""

    def __init__(self) -> None:
        self._found: list[dict[str, str]] = []
        self._current: dict[str, str] | None = None
        self._field: str | None = None

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "a" and self._field != "content":
            added = attributes.get("add_date") or attributes.get("time_added", "")
            self._current, self._field = {"url": attributes.get("href", "")}, "title"
            self._current["add_date"] = added[:_MILLISECOND_DIGITS]
            self._found.append(self._current)
        elif tag == "dd":
            self._field = "content"
        # A folder may have a description too.
        elif tag in ("dt", "dl", "h3"):
            self._current = self._field = None
        elif tag in ("br", "p"):
            self.data("\n")

    def end(self, tag: str) -> None:
        if tag == "a" and self._field == "title":
            self._field = None

    def data(self, text: str) -> None:
        if self._current is not None and self._field:
            self._current[self._field] = self._current.get(self._field, "") + escape(text)

    def close(self) -> list[dict[str, str]]:
        return self._found
