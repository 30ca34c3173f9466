"""HTML as a tree of the elements that a reader would see.

lxml's own trees end at a certain depth, and lose the rest. This one keeps the deeper text.
"""

import threading
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from lxml import etree

from newsieve.base.limits import MAX_DEPTH
from newsieve.collect.feeds.markup import NOT_PROSE, is_hidden


class Node(NamedTuple):
    tag: str
    attributes: Mapping[str, str]
    children: "list[Node | str]"

    def walk(self) -> Iterator["Node"]:
        """Yield this element and all those inside it, in the order written."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += (child for child in reversed(node.children) if isinstance(child, Node))


# An article's text and its HTML are both made from one tree.
@lru_cache(1)
def parse_html(html: str) -> Node:
    with _PARSING:
        root: Node = etree.fromstring(f"<body>{html}".encode(), _PARSER)
        return root


class _Builder:
    """A target for lxml's parser."""

    def __init__(self) -> None:
        self._open: list[list[Node | str]] = [[]]
        self._text: list[str] = []
        self.data = self._text.append

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._end_text()
        node, siblings = Node(tag, attributes, []), self._open[-1]
        if visible := not (attributes and is_hidden(tag, attributes)):
            siblings.append(node)
        flatten = len(self._open) > MAX_DEPTH and visible and tag not in NOT_PROSE
        self._open.append(siblings if flatten else node.children)

    def end(self, _tag: str) -> None:
        self._end_text()
        self._open.pop()

    def close(self) -> Node:
        self._end_text()
        root, self._open = Node("body", {}, self._open[0]), [[]]
        return root

    def _end_text(self) -> None:
        if self._text:
            self._open[-1].append("".join(self._text))
            self._text.clear()


# Making a parser takes longer than reading a summary, so threads share this one.
_PARSER = etree.HTMLParser(target=_Builder(), encoding="utf-8", huge_tree=True)
_PARSING = threading.Lock()
