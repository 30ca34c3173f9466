"""Editions: the stories that were chosen for a morning, stored so that they do not change."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from newsieve.store.database import Tables, moment

# Well over the two weeks for which a story can be picked, even at an edition or two a day.
EDITIONS_KEPT = 60

_SELECT = """
    SELECT id, made, after, until, first_article, last_article, articles, interests, rules
    FROM editions"""


@dataclass(frozen=True)
class Edition:
    """An edition draws on what has arrived from ``first_article`` on, and is newer than ``after``.

    The news reached to ``until`` and ``last_article`` when it was ``made``. Its stories were
    chosen from so many ``articles``, when these ``interests`` had ticks, under these ``rules``.
    """

    id: int
    made: datetime
    after: datetime
    until: datetime
    first_article: int
    last_article: int
    articles: int = 0
    interests: frozenset[int] = frozenset()
    rules: str = ""


class Reason(NamedTuple):
    """Why a story is a pick: the tick or yes that it is most ``like``, and the words and source
    that raised its score. One that only a rule shows has none of these.

    In an edition, a story may stand under a ``heading`` in place of its interest's name, and a
    development ``follows`` an article that the reader has seen.
    """

    like: int | None = None
    words: tuple[str, ...] = ()
    source: Literal["feed", "site"] | None = None
    by_rule: bool = False
    score: float | None = None
    follows: int | None = None
    heading: str = ""


class Placed(NamedTuple):
    """A story of an edition. Each request for more adds a ``part``, of which the first is 0."""

    article: int
    story: int
    interest: int
    part: int
    reason: Reason = Reason()


def _edition(row: Any) -> Edition:
    id_, made, after, until, first, last, articles, interests, rules = row
    times = moment(int(made)), moment(int(after)), moment(int(until))
    return Edition(id_, *times, first, last, articles, frozenset(json.loads(interests)), rules)


def _placed(row: Any) -> Placed:
    article, story, interest, part, reason, _ = row
    like, words, *rest = json.loads(reason)
    return Placed(article, story, interest, part, Reason(like, tuple(words), *rest))


class Editions(Tables):
    def get(self, edition: int | None = None) -> Edition | None:
        """Return an edition, or the latest."""
        sql = f"{_SELECT} WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT 1"
        return next(map(_edition, self._db.rows(sql, edition)), None)

    def all(self) -> list[Edition]:
        """Return the editions, the newest first."""
        return list(map(_edition, self._db.rows(f"{_SELECT} ORDER BY id DESC")))

    def add(
        self, made: datetime, after: datetime, until: datetime, first: int, last: int
    ) -> Edition:
        """Start an edition that has no stories yet."""
        with self._db.transaction():
            ((id_,),) = self._db.run(
                "INSERT INTO editions VALUES (NULL, ?, ?, ?, ?, ?, 0, '[]', '') RETURNING id",
                *(made, after, until, first, last),
            )
            self._db.run("DELETE FROM editions WHERE id <= ?", id_ - EDITIONS_KEPT)
            # As stored, in whole seconds, so that it equals the edition that is read later.
            return _edition(self._db.rows(f"{_SELECT} WHERE id = ?", id_)[0])

    def stories(self, edition: int) -> list[Placed]:
        """Return an edition's stories in order, once each although two may since have merged."""
        rows = self._db.rows(
            """SELECT article, story, interest, part, reason, min(position)
               FROM edition_stories JOIN articles ON id = article
               WHERE edition = ? GROUP BY story ORDER BY min(position)""",
            edition,
        )
        return list(map(_placed, rows))

    def shown(self) -> dict[int, int]:
        """Return the stories of all editions, the last first, each with the article that led it."""
        sql = """SELECT story, article FROM edition_stories JOIN articles ON id = article
                 ORDER BY edition DESC, position"""
        return dict(self._db.rows(sql))

    def place(self, edition: int, stories: Iterable[Placed]) -> None:
        """Add stories at the end."""
        self._db.run_many(
            """INSERT INTO edition_stories (edition, part, reason, article, interest)
               SELECT ?, ?, ?, articles.id, interests.id FROM articles, interests
               WHERE articles.id = ? AND interests.id = ?""",
            [(edition, x.part, json.dumps(x.reason), x.article, x.interest) for x in stories],
        )

    def set_basis(self, edition: Edition) -> None:
        """Store when an edition's stories were chosen, from what and by what."""
        sql = "UPDATE editions SET made = ?, articles = ?, interests = ?, rules = ? WHERE id = ?"
        basis = edition.made, edition.articles, edition.interests, edition.rules
        self._db.run(sql, *basis, edition.id)

    def last_article(self) -> int:
        """Return the id of the last article of a subscribed feed to have arrived, or 0."""
        sql = """SELECT articles.id FROM articles CROSS JOIN feeds ON feeds.id = feed
                 WHERE subscribed AND story IS NOT NULL ORDER BY articles.id DESC LIMIT 1"""
        return int(self._db.value(sql) or 0)

    def clear(self, edition: int) -> None:
        self._db.run("DELETE FROM edition_stories WHERE edition = ?", edition)
