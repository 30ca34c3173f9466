"""The starred articles and saved links that other programs export."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from newsieve.base.addresses import host_of
from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.collect.feeds.dates import first_date
from newsieve.collect.feeds.exports import ZIP, Records, read_records, unzip
from newsieve.collect.feeds.items import Body, make_entry
from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.plaintext import headline, shortened
from newsieve.errors import FeedError


@dataclass(frozen=True)
class Format:
    """Where a program keeps each field: paths with spaces between them, the best first."""

    link: str
    title: str
    text: str
    date: str
    author: str = ""
    source: str = ""
    flag: str = ""
    """What says that a record is not starred. Without it, every record counts."""
    starred_at: str = ""
    comments: str = ""


# fmt: off
FORMATS = {
    #                    link, title, text, date
    "Bookmarks":  Format("url", "title", "content", "add_date"),
    "Feedbin":    Format("url", "title", "content summary", "published", author="author"),
    "Instapaper": Format("url", "title", "selection", "timestamp"),
    "Pinboard":   Format("href", "description", "extended", "time"),
    "Pocket":     Format("url", "title", "", "time_added"),
    "Raindrop":   Format("url", "title", "excerpt description note", "created"),
    "Google Reader": Format(
        "canonical.0.href alternate.0.href url", "title", "content.content summary.content content",
        "published", author="author", source="origin.title", flag="starred categories",
        starred_at="starred",
    ),
    "Miniflux": Format(
        "url", "title", "content", "published_at",
        author="author", source="feed.title", flag="starred", comments="comments_url",
    ),
    "NewsBlur": Format(
        "story_permalink", "story_title", "story_content", "story_timestamp story_date",
        author="story_authors", flag="starred", starred_at="starred_timestamp starred_date",
    ),
    "Tiny Tiny RSS": Format(
        "link", "title", "content excerpt", "updated",
        author="author", source="feed_title source.title", flag="marked",
    ),
    "wallabag": Format(
        "url", "title", "content", "published_at created_at",
        author="published_by.0", flag="is_starred is_fav", starred_at="starred_at",
    ),
}
# fmt: on

_READER_STATE = "/state/com.google/"
_NO = {"false", "f", "0", "0.0"}
_EXPORT_NAME = re.compile(r".*\.(?:json|csv|html?|xml)", re.I)
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+", re.I)
_NOT_STARRED = "not starred"
_NO_TITLE = "having no title"
_NO_ARTICLE = "no article, or with no web address"
_REFUSALS = {
    _NOT_STARRED: "none of its articles is starred",
    _NO_TITLE: "none of its links has a title to learn from",
    _NO_ARTICLE: "none of its entries is an article with a web address",
}


@dataclass(frozen=True)
class Star:
    """A starred article. ``source`` names its feed or site, and ``time`` puts stars in order."""

    entry: Entry
    source: str
    time: datetime | None
    unclear_date: str = ""
    """Its date as written, if that could not be read."""


@dataclass(frozen=True)
class StarList:
    """A file's stars, newest first, and what was left out of them."""

    stars: tuple[Star, ...]
    notes: tuple[str, ...]


def read_stars(data: bytes, now: datetime) -> StarList:
    """Return the stars of a file, whose content decides its format. There is at least one."""
    if len(data) > MAX_STARS_BYTES:
        raise FeedError(f"too large: the size limit is {MAX_STARS_BYTES // MEGABYTE} MB")
    found = _from_zip(data) if data.startswith(ZIP) else read_records(data)
    read = [_star(record, now) for record in found.records]
    stars = [each for each in read if isinstance(each, Star)]
    left_out = Counter(each for each in read if isinstance(each, str))
    if not stars:
        cause = next((_REFUSALS[why] for why in reversed(_REFUSALS) if why in left_out), None)
        raise FeedError(cause or "it lists no articles")
    stars.sort(key=lambda star: -star.time.timestamp() if star.time else 0)
    notes = [f"Left out as {why}: {left_out[why]:,}." for why in _REFUSALS if why in left_out]
    if unclear := [star.unclear_date for star in stars if star.unclear_date]:
        notes.append(
            f"Taken without a date: {len(unclear):,}. One such as “{unclear[0]}” is unclear. "
            "Written as year-month-day, it would be read."
        )
    return StarList(tuple(stars), (*found.notes, *notes))


def _from_zip(data: bytes) -> Records:
    records: list[Any] = []
    notes: list[str] = []
    causes = []
    for name, content in unzip(data, _files_of_stars, MAX_STARS_BYTES).items():
        try:
            found = read_records(content)
        except FeedError as error:
            causes.append(f"{name}: {error}")
        else:
            records += found.records
            notes += found.notes
    if not records:
        raise FeedError(causes[0] if causes else "the archive holds no starred articles")
    return Records(records, (*notes, *(f"Left out {cause}." for cause in causes)))


def _files_of_stars(names: list[str]) -> list[str]:
    """Choose from an archive. FreshRSS adds whole feeds beside the stars, and Pocket highlights."""
    exports = [n for n in names if _EXPORT_NAME.fullmatch(n) and "annotations/" not in n]
    return [name for name in exports if "starred" in name.rpartition("/")[2].lower()] or exports


@lru_cache(64)
def _format_of(names: frozenset[str]) -> Format:
    """Return the format that knows most of a record's field names."""

    def known(format_: Format) -> int:
        paths = " ".join(astuple(format_)).split()
        return len(names.intersection(path.partition(".")[0] for path in paths))

    return max(FORMATS.values(), key=known)


def _star(record: Any, now: datetime) -> Star | str:
    """Return a record's star, or why it has none."""
    if not isinstance(record, dict):
        return _NO_ARTICLE
    fields = _format_of(frozenset(record))
    if not _is_starred(next(_values(record, fields.flag), True)):
        return _NOT_STARRED
    title = headline(_first(record, fields.title), markup=True)
    # A program that could not load a page takes its address for its title.
    title = "" if _ADDRESS.fullmatch(title) else title
    entry = make_entry(
        title=title,
        bodies=[[Body(written, markup=True) for written in _texts(record, fields.text)]],
        links=map(str.strip, _texts(record, fields.link)),
        guid="",
        dates=_texts(record, fields.date),
        now=now,
        authors=[_first(record, fields.author)],
        url="",
        comments=_first(record, fields.comments),
    )
    if entry is None or sum(map(bool, (title, entry.text, entry.link))) < 2:
        return _NO_TITLE if entry and entry.link else _NO_ARTICLE
    site = host_of(entry.link or "").removeprefix("www.")
    source = shortened(headline(_first(record, fields.source), markup=True)) or site
    time = first_date(_texts(record, fields.starred_at), now) or entry.published
    # Many programs write 0 for no date.
    written = "" if entry.published else headline(_first(record, fields.date), markup=False)
    unclear = shortened(written) if written.strip("0.-: ") else ""
    return Star(entry, source or "Starred elsewhere", time, unclear)


def _is_starred(flag: object) -> bool:
    """Return False only if a record says so, as in the export of a whole feed."""
    if isinstance(flag, list):
        states = [str(category) for category in flag if _READER_STATE in str(category)]
        return not states or any(state.endswith("/starred") for state in states)
    return str(flag).strip().lower() not in _NO


def _first(record: Any, paths: str) -> str:
    return next(_texts(record, paths), "")


def _texts(record: Any, paths: str) -> Iterator[str]:
    return (value for value in _values(record, paths) if isinstance(value, str))


def _values(record: Any, paths: str) -> Iterator[object]:
    """Yield what stands at dotted paths, in which 0 is a list's first element."""
    for path in paths.split():
        value = record
        for key in path.split("."):
            holder = {"0": value[0]} if isinstance(value, list) and value else value
            value = holder.get(key) if isinstance(holder, dict) else None
        if value not in (None, ""):
            yield value
