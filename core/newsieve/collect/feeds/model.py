"""The entries of a feed, and the lines of a subscription list."""

from dataclasses import dataclass
from datetime import datetime
from html import escape


@dataclass(frozen=True)
class Entry:
    """One item of a feed. All but ``html`` is plain text, and ``published`` is in UTC."""

    title: str
    text: str
    link: str | None
    guid: str | None
    published: datetime | None
    html: str | None = None
    """The body, sanitised, if it shows more than ``text`` does."""
    author: str | None = None
    comments: str | None = None
    """The address of the item's comments page."""
    categories: tuple[str, ...] = ()


@dataclass(frozen=True)
class ParsedFeed:
    """What a feed document says."""

    title: str | None
    entries: tuple[Entry, ...]
    complete: bool = True
    """False if the document was cut off."""
    moved_to: str | None = None
    next_page: str | None = None
    """The address of its older items."""


@dataclass(frozen=True)
class Subscription:
    """One line of a subscription list. Nested folders are joined by ``/``."""

    url: str
    title: str | None = None
    folder: str | None = None


def paragraphs(text: str) -> str:
    """Return an entry's plain text as HTML."""
    pieces = filter(None, escape(text, quote=False).split("\n\n"))
    return "".join(f"<p>{each}</p>" for each in pieces).replace("\n", "<br>")
