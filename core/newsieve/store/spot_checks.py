"""The reader's answers on articles that were drawn at random. The filter never learns from them."""

from newsieve.store.database import Database


class SpotChecks:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, interest: int) -> dict[int, bool]:
        """Return whether the reader would tick each checked article, newest article first."""
        sql = "SELECT article, wanted FROM spot_checks WHERE interest = ? ORDER BY article DESC"
        return {article: bool(wanted) for article, wanted in self._db.rows(sql, interest)}

    def answer(self, interest: int, article: int, wanted: bool | None) -> None:
        """Store an answer, in place of any earlier one. None only removes."""
        with self._db.transaction():
            self._db.run(
                "DELETE FROM spot_checks WHERE article = ? AND interest = ?", article, interest
            )
            if wanted is not None:
                # The join passes over an article or interest that was deleted since the draw.
                self._db.run(
                    """INSERT INTO spot_checks SELECT articles.id, interests.id, ?
                       FROM articles, interests WHERE articles.id = ? AND interests.id = ?""",
                    wanted,
                    article,
                    interest,
                )

    def forget(self, interest: int) -> None:
        self._db.run("DELETE FROM spot_checks WHERE interest = ?", interest)
