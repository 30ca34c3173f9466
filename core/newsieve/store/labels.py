"""What the reader has said of articles: ticks, rejections, and what has been read."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from newsieve.errors import NewsieveError
from newsieve.store.articles import COPIES
from newsieve.store.database import IN_LIST, Database, listed, moment, seconds


class Kind(StrEnum):
    TICK = "tick"
    RETIRED = "retired"
    REJECTION = "rejection"


_OPPOSITE: dict[Kind | None, Kind] = {Kind.TICK: Kind.RETIRED, Kind.RETIRED: Kind.TICK}


@dataclass(frozen=True)
class Label:
    article: int
    story: int
    kind: Kind
    time: datetime


def postpone_expiry(database: Database, articles: Iterable[int], now: datetime) -> None:
    """Count articles as new, or old ones would expire before a slip could be undone."""
    sql = f"UPDATE articles SET first_seen = max(first_seen, ?) WHERE id {IN_LIST}"
    database.run(sql, seconds(now), listed(articles))


class Labels:
    def __init__(self, database: Database) -> None:
        self._db = database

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
        with self._db.transaction() as connection:
            self._require(interest, ids)
            if was := _OPPOSITE.get(kind):
                sql = f"""UPDATE labels SET kind = ? WHERE kind = ? AND interest = ?
                          AND article IN ({COPIES}) RETURNING article"""
                kept = self._db.run(sql, kind, was, interest, listed(ids))
                copies = self._db.column(COPIES, listed(article for (article,) in kept))
                ids = [each for each in ids if each not in copies]
            replaced = self._db.run(
                f"DELETE FROM labels WHERE interest = ? AND article IN ({COPIES})"
                " RETURNING article",
                interest,
                listed(ids),
            )
            if kind is None:
                postpone_expiry(self._db, [article for (article,) in replaced], now)
            else:
                connection.executemany(
                    "INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?)",
                    [(interest, article, kind.value, seconds(now)) for article in ids],
                )

    def read_stories(self, stories: Iterable[int]) -> frozenset[int]:
        """Return those of the stories of which any copy has been read."""
        sql = f"SELECT story FROM articles JOIN reads ON article = id WHERE story {IN_LIST}"
        return frozenset(self._db.column(sql, listed(stories)))

    def read_since(self, after: datetime) -> list[int]:
        """Return the stories of the read articles that are newer than a time."""
        sql = """SELECT story FROM articles CROSS JOIN reads ON article = id
                 WHERE time > ? AND story IS NOT NULL"""
        return self._db.column(sql, seconds(after))

    def labelled_since(self, after: datetime) -> list[int]:
        """Return the stories of the articles newer than a time that any interest has labelled."""
        sql = """SELECT story FROM labels CROSS JOIN articles ON id = article
                 WHERE articles.time > ? AND story IS NOT NULL"""
        return self._db.column(sql, seconds(after))

    def interests_with(self, kind: Kind) -> frozenset[int]:
        sql = "SELECT DISTINCT interest FROM labels WHERE kind = ?"
        return frozenset(self._db.column(sql, kind.value))

    def has_first_ticks_after(self, time: datetime, count: int) -> bool:
        """Return whether some interest got one of its first ``count`` ticks after a time."""
        sql = """SELECT 1 FROM labels WHERE kind = 'tick' GROUP BY interest
                 HAVING max(time) > ?1 AND total(time <= ?1) < ?2"""
        return bool(self._db.value(sql, seconds(time), count))

    def interests_of(self, stories: Iterable[int]) -> dict[int, int]:
        """Return, for each of the stories that has a label, the interest that last gave one."""
        sql = f"""SELECT story, interest FROM articles JOIN labels ON article = id
                  WHERE story {IN_LIST} ORDER BY labels.time"""
        return dict(self._db.rows(sql, listed(stories)))

    def mark_read(self, articles: Iterable[int], *, read: bool = True) -> None:
        """Mark whole stories as read or unread."""
        change = (
            f"INSERT OR IGNORE INTO reads {COPIES}"
            if read
            else f"DELETE FROM reads WHERE article IN ({COPIES})"
        )
        self._db.run(change, listed(articles))

    def _require(self, interest: int, articles: list[int]) -> None:
        if not self._db.value("SELECT 1 FROM interests WHERE id = ?", interest):
            raise NewsieveError("That interest has been deleted.")
        stored = self._db.column(f"SELECT id FROM articles WHERE id {IN_LIST}", listed(articles))
        if unknown := sorted(set(articles) - set(stored)):
            raise NewsieveError(f"No stored article has the id {', '.join(map(str, unknown))}.")
