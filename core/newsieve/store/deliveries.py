"""What has been handed to reader apps. They keep it, so it is never taken back or renumbered."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from newsieve.store.database import IN_LIST, Tables

# Items and selections count microseconds, as apps do. All other times are in seconds.
SECOND = 10**6
_LATEST = 2**63 - 1
_FROM = "FROM deliveries AS item CROSS JOIN articles AS own ON own.id = item.article"
_LABEL = """coalesce((
    SELECT kind FROM articles AS copy CROSS JOIN labels
    ON labels.interest = item.interest AND labels.article = copy.id
    WHERE copy.story = own.story ORDER BY labels.time DESC LIMIT 1), '')"""
_STARRED = f"({_LABEL} IN ('tick', 'retired'))"
# A story that was rejected on the dashboard counts as read in an app.
_READ = f"""(NOT item.pick OR EXISTS (
    SELECT 1 FROM articles AS copy CROSS JOIN reads ON reads.article = copy.id
    WHERE copy.story = own.story) OR (NOT item.kept_unread AND {_LABEL} = 'rejection'))"""
_SELECT = f"""
    SELECT item.id, item.interest, item.today, item.article, item.time, {_READ}, {_STARRED}
    {_FROM}"""


class Group(Enum):
    """The items that meet an SQL condition."""

    ALL = "TRUE"
    READ = _READ
    UNREAD = f"NOT {_READ}"
    STARRED = _STARRED
    TODAY = "item.today"
    PICKS = "(item.pick AND NOT item.today)"


# A group, or the picks of the interest with some id.
Stream = Group | int


class Item(NamedTuple):
    """One story in its interest's feed, or in Today's. ``time`` is its crawl time."""

    id: int
    interest: int
    today: bool
    article: int
    time: int
    read: bool
    starred: bool


@dataclass(frozen=True)
class Offer:
    """Stories of an interest, for its own feed or for Today's.

    A tick that is no ``pick`` is in neither feed and counts as read, until it becomes one.
    """

    interest: int
    articles: Collection[int]
    pick: bool = True
    today: bool = False


@dataclass(frozen=True)
class Selection:
    """The items that are in all of some streams and none of others, and in a span of time."""

    within: Sequence[Stream] = ()
    without: Sequence[Stream] = ()
    since: int = 0
    until: int = _LATEST


def _condition(stream: Stream) -> str:
    if isinstance(stream, int):
        return f"(item.interest = {stream:d} AND {Group.PICKS.value})"
    return stream.value


def _where(selection: Selection) -> str:
    conditions = [
        f"item.time BETWEEN {selection.since:d} AND {selection.until:d}",
        *map(_condition, set(selection.within)),
        *(f"NOT {_condition(stream)}" for stream in set(selection.without)),
    ]
    if Group.STARRED in selection.within:
        # Starting from the labels, which are few, saves a look at every item.
        conditions.append(
            """item.article IN (SELECT copy.id FROM labels
               CROSS JOIN articles AS labelled ON labelled.id = labels.article
               CROSS JOIN articles AS copy ON copy.story = labelled.story)"""
        )
    return f"WHERE {' AND '.join(conditions)}"


class Deliveries(Tables):
    def add(self, offer: Offer, time: int) -> int:
        """Give an item to each of the offered stories that has none. Return how many had none."""
        if not self._missing(offer):
            return 0
        with self._db.transaction():
            # Ids follow the clock, so that not even a restored store gives one out again.
            last = self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'deliveries'")
            missing = self._missing(offer)
            for new, (article, known) in enumerate(missing, max(time * SECOND, (last or 0) + 1)):
                row = known or new, article, time * SECOND, offer.pick, offer.today, offer.interest
                self._db.run(
                    """INSERT INTO deliveries SELECT ?1, id, ?2, ?3, ?4, 0, ?5 FROM interests
                       WHERE id = ?6 ON CONFLICT (id) DO UPDATE SET time = ?3, pick = 1""",
                    *row,
                )
        return len(missing)

    def _missing(self, offer: Offer) -> list[tuple[int, int | None]]:
        """Return the articles to deliver, oldest first, each with any item it has as a tick."""
        # Most have an item of their own, and are passed over before their copies are looked at.
        return self._db.rows(
            """SELECT min(own.id), max(item.id) FROM articles AS own
                CROSS JOIN articles AS copy ON copy.story = own.story
                LEFT JOIN deliveries AS item ON item.article = copy.id AND item.today = ?1
                    AND (item.today OR item.interest = ?2)
                WHERE own.id IN (SELECT value FROM json_each(?3) WHERE NOT EXISTS (
                    SELECT 1 FROM deliveries
                    WHERE article = value AND today = ?1 AND interest = ?2 AND pick >= ?4))
                GROUP BY own.story
                HAVING coalesce(max(item.pick), -1) < ?4 ORDER BY min(own.time), 1""",
            *(offer.today, offer.interest, offer.articles, offer.pick),
        )

    def last_sync(self) -> int:
        """Return when an app last asked for a list, or 0."""
        return int(self._db.value("SELECT value FROM settings WHERE name = 'synced'") or 0)

    def set_last_sync(self, time: int) -> None:
        with self._db.transaction(durable=False):
            self._db.run("INSERT OR REPLACE INTO settings VALUES ('synced', ?)", time)

    def redate(self, after: int, time: int) -> None:
        """Give an earlier time to the last sync, and to the items crawled ``after`` another."""
        with self._db.transaction():
            self._db.run(
                "UPDATE deliveries SET time = ? WHERE time > ?", time * SECOND, after * SECOND
            )
            self.set_last_sync(time)

    def keep_unread(self, ids: Iterable[int], *, unread: bool) -> None:
        """Note whether the reader has asked for items to be unread, whatever their labels."""
        sql = f"UPDATE deliveries SET kept_unread = ?1, pick = max(pick, ?1) WHERE id {IN_LIST}"
        self._db.run(sql, unread, ids)

    def get(self, ids: Sequence[int]) -> list[Item]:
        """Return those of the items that are still stored, in the order asked for."""
        rows = self._db.rows(f"{_SELECT} WHERE item.id {IN_LIST}", ids)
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
