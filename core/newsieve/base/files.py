"""Writing files so that they are their owner's alone, and are replaced whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_SCRATCH = ".newsieve-draft-"
_DRAFT, _LOCK = "draft", "lock"


def make_private(path: Path) -> None:
    """Create a file if need be, and let only its owner use it and SQLite's logs beside it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    for part in (Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm")):
        # A log may be missing, and some file systems have no permissions to change.
        with suppress(OSError):
            if (mode := part.stat().st_mode) & 0o077 and part.is_file():
                part.chmod(mode & 0o700)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """Yield a new private file in a scratch folder, which is deleted afterwards."""
    delete_abandoned_drafts(folder)
    with (
        tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch,
        locked(Path(scratch, _LOCK)),
    ):
        make_private(draft := Path(scratch, _DRAFT))
        yield draft


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a private draft, which takes the target's place if no error is raised."""
    target = target.resolve()
    with draft_in(target.parent) as draft:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)


@contextmanager
def locked(lock: Path) -> Iterator[None]:
    """Wait for a lock that all processes share. The system frees that of one that is killed."""
    from filelock import FileLock

    make_private(lock)
    with FileLock(lock, mode=0o600):
        yield


def delete_abandoned_drafts(folder: Path) -> None:
    """Delete the drafts of programs that were killed. One that is in use holds its lock."""
    for draft in list(folder.glob(f"{_SCRATCH}*/{_DRAFT}")):
        from filelock import FileLock

        with suppress(OSError):
            with FileLock(draft.with_name(_LOCK), blocking=False):
                pass
            shutil.rmtree(draft.parent)
