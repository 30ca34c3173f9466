"""The store's own sense of time, which survives a clock that jumps."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise

from newsieve.store.article_writer import ArticleWriter
from newsieve.store.database import Database, moment, seconds

# Clocks are adjusted by this much in ordinary use.
TOLERANCE = timedelta(minutes=10)
# Any one publisher can get a date wrong, but this many articles confirm the clock that they met.
WITNESSES = 5

_DAY = int(timedelta(days=1).total_seconds())


class Chronology:
    """When articles arrived, as evidence of what time it is and how much has passed."""

    def __init__(self, database: Database, writer: ArticleWriter) -> None:
        self._db = database
        self._writer = writer

    def present(self, clock: datetime) -> datetime:
        """Return the time to store with what happens now, given a reading of the clock.

        If stored times lie after that reading, the clock is behind or it has been ahead. In the
        first case the last arrival stands in for it. In the second, those times are put right.
        """
        now, limit = seconds(clock), seconds(clock + TOLERANCE)
        arrived, labelled = self._db.rows(
            """SELECT coalesce((SELECT max(first_seen) FROM articles), 0),
                      coalesce((SELECT max(time) FROM labels), 0)"""
        )[0]
        if arrived > limit and self._is_behind(now, limit):
            return moment(int(max(arrived, labelled)))
        if max(arrived, labelled) > limit:
            self._pull_back(now)
        return clock

    def start_of_last(self, period: timedelta) -> datetime | None:
        """Return when the last ``period`` of collecting began, or None if there has been less.

        A pause in the arrivals counts as one day. The latest counts as none, since it may be a
        jump of the clock.
        """
        left, pauses = int(period.total_seconds()), 0
        for later, earlier in pairwise(self._last_arrival_of_each_day()):
            step = later - earlier
            if step > 2 * _DAY:
                step, pauses = _DAY if pauses else 0, pauses + 1
            if step > left:
                return moment(earlier + step - left)
            left -= step
        return None

    def _last_arrival_of_each_day(self) -> Iterator[int]:
        sql = "SELECT max(first_seen) FROM articles"
        time = self._db.value(sql)
        while time is not None:
            yield time
            time = self._db.value(f"{sql} WHERE first_seen < ?", time - time % _DAY)

    def _is_behind(self, now: int, limit: int) -> bool:
        """Return whether to believe the arrivals that lie in the clock's future."""
        first, last, share_ahead, witnesses = self._db.rows(
            """SELECT min(first_seen), max(first_seen), avg(time > ?1),
                      total(time > ?1 AND abs(first_seen - published) < ?2)
               FROM articles WHERE first_seen > ?1""",
            *(limit, _DAY),
        )[0]
        if witnesses >= WITNESSES or first is None:
            return first is not None
        before = self._db.value("SELECT max(first_seen) FROM articles WHERE first_seen <= ?", limit)
        # A jump ahead leaves a gap before them that is longer than their own span.
        return bool(share_ahead > 0.5 if before is None else last - first > first - before)

    def _pull_back(self, now: int) -> None:
        with self._db.transaction():
            self._db.run(
                "UPDATE articles SET first_seen = ?1, time = min(time, ?1) WHERE first_seen > ?1",
                now,
            )
            self._db.run("UPDATE labels SET time = ?1 WHERE time > ?1", now)
            self._db.run("DELETE FROM set_sizes WHERE time > ?", now)
            self._writer.revise()
