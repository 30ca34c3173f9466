"""Full-text search: the index, and queries as SQL."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from newsieve.base.addresses import host_of
from newsieve.store.database import IN_LIST, Tables
from newsieve.store.feeds import DESCRIPTIONS, Feed, Feeds
from newsieve.text.folding import folded, tokens
from newsieve.text.query import Group, Limit, Not, Query, Term, parse, sought

# A page lists the events of this many matches, the last to arrive.
MOST_RESULTS = 1000

# The index's columns, each with the field that names it in a query, and its weight in BM25.
_INDEXED = {"title": "title", "text": "text", "author": "author", "category": "categories"}
_WEIGHTS = "4, 1, 2, 2"
_ARTICLES = """articles LEFT JOIN bodies ON bodies.article = id
               LEFT JOIN notes ON notes.article = id"""
# Midnight cannot be found outside these days on every system.
_FIRST_DAY, _LAST_DAY = date(1971, 1, 1), date(2999, 1, 1)


@dataclass(frozen=True)
class Hit:
    """An event that a query found, with those of its reports that match, the best first."""

    story: int
    articles: tuple[int, ...]

    @property
    def article(self) -> int:
        return self.articles[0]


class Search(Tables):
    def find(
        self,
        query: str,
        feeds: Collection[int] | None = None,
        among: Collection[int] | None = None,
        limit: int = -1,
    ) -> list[int]:
        """Return the articles that match a query, by their text or their note, newest first.

        Only the given ``feeds`` are searched, and only ``among`` the given articles. A ``limit``
        keeps the last to arrive.
        """
        where = _Condition(Feeds(self._db), parse(query), notes=True)
        for column, ids in (("feed", feeds), ("id", among)):
            if ids is not None:
                where.require(f"+{column} {IN_LIST}", ids)
        where.require(
            "+feed NOT IN (SELECT id FROM feeds WHERE NOT subscribed AND own_title = ?)",
            DESCRIPTIONS,
        )
        sql = f"SELECT id, time FROM {_ARTICLES} WHERE {where.sql} ORDER BY id DESC LIMIT {limit}"
        return self._db.column(f"SELECT id FROM ({sql}) ORDER BY time DESC, id DESC", *where.values)

    def holding(self, query: str, after: datetime) -> list[int]:
        """Return the articles newer than a time that match a query. Notes have no say."""
        where = _Condition(Feeds(self._db), parse(query))
        where.require("+time > ?", after)
        return self._db.column(f"SELECT id FROM {_ARTICLES} WHERE {where.sql}", *where.values)

    def by_event(self, query: str, found: list[int], *, by_date: bool = False) -> list[Hit]:
        """Group what a query found by event, the most relevant first or else the newest.

        Events with a matching headline come first, and then the sum of their reports' BM25 decides.
        """
        parsed = parse(query)
        where = _Condition(Feeds(self._db), parsed, default_field="title")
        sql = f"""SELECT id, story, time, {where.sql} FROM {_ARTICLES}
                  WHERE id {IN_LIST} AND story IS NOT NULL ORDER BY time DESC, id DESC"""
        scores, events = self._scores(parsed, found), defaultdict(list)
        for article, story, when, in_headline in self._db.rows(sql, *where.values, found):
            events[story].append((in_headline, scores.get(article, 0.0), when, article))

        def relevance(story: int) -> tuple[bool, float]:
            in_headlines, own_scores, *_ = zip(*events[story], strict=True)
            return any(in_headlines), sum(own_scores)

        return [
            Hit(story, tuple(article for *_, article in sorted(events[story], reverse=True)))
            for story in (events if by_date else sorted(events, key=relevance, reverse=True))
        ]

    def _scores(self, query: Query, ids: list[int]) -> dict[int, float]:
        terms = [x for x in sought(query) if x.field in (None, *_INDEXED) and tokens(x.words)]
        sql = f"""SELECT rowid, -bm25(search, {_WEIGHTS}) FROM search
                  WHERE search MATCH ? AND rowid >= ? AND +rowid {IN_LIST}"""
        values = " OR ".join(map(_match, terms)), min(ids, default=0), ids
        return dict(self._db.rows(sql, *values)) if terms else {}

    def index(self, articles: Iterable[int], *, remove: bool = False) -> None:
        """Index articles once they and their bodies are stored, or remove them before a change."""
        columns = _INDEXED.values()
        self._db.run(
            f"""INSERT INTO search (search, rowid, {", ".join(columns)})
                SELECT ?, id, {", ".join(f"folded({each})" for each in columns)}
                FROM {_ARTICLES} WHERE id {IN_LIST}""",
            *("delete" if remove else None, articles),
        )


class _Condition:
    """A query as an SQL condition on ``_ARTICLES``, with the values of its parameters."""

    def __init__(
        self, feeds: Feeds, query: Query, *, notes: bool = False, default_field: str | None = None
    ) -> None:
        self._feeds, self._notes, self._default_field = feeds, notes, default_field
        self.values: list[Any] = []
        self.sql = self._of(query)

    def require(self, sql: str, value: object) -> None:
        self.sql += f" AND {self._bound(sql, value)}"

    def _bound(self, sql: str, *values: object) -> str:
        self.values += values
        return sql

    def _of(self, query: Query) -> str:
        match query:
            case Group(operator, parts):
                return f"({f' {operator} '.join(map(self._of, parts)) or 'false'})"
            case Not(part):
                return f"NOT {self._of(part)}"
            case Limit(day, last):
                return f"time {'<' if last else '>='} {self._time(day, last)}"
            case Term(_, "feed" | "folder"):
                named = [x.id for x in self._feeds.by_id().values() if _names(query, x)]
                return self._bound(f"feed {IN_LIST}", named)
            case _:
                return self._words(replace(query, field=query.field or self._default_field))

    def _time(self, day: date | timedelta, last: bool) -> str:
        if isinstance(day, timedelta):
            return self._bound("(SELECT max(time) FROM articles) - ?", day)
        day = min(max(day, _FIRST_DAY), _LAST_DAY) + timedelta(days=last)
        return self._bound("?", datetime.combine(day, time()).astimezone(UTC))

    def _words(self, term: Term) -> str:
        if term == Term("", "note", prefix=True):
            return "id IN (SELECT article FROM notes)"
        fields = [term.field] if term.field else [*_INDEXED, *["note"] * self._notes]
        whole = " || ' ' || ".join(f"coalesce({_INDEXED.get(x, x)}, '')" for x in fields)
        if not (words := tokens(term.words)):
            return self._bound(f"instr({whole}, ?) > 0", term.words) if term.words else "false"
        sources = []
        if term.field != "note":
            sql = "SELECT rowid FROM search WHERE search MATCH ?"
            sources.append(self._bound(sql, _match(term)))
        if "note" in fields:
            sql = "SELECT article FROM notes WHERE instr(' ' || tokens(note) || ' ', ?)"
            sources.append(self._bound(sql, f" {' '.join(words)}{'' if term.prefix else ' '}"))
        indexed = f"id IN ({' UNION ALL '.join(sources)})"
        # The index holds only letters and digits, so signs such as those of C++ are checked apart.
        if words == folded(term.words).split():
            return indexed
        return self._bound(f"({indexed} AND instr(folded({whole}), ?))", folded(term.words))


def _match(term: Term) -> str:
    """Return a term in the syntax of FTS5."""
    column = f"{_INDEXED[term.field]}: " if term.field else ""
    return f'{column}"{" ".join(tokens(term.words))}"{"*" * term.prefix}'


def _names(term: Term, feed: Feed) -> bool:
    """Return whether a term is words of a feed's folder, or else of its title or host."""
    words = f" {' '.join(tokens(term.words))}{'' if term.prefix else ' '}"
    names = [feed.folder or ""] if term.field == "folder" else [feed.title, host_of(feed.url) or ""]
    return any(words in f" {' '.join(tokens(name))} " for name in names)
