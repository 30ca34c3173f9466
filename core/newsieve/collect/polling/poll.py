"""Poll many feeds at once, politely.

Threads only wait for the network. Unpacking and parsing happen in the caller's thread, one feed at
a time: that bounds memory, and a busy second thread would slow down every call to the store.
"""

from collections.abc import Container, Iterable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING

from newsieve.collect.net.downloads import Downloads, unexpected
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Download, Source
from newsieve.collect.polling.outcome import Fetched, Known, Outcome

if TYPE_CHECKING:
    from newsieve.collect.polling.trail import Steps

# A batch is stored in one transaction, which a tick may have to wait for.
BATCH_OUTCOMES = 20
BATCH_CHARACTERS = 150_000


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
    downloads = Downloads(now, busy_hosts)
    for source in sources:
        downloads.add(Fetch(source))
    awaiting: dict[Fetch, Steps] = {}
    try:
        for arrival in downloads:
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


def _read(fetch: Fetch, answer: Answer, now: datetime, known: Known, adding: bool) -> "Steps":
    if not isinstance(answer, Download):
        return answer
    # A poll in which nothing has changed need not load the parsers.
    from newsieve.collect.polling.trail import Trail

    return (yield from Trail(now, known, adding=adding).read(fetch, answer))
