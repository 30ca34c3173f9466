"""The stories that wait to be sent, and how sending to each destination has gone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from newsieve.store.articles import COPIES, Articles
from newsieve.store.database import Tables, moment

# An unsent story whose article is deleted is dropped once this many more have been queued.
STORIES_KEPT = 1000


@dataclass(frozen=True)
class Queued:
    """A ``story`` as JSON, under its heading in the edition of a ``day``, or in an alert."""

    day: str | None
    article: int
    heading: str
    story: str


@dataclass(frozen=True)
class Status:
    """How many stories wait, when the last try began, and the ``cause`` if that failed."""

    waiting: int = 0
    tried: datetime | None = None
    cause: str | None = None


class Outbox(Tables):
    def last_alerted(self, destination: str) -> int:
        """Return the last article that was checked for alerts. A new destination starts now."""
        sql = "SELECT last_article FROM destinations WHERE id = ?"
        if self._db.value(sql, destination) is None:
            insert = "INSERT OR IGNORE INTO destinations (id, last_article) VALUES (?, ?)"
            self._db.run(insert, destination, Articles(self._db).last_id())
        return int(self._db.value(sql, destination))

    def set_last_alerted(self, destination: str, last_article: int) -> None:
        sql = "UPDATE destinations SET last_article = max(last_article, ?) WHERE id = ?"
        self._db.run(sql, last_article, destination)

    def remove(self, destination: str) -> None:
        self._db.run("DELETE FROM destinations WHERE id = ?", destination)

    def has_edition(self, destination: str, day: str) -> bool:
        sql = "SELECT 1 FROM outbox WHERE destination = ? AND day = ?"
        return bool(self._db.value(sql, destination, day))

    def has_event(self, destination: str, article: int, *, as_alert: bool = False) -> bool:
        """Return whether any report of an article's event was queued at all, or as an alert."""
        sql = f"""SELECT 1 FROM outbox
                  WHERE destination = ? AND (day IS NULL OR NOT ?) AND article IN ({COPIES})"""
        return bool(self._db.value(sql, destination, as_alert, [article]))

    def add(self, destination: str, queued: Queued) -> None:
        self._db.run(
            """INSERT INTO outbox (destination, day, article, heading, story)
               SELECT id, ?, (SELECT id FROM articles WHERE id = ?), ?, ?
               FROM destinations WHERE id = ?""",
            *(queued.day, queued.article, queued.heading, queued.story, destination),
        )
        self._db.run(
            "DELETE FROM outbox WHERE article IS NULL AND id <= (SELECT max(id) FROM outbox) - ?",
            STORIES_KEPT,
        )

    def next_message(self, destination: str) -> dict[int, Queued]:
        """Return, by their ids, the stories of the oldest edition that waits, or all the alerts."""
        rows = self._db.rows(
            """WITH waiting AS (SELECT * FROM outbox WHERE destination = ? AND story IS NOT NULL)
               SELECT id, day, article, heading, story FROM waiting
               WHERE day IS (SELECT day FROM waiting ORDER BY id LIMIT 1) ORDER BY id""",
            destination,
        )
        return {id_: Queued(*row) for id_, *row in rows}

    def mark_sent(self, ids: Collection[int]) -> None:
        self._db.update("outbox", ids, story=None, heading="")

    def record_try(self, destination: str, time: datetime, cause: str | None) -> None:
        self._db.update("destinations", [destination], tried=time, cause=cause)

    def status(self, destination: str) -> Status:
        rows = self._db.rows(
            """SELECT (SELECT count(story) FROM outbox WHERE destination = ?1), tried, cause
               FROM destinations WHERE id = ?1""",
            destination,
        )
        return next((Status(n, moment(tried), cause) for n, tried, cause in rows), Status())
