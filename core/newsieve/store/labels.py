"""What the reader has said of articles: ticks, rejections, and what has been read."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from newsieve.errors import NewsieveError
from newsieve.store.articles import COPIES
from newsieve.store.database import IN_LIST, Database, Tables, moment


class Kind(StrEnum):
    TICK = "tick"
    RETIRED = "retired"
    REJECTION = "rejection"


@dataclass(frozen=True)
class Label:
    article: int
    story: int
    kind: Kind
    time: datetime


def take_off(
    database: Database, table: str, articles: Iterable[int], now: datetime, where: str = "true"
) -> None:
    """Delete the rows that keep some stories from expiring.

    Their articles count as new, or old ones would expire before a slip could be undone.
    """
    with database.transaction():
        sql = f"DELETE FROM {table} WHERE {where} AND article IN ({COPIES}) RETURNING article"
        freed = database.column(sql, articles)
        sql = f"UPDATE articles SET first_seen = max(first_seen, ?) WHERE id {IN_LIST}"
        database.run(sql, now, freed)


class Labels(Tables):
    def of(self, interest: int) -> tuple[Label, ...]:
        """Return an interest's labels, newest first, one for each story."""
        rows = self._db.rows(
            """SELECT article, coalesce(story, article) AS its_story, kind, max(labels.time) AS last
               FROM labels JOIN articles ON id = article WHERE interest = ?
               GROUP BY its_story ORDER BY last DESC, article DESC""",
            interest,
        )
        return tuple(Label(a, story, Kind(kind), moment(int(t))) for a, story, kind, t in rows)

    def set(self, interest: int, articles: Iterable[int], kind: Kind | None, now: datetime) -> None:
        """Label articles, replacing whatever their stories had. None only removes.

        A tick that is retired, or is brought back, keeps its age.
        """
        ids = list(articles)
        with self._db.transaction():
            self._require(interest, ids)
            if kind is None:
                take_off(self._db, "labels", ids, now, f"interest = {interest:d}")
                return
            sql = f"DELETE FROM labels WHERE interest = ? AND article IN ({COPIES})"
            before = self._db.run(f"{sql} RETURNING article, kind, time", interest, ids)
            ages = {x: time for x, was, time in before if {was, kind} == {Kind.TICK, Kind.RETIRED}}
            self._db.run_many(
                "INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?)",
                [(interest, article, kind, ages.get(article, now)) for article in ids],
            )

    def read_stories(self, stories: Iterable[int]) -> frozenset[int]:
        """Return those of the stories of which any copy has been read."""
        sql = f"SELECT story FROM articles JOIN reads ON article = id WHERE story {IN_LIST}"
        return frozenset(self._db.column(sql, stories))

    def read_since(self, after: datetime) -> list[int]:
        """Return the stories of the read articles that are newer than a time."""
        sql = """SELECT story FROM articles CROSS JOIN reads ON article = id
                 WHERE time > ? AND story IS NOT NULL"""
        return self._db.column(sql, after)

    def labelled_since(self, after: datetime) -> list[int]:
        """Return the stories of the articles newer than a time that any interest has labelled."""
        sql = """SELECT story FROM labels CROSS JOIN articles ON id = article
                 WHERE articles.time > ? AND story IS NOT NULL"""
        return self._db.column(sql, after)

    def interests_with(self, kind: Kind) -> frozenset[int]:
        sql = "SELECT DISTINCT interest FROM labels WHERE kind = ?"
        return frozenset(self._db.column(sql, kind.value))

    def has_first_ticks_after(self, time: datetime, count: int) -> bool:
        """Return whether some interest got one of its first ``count`` ticks after a time."""
        sql = """SELECT 1 FROM labels WHERE kind = 'tick' GROUP BY interest
                 HAVING max(time) > ?1 AND total(time <= ?1) < ?2"""
        return bool(self._db.value(sql, time, count))

    def interests_of(self, stories: Iterable[int]) -> dict[int, int]:
        """Return, for each of the stories that has a label, the interest that last gave one."""
        sql = f"""SELECT story, interest FROM articles JOIN labels ON article = id
                  WHERE story {IN_LIST} ORDER BY labels.time"""
        return dict(self._db.rows(sql, stories))

    def mark_read(self, articles: Iterable[int], *, read: bool = True) -> None:
        """Mark whole stories as read or unread."""
        change = (
            f"INSERT OR IGNORE INTO reads {COPIES}"
            if read
            else f"DELETE FROM reads WHERE article IN ({COPIES})"
        )
        self._db.run(change, articles)

    def _require(self, interest: int, articles: list[int]) -> None:
        if not self._db.value("SELECT 1 FROM interests WHERE id = ?", interest):
            raise NewsieveError("That interest has been deleted.")
        stored = self._db.column(f"SELECT id FROM articles WHERE id {IN_LIST}", articles)
        if unknown := sorted(set(articles) - set(stored)):
            raise NewsieveError(f"No stored article has the id {', '.join(map(str, unknown))}.")
