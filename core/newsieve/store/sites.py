"""What the store knows of sites and of a feed's words, for advice on what to subscribe to."""

from newsieve.store.database import Tables

# A feed's own site and its language are judged from this many of its newest articles.
SAMPLED = 30

_TICKED = "SELECT article FROM labels WHERE kind <> 'rejection'"
_CHOSEN = f"{_TICKED} UNION SELECT article FROM saved UNION SELECT article FROM views WHERE opened"


class Sites(Tables):
    def chosen_links(self) -> list[str]:
        """Return a link for each story that the reader ticked, saved or opened.

        Those of feeds that the reader has removed are left out.
        """
        return self._db.column(
            f"""SELECT link FROM articles WHERE id IN ({_CHOSEN}) AND link IS NOT NULL
                AND feed IN (SELECT id FROM feeds WHERE subscribed OR url LIKE 'newsieve:%')
                GROUP BY story"""
        )

    def newest_links(self, feed: int) -> list[str]:
        return self._newest("coalesce(link, '')", feed)

    def newest_texts(self, feed: int) -> list[str]:
        return self._newest("title || ' ' || substr(coalesce(own_text, text), 1, 300)", feed)

    def newest_headlines(self, feed: int, count: int) -> dict[str, int]:
        """Return a feed's newest headlines, each with its time in seconds."""
        sql = "SELECT title, time FROM articles WHERE feed = ? ORDER BY time DESC LIMIT ?"
        return dict(self._db.rows(sql, feed, count))

    def ticked_feeds(self) -> list[int]:
        return self._db.column(f"SELECT DISTINCT feed FROM articles WHERE id IN ({_TICKED})")

    def _newest(self, value: str, feed: int) -> list[str]:
        sql = f"SELECT {value} FROM articles WHERE feed = ? ORDER BY time DESC LIMIT ?"
        return self._db.column(sql, feed, SAMPLED)
