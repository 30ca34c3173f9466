"""Copying a store while it is in use, and putting a copy back."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from datetime import datetime
from itertools import count
from pathlib import Path

from newsieve.base.files import draft_in, replacing
from newsieve.errors import StoreError
from newsieve.store.database import (
    Database,
    UnwritableError,
    connect,
    format_of,
    plain_errors,
)
from newsieve.store.schema import UnreadableError, check


def back_up(store: Path, target: Path) -> None:
    """Write a store to one file, whole or not at all. Only an earlier backup is overwritten."""
    with plain_errors(target):
        if not store.exists():
            raise StoreError(f"There is no store at {store} yet.")
        if target.exists():
            _require_earlier_backup(target, store)
        with _backing_up(store, target):
            pass


def restore(store: Path, backup: Path, now: datetime) -> Path | None:
    """Replace a store with a backup, and return where the replaced one was kept."""
    with plain_errors(store):
        if not backup.is_file():
            raise StoreError(f"Cannot restore from {backup}: there is no such file.")
        if store.exists() and backup.samefile(store):
            raise StoreError(f"{backup} is the store itself. Choose a backup.")
        store.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept = _unused_name(store, now) if store.exists() else None
        with draft_in(store.parent) as draft:
            if _duplicate(backup, draft) == 0:
                raise StoreError(f"{backup} is empty, so nothing was restored.")
            # Migrating a copy first means that a running program never meets an old format.
            Database(draft).close()
            if kept and _is_readable(store):
                _continue_ids(draft, store)
                _keep_outbox(draft, store)
                _copy(draft, store, keeping=_backing_up(store, kept))
            else:
                _replace_unreadable(store, draft, kept or _unused_name(store, now))
    return kept


def _require_earlier_backup(target: Path, store: Path) -> None:
    if not target.is_file():
        raise StoreError(f"{target} is not a file. Name the file to write.")
    if target.samefile(store):
        raise StoreError(f"{target} is the store itself. Choose another file.")
    try:
        format_of(target)
    except UnreadableError as error:
        raise StoreError(
            f"{target} exists and is not an earlier backup. It was left untouched."
        ) from error


def _is_readable(store: Path) -> bool:
    try:
        return format_of(store) > 0
    except UnreadableError:
        return False


def _continue_ids(draft: Path, store: Path) -> None:
    """Skip past the ids of the replaced store, which open tabs and feed readers still hold."""
    with closing(connect(store)) as old, closing(connect(draft)) as new:
        new.executemany(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?",
            old.execute("SELECT seq, name FROM sqlite_sequence"),
        )
        # Open tabs redraw, even if only the ticks differ.
        new.execute("UPDATE settings SET value = hex(randomblob(8)) WHERE name = 'revision'")


def _keep_outbox(draft: Path, store: Path) -> None:
    """Take over what the replaced store has sent and has yet to send. No restore undoes a mail."""
    with closing(connect(store)) as old, closing(connect(draft)) as new:
        # A store of format 1 or 2 has sent nothing.
        if old.execute("SELECT 1 FROM sqlite_schema WHERE name = 'outbox'").fetchone():
            new.executescript("BEGIN; DELETE FROM outbox; DELETE FROM destinations")
            sql = "INSERT INTO destinations VALUES (?, ?, ?, ?)"
            new.executemany(sql, old.execute("SELECT * FROM destinations"))
            article = "(SELECT id FROM articles WHERE id = ?)"
            sql = f"INSERT INTO outbox VALUES (?, ?, ?, {article}, ?, ?)"
            new.executemany(sql, old.execute("SELECT * FROM outbox"))
            new.commit()


def _replace_unreadable(store: Path, draft: Path, kept: Path) -> None:
    """Put a draft in place of a store that cannot be read, which is kept byte for byte."""
    try:
        for part, aside in _parts(store, kept, ("", "-wal", "-shm", "-journal")):
            part.rename(aside)
    except PermissionError:
        # Windows renames no file that a program has open, but SQLite may still write to it.
        if kept.exists():
            raise
        _overwrite_unreadable(store, draft, kept)
    else:
        draft.replace(store)


def _overwrite_unreadable(store: Path, draft: Path, kept: Path) -> None:
    parts = _parts(store, kept, ("", "-wal"))
    for part, aside in parts:
        with replacing(aside) as copy:
            shutil.copyfile(part, copy)
    try:
        _copy(draft, store, keeping=nullcontext())
    except sqlite3.DatabaseError as error:
        for _, aside in parts:
            aside.unlink()
        raise StoreError(
            f"{store} is too damaged to be replaced while a program has it open. "
            "Nothing was changed. Stop Newsieve, and restore again."
        ) from error


def _parts(store: Path, kept: Path, suffixes: tuple[str, ...]) -> list[tuple[Path, Path]]:
    """Return those of a store's files that exist, each with the name to keep it under."""
    pairs = ((Path(f"{store}{suffix}"), Path(f"{kept}{suffix}")) for suffix in suffixes)
    return [(part, aside) for part, aside in pairs if part.exists()]


def _unused_name(store: Path, now: datetime) -> Path:
    names = (store.with_name(f"replaced-{now:%Y-%m-%d}-{number}.db") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _backing_up(store: Path, target: Path) -> Iterator[None]:
    """Copy a store on entering, and give the copy its name on leaving."""
    with replacing(target) as draft:
        _duplicate(store, draft)
        with closing(connect(draft)) as copy:
            # The log then needs no shared memory, which a network drive may not offer.
            copy.execute("PRAGMA locking_mode = EXCLUSIVE")
            copy.execute("PRAGMA journal_mode = DELETE")
        yield


def _duplicate(source: Path, draft: Path) -> int:
    """Check a store, copy all that it has committed, and return its format version."""
    try:
        version = format_of(source)
    except UnwritableError:
        return _duplicate_files(source, draft)
    with closing(connect(source)) as reader, closing(connect(draft)) as writer:
        reader.backup(writer, progress=_give_up_if_locked)
    return version


def _duplicate_files(source: Path, draft: Path) -> int:
    """Copy a store and its log from a full or read-only disk, where SQLite cannot open them."""
    parts = _parts(source, draft, ("", "-wal"))
    before = [part.stat().st_mtime_ns for part, _ in parts]
    for part, copy in parts:
        shutil.copyfile(part, copy)
    if before != [part.stat().st_mtime_ns for part, _ in parts]:
        raise StoreError(f"{source} changed while it was being copied. Try again.")
    with plain_errors(source), closing(connect(draft)) as connection:
        return check(connection, source)


def _copy(draft: Path, store: Path, *, keeping: AbstractContextManager[None]) -> None:
    """Overwrite a store in one transaction, which the programs that have it open will see.

    ``keeping`` is entered when nobody else can write and the old content can still be read, so
    every tick is in the store that is kept or goes into the restored one. It is left just before
    the commit, so a restore that is killed earlier keeps no needless copy.
    """

    def after_page(status: int, remaining: int, total: int) -> None:
        _give_up_if_locked(status, remaining, total)
        if remaining == total - 1:
            stack.enter_context(keeping)
        if remaining == 1:
            stack.close()

    with ExitStack() as stack, closing(connect(draft)) as reader, closing(connect(store)) as writer:
        reader.backup(writer, pages=1, progress=after_page)


def _give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
    # The connection has waited its full time by now, and `backup` would try again for ever.
    if status == sqlite3.SQLITE_BUSY:
        raise StoreError("Another program has kept the store locked. Nothing was changed.")
