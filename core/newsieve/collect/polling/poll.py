"""Poll many feeds at once, politely.

Threads only wait, since a busy one would slow down every call to the store. Feeds are parsed in
the caller's thread or, once there prove to be many, in helper processes.
"""

from collections import deque
from collections.abc import Container, Iterable, Iterator
from concurrent.futures import Future
from datetime import datetime
from typing import TYPE_CHECKING

from newsieve.collect.net.downloads import Downloads, unexpected
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Download, Source
from newsieve.collect.polling.helpers import Helpers
from newsieve.collect.polling.outcome import Fetched, Known, Outcome

if TYPE_CHECKING:
    from newsieve.collect.polling.trail import Steps

# A batch is stored in one transaction, which a tick may have to wait for.
BATCH_OUTCOMES = 20
BATCH_CHARACTERS = 150_000
# Enough to keep the helpers busy, and few enough to bound memory.
PARSED_AHEAD = 12


def poll(
    sources: Iterable[Source],
    now: datetime,
    busy_hosts: Container[str] = (),
    known: Known = lambda _: {},
    *,
    adding: bool = False,
) -> Iterator[Outcome]:
    """Yield one outcome for each source, as it completes. A feed's fault is never raised.

    A web page stands for its feed, which is sought more freely if the reader is `adding` it.
    """
    return filter(None, _outcomes(sources, now, busy_hosts, known, adding))


def poll_in_batches(
    sources: Iterable[Source], now: datetime, busy_hosts: Container[str], known: Known
) -> Iterator[list[Outcome]]:
    """Yield the outcomes a few at a time, and whatever there is whenever the network is silent.

    While a batch fills, an empty one follows each feed, so that the caller can pause or stop.
    """
    batch: list[Outcome] = []
    characters = 0
    for outcome in _outcomes(sources, now, busy_hosts, known, adding=False):
        if outcome:
            batch.append(outcome)
        if isinstance(outcome, Fetched):
            characters += sum(
                len(e.title) + len(e.text) + len(e.html or "") for e in outcome.entries
            )
        if outcome is None or len(batch) >= BATCH_OUTCOMES or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
        else:
            yield []
    yield batch


def _outcomes(
    sources: Iterable[Source], now: datetime, busy_hosts: Container[str], known: Known, adding: bool
) -> Iterator[Outcome | None]:
    """Yield each outcome as it completes, and None for a spell of silence."""
    downloads, helpers = Downloads(now, busy_hosts), Helpers(now)
    for source in sources:
        downloads.add(Fetch(source))
    awaiting: dict[Fetch, Steps] = {}
    try:
        for arrival in _parsed_ahead(downloads, helpers):
            if arrival is None:
                yield None
                continue
            fetch, answer = arrival
            try:
                if steps := awaiting.pop(fetch, None):
                    further = steps.send(answer)
                else:
                    further = next(steps := _read(fetch, answer, now, known, adding))
            except StopIteration as finished:
                yield finished.value
            except Exception as error:
                yield unexpected(fetch.source, error)
            else:
                awaiting[further] = steps
                downloads.add(further)
    finally:
        downloads.abort()
        helpers.close()


def _parsed_ahead(downloads: Downloads, helpers: Helpers) -> Iterator[tuple[Fetch, Answer] | None]:
    """Yield the downloads in order, while the helpers parse the next few."""
    ahead: deque[tuple[Fetch, Future[Answer]]] = deque()

    def oldest() -> tuple[Fetch, Answer]:
        fetch, answer = ahead.popleft()
        return fetch, answer.result()

    while True:
        for arrival in downloads:
            if arrival:
                ahead.append((arrival[0], helpers.parse(arrival[1])))
            while ahead and (len(ahead) > PARSED_AHEAD or ahead[0][1].done()):
                yield oldest()
            if not arrival:
                yield None
        if not ahead:
            return
        # This one may lead to a further download.
        yield oldest()


def _read(fetch: Fetch, answer: Answer, now: datetime, known: Known, adding: bool) -> "Steps":
    if not isinstance(answer, Download):
        return answer
    # A poll in which nothing has changed need not load the parsers.
    from newsieve.collect.polling.trail import Trail

    return (yield from Trail(now, known, adding=adding).read(fetch, answer))
