"""Many fetches at once, within the limits on parallelism and time."""

import logging
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from queue import Empty, Queue
from traceback import format_tb
from typing import TypeVar

from newsieve.base import limits
from newsieve.base.addresses import host_of
from newsieve.base.jobs import spawn
from newsieve.collect.net import causes
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Deferred, Failed, Source

T = TypeVar("T")

MAX_PARALLEL = 16
MAX_PER_HOST = 4
WAITING_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Downloads:
    """The fetches of one round. Once a host refuses one, its others are deferred."""

    def __init__(self, now: datetime, busy_hosts: Container[str] = ()) -> None:
        self._now = now
        self._busy_hosts = busy_hosts
        self._refusals: dict[str, Failed] = {}
        self._stopped = False

    def get(self, fetch: Fetch) -> Answer:
        """Run one fetch, and wait for its answer until the time limit."""
        host = host_of(fetch.source.url)
        if refusal := self._refusals.get(host):
            return Deferred(**vars(replace(refusal, source=fetch.source)))
        try:
            answer = spawn(partial(fetch.run, self._now)).result(limits.MAX_SECONDS)
        except TimeoutError:
            fetch.abort()
            return Failed(fetch.source, causes.out_of_time())
        if isinstance(answer, Failed) and answer.busy:
            self._refusals[host] = answer
        return answer

    def run(
        self, fetches: Sequence[Fetch], work: Callable[[Fetch], T], waiting: Callable[[], object]
    ) -> Iterator[tuple[Fetch, T | Failed]]:
        """Do ``work`` on many fetches at once, and yield each result as it completes.

        ``waiting`` is called a few times a second while none does.
        """
        lanes = iter(self._lanes(fetches))
        # The threads wait while this is full, which bounds memory.
        results: Queue[tuple[Fetch, T | Failed]] = Queue(MAX_PARALLEL)

        def serve() -> None:
            for fetch in (fetch for lane in lanes for fetch in lane if not self._stopped):
                try:
                    results.put((fetch, work(fetch)))
                except Exception as error:
                    results.put((fetch, unexpected(fetch.source, error)))

        for _ in fetches[:MAX_PARALLEL]:
            spawn(serve)
        try:
            left = len(fetches)
            while left:
                try:
                    yield results.get(timeout=WAITING_SECONDS)
                    left -= 1
                except Empty:
                    waiting()
        finally:
            # Each thread needs room for one last result before it can end.
            self._stopped = True
            while not results.empty():
                results.get()

    def _lanes(self, fetches: Iterable[Fetch]) -> list[Iterator[Fetch]]:
        """Return each host's queue of fetches, once for each thread that may take from it."""
        by_host = defaultdict(list)
        for fetch in fetches:
            by_host[host_of(fetch.source.url)].append(fetch)
        lanes = []
        for host, queue in by_host.items():
            lanes += [iter(queue)] * (1 if host in self._busy_hosts else MAX_PER_HOST)
        return lanes


def unexpected(source: Source, error: Exception) -> Failed:
    # The error's message is left out, since it may quote the address.
    kind = type(error).__name__
    _log.error("%s while reading a download\n%s", kind, "".join(format_tb(error.__traceback__)))
    return Failed(source, f"could not be read, because of an unexpected {kind}")
