"""How the poll of one feed ended."""

from dataclasses import dataclass

from newsieve.feeds.model import Entry
from newsieve.net.model import Failed, Source, Unchanged


@dataclass(frozen=True)
class Fetched:
    """A feed that was read. ``url`` is the address to use from now on."""

    source: Source
    url: str
    title: str | None
    entries: tuple[Entry, ...]
    etag: str | None = None
    last_modified: str | None = None


Outcome = Fetched | Unchanged | Failed
