"""Editions: the stories that were chosen for a morning, kept so that they hold still."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from newsieve.store.database import IN_LIST, Database, listed, moment, seconds

# Well over the two weeks for which a story can be picked, even at an edition or two a day.
EDITIONS_KEPT = 60

_SELECT = "SELECT id, made, after, until, first_article, last_article, interests FROM editions"


@dataclass(frozen=True)
class Edition:
    """It draws on what has arrived from ``first_article`` on, and is newer than ``after``.

    The news reached to ``until`` and ``last_article`` when it was ``made``. ``interests`` are
    those that had ticks when its stories were chosen.
    """

    id: int
    made: datetime
    after: datetime
    until: datetime
    first_article: int
    last_article: int
    interests: frozenset[int]


class Placed(NamedTuple):
    """A story of an edition. Each request for more adds a ``part``, of which the first is 0."""

    article: int
    story: int
    interest: int
    part: int


def _edition(row: Any) -> Edition:
    id_, made, after, until, first, last, interests = row
    times = moment(int(made)), moment(int(after)), moment(int(until))
    return Edition(id_, *times, first, last, frozenset(json.loads(interests)))


class Editions:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, edition: int | None = None) -> Edition | None:
        """Return an edition, or the latest."""
        sql = f"{_SELECT} WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT 1"
        return next(map(_edition, self._db.rows(sql, edition)), None)

    def add(
        self, made: datetime, after: datetime, until: datetime, first: int, last: int
    ) -> Edition:
        """Start an edition that has no stories yet."""
        with self._db.transaction():
            ((id_,),) = self._db.run(
                "INSERT INTO editions VALUES (NULL, ?, ?, ?, ?, ?, '[]') RETURNING id",
                *(seconds(made), seconds(after), seconds(until), first, last),
            )
            self._db.run("DELETE FROM editions WHERE id <= ?", id_ - EDITIONS_KEPT)
        return Edition(id_, made, after, until, first, last, frozenset())

    def stories(self, edition: int) -> list[Placed]:
        """Return an edition's stories in order, once each although two may since have merged."""
        rows = self._db.rows(
            """SELECT article, story, interest, part, min(position)
               FROM edition_stories JOIN articles ON id = article
               WHERE edition = ? GROUP BY story ORDER BY min(position)""",
            edition,
        )
        return [Placed(*row[:-1]) for row in rows]

    def shown(self) -> list[int]:
        """Return the stories of all editions."""
        return self._db.column("SELECT story FROM edition_stories JOIN articles ON id = article")

    def place(self, edition: int, stories: Iterable[Placed], interests: Iterable[int]) -> None:
        """Add stories at the end, chosen among the picks of these interests."""
        with self._db.transaction() as connection:
            connection.executemany(
                """INSERT INTO edition_stories (edition, part, article, interest)
                   SELECT ?, ?, articles.id, interests.id FROM articles, interests
                   WHERE articles.id = ? AND interests.id = ?""",
                [(edition, each.part, each.article, each.interest) for each in stories],
            )
            sql = "UPDATE editions SET interests = ? WHERE id = ?"
            self._db.run(sql, listed(interests), edition)

    def remove(self, edition: int, articles: Iterable[int]) -> None:
        sql = f"DELETE FROM edition_stories WHERE edition = ? AND article {IN_LIST}"
        self._db.run(sql, edition, listed(articles))
