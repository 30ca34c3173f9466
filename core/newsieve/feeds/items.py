"""The rules that make an entry of an item, whichever format it came in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from newsieve.feeds.characters import printable
from newsieve.feeds.dates import DateReader
from newsieve.feeds.links import clean_link
from newsieve.feeds.model import Entry
from newsieve.feeds.plaintext import opening_words
from newsieve.limits import MAX_ADDRESS

_CHINESE = re.compile("[一-鿿]")
_LATIN_WORD = re.compile("[A-Za-z]+")


@dataclass(frozen=True)
class ParsedFeed:
    """What a feed document says."""

    title: str | None
    entries: tuple[Entry, ...]


def make_entry(
    *,
    title: str,
    text: str,
    links: Iterable[str],
    guid: str,
    dates: Iterable[str],
    reader: DateReader,
) -> Entry | None:
    """Return an entry with the first usable link and date. None if there is nothing to show."""
    link = next(filter(None, map(clean_link, filter(None, links))), None)
    if not (title or text or link):
        return None
    if _is_chinese(f"{title} {text[:200]}"):
        # The same letters stand for China's zone and for Chicago's.
        dates = [date.replace("CST", "+0800") for date in dates]
    return Entry(
        title=title or opening_words(text) or link or "",
        text=text,
        link=link,
        guid=printable(guid).strip()[:MAX_ADDRESS] or None,
        published=next(filter(None, map(reader.read, filter(None, dates))), None),
    )


def _is_chinese(text: str) -> bool:
    characters = 0 if text.isascii() else len(_CHINESE.findall(text))
    return characters > 0 and characters > len(_LATIN_WORD.findall(text))
