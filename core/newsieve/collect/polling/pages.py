"""Following a paged feed back to an item that is known, so that a long pause leaves no gap."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from newsieve.collect.feeds.identity import match
from newsieve.collect.feeds.model import Entry, ParsedFeed
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Deferred, Download, Failed
from newsieve.collect.polling.outcome import Fetched
from newsieve.collect.polling.parsed import parsed
from newsieve.errors import FeedError

MAX_OLDER_PAGES = 10


def fill_gap(
    fetch: Fetch, fetched: Fetched, page: ParsedFeed, known: Mapping[int, bytes], now: datetime
) -> Generator[Fetch, Answer, Fetched]:
    """Return a feed with the entries of as many older pages as it takes to reach ``known`` ones."""
    asked = {fetch.url}
    while known and page.next_page and not _reaches(page.entries, known):
        url = fetch.address_of(page.next_page)
        if url in asked:
            break
        if len(asked) > MAX_OLDER_PAGES:
            return replace(fetched, unread_pages=f"it had over {len(asked)} pages of new ones")
        asked.add(url)
        answer = yield (fetch := Fetch(fetch.source, url, fetch))
        try:
            page = _older(answer, now)
        except FeedError as error:
            return replace(fetched, unread_pages=f"an older page could not be read: {error}")
        fetched = replace(fetched, entries=fetched.entries + page.entries)
    return fetched


def _reaches(entries: Sequence[Entry], known: Mapping[int, bytes]) -> bool:
    """Return whether a page is empty or ends in known items. One at its top may be pinned there."""
    matches = match(entries, known)
    return not matches or any(each.known_id is not None for each in matches[len(matches) // 2 :])


def _older(answer: Answer, now: datetime) -> ParsedFeed:
    if not isinstance(answer, Download):
        raise FeedError(answer.cause if isinstance(answer, Failed | Deferred) else "it is empty")
    return parsed(answer, now).feed
