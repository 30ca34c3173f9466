"""Keeping, beside each whole article, what is left of it without its feed's stock text.

Of a long text, only the opening is kept.
"""

from dataclasses import replace
from hashlib import blake2b

from newsieve.store.database import IN_LIST, Tables
from newsieve.text.boilerplate import ITEMS_COMPARED, Boilerplate
from newsieve.text.document import Document

# Stock text is learned from a sample of this many of a feed's newest articles.
NEWEST = 5 * ITEMS_COMPARED
CLEANED_AT_ONCE = 1000
# The characters of a text that are learned from. Every fit's time grows with them.
LEARNED_FROM = 800


def checksum(document: Document) -> int:
    """Return a number that changes whenever the document's features would."""
    digest = blake2b(repr(tuple(vars(document).values())).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _opening(text: str) -> str:
    """Return the part of a long text that is learned from, in whole words if it has spaces."""
    end = text.rfind(" ", LEARNED_FROM // 2, LEARNED_FROM + 1)
    return text[: end if end > 0 else LEARNED_FROM]


class Cleaner(Tables):
    def clean_new_articles(self) -> bool:
        """Clean what has arrived or was edited, and return whether a visible one changed."""
        feeds = self._db.column("SELECT DISTINCT feed FROM articles WHERE link_words IS NULL")
        return sum(map(self._clean_feed, feeds)) > 0

    def _clean_feed(self, feed: int) -> bool:
        sql = "SELECT id FROM articles WHERE feed = ? ORDER BY time DESC, id DESC LIMIT ?"
        newest = self._db.column(sql, feed, NEWEST)
        sample = self._whole(newest[:: len(newest) // ITEMS_COMPARED + 1])
        stock = Boilerplate.learn(sample.values())
        # A young feed's first items were cleaned when there was little to compare them with.
        young = len(newest) < ITEMS_COMPARED
        sql = """SELECT id FROM articles INDEXED BY articles_to_clean
                 WHERE link_words IS NULL AND feed = ?"""
        ids, changed = newest if young else self._db.column(sql, feed), False
        for start in range(0, len(ids), CLEANED_AT_ONCE):
            with self._db.transaction(durable=False):
                changed |= self._clean(ids[start : start + CLEANED_AT_ONCE], stock)
        return changed

    def _whole(self, ids: list[int]) -> dict[int, Document]:
        sql = f"SELECT id, title, text, feed, link FROM articles WHERE id {IN_LIST} ORDER BY id"
        return {
            article: Document(title, text, str(feed), link or "")
            for article, title, text, feed, link in self._db.rows(sql, ids)
        }

    def _clean(self, ids: list[int], stock: Boilerplate) -> bool:
        """Store the articles' own text, and return whether that of a visible one has changed."""
        sql = f"""SELECT id, iif(link_words IS NULL, NULL, checksum), story FROM articles
                  WHERE id {IN_LIST}"""
        wholes, changes, shown = self._whole(ids), [], False
        for article, before, story in self._db.rows(sql, ids):
            own = stock.strip(whole := wholes[article])
            own = replace(own, text=_opening(own.text)) if len(own.text) > LEARNED_FROM else own
            if (after := checksum(own)) != before:
                title = own.title if own.title != whole.title else None
                text = own.text if own.text != whole.text else None
                changes.append((title, text, own.link_words, after, article))
                shown |= story is not None
        self._db.run_many(
            """UPDATE articles SET own_title = ?, own_text = ?, link_words = ?, checksum = ?
               WHERE id = ?""",
            changes,
        )
        return shown
