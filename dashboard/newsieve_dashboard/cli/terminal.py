"""What the commands share: the sieve, exports, and messages on standard error."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from newsieve.base.files import replacing
from newsieve.base.progress import Progress
from newsieve.errors import NewsieveError
from newsieve.text.lines import one_line

if TYPE_CHECKING:
    from newsieve.sieve import Sieve

Format = Literal["table", "jsonl", "csv", "md", "atom"]
Output = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write to a file, which no shell can recode.")
]


@contextmanager
def working(task: str) -> Iterator[tuple["Sieve", Progress]]:
    """Open the store for a task, which shows its progress on a terminal if it takes a while."""
    with progress_bar(task) as progress:
        from newsieve.sieve import Sieve

        with closing(Sieve()) as sieve:
            yield sieve, progress


def write(text: str, format: str, output: Path | None, *, private: bool = False) -> None:
    """Print an export, or write it to a file, whole or not at all."""
    if output is None:
        # Windows PowerShell recodes what it redirects, which only ASCII survives.
        is_xml = format in ("atom", "opml")
        print(text.encode("ascii", "xmlcharrefreplace").decode() if is_xml else text, end="")
        return
    try:
        if output.exists() and not output.is_file():
            output.write_text(text, encoding="utf-8", newline="")
            return
        with replacing(output) as draft:
            if not private:
                # A new file then gets the usual permissions, as from a shell.
                draft.unlink()
            draft.write_text(text, encoding="utf-8", newline="")
            if output.exists() and not private:
                shutil.copymode(output, draft)
    except OSError as error:
        raise NewsieveError(f"Cannot write {output}: {error.strerror}.") from error


def say(message: str, file: TextIO | None = None) -> None:
    """Print one line. Messages quote feeds, which must not drive the terminal."""
    print(one_line(message), file=file)


def warn(message: str) -> None:
    say(message, sys.stderr)


@contextmanager
def progress_bar(task: str = "Working") -> Iterator[Progress]:
    """Return what draws progress on a terminal, and nowhere else: cron stays quiet.

    Work that has no count of its own is shown as ``task``, with the time that it has taken.
    """
    from tqdm import tqdm

    from newsieve.base.jobs import spawn

    counted, uncounted = "{l_bar}{bar}| {remaining} left", task + "… {elapsed}"
    ended = threading.Event()
    with tqdm(
        disable=None, leave=False, miniters=0, smoothing=0, delay=0.5, bar_format=uncounted
    ) as bar:

        def report(step: str, done: int, total: int) -> None:
            bar.set_description(step, refresh=False)
            bar.total, bar.bar_format = total, counted if done < total else uncounted
            bar.update(done - bar.n)

        def keep_time() -> None:
            while not ended.wait(0.25):
                bar.update(0)

        timer = spawn(keep_time)
        try:
            yield report
        finally:
            ended.set()
            timer.result()
