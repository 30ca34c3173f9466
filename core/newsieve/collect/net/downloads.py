"""Many fetches at once, within the limits on parallelism and time."""

import logging
import time
from collections import Counter, deque
from collections.abc import Container, Iterator
from datetime import datetime
from functools import partial
from queue import Empty, SimpleQueue
from traceback import format_tb

from newsieve.base import limits
from newsieve.base.addresses import host_of
from newsieve.base.jobs import spawn
from newsieve.collect.net import causes
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Deferred, Failed, Source
from newsieve.collect.net.routes import Routes

MAX_PARALLEL = 16
MAX_PER_HOST = 4
SILENCE_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Downloads:
    """Runs fetches within the limits on parallelism and time, and yields their answers.

    Each host's fetches start in the order given, one at a time if it is among the ``busy_hosts``.
    Once a host refuses one, the rest are deferred.
    """

    def __init__(self, now: datetime, busy_hosts: Container[str] = ()) -> None:
        self._routes = Routes()
        self._now = now
        self._busy_hosts = busy_hosts
        self._waiting: dict[str, deque[Fetch]] = {}
        self._running: dict[Fetch, str] = {}
        self._refusals: dict[str, Failed] = {}
        self._deferred: deque[tuple[Fetch, Answer]] = deque()
        self._answers: SimpleQueue[tuple[Fetch, Answer]] = SimpleQueue()

    def add(self, fetch: Fetch) -> None:
        queue = self._waiting.setdefault(host_of(fetch.source.url), deque())
        # What has been begun is finished first, while the host still serves us.
        queue.insert(0 if fetch.origin else len(queue), fetch)

    def abort(self) -> None:
        for fetch in self._running:
            fetch.abort()

    def __iter__(self) -> Iterator[tuple[Fetch, Answer] | None]:
        while self._waiting or self._running or self._deferred:
            self._start_more()
            if self._deferred:
                yield self._deferred.popleft()
                continue
            arrival = self._next_answer()
            # An aborted fetch answers a second time.
            if arrival is None or self._running.pop(arrival[0], None) is not None:
                self._start_more()
                yield arrival

    def _start_more(self) -> None:
        running = Counter(self._running.values())
        for host, queue in list(self._waiting.items()):
            while queue and (refusal := self._refusals.get(host)):
                fetch = queue.popleft()
                deferred = Deferred(fetch.source, refusal.cause, refusal.retry_after)
                self._deferred.append((fetch, deferred))
            allowed = 1 if host in self._busy_hosts else MAX_PER_HOST
            while queue and running[host] < allowed and len(self._running) < MAX_PARALLEL:
                fetch = queue.popleft()
                fetch.deadline = time.monotonic() + limits.MAX_SECONDS
                self._running[fetch] = host
                running[host] += 1
                spawn(partial(self._run, fetch, host))
            if not queue:
                del self._waiting[host]

    def _run(self, fetch: Fetch, host: str) -> None:
        try:
            answer = fetch.run(self._routes, self._now)
        except Exception as error:
            answer = unexpected(fetch.source, error)
        # Noted here, since earlier answers may keep this one in the queue for a while.
        if isinstance(answer, Failed) and answer.busy:
            self._refusals[host] = answer
        self._answers.put((fetch, answer))

    def _next_answer(self) -> tuple[Fetch, Answer] | None:
        oldest = next(iter(self._running))
        left = oldest.deadline - time.monotonic()
        if left <= 0:
            # It may have answered in time while the caller was busy, so the queue still decides.
            oldest.abort()
        try:
            return self._answers.get(timeout=min(max(left, 0), SILENCE_SECONDS))
        except Empty:
            if left > SILENCE_SECONDS:
                return None
            oldest.abort()
            return oldest, Failed(oldest.source, causes.out_of_time())


def unexpected(source: Source, error: Exception) -> Failed:
    # The error's message is left out, since it may quote the address.
    kind = type(error).__name__
    _log.error("%s while reading a download\n%s", kind, "".join(format_tb(error.__traceback__)))
    return Failed(source, f"could not be read, because of an unexpected {kind}")
