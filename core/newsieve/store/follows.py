"""The threads that the reader follows or has looked at.

Threads merge as they grow, so each is remembered by one of its articles.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from newsieve.store.database import IN_LIST, Tables

_LAST_ARTICLE = "(SELECT max(id) FROM articles)"


@dataclass(frozen=True)
class Follow:
    """The ``article`` from which a thread was followed, and the last to have arrived by then."""

    article: int
    story: int
    headline: str
    last_article: int


class Follows(Tables):
    def all(self) -> list[Follow]:
        sql = """SELECT id, story, coalesce(own_title, title), last_article
                 FROM follows JOIN articles ON id = article ORDER BY last_article, id"""
        return [Follow(*row) for row in self._db.rows(sql)]

    def add(self, article: int) -> None:
        sql = f"INSERT OR IGNORE INTO follows SELECT id, {_LAST_ARTICLE} FROM articles WHERE id = ?"
        self._db.run(sql, article)

    def remove(self, articles: Iterable[int]) -> None:
        self._db.run(f"DELETE FROM follows WHERE article {IN_LIST}", articles)

    def look_at(self, articles: Iterable[int]) -> int | None:
        """Note a look at these articles, a thread. Return its last article at the look before."""
        ids = list(articles)
        with self._db.transaction(durable=False):
            sql = f"DELETE FROM thread_looks WHERE article {IN_LIST} RETURNING article"
            before = [article for (article,) in self._db.run(sql, ids)]
            self._db.run("INSERT INTO thread_looks SELECT id FROM articles WHERE id = ?", max(ids))
        return max(before, default=None)
