"""Importing another reader's subscriptions and stars."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from newsieve.base.limits import MAX_BYTES, MAX_STARS_BYTES
from newsieve.errors import FeedError
from newsieve_dashboard import wording
from newsieve_dashboard.cli.terminal import warn, working


def import_list(file: Path) -> None:
    """Subscribe to an OPML list, a zip with one, or a list of addresses, without fetching."""
    with _reading(file, MAX_BYTES) as data, working("Importing") as (sieve, _):
        imported = sieve.import_opml(data)
    advice = " `newsieve refresh` fetches them." if imported.new else ""
    print(wording.imported(imported) + advice)
    for problem in imported.problems:
        warn(f"{file}: {problem}")
    if imported.problems:
        raise typer.Exit(1)


def import_starred(
    file: Path,
    interest: Annotated[
        str | None, typer.Option(metavar="NAME", help="Created if it is new. Default: the first.")
    ] = None,
) -> None:
    """Tick another reader's starred articles, saved links, or a browser's bookmarks."""
    with _reading(file, MAX_STARS_BYTES) as data, working("Importing") as (sieve, _):
        imported = sieve.import_starred(data, interest)
    print(wording.starred(imported))
    for note in imported.notes:
        warn(note)


@contextmanager
def _reading(file: Path, limit: int) -> Iterator[bytes]:
    """Yield a file, cut just beyond the limit on its size. A fault in it is given its name."""
    try:
        with file.open("rb") as stream:
            yield stream.read(limit + 1)
    except OSError as error:
        raise FeedError(f"{file}: {error.strerror}.") from error
    except FeedError as error:
        raise FeedError(f"{file}: {str(error).rstrip('.')}. Nothing was imported.") from error
