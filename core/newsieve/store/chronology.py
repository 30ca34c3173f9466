"""Telling the time from when articles arrived, for when the computer's clock is wrong."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise

from newsieve.store.article_writer import ArticleWriter
from newsieve.store.database import Tables, moment

# Clocks are adjusted by this much in ordinary use.
TOLERANCE = timedelta(minutes=10)
# The clock was right at an arrival if this many articles were dated within a day of it.
WITNESSES = 5

_DAY = int(timedelta(days=1).total_seconds())


class Chronology(Tables):
    """When articles arrived, as evidence of what time it is and how much has passed."""

    def present(self, clock: datetime) -> datetime:
        """Return the time to store: the clock's or, if that is behind, the last arrival's."""
        ahead = self._last_arrival_after(clock)
        return ahead if ahead and self._is_behind(clock) else clock

    def correct_arrivals(self, clock: datetime) -> None:
        """Move to the present any articles that arrived while the clock was ahead.

        They would otherwise hold the window in the future. The times of labels never change.
        """
        if self._last_arrival_after(clock) and not self._is_behind(clock):
            with self._db.transaction():
                sql = "UPDATE articles SET first_seen = ?1, time = min(time, ?1)"
                self._db.run(f"{sql} WHERE first_seen > ?1", clock)
                self._db.run("DELETE FROM set_sizes WHERE time > ?", clock)
                ArticleWriter(self._db).revise()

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

    def _last_arrival_after(self, clock: datetime) -> datetime | None:
        sql = "SELECT max(first_seen) FROM articles WHERE first_seen > ?"
        last: int | None = self._db.value(sql, clock + TOLERANCE)
        return moment(last)

    def _is_behind(self, clock: datetime) -> bool:
        """Return whether the clock is behind now, rather than ahead when the last articles came."""
        limit = clock + TOLERANCE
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
