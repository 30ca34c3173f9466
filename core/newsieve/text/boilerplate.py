"""The stock text of a feed, learned from its own items with no list of sites or phrases.

Lines are compared as templates, in which numbers, addresses and the item's own headline are all
alike. A line goes if enough items have it, or have it but for a few words in one place. So does
the opening or the ending of a text that most items share, if punctuation sets it apart.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Self, TypeVar
from urllib.parse import unquote

from newsieve.text.document import Document

# A real summary may appear twice, so stock text must be in three items with different headlines.
FEWEST_ITEMS = 3
# The share of items that must have a line for it to be stock. It is low, since sponsors take turns.
LINE_SHARE = 0.08
# The same for an opening or an ending. If lower, the name of the week's big subject would go.
AFFIX_SHARE = 0.5
LONGEST_SLOT = 4
# These bound the work for one feed, however long its articles are.
ITEMS_COMPARED = 60
LINES_AT_EACH_END = 40
LONGEST_AFFIX = 400

_UNSPACED = "\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_HEADLINE = "\x00"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")
# A digit, or part of an address. It opens with one set of characters, which is quick to scan for.
_VARIES = re.compile(r"[\d:.](?:(?<=\d)|(?<=:)//|(?<=www\.))")
# A web address, or a long code such as a wallet's.
_ADDRESS = re.compile(
    r"(?:https?://|www\.)[!-~]+|\b(?=[a-zA-Z\d]{25})[a-zA-Z]*+\d[a-zA-Z\d]*", re.A
)
_LINK_NOISE = re.compile(r"^\w+://(?:[^/]*@)?(?:www\.)?|[?#].*|\.(?:com|org|html?)\b")
_LINK_PART = re.compile(r"[^\W_]{2,}")
_FULL_STOPS = tuple(".!?…。！？")
_STOPS = _FULL_STOPS + tuple(":;|)]»”–—-•·：；）】」#")
_SEPARATORS = tuple("|([–—-•·（【→»")

T = TypeVar("T")
Template = tuple[str, ...]


@dataclass(frozen=True)
class _Affixes:
    """The openings, and the reversed endings, that most items have."""

    openings: frozenset[Template]
    endings: frozenset[Template]

    @classmethod
    def of(cls, items: Sequence[set[Template]]) -> Self:
        backwards = [{template[::-1] for template in item} for item in items]
        return cls(_common_openings(items), _common_openings(backwards))

    def reach(self, template: Template) -> tuple[int, int]:
        """Return how many of a template's first tokens are common, and how many of its last."""
        return _reach(template, self.openings), _reach(template[::-1], self.endings)

    def trim(self, text: str) -> str:
        """Return a text without its common opening and ending. It is never emptied."""
        if not (self.openings or self.endings):
            return text
        template = _template(text)
        opening, ending = self.reach(template)
        if not (opening or ending):
            return text
        breaks = [
            place
            for place in range(1, len(template))
            if template[place - 1].endswith(_STOPS) or template[place].startswith(_SEPARATORS)
        ]
        size, tokens = len(template), list(_TOKEN.finditer(text))
        start = max((b for b in breaks if b <= opening and _has_words(template[:b])), default=0)
        tails = (size - b for b in breaks if b > start and _has_words(template[b:]))
        tail = max((length for length in tails if length <= ending), default=0)
        return text[tokens[start].start() : tokens[-1 - tail].end()]


@dataclass(frozen=True)
class Boilerplate:
    """What one feed adds to its items.

    >>> items = [Document(t, f"{t}storm due.\\nVotes: {len(t)}") for t in ("Ice", "Sand", "Hail")]
    >>> Boilerplate.learn(items).strip(Document("Snow", "Roads shut.\\nVotes: 12")).text
    'Roads shut.'
    """

    lines: frozenset[Template]
    of_lines: _Affixes
    of_texts: _Affixes
    of_titles: _Affixes
    link_words: frozenset[str]

    @classmethod
    def learn(cls, documents: Iterable[Document]) -> Self:
        """Learn from a feed's items. The more time they span, the less a burst of news misleads."""
        distinct = list({each.title or each.text: each for each in documents}.values())
        items = distinct[:: len(distinct) // ITEMS_COMPARED + 1]
        texts = [_lines(item) for item in items if item.text]
        templates = [set(map(_template, _outer(lines))) for lines in texts]
        lines, of_lines = _common(templates, LINE_SHARE), _Affixes.of(templates)
        rests = [_without_stock_lines(each, lines, of_lines) for each in texts]
        titles = _Affixes.of([{_template(item.title)} for item in items if item.title])
        return cls(
            lines,
            of_lines,
            _Affixes.of([{_template(rest)} for rest in rests]),
            # Headlines keep a common opening, since it names their subject.
            replace(titles, openings=frozenset()),
            _common([set(_link_words(item.link)) for item in items], AFFIX_SHARE),
        )

    def strip(self, document: Document) -> Document:
        """Return an item without stock text and addresses, and with its link's own words."""
        rest = _without_stock_lines(_lines(document), self.lines, self.of_lines)
        text = self.of_texts.trim(rest)
        if _VARIES.search(text):
            text = _ADDRESS.sub("", text)
        text = text.replace(_HEADLINE, document.title)
        return Document(
            self.of_titles.trim(document.title),
            "\n".join(filter(_has_words, map(str.strip, text.split("\n")))),
            document.feed,
            document.link,
            " ".join(word for word in _link_words(document.link) if word not in self.link_words),
        )


def _without_stock_lines(lines: list[str], stock: frozenset[Template], affixes: _Affixes) -> str:
    def is_stock(line: str) -> bool:
        template = _template(line)
        opening, ending = affixes.reach(template)
        slot = len(template) - opening - ending
        # A few words after a common opening are a name. If they end a sentence, they are a summary.
        framed = opening > 1 and (ending > 0 or not template[-1].endswith(_FULL_STOPS))
        return template in stock or (framed and slot <= min(LONGEST_SLOT, opening + ending))

    dropped = set(filter(is_stock, _outer(lines))) if stock or affixes.openings else ()
    return "\n".join(line for line in lines if line not in dropped)


def _lines(document: Document) -> list[str]:
    masked = document.text.replace(document.title, _HEADLINE) if document.title else document.text
    return [line for line in masked.splitlines() if line.strip()]


def _link_words(link: str) -> list[str]:
    parts = _LINK_PART.findall(unquote(_LINK_NOISE.sub(" ", link[:LONGEST_AFFIX])).lower())
    return list(filter(str.isalpha, parts))


def _outer(lines: list[str]) -> list[str]:
    return lines[:LINES_AT_EACH_END] + lines[LINES_AT_EACH_END:][-LINES_AT_EACH_END:]


# A line is looked at several times while its feed is cleaned.
@lru_cache(512)
def _template(text: str) -> Template:
    if len(text) > 2 * LONGEST_AFFIX:
        # The middle becomes one private character, which differs with the text's length.
        text = f"{text[:LONGEST_AFFIX]}{chr(0xE000 + len(text) % 6400)}{text[-LONGEST_AFFIX:]}"
    tokens = _TOKEN.findall(text) if _HAS_UNSPACED.search(text) else text.split()
    return tuple([t if t.isalpha() or not _VARIES.search(t) else "#" for t in tokens])


def _common(items: Sequence[set[T]], share: float) -> frozenset[T]:
    counts, least = Counter(chain.from_iterable(items)), max(FEWEST_ITEMS, share * len(items))
    return frozenset(value for value, count in counts.items() if count >= least)


def _common_openings(items: Sequence[set[Template]]) -> frozenset[Template]:
    common: set[Template] = set()
    length = 1
    while any(items):
        common |= _common([{template[:length] for template in item} for item in items], AFFIX_SHARE)
        items = [{t for t in item if len(t) > length and t[:length] in common} for item in items]
        length += 1
    return frozenset(common)


def _reach(template: Template, openings: frozenset[Template]) -> int:
    length = 0
    while length < len(template) and template[: length + 1] in openings:
        length += 1
    return length


def _has_words(tokens: Iterable[str]) -> bool:
    return any(map(str.isalpha, "".join(tokens)))
