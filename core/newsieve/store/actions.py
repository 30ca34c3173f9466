"""The log of the reader's actions, which undo walks back."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from newsieve.errors import NewsieveError
from newsieve.store.database import IN_LIST, Tables, stored

ACTIONS_KEPT = 200

# Some rows of a table: those in which each named column has one of the listed values. If further
# columns are named, the rows are only updated, in those columns, and the table has an ``id``.
Scope = tuple[str, Mapping[str, Iterable[int]], *tuple[str, ...]]


@dataclass(frozen=True)
class Action:
    key: str
    summary: str


class Actions(Tables):
    def log(
        self, summary: str, change: Callable[[], None], *scopes: Scope, key: str | None = None
    ) -> Action:
        """Make a change, and log the rows that it replaces. A known ``key`` changes nothing."""
        action = Action(key or uuid4().hex, summary)
        with self._db.transaction():
            if not self._db.value("SELECT 1 FROM actions WHERE key = ?", action.key):
                replaced = json.dumps([self._copy(*scope) for scope in scopes])
                change()
                sql = "INSERT INTO actions (key, summary, replaced) VALUES (?, ?, ?)"
                self._db.run(sql, action.key, summary, replaced)
                self._db.run(
                    "DELETE FROM actions WHERE id <= last_insert_rowid() - ?", ACTIONS_KEPT
                )
        return action

    def newest(self, count: int) -> list[Action]:
        """Return the newest actions that have not been undone, the last first."""
        sql = "SELECT key, summary FROM actions WHERE replaced IS NOT NULL ORDER BY id DESC LIMIT ?"
        return [Action(*row) for row in self._db.rows(sql, count)]

    def updates(self, table: str, column: str) -> dict[Action, list[int]]:
        """Return the actions on a column that have not been undone, last first, with their rows."""
        rows = self._db.rows(
            """SELECT key, summary, json_extract(replaced, '$[0].rows') FROM actions
               WHERE json_extract(replaced, '$[0].table') = ?
               AND ? IN (SELECT value FROM json_each(replaced, '$[0].columns')) ORDER BY id DESC""",
            *(table, column),
        )
        return {Action(*named): [row[-1] for row in json.loads(copy)] for *named, copy in rows}

    def undo(self, key: str) -> set[str]:
        """Put back the rows that an action replaced, once only, and return their tables."""
        with self._db.transaction():
            logged = self._db.column("SELECT replaced FROM actions WHERE key = ?", key)
            if not logged:
                raise NewsieveError(
                    f"It is too late to undo that. Only the last {ACTIONS_KEPT} actions can be "
                    "undone, and none on an interest or a feed that has been deleted."
                )
            copies = json.loads(logged[0] or "[]")
            for copy in copies:
                (self._restore if "where" in copy else self._update)(**copy)
            self._db.run("UPDATE actions SET replaced = NULL WHERE key = ?", key)
        return {copy["table"] for copy in copies}

    def forget(self, table: str, row: int) -> None:
        """Drop the actions on an interest or a feed that is deleted, since none can be undone."""
        scope = {table.removesuffix("s"): f"[{row}]"}.items()
        with self._db.transaction():
            for id_, replaced in self._db.rows("SELECT id, replaced FROM actions"):
                if any(
                    scope <= copy["where"].items()
                    if "where" in copy
                    else copy["table"] == table and row in (each[-1] for each in copy["rows"])
                    for copy in json.loads(replaced or "[]")
                ):
                    self._db.run("DELETE FROM actions WHERE id = ?", id_)

    def _copy(
        self, table: str, where: Mapping[str, Iterable[int]], *updated: str
    ) -> dict[str, Any]:
        lists = {column: stored(values) for column, values in where.items()}
        if updated:
            sql = f"SELECT {', '.join(updated)}, id {_within(table, lists)}"
            return {"table": table, "columns": updated, "rows": self._db.rows(sql, *lists.values())}
        with self._db.connection() as connection:
            cursor = connection.execute(f"SELECT * {_within(table, lists)}", [*lists.values()])
            columns = [column for column, *_ in cursor.description]
            return {"table": table, "where": lists, "columns": columns, "rows": cursor.fetchall()}

    def _update(self, table: str, columns: list[str], rows: list[list[Any]]) -> None:
        for *values, id_ in rows:
            self._db.update(table, [id_], **dict(zip(columns, values, strict=True)))

    def _restore(
        self, table: str, where: dict[str, str], columns: list[str], rows: list[list[Any]]
    ) -> None:
        self._db.run(f"DELETE {_within(table, where)}", *where.values())
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        for row in rows:
            # Its article may have expired since.
            with suppress(sqlite3.IntegrityError):
                self._db.run(sql, *row)


def _within(table: str, columns: Iterable[str]) -> str:
    return f"FROM {table} WHERE " + " AND ".join(f"{column} {IN_LIST}" for column in columns)
