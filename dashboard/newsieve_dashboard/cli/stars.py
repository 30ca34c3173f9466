"""Importing another reader's stars."""

from pathlib import Path
from typing import Annotated

import typer

from newsieve.base.limits import MAX_STARS_BYTES
from newsieve.errors import FeedError
from newsieve_dashboard import wording
from newsieve_dashboard.cli.terminal import open_sieve, progress_bar, warn


def import_starred(
    file: Path,
    interest: Annotated[
        str | None, typer.Option(metavar="NAME", help="Created if it is new. Default: the first.")
    ] = None,
) -> None:
    """Tick another reader's starred articles, saved links, or a browser's bookmarks."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_STARS_BYTES + 1)
        with open_sieve() as sieve, progress_bar("Importing"):
            imported = sieve.import_starred(data, interest)
    except OSError as error:
        raise FeedError(f"{file}: {error.strerror}.") from error
    except FeedError as error:
        raise FeedError(f"{file}: {error}. Nothing was imported.") from error
    print(wording.starred(imported))
    for note in imported.notes:
        warn(note)
