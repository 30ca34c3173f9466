"""The reader's decisions to overrule a cluster's vote, each stored with the cluster's articles."""

from collections.abc import Iterable
from dataclasses import dataclass

from newsieve.store.articles import COPIES
from newsieve.store.database import IN_LIST, Database, listed


@dataclass(frozen=True)
class Override:
    """One decision, and the ``vote`` that it overruled as (yes, no). Format 1 kept no vote."""

    key: str
    positive: bool
    vote: tuple[int, int] | None = None


class Overrides:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, interest: int) -> dict[int, Override]:
        """Return each overruled article's decision."""
        sql = """SELECT article, decision, positive, yes_votes, no_votes FROM overrides
                 WHERE interest = ? ORDER BY article"""
        return {
            article: Override(key, bool(positive), None if yes is None else (yes, no))
            for article, key, positive, yes, no in self._db.rows(sql, interest)
        }

    def add(self, interest: int, articles: Iterable[int], override: Override) -> None:
        """Apply a decision to whole stories, in place of any that they had."""
        self._db.run(
            f"""INSERT OR REPLACE INTO overrides SELECT interests.id, articles.id, ?, ?, ?, ?
                FROM interests, articles WHERE interests.id = ? AND articles.id IN ({COPIES})""",
            *(override.positive, override.key, *(override.vote or (None, None))),
            *(interest, listed(articles)),
        )

    def remove(self, interest: int, articles: Iterable[int]) -> None:
        sql = f"DELETE FROM overrides WHERE interest = ? AND article {IN_LIST}"
        self._db.run(sql, interest, listed(articles))
