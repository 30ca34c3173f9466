"""The reader's answers on clusters, each stored with the cluster's articles."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from newsieve.store.articles import COPIES
from newsieve.store.database import Tables, moment

# An answer keeps its stories from expiring. At three a day, older ones than these have faded.
ANSWERS_KEPT = 300


@dataclass(frozen=True)
class Override:
    """One answer: yes, no, or None for a question that was skipped.

    ``vote`` is the cluster's own at the time, as (yes, no), if it had one.
    """

    key: str
    positive: bool | None
    vote: tuple[int, int] | None = None


@dataclass(frozen=True)
class Answered:
    """A story of a cluster that has an answer."""

    article: int
    story: int
    override: Override
    time: datetime


class Overrides(Tables):
    def of(self, interest: int) -> tuple[Answered, ...]:
        """Return one entry for each answered story, the newest answer first."""
        # Formats 1 and 2 kept no time, and an article was answered for soon after it came.
        rows = self._db.rows(
            """SELECT article, coalesce(story, id) AS its_story,
                      max(coalesce(overrides.time, first_seen)) AS last,
                      decision, iif(skipped, NULL, positive), yes_votes, no_votes
               FROM overrides JOIN articles ON id = article WHERE interest = ?
               GROUP BY its_story ORDER BY last DESC, article""",
            interest,
        )
        return tuple(Answered(a, story, _override(*x), moment(int(t))) for a, story, t, *x in rows)

    def add(
        self, interest: int, articles: Iterable[int], override: Override, now: datetime
    ) -> None:
        """Apply an answer to whole stories, in place of any that they had."""
        row = bool(override.positive), override.key, *(override.vote or (None, None))
        with self._db.transaction():
            self._db.run(
                f"""INSERT OR REPLACE INTO overrides
                    SELECT interests.id, articles.id, ?, ?, ?, ?, ?, ? FROM interests, articles
                    WHERE interests.id = ? AND articles.id IN ({COPIES})""",
                *(*row, override.positive is None, now, interest, articles),
            )
            self._db.run(
                """DELETE FROM overrides WHERE interest = ?1 AND decision IN (
                       SELECT decision FROM overrides WHERE interest = ?1
                       GROUP BY decision ORDER BY max(time) DESC LIMIT ?2, -1)""",
                *(interest, ANSWERS_KEPT),
            )

    def remove(self, interest: int, articles: Iterable[int]) -> None:
        sql = f"DELETE FROM overrides WHERE interest = ? AND article IN ({COPIES})"
        self._db.run(sql, interest, articles)


def _override(key: str, positive: int | None, yes: int | None, no: int) -> Override:
    vote = None if yes is None else (yes, no)
    return Override(key, None if positive is None else bool(positive), vote)
