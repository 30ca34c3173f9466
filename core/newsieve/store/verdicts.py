"""What the filter decided, window by window. It is shown as history, and never learned from."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from newsieve.store.database import IN_LIST, Tables, moment

_HOUR = 60 * 60
# Trends shows a week of them.
SIZES_KEPT = timedelta(days=30)


@dataclass(frozen=True)
class SetSizes:
    """The sizes of the learner's sets when the window that ends at ``time`` was ranked."""

    time: datetime
    p: int
    rn: int
    lp: int
    ln: int


class Verdicts(Tables):
    def record(self, interest: int, picks: Mapping[int, bool]) -> None:
        with self._db.transaction(durable=False):
            for pick in (True, False):
                # The join passes over an article or interest that was deleted during the fit.
                self._db.run(
                    f"""INSERT INTO verdicts
                        SELECT articles.id, interests.id, ? FROM articles, interests
                        WHERE interests.id = ? AND articles.id {IN_LIST}
                        ON CONFLICT DO UPDATE SET pick = excluded.pick
                        WHERE pick <> excluded.pick""",
                    pick,
                    interest,
                    [article for article, value in picks.items() if value == pick],
                )

    def judged_on(self, interest: int) -> str:
        """Return the digest of the feedback behind the latest verdicts, if there are any."""
        return str(self._db.value("SELECT judged_on FROM interests WHERE id = ?", interest) or "")

    def set_judged_on(self, interest: int, digest: str) -> None:
        self._db.update("interests", [interest], judged_on=digest)

    def close(self, interest: int, after: datetime, until: datetime) -> datetime:
        """Make the verdicts before a window final. Return the time after which they may change.

        A stored time beyond the window's end came from articles that are gone, and is dropped.
        """
        sql = """UPDATE interests
                 SET closed_until = iif(closed_until > ?1 AND closed_until < ?2, closed_until, ?1)
                 WHERE id = ?3 RETURNING closed_until"""
        rows = self._db.run(sql, after, until, interest)
        return moment(int(rows[0][0])) if rows else after

    def record_sizes(self, interest: int, sizes: SetSizes) -> None:
        """Keep the last sizes of each hour, which is the shortest that a window can be."""
        time = int(sizes.time.timestamp())
        self._db.run(
            """INSERT OR REPLACE INTO set_sizes
               SELECT id, ?, ?, ?, ?, ?, ? FROM interests WHERE id = ?""",
            *(time - time % _HOUR, time, sizes.p, sizes.rn, sizes.lp, sizes.ln, interest),
        )
        sql = "DELETE FROM set_sizes WHERE interest = ? AND period < ?"
        self._db.run(sql, interest, sizes.time - SIZES_KEPT)

    def sizes(self, interest: int) -> list[SetSizes]:
        sql = "SELECT time, p, rn, lp, ln FROM set_sizes WHERE interest = ? ORDER BY time"
        return [SetSizes(moment(int(t)), *sizes) for t, *sizes in self._db.rows(sql, interest)]
