"""Parsing the feeds of a large refresh in helper processes, so that every core can work.

A helper reads from its input until that closes, so it cannot outlive its parent. Unlike the workers
of ``multiprocessing``, it does not run the parent's main module again.
"""

import os
import pickle
import sys
import threading
from contextlib import suppress
from datetime import datetime
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen

from newsieve.base.jobs import WORKERS
from newsieve.collect.feeds.model import ParsedFeed
from newsieve.collect.net.model import Download
from newsieve.errors import FeedError

# Parsing this much takes about as long as starting a helper.
BYTES_PARSED_ALONE = 500_000
# A poll of more feeds than this is sure to be large, and parsing it here would slow a click.
FEEDS_PARSED_ALONE = 50
# One core is left for storing the articles.
MOST_HELPERS = max(WORKERS - 1, 1)


class Helpers:
    """The helpers of one poll. None is started unless the poll is large."""

    def __init__(self, now: datetime, feeds: int) -> None:
        self._now = now
        self._has_many = feeds > FEEDS_PARSED_ALONE
        self._bytes = 0
        self._lock = threading.Lock()
        self._all: list[Popen[bytes]] = []
        self._idle: SimpleQueue[Popen[bytes]] = SimpleQueue()

    def parse(self, download: Download) -> ParsedFeed:
        """Return a download's feed, or raise its ``FeedError``. If a helper dies, parse it here."""
        with self._lock:
            is_large = self._has_many or self._bytes > BYTES_PARSED_ALONE
            if is_large and len(self._all) < MOST_HELPERS:
                with suppress(OSError):
                    command = [sys.executable, "-P", "-m", __name__]
                    self._all.append(Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL))
                    self._idle.put(self._all[-1])
            self._bytes += len(download.body)
            has_helpers = bool(self._all)
        answer = self._ask(download) if has_helpers else None
        if isinstance(answer, FeedError):
            raise answer
        return answer or parse_download(download, self._now)

    def close(self) -> None:
        for helper in self._all:
            with suppress(OSError), helper:
                helper.kill()

    def _ask(self, download: Download) -> ParsedFeed | FeedError | None:
        helper = self._idle.get()
        try:
            assert helper.stdin and helper.stdout
            pickle.dump((download, self._now), helper.stdin)
            helper.stdin.flush()
            return pickle.load(helper.stdout) or None
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            helper.kill()
            return None
        finally:
            self._idle.put(helper)


def parse_download(download: Download, now: datetime) -> ParsedFeed:
    # A poll in which nothing has changed need not load the parsers.
    from newsieve.collect.feeds.parse import parse_feed

    # An item's link such as "#2" would inherit the query, and any token in it.
    return parse_feed(download.body, download.url.partition("?")[0], now, download.content_type)


def _serve() -> None:
    # With PYTHONUNBUFFERED set, a write to sys.stdout could be cut short by Ctrl-Z.
    with os.fdopen(sys.stdout.fileno(), "wb") as output:
        while True:
            try:
                pickle.dump(parse_download(*pickle.load(sys.stdin.buffer)), output)
            except FeedError as error:
                pickle.dump(error, output)
            output.flush()


if __name__ == "__main__":
    _serve()
