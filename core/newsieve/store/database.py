"""Connections and transactions, for any number of threads and processes."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, overload
from urllib.parse import quote

from newsieve.base.files import make_private
from newsieve.errors import StoreError
from newsieve.store import schema
from newsieve.text.folding import folded, tokens

WAIT_FOR_WRITER_SECONDS = 60
# A restore makes the write-ahead log as large as the store, and SQLite would leave it so.
LOG_BYTES_KEPT = 16 * 1024 * 1024

# Formats before this one left deleted text in free pages.
_FIRST_TO_ERASE = 3

# Tests for any number of values, which are bound as one parameter: ``WHERE id {IN_LIST}``.
IN_LIST = "IN (SELECT value FROM json_each(?))"


def stored(value: object) -> object:
    """Return a parameter as it is bound: a time as whole seconds, and a collection as JSON."""
    match value:
        case None | int() | str() | bytes():
            return value
        case datetime():
            return int(value.timestamp())
        case timedelta():
            return int(value.total_seconds())
        case Iterable():
            return json.dumps(list(value), default=int)
    return value


@overload
def moment(seconds: int) -> datetime: ...
@overload
def moment(seconds: None) -> None: ...
def moment(seconds: int | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)


class UnwritableError(StoreError):
    """The disk, and not the file, is at fault: it is full or read-only."""


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    """Turn the failures of a disk or a file into errors that name their cause."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot use {path}: {error.strerror or error}.") from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise schema.damaged(path) from error
        if code not in _CAUSES:
            raise
        kind = StoreError if code == sqlite3.SQLITE_BUSY else UnwritableError
        raise kind(f"Cannot use {path}: {_CAUSES[code]}. Nothing was changed.") from error


_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has kept it locked",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_PERM: "permission was denied",
    sqlite3.SQLITE_READONLY: "it is read-only",
}


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Connect to a file that exists. A store that has vanished is not silently begun anew."""
    connection = sqlite3.connect(
        # `as_uri` would make a host of a network path's server, and SQLite refuses any host.
        f"file:{quote(os.fsencode(path), safe='')}?mode={mode}",
        WAIT_FOR_WRITER_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    # Without this, macOS leaves a commit in the drive's own cache. Other systems ignore it.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def format_of(path: Path) -> int:
    """Check a file without changing a byte of it, and return its format version."""
    # On closing, a writer folds a log into the file, but a reader leaves an empty log behind.
    with plain_errors(path):
        mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
        with closing(connect(path, mode)) as connection:
            return schema.check(connection, path)


class Database:
    """One SQLite file. Opening it checks it, and creates or migrates it as needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Streamlit runs each click on a new thread, so connections are lent, not kept per thread.
        self._idle: SimpleQueue[tuple[int, sqlite3.Connection]] = SimpleQueue()
        self._borrowed = threading.local()
        # SQLite's own wait is a poll, in which a busy refresh could starve a click.
        self._writer = threading.RLock()
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with self.connection() as connection:
            return connection.execute(sql, [*map(stored, parameters)]).fetchall()

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: object) -> Any:
        """Return the first value of the first row, or None if there is no row."""
        return next(iter(self.column(sql, *parameters)), None)

    def run(self, sql: str, *parameters: object) -> list[Any]:
        """Run one statement that writes, in a transaction of its own unless one is open."""
        with self.transaction():
            return self.rows(sql, *parameters)

    def update(self, table: str, ids: Iterable[object], **values: object) -> None:
        """Set some columns in the rows with these ids."""
        columns = ", ".join(f"{column} = ?" for column in values)
        self.run(f"UPDATE {table} SET {columns} WHERE id {IN_LIST}", *values.values(), ids)

    def run_many(self, sql: str, rows: Iterable[Iterable[object]]) -> int:
        """Run a statement once for each row of parameters. Return how many rows it changed."""
        with self.transaction() as connection:
            return connection.executemany(sql, [[*map(stored, row)] for row in rows]).rowcount

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """Write all or nothing. A transaction opened inside another joins it.

        One that is not ``durable`` skips the wait for the disk, and a power cut may undo it
        whole. That suits what can be fetched or computed again.
        """
        with self._writer, self.connection() as connection:
            if connection.in_transaction:
                yield connection
                return
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.commit()
            finally:
                connection.rollback()

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        if held := getattr(self._borrowed, "connection", None):
            yield held
            return
        with plain_errors(self.path):
            file = self.path.stat().st_ino
            connection = self._borrowed.connection = self._borrow(file)
            try:
                yield connection
            finally:
                self._borrowed.connection = None
                self._idle.put((file, connection))

    def empty_log(self) -> None:
        """Fold the write-ahead log into the file, so that it holds no earlier version of a page."""
        with plain_errors(self.path), closing(connect(self.path)) as connection:
            # Writers queue behind this, so it gives way to a long reader.
            connection.execute("PRAGMA busy_timeout = 1000")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with suppress(Empty):
            while True:
                self._idle.get_nowait()[1].close()

    def _borrow(self, file: int) -> sqlite3.Connection:
        with suppress(Empty):
            while True:
                its_file, connection = self._idle.get_nowait()
                if its_file == file:
                    return connection
                # A restore has moved a damaged store aside, and ticks must not follow it there.
                connection.close()
        connection = connect(self.path)
        connection.create_function("folded", 1, folded, deterministic=True)
        connection.create_function("tokens", 1, lambda text: " ".join(tokens(text)))
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
        return connection

    def _open(self) -> None:
        with plain_errors(self.path):
            make_private(self.path)
        version = format_of(self.path)
        with self.connection() as connection:
            _use_write_ahead_log(connection)
            if 0 < version < _FIRST_TO_ERASE:
                # This drops the text that was deleted before. Lack of room must not stop a start.
                with suppress(StoreError), plain_errors(self.path):
                    connection.execute("VACUUM")
            if version < len(schema.MIGRATIONS):
                with self.transaction():
                    schema.migrate(connection)


class Tables:
    """The statements on a group of tables. It has no state, so one can make another as needed."""

    def __init__(self, database: Database) -> None:
        self._db = database


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # When two programs create the store at once, SQLite fails this switch instead of waiting.
    deadline = time.monotonic() + WAIT_FOR_WRITER_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
