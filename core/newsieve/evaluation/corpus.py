"""Reading corpora: JSON Lines, JSON, and scikit-learn's copy of 20 Newsgroups."""

import gzip
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TypeVar

import numpy as np
from pydantic import AwareDatetime, TypeAdapter, ValidationError
from sklearn.datasets import fetch_20newsgroups

from newsieve.base.settings import first_fault
from newsieve.errors import NewsieveError
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.text import document

_GZIP_MAGIC = b"\x1f\x8b"

D = TypeVar("D")


@dataclass(frozen=True)
class Document(document.Document):
    """A document with the labels that its corpus gives it."""

    labels: frozenset[str] = frozenset()


@dataclass(frozen=True)
class FeedItem(Document):
    """A dated document, labelled by the readers who picked it.

    A corpus may hold every pick, but only a random sample of the stream: the ``sampled`` items.
    """

    day: date = date.min
    sampled: bool = True


@dataclass(frozen=True)
class Item:
    """An item as its feed gave it."""

    feed: str
    title: str
    link: str
    published: AwareDatetime
    html: str = ""


def read_documents(path: Path) -> list[Document]:
    """Read a JSON Lines file, gzipped or not, whose objects have labels and a title or text."""
    return read_lines(path, _document)


def read_feed_items(path: Path) -> list[FeedItem]:
    """Read such a file with its dates, feeds and links, oldest first."""
    return sorted(read_lines(path, _feed_item), key=lambda item: item.day)


def download_newsgroups() -> list[Document]:
    """Return 20 Newsgroups without its headers, as the LELC paper used it."""
    try:
        posts = fetch_20newsgroups(subset="all", remove=("headers",), shuffle=False)
    except OSError as error:
        raise NewsieveError(
            f"20 Newsgroups could not be downloaded ({error}). Give a JSON Lines copy instead."
        ) from error
    return [
        Document("", text, labels=frozenset([posts.target_names[group]]))
        for text, group in zip(posts.data, posts.target, strict=True)
    ]


def read_week(stream: Path, subjects: Path) -> tuple[list[Item], Indices, dict[str, Mask]]:
    """Return some days' items, the day of each from 0, and the items on each subject."""
    items = read_lines(stream, TypeAdapter(Item).validate_python)
    days = np.array([item.published.toordinal() for item in items])
    rows = read_json(subjects, dict[str, list[int]])
    masks = {name: np.isin(np.arange(len(items)), own) for name, own in rows.items()}
    return items, days - days.min(), masks


def read_json(path: Path, kind: type[D]) -> D:
    try:
        return TypeAdapter(kind).validate_json(text_of(path))
    except ValidationError as error:
        raise NewsieveError(f"{path}: {first_fault(error).strip()}.") from error


def read_lines(path: Path, parse: Callable[[dict[str, object]], D]) -> list[D]:
    """Return what ``parse`` makes of each object of a JSON Lines file."""
    documents = []
    for number, line in enumerate(text_of(path).split("\n"), start=1):
        if line.strip():
            try:
                documents.append(parse(_record(line)))
            except ValueError as error:
                fault = f"{first_fault(error)}." if isinstance(error, ValidationError) else error
                raise NewsieveError(f"{path}, line {number}: {fault}") from error
    if not documents:
        raise NewsieveError(f"{path} holds no documents.")
    return documents


def text_of(path: Path) -> str:
    """Return the text of a file, gzipped or not."""
    try:
        data = path.read_bytes()
        if data.startswith(_GZIP_MAGIC):
            data = gzip.decompress(data)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise NewsieveError(f"{path}: the gzip file is damaged or cut short.") from error
    except OSError as error:
        raise NewsieveError(f"{path}: {error.strerror}.") from error
    try:
        # Windows tools add a byte-order mark, and PowerShell's redirection writes UTF-16.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        raise NewsieveError(f"{path}, line {number}: the text is not UTF-8.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _record(line: str) -> dict[str, object]:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON ({error.msg}: column {error.colno}).") from error
    except RecursionError as error:
        raise ValueError("this is nested too deeply.") from error
    if not isinstance(record, dict):
        raise ValueError("each line must be one JSON object.")
    return record


def _document(record: dict[str, object]) -> Document:
    labels = record.get("labels")
    if not (isinstance(labels, list) and all(isinstance(label, str) for label in labels)):
        raise ValueError('"labels" must be a list of strings.')
    if "title" not in record and "text" not in record:
        raise ValueError('"title" or "text" is needed.')
    title, text = (_string(record.get(name), name) for name in ("title", "text"))
    return Document(title, text, labels=frozenset(_string(label, "labels") for label in labels))


def _feed_item(record: dict[str, object]) -> FeedItem:
    own = _document(record)
    feed, link, published = (_string(record.get(x), x) for x in ("feed", "link", "published"))
    try:
        day = date.fromisoformat(published[:10])
    except ValueError as error:
        raise ValueError('"published" must start with a date, as in 2023-05-31.') from error
    if not isinstance(sampled := record.get("sampled", True), bool):
        raise ValueError('"sampled" must be true or false.')
    return FeedItem(own.title, own.text, feed, link, labels=own.labels, day=day, sampled=sampled)


def _string(value: object, name: str) -> str:
    if not isinstance(value, str | None):
        raise ValueError(f'"{name}" must be a string.')
    # JSON can hold half of a surrogate pair, which neither SQLite nor a file will take.
    return (value or "").encode(errors="replace").decode()
