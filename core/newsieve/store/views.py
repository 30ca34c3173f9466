"""The picks that were really on screen, and whether the reader opened them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from newsieve.store.database import IN_LIST, Tables, moment

# This many of an interest's newest views are kept, which is about a month of editions.
VIEWS_KEPT = 600

_VIEWS = """
    SELECT article, coalesce(story, id) AS its_story,
           max(opened OR EXISTS (
               SELECT 1 FROM articles AS copy JOIN saved ON saved.article = copy.id
               WHERE copy.story = articles.story
           )),
           max(views.time) AS last
    FROM views JOIN articles ON id = article WHERE interest = ?1 AND {}
    GROUP BY its_story ORDER BY last DESC, article DESC"""


@dataclass(frozen=True)
class View:
    """A story that was shown. It was ``opened`` or saved, or else passed by."""

    article: int
    story: int
    opened: bool
    time: datetime


class Views(Tables):
    def settled(self, interest: int) -> tuple[View, ...]:
        """Return the views from before the newest article arrived, newest first.

        A later view does not count yet: its story may still be opened, and its list must not move.
        """
        return self._select("newest_article < (SELECT max(id) FROM articles)", interest)

    def of_story(self, interest: int, story: int) -> View | None:
        return next(iter(self._select("story = ?2", interest, story)), None)

    def add(
        self, interest: int, articles: Iterable[int], now: datetime, *, opened: bool = False
    ) -> None:
        """Record that articles were shown. One that was ever opened stays opened."""
        with self._db.transaction(durable=False):
            # The join passes over an article or interest that was deleted since it was shown.
            self._db.run(
                f"""INSERT INTO views
                    SELECT interests.id, articles.id, ?, ?, (SELECT max(id) FROM articles)
                    FROM interests, articles WHERE interests.id = ? AND articles.id {IN_LIST}
                    ON CONFLICT DO UPDATE SET opened = 1 WHERE excluded.opened""",
                *(opened, now, interest, articles),
            )
            self._db.run(
                """DELETE FROM views WHERE interest = ?1 AND article NOT IN
                   (SELECT article FROM views WHERE interest = ?1 ORDER BY time DESC LIMIT ?2)""",
                *(interest, VIEWS_KEPT),
            )

    def _select(self, condition: str, *values: int) -> tuple[View, ...]:
        rows = self._db.rows(_VIEWS.format(condition), *values)
        return tuple(View(a, story, bool(opened), moment(int(t))) for a, story, opened, t in rows)
