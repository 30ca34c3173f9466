"""What has been handed to reader apps. They keep it, so it is never taken back or renumbered."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from newsieve.store.database import IN_LIST, Database, listed

_LATEST = 2**63 - 1
_FROM = "FROM deliveries AS item CROSS JOIN articles AS own ON own.id = item.article"
_LABEL = """coalesce((
    SELECT kind FROM articles AS copy CROSS JOIN labels
    ON labels.interest = item.interest AND labels.article = copy.id
    WHERE copy.story = own.story ORDER BY labels.time DESC LIMIT 1), '')"""
_STARRED = f"({_LABEL} IN ('tick', 'retired'))"
# A story that was turned down on the dashboard should not wait on the phone.
_READ = f"""(NOT item.pick OR EXISTS (
    SELECT 1 FROM articles AS copy CROSS JOIN reads ON reads.article = copy.id
    WHERE copy.story = own.story) OR (NOT item.kept_unread AND {_LABEL} = 'rejection'))"""
_SELECT = f"SELECT item.id, item.interest, item.article, item.time, {_READ}, {_STARRED} {_FROM}"


class State(Enum):
    ANY = auto()
    READ = auto()
    UNREAD = auto()
    STARRED = auto()


# The items that are in some state, or those of the interest with some id.
Stream = State | int


class Item(NamedTuple):
    """One story in one interest's feed. ``time`` is when it was delivered, in microseconds."""

    id: int
    interest: int
    article: int
    time: int
    read: bool
    starred: bool


@dataclass(frozen=True)
class Selection:
    """The items that are in all of some streams and none of others, and in a span of time."""

    within: Sequence[Stream] = ()
    without: Sequence[Stream] = ()
    since: int = 0
    until: int = _LATEST


def _condition(stream: Stream) -> str:
    if isinstance(stream, int):
        return f"(item.interest = {stream:d})"
    return {
        State.ANY: "TRUE",
        State.READ: _READ,
        State.UNREAD: f"NOT {_READ}",
        State.STARRED: _STARRED,
    }[stream]


def _where(selection: Selection) -> str:
    conditions = [
        f"item.time BETWEEN {selection.since:d} AND {selection.until:d}",
        *map(_condition, set(selection.within)),
        *(f"NOT {_condition(stream)}" for stream in set(selection.without)),
    ]
    if State.STARRED in selection.within:
        # Starting from the labels, which are few, saves a look at every item.
        conditions.append(
            """item.article IN (SELECT copy.id FROM labels
               CROSS JOIN articles AS labelled ON labelled.id = labels.article
               CROSS JOIN articles AS copy ON copy.story = labelled.story)"""
        )
    else:
        conditions.append("item.pick")
    return f"WHERE {' AND '.join(conditions)}"


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, interest: int, articles: Collection[int], now: int, *, pick: bool) -> None:
        """Give an item to each of the articles' stories that has none, oldest first.

        What is not a ``pick`` is listed only among the starred, until it becomes one.
        """
        # Most syncs bring nothing new, and need not wait for a writer.
        if not self._missing(interest, articles, pick):
            return
        with self._db.transaction():
            # Ids follow the clock, so that not even a restored store gives one out again.
            last = self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'deliveries'")
            missing = self._missing(interest, articles, pick)
            for new, (article, known) in enumerate(missing, max(now, (last or 0) + 1)):
                self._db.run(
                    """INSERT INTO deliveries SELECT ?1, id, ?2, ?3, ?4, 0 FROM interests
                       WHERE id = ?5 ON CONFLICT (id) DO UPDATE SET time = ?3, pick = 1""",
                    *(known or new, article, now, pick, interest),
                )

    def _missing(
        self, interest: int, articles: Collection[int], pick: bool
    ) -> list[tuple[int, int | None]]:
        """Return the articles to deliver, each with any item that its story has as a tick."""
        return self._db.rows(
            f"""SELECT min(own.id), max(item.id) FROM articles AS own
                CROSS JOIN articles AS copy ON copy.story = own.story
                LEFT JOIN deliveries AS item ON item.article = copy.id AND item.interest = ?
                WHERE own.id {IN_LIST} GROUP BY own.story
                HAVING coalesce(max(item.pick), -1) < ? ORDER BY min(own.time), 1""",
            *(interest, listed(articles), pick),
        )

    def keep_unread(self, ids: Iterable[int], *, unread: bool) -> None:
        """Note whether the reader has asked for items to be unread, whatever their labels."""
        sql = f"UPDATE deliveries SET kept_unread = ?1, pick = max(pick, ?1) WHERE id {IN_LIST}"
        self._db.run(sql, unread, listed(ids))

    def get(self, ids: Sequence[int]) -> list[Item]:
        """Return those of the items that are still stored, in the order asked for."""
        rows = self._db.rows(f"{_SELECT} WHERE item.id {IN_LIST}", listed(ids))
        found = {row[0]: Item._make(row) for row in rows}
        return [found[each] for each in dict.fromkeys(ids) if each in found]

    def select(
        self, selection: Selection, limit: int = -1, after: int = 0, *, oldest_first: bool = False
    ) -> list[Item]:
        """Return items by id, continuing ``after`` one. New items never shift a page."""
        beyond, order = (">", "ASC") if oldest_first else ("<", "DESC")
        sql = f"{_SELECT} {_where(selection)} AND item.id {beyond} ? ORDER BY item.id {order}"
        start = after or (0 if oldest_first else _LATEST)
        return list(map(Item._make, self._db.rows(f"{sql} LIMIT ?", start, limit)))
