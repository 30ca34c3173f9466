"""Recognising a store, and bringing it up to date.

Migrations are the numbered files in ``migrations/``. A released one is never edited.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from newsieve.errors import StoreError

APPLICATION_ID = int.from_bytes(b"NwSv")
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
# For STRICT tables.
OLDEST_SQLITE = (3, 37)
_EXTENSIONS = {
    "JSON": "SELECT * FROM json_each('[]')",
    "FTS5": "CREATE VIRTUAL TABLE probe USING fts5 (words)",
}
# SQLite 3.44 to 3.45.0 has to write to check a search index, which it checks after all else.
_COULD_NOT_CHECK = "attempt to write a readonly database"


class UnreadableError(StoreError):
    """The file itself is at fault: it is damaged, too new, or some other program's."""


def check(connection: sqlite3.Connection, path: Path) -> int:
    """Return the format version, which is 0 for an empty file, without writing anything."""
    _require_features()
    try:
        connection.execute("PRAGMA query_only = ON")
        return _version(connection, path)
    # SQLite's report of damage may quote the damaged bytes, and a damaged length is "too big".
    except (UnicodeDecodeError, sqlite3.DataError) as error:
        raise damaged(path) from error
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR:
            raise damaged(path) from error
        raise


def _require_features() -> None:
    ours = f"This Python has SQLite {sqlite3.sqlite_version}"
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        major, minor = OLDEST_SQLITE
        raise StoreError(f"{ours}, and Newsieve needs {major}.{minor} or later.")
    with closing(sqlite3.connect(":memory:")) as scratch:
        for name, probe in _EXTENSIONS.items():
            try:
                scratch.execute(probe)
            except sqlite3.OperationalError as error:
                raise StoreError(f"{ours} without {name}, which Newsieve needs.") from error


def _version(connection: sqlite3.Connection, path: Path) -> int:
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise UnreadableError(f"{path} is not a Newsieve store. It was left untouched.")
    if version > len(MIGRATIONS):
        raise UnreadableError(
            f"{path} was written by a newer Newsieve (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It was left untouched. Upgrade Newsieve to open it."
        )
    if tables and version < 1:
        raise damaged(path)
    (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok" and not finding.endswith(_COULD_NOT_CHECK):
        raise damaged(path)
    return int(version)


def damaged(path: Path) -> UnreadableError:
    return UnreadableError(
        f"{path} is damaged, or is not a Newsieve store. It was left untouched. "
        "`newsieve restore FILE` brings back a sound backup."
    )


def migrate(connection: sqlite3.Connection) -> None:
    """Apply the missing migrations inside the caller's write transaction."""
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        for statement in _statements(migration.read_text(encoding="utf-8")):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _statements(script: str) -> Iterator[str]:
    # `executescript` would commit first, and let two processes migrate at once.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
