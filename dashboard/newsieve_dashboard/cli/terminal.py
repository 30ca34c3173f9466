"""What the commands share: the sieve, and messages on standard error."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from newsieve.progress import Progress

if TYPE_CHECKING:
    from newsieve.sieve import Sieve


def open_sieve() -> "closing[Sieve]":
    from newsieve.sieve import Sieve

    return closing(Sieve())


def warn(message: str) -> None:
    """Print one line. Messages quote feeds, which must not drive the terminal."""
    from newsieve.export.formats import one_line

    print(one_line(message), file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Return what draws progress on a terminal, and nowhere else: cron stays quiet."""
    from tqdm import tqdm

    layout = "{l_bar}{bar}| {remaining} left"
    with tqdm(total=1, disable=None, leave=False, smoothing=0, delay=0.5, bar_format=layout) as bar:

        def report(task: str, done: int, total: int) -> None:
            bar.set_description(task, refresh=False)
            bar.total = total
            bar.update(done - bar.n)

        yield report
