"""Reading stored articles. An article is visible once it has been given a story."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from newsieve.collect.feeds.links import page_key
from newsieve.store.database import IN_LIST, Tables, moment
from newsieve.text.document import Document


@dataclass(frozen=True)
class Article:
    id: int
    feed: int
    story: int
    time: datetime
    backlog: bool
    published: datetime | None
    title: str
    link: str | None
    text: str
    document: Document = field(default=Document(), kw_only=True)
    """What the filter learns from: the article without its feed's stock text."""


@dataclass(frozen=True)
class Report:
    """An article as folding sees it. `story` is None until it has been given one."""

    id: int
    feed: int
    time: datetime
    title: str
    text: str
    link: str | None
    story: int | None


class Metadata(NamedTuple):
    """An article without its text, light enough to hold by the ten thousand."""

    id: int
    feed: int
    story: int
    seconds: int
    backlog: bool
    checksum: int


# The listed articles and every other copy of their stories.
COPIES = f"""
    SELECT DISTINCT coalesce(copy.id, own.id) FROM articles AS own
    LEFT JOIN articles AS copy ON copy.story = own.story WHERE own.id {IN_LIST}"""
_SELECT = """
    SELECT id, feed, coalesce(story, id), time, backlog, published, title, link, text,
           own_title, own_text, link_words
    FROM articles"""
_METADATA = "SELECT id, feed, story, time, backlog, checksum FROM articles WHERE story IS NOT NULL"
_NEWEST_FIRST = "ORDER BY time DESC, id DESC"
_END_OF_TIME = 2**62


def _article(row: Any) -> Article:
    id_, feed, story, time, backlog, published, title, link, text, own_title, own_text, words = row
    own_text = text if own_text is None else own_text
    document = Document(own_title or title, own_text, str(feed), link or "", words or "")
    times = moment(time), bool(backlog), moment(published)
    return Article(id_, feed, story, *times, title, link, text, document=document)


class Articles(Tables):
    def revision(self) -> str:
        """Return a token that changes whenever the visible articles do."""
        return str(self._db.value("SELECT value FROM settings WHERE name = 'revision'"))

    def last_id(self) -> int:
        return int(self._db.value("SELECT max(id) FROM articles") or 0)

    def visible_until(self) -> int:
        """Return the id up to which every article is visible, whichever process stored it."""
        sql = """SELECT coalesce(min(id - 1), (SELECT max(id) FROM articles), 0)
                 FROM articles WHERE story IS NULL"""
        return int(self._db.value(sql))

    def get(self, ids: Iterable[int]) -> dict[int, Article]:
        """Return those of the articles that are stored, in the order asked for."""
        wanted = [int(each) for each in ids]
        rows = {r[0]: r for r in self._db.rows(f"{_SELECT} WHERE id {IN_LIST}", wanted)}
        return {each: _article(rows[each]) for each in wanted if each in rows}

    def documents(self, ids: Sequence[int]) -> list[Document]:
        """Return a document for each id, which is empty if the article has just been deleted."""
        found = self.get(ids)
        return [found[each].document if each in found else Document() for each in ids]

    def contents(self, ids: Sequence[int]) -> list[str]:
        """Return what is embedded of each article."""
        return [document.content for document in self.documents(ids)]

    def texts(self, ids: Sequence[int]) -> list[str]:
        """Return each article's own title and text."""
        return [document.prose for document in self.documents(ids)]

    def with_copies(self, ids: Iterable[int]) -> list[int]:
        """Return those of the articles that are stored, and every other copy of their stories."""
        return self._db.column(COPIES, ids)

    def with_link_or_title(self, links: Collection[str], titles: Iterable[str]) -> list[int]:
        """Return the articles that have one of the titles, or of the links in any spelling."""
        starts = "http://", "https://", "http://www.", "https://www."
        spellings = [*links]
        for page in filter(None, map(page_key, links)):
            spellings += [start + page + end for start in starts for end in ("", "/")]
        sql = f"SELECT id FROM articles WHERE link {IN_LIST} OR title {IN_LIST}"
        return self._db.column(sql, spellings, titles)

    def all(self) -> Iterator[Article]:
        return map(_article, self._db.rows(f"{_SELECT} {_NEWEST_FIRST}"))

    def of_stories(self, stories: Iterable[int]) -> list[Article]:
        sql = f"{_SELECT} WHERE story {IN_LIST} ORDER BY time, id"
        return [_article(row) for row in self._db.rows(sql, stories)]

    def by_story(self, stories: Iterable[int]) -> defaultdict[int, list[Article]]:
        """Return each story's reports, the oldest first."""
        reports = defaultdict(list)
        for report in self.of_stories(stories):
            reports[report.story].append(report)
        return reports

    def metadata(self, after: datetime, until: datetime | None = None) -> Iterator[Metadata]:
        sql = f"{_METADATA} AND time > ? AND time <= ? {_NEWEST_FIRST}"
        return map(Metadata._make, self._db.rows(sql, after, until or _END_OF_TIME))

    def metadata_columns(self, after: datetime, until: datetime | None) -> list[str]:
        """Return each field of ``metadata`` as comma-separated numbers, in no set order.

        That is twice as fast as rows, and other threads can run meanwhile.
        """
        columns = "id", "feed", "story", "time", "backlog", "checksum"
        sql = f"""SELECT {", ".join(f"group_concat({column})" for column in columns)}
                  FROM ({_METADATA} AND time > ? AND time <= ?)"""
        return [each or "" for each in self._db.rows(sql, after, until or _END_OF_TIME)[0]]

    def metadata_of(self, ids: Sequence[int]) -> list[Metadata]:
        rows = {row[0]: row for row in self._db.rows(f"{_METADATA} AND id {IN_LIST}", ids)}
        return [Metadata._make(rows[each]) for each in ids if each in rows]

    def metadata_until(self, until: datetime, feeds: Collection[int], limit: int) -> list[Metadata]:
        """Return the newest articles of the feeds that are no newer than a time."""
        # The plus keeps SQLite on the time index, where it can stop at the limit.
        sql = f"{_METADATA} AND time <= ? AND +feed {IN_LIST} {_NEWEST_FIRST} LIMIT ?"
        return list(map(Metadata._make, self._db.rows(sql, until, feeds, limit)))

    def latest_times(self, until: datetime | None, count: int) -> list[datetime]:
        """Return the times of the newest articles up to a time, backlog aside, newest first."""
        sql = """SELECT time FROM articles WHERE NOT backlog AND story IS NOT NULL AND time <= ?
                 ORDER BY time DESC LIMIT ?"""
        return [moment(int(time)) for time in self._db.column(sql, until or _END_OF_TIME, count)]
