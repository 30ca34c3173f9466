"""Saved links as HTML: the bookmarks of every browser, and the lists of Pocket and Instapaper."""

import re
from html import escape

from lxml import etree

from newsieve.collect.feeds.characters import printable

MARK = re.compile(
    r"<!DOCTYPE\s+NETSCAPE-Bookmark|<DT>\s*<A\s"
    r"|<title>\s*(?:Pocket|Instapaper:) Export|\stime_added=",
    re.I,
)
_LIST_TAG = re.compile(r"<(/?)[DOU]L\b", re.I)
# The format closes neither entries nor descriptions, so each would be read as part of the last.
_ENTRY_OR_FOLDER = re.compile(r"<DT>|</?DL>", re.I)
_LINE_BREAK = re.compile(r"<(?:BR|P) ?/?>", re.I)
# Some programs give the time in microseconds.
_MILLISECOND_DIGITS = 13


def read_bookmarks(text: str) -> tuple[list[dict[str, str]], bool]:
    """Return each bookmark as a record, and whether the file was whole."""
    flat = _ENTRY_OR_FOLDER.sub("</DD>", _LINE_BREAK.sub("\n", printable(text)))
    page = etree.HTML(f"<body>{flat}".encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    records = [
        {
            "url": link.get("href", ""),
            "title": escape(link.xpath("string()")),
            "content": escape("".join(link.xpath("following::*[1]/self::dd//text()"))),
            "add_date": (link.get("add_date") or link.get("time_added", ""))[:_MILLISECOND_DIGITS],
        }
        for link in page.xpath("//a[not(ancestor::dd)]")
    ]
    lists = _LIST_TAG.findall(text)
    return records, lists.count("/") >= lists.count("")
