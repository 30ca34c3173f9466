"""Watches: searches that are kept, and whose new matches are shown whatever the learner thinks."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from newsieve.errors import NewsieveError
from newsieve.store.database import IN_LIST, Tables, moment
from newsieve.store.search import Hit, Search

# An article that arrives later, and is this much older than the watch, comes from an archive.
OLDEST_NEWS = timedelta(days=7)


@dataclass(frozen=True)
class Watch:
    """A kept query, with the id and the time of the newest article when it was made."""

    id: int
    query: str
    last_article: int
    made: datetime


class Watches(Tables):
    def all(self) -> list[Watch]:
        rows = self._db.rows("SELECT id, query, last_article, made FROM watches ORDER BY id")
        return [Watch(id_, query, last, moment(int(made))) for id_, query, last, made in rows]

    def add(self, query: str) -> None:
        if not query.strip():
            raise NewsieveError("A watch needs something to search for.")
        self._db.run(
            """INSERT OR IGNORE INTO watches (query, last_article, made) VALUES (?,
               coalesce((SELECT max(id) FROM articles), 0),
               coalesce((SELECT max(time) FROM articles), 0))""",
            " ".join(query.split()),
        )

    def remove(self, query: str) -> None:
        sql = "DELETE FROM watches WHERE query = ? RETURNING id"
        if not self._db.run(sql, " ".join(query.split())):
            raise NewsieveError(f"There is no watch for “{query}”.")

    def new_matches(self, watch: Watch, after: int | None = None) -> list[Hit]:
        """Return the events that first matched after an article arrived, the most relevant first.

        By default that is the last article from before the watch. A further report of an event
        that had matched by then is not new.
        """
        new = self._db.column(
            f"""SELECT id FROM (SELECT id, min(id) OVER (PARTITION BY story) AS first FROM articles
                                WHERE id {IN_LIST} AND NOT backlog)
                WHERE first > ?""",
            Search(self._db).holding(watch.query, watch.made - OLDEST_NEWS),
            watch.last_article if after is None else after,
        )
        return Search(self._db).by_event(watch.query, new)
