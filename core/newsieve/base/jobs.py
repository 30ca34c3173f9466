"""Every thread that Newsieve starts. No other module starts, pauses or stops one."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from newsieve.base.progress import Progress
from newsieve.errors import NewsieveError

T = TypeVar("T")
R = TypeVar("R")

POLL_SECONDS = 30
# Jobs pause for a page for at most this long, and then share the processor with it.
PRIORITY_SECONDS = 3
# Up to four cores are used, even if that is all of them, since the work pauses for a click.
WORKERS = min(4, os.cpu_count() or 1)

_log = logging.getLogger(__name__)


def spawn(work: Callable[[], T]) -> Future[T]:
    """Run work on a thread that, unlike an executor's, does not keep the program from ending."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Return the results, in order, of work that releases the GIL."""
    with ThreadPoolExecutor(WORKERS) as executor:
        return list(executor.map(work, items))


@dataclass(frozen=True)
class Activity:
    task: str
    done: int
    total: int


class _Stopped(BaseException):
    """Unwinds a job from its progress callback."""


class Priority:
    """Pauses jobs for a click. Python runs one thread at a time, so sharing halves its speed."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._deadlines: list[float] = []

    @contextmanager
    def claim(self) -> Iterator[None]:
        deadline = time.monotonic() + PRIORITY_SECONDS
        with self._changed:
            self._deadlines.append(deadline)
        try:
            yield
        finally:
            with self._changed:
                self._deadlines.remove(deadline)
                self._changed.notify_all()

    def wait(self) -> None:
        """Wait for the newest claim. Later ones do not count, or clicks could starve the work."""
        with self._changed:
            if deadline := max(self._deadlines, default=None):
                left = deadline - time.monotonic()
                self._changed.wait_for(lambda: deadline not in self._deadlines, left)


class Job:
    """Runs one piece of work again and again on a thread of its own.

    The work may return a notice for the reader, which stands until the next run ends. Each report
    of progress is also where it pauses for a click, or stops.
    """

    def __init__(self, work: Callable[[Progress], str | None], clicks: Priority) -> None:
        self.activity: Activity | None = None
        self.notice: str | None = None
        self._work = work
        self._clicks = clicks
        self._wake = threading.Event()
        self._resting = threading.Event()
        self._wanted = threading.Event()
        self._delay = 0.0
        self._stopping = False
        self._thread = threading.Thread(target=self._repeat, daemon=True)

    def start(self, delay: float = 0) -> None:
        """Begin after so many seconds, or as soon as the work is asked for."""
        self._delay = delay
        self._thread.start()

    def wake(self) -> None:
        self._wanted.set()
        self._resting.clear()
        self._wake.set()

    def wait(self, seconds: float) -> None:
        """Give a job that has been started or woken some time to finish."""
        self._wanted.set()
        if self._thread.is_alive():
            self._resting.wait(seconds)

    def stop(self) -> None:
        """Ask the work to stop, and wait a moment. It is safe to leave at any point."""
        self._stopping = True
        self.wake()
        self._thread.join(timeout=2)

    def _repeat(self) -> None:
        self._wanted.wait(self._delay)
        self._wake.clear()
        while not self._stopping:
            try:
                self.notice = self._work(self._report)
            except _Stopped:
                return
            except NewsieveError as error:
                self.notice = str(error)
            # Whatever went wrong once, tomorrow's news must still be collected.
            except Exception:
                _log.exception("Background work failed")
                self.notice = "Background work failed, and will be tried again. See the terminal."
            self.activity = None
            if not self._wake.is_set():
                self._resting.set()
            self._wake.wait(POLL_SECONDS)
            self._wake.clear()
            self._clicks.wait()

    def _report(self, task: str, done: int, total: int) -> None:
        if self._stopping:
            raise _Stopped
        self.activity = Activity(task, done, total)
        self._clicks.wait()


class Jobs:
    """A store's three jobs. Each has a thread, so a long embedding or slow mail delays no other.

    ``collect`` is told whether to ignore the schedule, and returns whether it polled anything.
    ``send`` returns its failures.
    """

    def __init__(
        self,
        collect: Callable[[bool, Progress], object],
        learn: Callable[[Progress], str | None],
        send: Callable[[], list[str]],
    ) -> None:
        self.refreshes = 0
        self.clicks = Priority()
        self.collecting = Job(self._collect_once, self.clicks)
        self.learning = Job(learn, self.clicks)
        self.sending = Job(lambda _: "\n".join(send()) or None, self.clicks)
        self._collect = collect
        self._forced = threading.Event()

    def __iter__(self) -> Iterator[Job]:
        return iter((self.collecting, self.learning, self.sending))

    def start(self, delay: float = 0) -> None:
        for job in self:
            job.start(delay)

    def stop(self) -> None:
        for job in self:
            job.stop()

    def refresh_now(self) -> None:
        self._forced.set()
        self.collecting.wake()

    def _collect_once(self, progress: Progress) -> None:
        force = self._forced.is_set()
        self._forced.clear()
        if self._collect(force, progress):
            self.refreshes += 1
            self.learning.wake()
