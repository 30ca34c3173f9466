"""Writing articles: storing a feed's entries, giving them stories, and deleting them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from newsieve.collect.feeds.dates import MAX_AHEAD
from newsieve.collect.feeds.floods import MOST_REPEATS, archived, crowded
from newsieve.collect.feeds.identity import Match, match
from newsieve.collect.feeds.links import page_key
from newsieve.collect.feeds.model import Entry
from newsieve.store.articles import Report
from newsieve.store.bodies import Bodies
from newsieve.store.cleaning import Cleaner, checksum
from newsieve.store.database import IN_LIST, Tables, moment, stored
from newsieve.store.labels import Labels
from newsieve.store.search import Search
from newsieve.text.document import Document

# A sentence that describes an interest. It is never folded with an article.
_SENTENCE = "link IS NULL AND text = '' AND feed IN (SELECT id FROM feeds WHERE NOT subscribed)"
# Bounds the memory that folding takes when an import reaches far back.
FOLDED_AT_ONCE = timedelta(days=7)
# A deleted item that its feed lists again is recognised for this much longer than any article.
SIGHTINGS_KEPT = timedelta(days=365)
# But once it has been out of its feed for this long, only if it is among the feed's last items.
GONE_FOR, LAST_ITEMS = timedelta(days=30), 1000
# The age that is given to the items of an archive, which keeps them off the lists of news.
ARCHIVE_AGE = timedelta(days=365)

# Saving an article, a note on it, or an answer on its cluster keeps it just as a label does.
_KEEPERS = "labels", "saved", "notes", "overrides WHERE NOT skipped"
_KEPT = " UNION ALL ".join(f"SELECT article FROM {each}" for each in _KEEPERS)
_UNLABELLED = f"id NOT IN ({_KEPT})"
_DELETED_FROM_FEED = "feed = ?1 AND NOT EXISTS (SELECT 1 FROM articles WHERE id = article)"


@dataclass(frozen=True)
class Taken:
    """How many of a feed's entries were new, how many were not, and how many new were a flood."""

    new: int
    known: int
    archived: int


class ArticleWriter(Tables):
    def take(self, feed: int, entries: Sequence[Entry], now: datetime, *, first: bool) -> Taken:
        """Store what is new, and update what was edited."""
        with self._db.transaction():
            known = self.fingerprints(feed)
            matches = match(entries, known)
            # Feeds list their newest item first, and ids should grow with time.
            new = [m for m in reversed(matches) if m.known_id is None]
            archive = archived(matches, known.values(), self._largest_batch(feed) if new else 0)
            ids = self._insert(feed, [m.entry for m in new], now, first=first)
            sighted: list[tuple[int, Match]] = list(zip(ids, new, strict=True))
            if archive:
                self._archive([id_ for id_, each in sighted if each in archive], now)
            restamped = crowded(matches, MOST_REPEATS)
            for each in matches:
                if each.known_id is not None:
                    sighted.append((each.known_id, each))
                    if each.fingerprint.pack() != known[each.known_id]:
                        if each.entry.published and each not in restamped:
                            self._date(each.known_id, each.entry.published, now)
                        self._edit(each.known_id, each.entry)
            self._db.run_many(
                "INSERT OR REPLACE INTO sightings VALUES (?, ?, ?, ?)",
                [(id_, feed, m.fingerprint.pack(), now) for id_, m in sighted],
            )
            self._forget_old_sightings(feed, now)
        return Taken(len(new), len(matches) - len(new), len(archive))

    def fingerprints(self, feed: int) -> dict[int, bytes]:
        """Return the fingerprint of each article that a feed has listed, by its id."""
        return dict(
            self._db.rows("SELECT article, fingerprint FROM sightings WHERE feed = ?", feed)
        )

    def keep(self, source: int, entry: Entry, now: datetime) -> int:
        """Store a text that no poll brought, as a story of its own that is in no window."""
        with self._db.transaction():
            (article,) = self._insert(source, [entry], now, first=True)
            self._db.run("UPDATE articles SET backlog = 1, story = id WHERE id = ?", article)
        return article

    def keep_sentence(self, source: int, sentence: str, now: datetime) -> int:
        """Store the reader's own words, of which none is stock text however often it recurs."""
        with self._db.transaction():
            article = self.keep(source, Entry(sentence, "", None, None, None), now)
            sql = "UPDATE articles SET link_words = '', checksum = ? WHERE id = ?"
            self._db.run(sql, checksum(Document(sentence, feed=str(source))), article)
        return article

    def _insert(
        self, feed: int, entries: Sequence[Entry], now: datetime, *, first: bool
    ) -> list[int]:
        """Store entries as new articles. Undated ones of a ``first`` fetch are backlog."""
        sql = """INSERT INTO articles
                 (feed, time, backlog, checksum, first_seen, published, title, link, text)
                 VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?)"""
        with self._db.transaction() as connection:
            ids = []
            for each in entries:
                times = min(each.published or now, now), first and not each.published, now
                row = feed, *map(stored, (*times, each.published)), each.title, each.link, each.text
                ids.append(connection.execute(sql, row).lastrowid or 0)
            pairs = zip(ids, entries, strict=True)
            Bodies(self._db).set(
                (i, e) for i, e in pairs if e.html or e.author or e.comments or e.categories
            )
            Search(self._db).index(ids)
        return ids

    def _largest_batch(self, feed: int) -> int:
        sql = "SELECT count(*) FROM articles WHERE feed = ? GROUP BY first_seen ORDER BY 1 DESC"
        return int(self._db.value(f"{sql} LIMIT 1", feed) or 0)

    def _archive(self, ids: Iterable[int], now: datetime) -> None:
        sql = f"UPDATE articles SET backlog = 1, time = min(time, ?) WHERE id {IN_LIST}"
        self._db.run(sql, now - ARCHIVE_AGE, ids)

    def _date(self, article: int, published: datetime, now: datetime) -> None:
        """Give an article the date that was refused as being ahead, while the clock was behind."""
        self._db.run(
            """UPDATE articles SET time = min(?1, ?2), first_seen = ?2, backlog = 0
               WHERE id = ?3 AND published IS NULL AND first_seen < ?4""",
            *(published, now, article, published - MAX_AHEAD),
        )

    def clean(self) -> None:
        """Take the stock text out of what has arrived or was edited."""
        if Cleaner(self._db).clean_new_articles():
            self.revise()

    def rejoin_kept(self) -> None:
        """Put each new article in the story of any that the reader keeps from the same page.

        That may be a bookmark, a tick from another feed or one under another spelling of the
        address, and be dated days or years apart.
        """
        new = self._db.rows("SELECT id, feed, link FROM articles WHERE story IS NULL")
        if not new:
            return
        kept = self._db.rows(
            f"SELECT story, feed, link FROM articles WHERE story IS NOT NULL AND id IN ({_KEPT})"
        )
        pages = {page: row for row in kept if (page := page_key(row[2]))}
        stories = {}
        for article, feed, link in new:
            story, *source = pages.get(page_key(link), (article, feed, link))
            # A podcast's episodes may share a link.
            uses = "SELECT count(*) FROM articles WHERE feed = ? AND link = ?"
            if source != [feed, link] and self._db.value(uses, feed, link) == 1:
                stories[article] = story
        if stories:
            self.set_stories(stories)

    def awaiting_stories(self, span: timedelta, characters: int) -> list[Report]:
        """Return the oldest articles that have no story yet, and those within ``span`` of them.

        Their texts are cut to so many ``characters``.
        """
        # The planner prefers the time index, on which this would read the whole store.
        first, last = self._db.rows(
            """WITH new AS MATERIALIZED (SELECT time FROM articles WHERE story IS NULL)
               SELECT min(time), max(time) FROM new
               WHERE time <= (SELECT min(time) FROM new) + ?""",
            FOLDED_AT_ONCE,
        )[0]
        rows = self._db.rows(
            f"""SELECT id, feed, time, coalesce(own_title, title),
                      substr(coalesce(own_text, text), 1, ?4), link, story FROM articles
               WHERE time BETWEEN ?1 - ?3 AND ?2 + ?3
               AND iif(story IS NULL, time <= ?2, NOT ({_SENTENCE}))""",
            *(first, last, span, characters),
        )
        return [Report(id_, feed, moment(int(time)), *rest) for id_, feed, time, *rest in rows]

    def set_stories(self, stories: Mapping[int, int]) -> None:
        """Give new articles their stories, which makes them visible."""
        with self._db.transaction(durable=False):
            self._db.run_many(
                "UPDATE articles SET story = ? WHERE id = ? AND story IS NULL",
                [(story, article) for article, story in stories.items()],
            )
            self.revise()

    def expired(self, seen_before: datetime, until: datetime | None) -> list[int]:
        """Return unlabelled articles first seen before a time, sparing windows after ``until``."""
        return self._db.column(
            f"""SELECT id FROM articles INDEXED BY articles_by_age
                WHERE first_seen < ? AND (backlog OR time <= ?) AND {_UNLABELLED}""",
            seen_before,
            until,
        )

    def unlabelled_of(self, feed: int) -> list[int]:
        return self._db.column(f"SELECT id FROM articles WHERE feed = ? AND {_UNLABELLED}", feed)

    def remove(self, ids: Iterable[int]) -> None:
        """Delete articles, except any that have been labelled in the meantime."""
        doomed = list(ids)
        with self._db.transaction():
            # A copy that came after the reading has no mark of its own.
            read = self._db.column(f"SELECT article FROM reads WHERE article {IN_LIST}", doomed)
            Labels(self._db).mark_read(read)
            sql = f"SELECT id FROM articles WHERE id {IN_LIST} AND {_UNLABELLED}"
            if unlabelled := self._db.column(sql, doomed):
                Search(self._db).index(unlabelled, remove=True)
                self._db.run(f"DELETE FROM articles WHERE id {IN_LIST}", unlabelled)
                self.revise()

    def forget_sightings(self, feed: int) -> None:
        """Stop recognising the deleted items of a feed."""
        self._db.run(f"DELETE FROM sightings WHERE {_DELETED_FROM_FEED}", feed)

    def _forget_old_sightings(self, feed: int, now: datetime) -> None:
        oldest = f"SELECT first_seen FROM articles WHERE {_UNLABELLED} ORDER BY first_seen LIMIT 1"
        last = "SELECT article FROM sightings WHERE feed = ?1 ORDER BY article DESC LIMIT ?2, 1"
        self._db.run(
            f"""DELETE FROM sightings WHERE {_DELETED_FROM_FEED}
                AND (last_seen < ?3 AND article <= ({last}) OR last_seen + ?4 < ({oldest}))""",
            *(feed, LAST_ITEMS, now - GONE_FOR, SIGHTINGS_KEPT),
        )

    def _edit(self, article: int, entry: Entry) -> None:
        """Take a publisher's changes, but never to the words that the reader has kept."""
        sql = f"SELECT title, text, {_UNLABELLED} FROM articles WHERE id = ?"
        if not (rows := self._db.rows(sql, article)):
            return
        title, text, unlabelled = rows[0]
        Search(self._db).index([article], remove=True)
        if not unlabelled:
            entry = replace(entry, title=title)
        if not entry.text or (text and not unlabelled):
            entry = replace(entry, text=text)
        else:
            Bodies(self._db).set([(article, entry)])
        self._db.run(
            """UPDATE articles SET title = ?, text = ?, link_words = NULL, link = coalesce(?, link),
               published = coalesce(published, ?) WHERE id = ?""",
            *(entry.title, entry.text, entry.link, entry.published, article),
        )
        Search(self._db).index([article])

    def revise(self) -> None:
        """Change the store's revision, since the visible articles have changed."""
        self._db.run("UPDATE settings SET value = hex(randomblob(8)) WHERE name = 'revision'")
