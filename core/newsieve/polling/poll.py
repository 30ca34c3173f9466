"""Poll many feeds at once, politely.

Threads only wait for the network. Unpacking and parsing happen in the caller's thread, one feed at
a time: that bounds memory, and a busy second thread would slow down every call to the store.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime

from newsieve.errors import FeedError
from newsieve.net.compression import decompress
from newsieve.net.downloads import Downloads, unexpected
from newsieve.net.fetch import Fetch
from newsieve.net.model import Answer, Download, Failed, Source
from newsieve.polling.outcome import Fetched, Outcome

# A batch is stored in one transaction, which a tick may have to wait for.
BATCH_OUTCOMES = 20
BATCH_CHARACTERS = 150_000


def poll(sources: Iterable[Source], now: datetime, *, discover: bool = False) -> Iterator[Outcome]:
    """Yield one outcome for each source, as it completes. A feed's fault is never raised.

    With `discover`, a web page stands for the first working feed that it advertises.
    """
    return filter(None, _outcomes(sources, now, discover))


def poll_in_batches(sources: Iterable[Source], now: datetime) -> Iterator[list[Outcome]]:
    """Yield the outcomes a few at a time, and whatever there is whenever the network is silent.

    While a batch fills, an empty one follows each feed, so that the caller can pause or stop.
    """
    batch: list[Outcome] = []
    characters = 0
    for outcome in _outcomes(sources, now, discover=False):
        if outcome:
            batch.append(outcome)
        if isinstance(outcome, Fetched):
            characters += sum(len(entry.title) + len(entry.text) for entry in outcome.entries)
        if outcome is None or len(batch) >= BATCH_OUTCOMES or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
        else:
            yield []
    yield batch


def _outcomes(sources: Iterable[Source], now: datetime, discover: bool) -> Iterator[Outcome | None]:
    """Yield each outcome as it completes, and None for a spell of silence."""
    downloads = Downloads(now)
    for source in sources:
        downloads.add(Fetch(source))
    spares: dict[Fetch, deque[str]] = {}
    try:
        for arrival in downloads:
            if arrival is None:
                yield None
                continue
            fetch, answer = arrival
            outcome, advertised = _read(fetch, answer, now, discover and not fetch.page)
            page = fetch.page or fetch
            if advertised:
                spares[page] = deque(advertised)
            if not isinstance(outcome, Failed):
                yield outcome
            elif spares.get(page):
                downloads.add(Fetch(fetch.source, spares[page].popleft(), page))
            elif fetch.page:
                yield Failed(fetch.source, f"the feed that this web page names: {outcome.cause}")
            else:
                yield outcome
    finally:
        downloads.abort()


def _read(fetch: Fetch, answer: Answer, now: datetime, discover: bool) -> tuple[Outcome, list[str]]:
    """Return the outcome of a fetch and, if it found a web page, the feeds to try instead."""
    if not isinstance(answer, Download):
        return answer, []
    # A poll in which nothing has changed need not load the parsers.
    from newsieve.feeds.characters import decode
    from newsieve.feeds.discovery import advertised_feeds
    from newsieve.feeds.parse import WebPageError, parse_feed

    source = fetch.source
    try:
        body = decompress(answer.body, answer.content_encoding)
        try:
            feed = parse_feed(body, answer.url, now, answer.content_type)
        except WebPageError:
            if not discover:
                raise
            advertised = advertised_feeds(decode(body, answer.content_type), answer.url)
            return Failed(source, "a web page that advertises no feed"), advertised
    except FeedError as error:
        return Failed(source, str(error)), []
    except Exception as error:
        return unexpected(source, error), []
    validators = answer.etag, answer.last_modified
    return Fetched(source, answer.home, feed.title, feed.entries, *validators), []
