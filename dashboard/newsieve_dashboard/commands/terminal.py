"""What the commands share: the sieve, and messages on standard error."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from newsieve.progress import Progress

if TYPE_CHECKING:
    from newsieve.sieve import Sieve


@contextmanager
def open_sieve() -> Iterator["Sieve"]:
    from newsieve.sieve import Sieve

    with closing(Sieve()) as sieve:
        yield sieve


def warn(message: str) -> None:
    """Print one line. Messages quote feeds, which must not drive the terminal."""
    from newsieve.export.formats import one_line

    print(one_line(message), file=sys.stderr)


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Report (task, done, total) on one line of a terminal, and nowhere else: cron stays quiet."""

    def rewrite(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:<60}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda task, done, total: rewrite(f"{task}: {done / max(total, 1):.0%}")
    finally:
        rewrite("")
