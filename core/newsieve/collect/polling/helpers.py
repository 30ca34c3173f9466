"""Parsing the feeds of a large refresh in helper processes, so that every core can work.

A helper reads downloads from its input until that closes, so it cannot outlive its parent. Unlike
the workers of ``multiprocessing``, it does not run the parent's main module again.
"""

import pickle
import sys
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from functools import partial
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen

from newsieve.base.jobs import WORKERS, spawn
from newsieve.collect.net.model import Answer, Download

# Parsing this much takes about as long as starting a helper.
BYTES_PARSED_ALONE = 500_000


class Helpers:
    """The helpers of one poll. None is started until the poll has proved large."""

    def __init__(self, now: datetime) -> None:
        self._now = now
        self._bytes = 0
        self._all: list[Popen[bytes]] = []
        self._idle: SimpleQueue[Popen[bytes]] = SimpleQueue()

    def parse(self, answer: Answer) -> Future[Answer]:
        """Return a download with its feed parsed, or else the answer as it is.

        The caller parses whatever a helper has not, and so meets any error itself.
        """
        if isinstance(answer, Download):
            if self._bytes > BYTES_PARSED_ALONE and len(self._all) < WORKERS:
                with suppress(OSError):
                    command = [sys.executable, "-P", "-m", __name__]
                    self._all.append(Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL))
                    self._idle.put(self._all[-1])
            self._bytes += len(answer.body)
            if self._all:
                return spawn(partial(self._ask, answer))
        unparsed: Future[Answer] = Future()
        unparsed.set_result(answer)
        return unparsed

    def close(self) -> None:
        for helper in self._all:
            with suppress(OSError), helper:
                helper.kill()

    def _ask(self, download: Download) -> Answer:
        helper = self._idle.get()
        try:
            assert helper.stdin and helper.stdout
            pickle.dump((download, self._now), helper.stdin)
            helper.stdin.flush()
            return pickle.load(helper.stdout) or download
        except (OSError, EOFError, pickle.UnpicklingError):
            helper.kill()
            return download
        finally:
            self._idle.put(helper)


def _serve() -> None:
    from newsieve.collect.polling.parsed import parsed

    while True:
        request, answer = pickle.load(sys.stdin.buffer), None
        with suppress(Exception):
            answer = parsed(*request)
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    _serve()
