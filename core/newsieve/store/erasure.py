"""Clearing the store's files of what has been deleted.

SQLite overwrites a deleted row at once. But its words stay in the search index until that is
merged, and its page stays in the write-ahead log.
"""

from newsieve.store.database import Tables

# Merging rewrites the whole index, so expired articles wait until they are this share of the store.
EXPIRED_SHARE = 0.01
# A tick waits for at most this many pages of a merge.
PAGES_AT_ONCE = 500


class Erasure(Tables):
    def count(self, deleted: int) -> None:
        """Note that articles have been deleted."""
        sql = "INSERT INTO settings VALUES ('unerased', ?1) ON CONFLICT DO UPDATE"
        self._db.run(f"{sql} SET value = value + ?1", deleted)

    def is_due(self) -> bool:
        deleted = self._db.value("SELECT value FROM settings WHERE name = 'unerased'")
        stored = "SELECT count(*) FROM articles"
        return bool(deleted and deleted >= EXPIRED_SHARE * self._db.value(stored))

    def erase(self) -> None:
        """Leave no trace of anything that was deleted. Call it outside any transaction."""
        # A negative number starts a merge of all segments, and a positive one carries it on.
        pages = -PAGES_AT_ONCE
        while self._merge(pages):
            pages = PAGES_AT_ONCE
        self._db.run("DELETE FROM settings WHERE name = 'unerased'")
        self._db.empty_log()

    def _merge(self, pages: int) -> bool:
        """Merge some pages of the search index, and return whether there were any."""
        with self._db.transaction(durable=False) as connection:
            before = connection.total_changes
            connection.execute("INSERT INTO search (search, rank) VALUES ('merge', ?)", [pages])
            return connection.total_changes - before > 1
