"""Articles that are saved for later. They never expire."""

from collections.abc import Iterable
from datetime import datetime

from newsieve.store.database import IN_LIST, Tables
from newsieve.store.labels import take_off


class Saved(Tables):
    def all(self) -> list[int]:
        """Return the saved articles, the last saved first."""
        return self._db.column("SELECT article FROM saved ORDER BY time DESC, article DESC")

    def among(self, stories: Iterable[int]) -> frozenset[int]:
        """Return those of the stories of which any copy is saved."""
        sql = f"SELECT story FROM saved JOIN articles ON id = article WHERE story {IN_LIST}"
        return frozenset(self._db.column(sql, stories))

    def set(self, articles: Iterable[int], saved: bool, now: datetime) -> None:
        if saved:
            sql = f"INSERT OR IGNORE INTO saved SELECT id, ? FROM articles WHERE id {IN_LIST}"
            self._db.run(sql, now, articles)
        else:
            take_off(self._db, "saved", articles, now)
