"""The reader's notes. A note belongs to a story, and keeps its article from expiring."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from newsieve.errors import NewsieveError
from newsieve.store.articles import COPIES
from newsieve.store.database import IN_LIST, Tables
from newsieve.store.labels import take_off


class Notes(Tables):
    def of(self, stories: Iterable[int]) -> dict[int, str]:
        """Return the note of each story that has one. Stories that were joined keep every note."""
        sql = f"""SELECT story, group_concat(note, char(10)) FROM notes
                  JOIN articles ON id = article WHERE story {IN_LIST} GROUP BY story"""
        return dict(self._db.rows(sql, stories))

    def set(self, articles: Sequence[int], note: str, now: datetime) -> None:
        """Replace the notes of the articles' stories. An empty note removes them."""
        with self._db.transaction():
            if not self._db.column(COPIES, articles):
                raise NewsieveError("That article is not stored, so it cannot have a note.")
            take_off(self._db, "notes", articles, now)
            if note.strip():
                sql = f"INSERT INTO notes SELECT id, ? FROM articles WHERE id {IN_LIST}"
                self._db.run(sql, note.strip(), articles)
