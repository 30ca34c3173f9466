"""Labelled documents, from JSON Lines or from scikit-learn's 20 Newsgroups loader."""

import gzip
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sklearn.datasets import fetch_20newsgroups
from sklearn.feature_extraction.text import CountVectorizer

from newsieve.errors import NewsieveError
from newsieve.features.words import split_words
from newsieve.text import document

_GZIP_MAGIC = b"\x1f\x8b"


@dataclass(frozen=True)
class Document(document.Document):
    """A document with the labels that its corpus gives it."""

    labels: frozenset[str] = frozenset()


def read_documents(path: Path) -> list[Document]:
    """Read a JSON Lines file, gzipped or not, whose objects have labels and a title or text."""
    documents = []
    for number, line in enumerate(_text_of(path).split("\n"), start=1):
        if line.strip():
            try:
                documents.append(_document(line))
            except ValueError as error:
                raise NewsieveError(f"{path}, line {number}: {error}") from error
    if not documents:
        raise NewsieveError(f"{path} holds no documents.")
    return documents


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


def count_words(documents: Sequence[Document], longest_phrase: int = 1) -> Any:
    """Return a sparse matrix of each document's counts of words, and of runs of words."""
    if not any(split_words(document.content) for document in documents):
        raise NewsieveError("The documents have no words in their titles or texts.")
    counter = CountVectorizer(
        tokenizer=split_words, token_pattern=None, ngram_range=(1, longest_phrase)
    )
    return counter.fit_transform(document.content for document in documents)


def _text_of(path: Path) -> str:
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


def _document(line: str) -> Document:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON ({error.msg}: column {error.colno}).") from error
    except RecursionError as error:
        raise ValueError("this is nested too deeply.") from error
    if not isinstance(record, dict):
        raise ValueError("each line must be one JSON object.")
    labels = record.get("labels")
    if not (isinstance(labels, list) and all(isinstance(label, str) for label in labels)):
        raise ValueError('"labels" must be a list of strings.')
    if "title" not in record and "text" not in record:
        raise ValueError('"title" or "text" is needed.')
    title, text = (_string(record.get(name), name) for name in ("title", "text"))
    return Document(title, text, labels=frozenset(_string(label, "labels") for label in labels))


def _string(value: object, name: str) -> str:
    if not isinstance(value, str | None):
        raise ValueError(f'"{name}" must be a string.')
    # JSON can hold half of a surrogate pair, which neither SQLite nor a file will take.
    return (value or "").encode(errors="replace").decode()
