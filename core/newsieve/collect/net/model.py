"""A request, and its kinds of answer."""

from dataclasses import dataclass
from datetime import timedelta

from newsieve.errors import FeedError


@dataclass(frozen=True)
class Source:
    """An address to poll, with the validators of its last answer."""

    url: str
    etag: str | None = None
    last_modified: str | None = None
    agent: str | None = None
    """The user agent to send, if not our own."""


@dataclass(frozen=True)
class Download:
    """A body, decompressed."""

    body: bytes
    url: str
    """Where it came from."""
    home: str
    """The address to ask next time: the one asked, moved by permanent redirects only."""
    content_type: str | None = None
    etag: str | None = None
    last_modified: str | None = None
    links: str = ""
    """The ``Link`` header."""
    permanent: bool = True
    """No temporary redirect led here."""


@dataclass(frozen=True)
class Unchanged:
    """The server said that nothing has changed."""

    source: Source


@dataclass(frozen=True)
class Failed:
    """A poll that failed. ``cause`` is in plain words and holds no address or credentials."""

    source: Source
    cause: str
    gone: bool = False
    retry_after: timedelta | None = None
    answered: bool = False
    """The server gave an HTTP status, so we are online."""
    busy: bool = False
    """The host wants fewer requests, for any of its feeds."""


class Deferred(Failed):
    """A poll that waits its turn, because its host is busy. ``cause`` is what the host said."""


Answer = Download | Unchanged | Failed


def downloaded(answer: Answer) -> Download:
    """Return an answer that has a body, or raise the cause of one that has none."""
    if isinstance(answer, Download):
        return answer
    raise FeedError("it is empty" if isinstance(answer, Unchanged) else answer.cause)
