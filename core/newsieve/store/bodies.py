"""What is shown when an article is opened. All markup was sanitised before it came here."""

from collections.abc import Iterable
from dataclasses import dataclass

from newsieve.collect.feeds.model import Entry, paragraphs
from newsieve.store.database import IN_LIST, Tables


@dataclass(frozen=True)
class Body:
    """An article as it is read. ``author`` is plain text, and ``comments`` a web address."""

    html: str
    """Safe to show. Only its ``img`` elements make a request before they are clicked."""
    author: str | None = None
    comments: str | None = None
    from_feed: "Body | None" = None
    """What the feed gave, if this was fetched from the article's own page."""

    @property
    def full(self) -> bool:
        return self.from_feed is not None

    def without_images(self) -> str:
        """Return HTML that makes no request: each image becomes a link to it."""
        # Most commands show no article, and need not load the parsers.
        from newsieve.collect.feeds.sanitise import without_images

        return without_images(self.html)


class Bodies(Tables):
    def get(self, ids: Iterable[int]) -> dict[int, Body]:
        """Return the fullest body of each article that is stored, in the order asked for."""
        wanted = [int(each) for each in ids]
        rows = self._db.rows(
            f"""SELECT id, html, text, author, comments, full_html
                FROM articles LEFT JOIN bodies ON article = id WHERE id {IN_LIST}""",
            wanted,
        )
        found = {}
        for article, html, text, author, comments, full_html in rows:
            own = Body(html or paragraphs(text), author, comments)
            found[article] = Body(full_html, author, comments, own) if full_html else own
        return {each: found[each] for each in wanted if each in found}

    def never_asked(self, feed: int, newest: int) -> list[int]:
        """Return those of a feed's newest articles whose page has not been asked for."""
        return self._db.column(
            """SELECT id FROM (SELECT id, link FROM articles WHERE feed = ?
                               ORDER BY time DESC, id DESC LIMIT ?)
               LEFT JOIN bodies ON article = id WHERE link IS NOT NULL AND page_asked IS NOT 1""",
            *(feed, newest),
        )

    def set_full_text(self, article: int, html: str | None) -> None:
        """Note that an article's page was asked for, and keep the text that came of it, if any."""
        self._db.run(
            """INSERT INTO bodies (article, page_asked, full_html)
               SELECT id, 1, ?2 FROM articles WHERE id = ?1
               ON CONFLICT DO UPDATE SET page_asked = 1, full_html = coalesce(?2, full_html)""",
            *(article, html),
        )

    def set(self, entries: Iterable[tuple[int, Entry]]) -> None:
        """Store what a feed says of its articles. A full text that was fetched stays."""
        self._db.run_many(
            """INSERT INTO bodies (article, html, author, comments, categories)
               VALUES (?1, ?2, ?3, ?4, nullif(?5, ''))
               ON CONFLICT DO UPDATE SET html = ?2, author = coalesce(?3, author),
               comments = coalesce(?4, comments), categories = nullif(?5, '')""",
            [
                (article, each.html, each.author, each.comments, "\n".join(each.categories))
                for article, each in entries
            ],
        )
