"""Articles that are saved for later. They never expire."""

from collections.abc import Iterable
from datetime import datetime

from newsieve.store.articles import COPIES
from newsieve.store.database import IN_LIST, Database, listed, seconds
from newsieve.store.labels import postpone_expiry


class Saved:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[int]:
        """Return the saved articles, the last saved first."""
        return self._db.column("SELECT article FROM saved ORDER BY time DESC, article DESC")

    def among(self, stories: Iterable[int]) -> frozenset[int]:
        """Return those of the stories of which any copy is saved."""
        sql = f"SELECT story FROM saved JOIN articles ON id = article WHERE story {IN_LIST}"
        return frozenset(self._db.column(sql, listed(stories)))

    def add(self, articles: Iterable[int], now: datetime) -> None:
        sql = f"INSERT OR IGNORE INTO saved SELECT id, ? FROM articles WHERE id {IN_LIST}"
        self._db.run(sql, seconds(now), listed(articles))

    def remove(self, articles: Iterable[int], now: datetime) -> None:
        with self._db.transaction():
            sql = f"DELETE FROM saved WHERE article IN ({COPIES}) RETURNING article"
            removed = [article for (article,) in self._db.run(sql, listed(articles))]
            postpone_expiry(self._db, removed, now)
