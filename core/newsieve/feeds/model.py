"""The entries of a feed, and the lines of a subscription list."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Entry:
    """One item of a feed, as plain text. ``published`` is in UTC, or None when unknown."""

    title: str
    text: str
    link: str | None
    guid: str | None
    published: datetime | None


@dataclass(frozen=True)
class Subscription:
    """One line of a subscription list. Nested folders are joined by ``/``."""

    url: str
    title: str | None = None
    folder: str | None = None
