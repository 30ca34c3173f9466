"""Which event and which thread each article is in, and taking reports out of a story again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import chain

from newsieve.store.article_writer import ArticleWriter
from newsieve.store.articles import Articles
from newsieve.store.database import IN_LIST, Tables
from newsieve.store.labels import Labels

# The tables that hold what the reader has said of an article, or must find as it was.
_MARKS = ("labels", "reads", "saved", "overrides", "edition_stories")
# Gives article ?1 a card beside any that its former story ?3 has, unless its own part ?2 has one.
_GIVE_CARD = """
    INSERT INTO edition_stories (edition, part, article, interest, reason)
    SELECT edition, part, ?1, interest, json_set(reason, '$[0]', NULL, '$[1]', json('[]'))
    FROM edition_stories WHERE article IN (SELECT value FROM json_each(?3))
    GROUP BY edition HAVING NOT max(article IN (SELECT value FROM json_each(?2)))"""


class Stories(Tables):
    def ungrouped(self, after: datetime) -> list[int]:
        """Return the articles newer than a time that have yet to be grouped into events."""
        sql = """SELECT id FROM articles INDEXED BY articles_to_group
                 WHERE NOT grouped AND time > ? AND NOT backlog"""
        return self._db.column(sql, after)

    def threads(self, stories: Iterable[int]) -> dict[int, int]:
        """Return the thread of each story that is stored. One that follows no other is its own."""
        sql = f"""SELECT story, coalesce(min(thread), story) FROM articles
                  WHERE story {IN_LIST} GROUP BY story"""
        return dict(self._db.rows(sql, stories))

    def in_thread(self, thread: int) -> list[int]:
        """Return the stories of a thread, in the order in which they broke."""
        sql = """SELECT story FROM articles WHERE thread = ?1 OR (story = ?1 AND thread IS NULL)
                 GROUP BY story ORDER BY min(time)"""
        return self._db.column(sql, thread)

    def fixed(self, stories: Iterable[int]) -> set[int]:
        """Return those of the stories that the reader has marked or split. They join no other."""
        marked = " OR ".join(f"id IN (SELECT article FROM {table})" for table in _MARKS)
        sql = f"SELECT story FROM articles WHERE story {IN_LIST} AND (split OR {marked})"
        return set(self._db.column(sql, stories))

    def merge(self, targets: Mapping[int, int], threads: Mapping[int, int]) -> None:
        """Move stories into their targets, and articles into threads, which marks them as grouped.

        The reader, or another process, may have been quicker. Such a move is left out.
        """
        with self._db.transaction(durable=False):
            fixed = self.fixed(targets)
            moved = self._db.run_many(
                """UPDATE articles SET story = ?2 WHERE story = ?1
                   AND EXISTS (SELECT 1 FROM articles WHERE story = ?2)""",
                [move for move in targets.items() if move[0] not in fixed],
            )
            sql = "UPDATE articles SET thread = ?2, grouped = 1 WHERE id = ?1"
            self._db.run_many(sql, threads.items())
            if moved > 0:
                ArticleWriter(self._db).revise()

    def split(self, articles: Sequence[int]) -> None:
        """Make each article a story of its own, with its exact copies.

        A label stays with the article that it was put on. What leaves is unread, and gets a card of
        its own in any edition that had the story.
        """
        stored, labels = Articles(self._db), Labels(self._db)
        with self._db.transaction():
            stories = {each.story for each in stored.metadata_of(articles)}
            read = labels.read_stories(stories)
            labels.mark_read(each.id for each in stored.of_stories(read))
            for story in stories:
                parts = self._parts(story, articles)
                for part in parts:
                    self._db.run(_GIVE_CARD, part[0], part, chain(*parts))
                    # A story is named after one of its articles, so no other can have this number.
                    number = story if story in part else part[0]
                    self._db.update("articles", part, story=number, split=1)
            labels.mark_read(articles, read=False)
            ArticleWriter(self._db).revise()

    def _parts(self, story: int, leaving: Sequence[int]) -> list[list[int]]:
        members = Articles(self._db).of_stories([story])
        given = [each for each in members if each.id in leaving]
        parts: defaultdict[int | None, list[int]] = defaultdict(list)
        for member in members:
            originals = (
                each.id
                for each in given
                if (each.link and each.link == member.link)
                or (each.title, each.text) == (member.title, member.text)
            )
            parts[next(originals, None)].append(member.id)
        if len(parts) > 1:
            return list(parts.values())
        # All look like copies, and the reader knows better.
        rest = [each.id for each in members if each not in given]
        return [part for part in (*([each.id] for each in given), rest) if part]
