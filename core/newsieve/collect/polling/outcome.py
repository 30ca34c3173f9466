"""How the poll of one feed ended."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Failed, Source, Unchanged


@dataclass(frozen=True)
class Fetched:
    """A feed that was read. ``url`` is the address to use from now on."""

    source: Source
    url: str
    title: str | None
    entries: tuple[Entry, ...]
    etag: str | None = None
    last_modified: str | None = None
    unread_pages: str | None = None
    """Why its older pages could not be followed back to a known item."""


@dataclass(frozen=True)
class Unclear(Failed):
    """A web page with several feeds, from which the reader has to choose."""

    choices: tuple[Subscription, ...] = ()
    """Their addresses may hold the password that was given for the page."""
    article: str | None = None
    """The page's address, if it is one article, which may be all that the reader wants."""


Outcome = Fetched | Unchanged | Failed
Known = Callable[[str], Mapping[int, bytes]]
"""Returns the fingerprints of what the feed at an address has shown before."""
