"""The words block: TF-IDF of words and their stems, in any script."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse
from typing import ClassVar, Self
from zlib import crc32

import numpy as np
import regex
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from newsieve.base.limits import MAX_TEXT
from newsieve.learning.features.block import Embed
from newsieve.learning.pu.rows import Indices, Rows
from newsieve.text.document import Document

# Terms are numbered by a hash, so a text's counts hold for every fit. Stems come after words.
FIRST_STEM = 2**30
TERM_SPACE = 2**31 - 1
# A word's first letters stand in for its stem in any language that inflects by endings.
STEM_LETTERS = 4

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_LETTER = r"[\p{L}\p{M}\p{N}]"
_WORD = regex.compile(rf"([{_UNSPACED}&&{_LETTER}]+)|([{_LETTER}--{_UNSPACED}]{{2,}})", regex.V1)
# The same for Latin text with typographic punctuation, and several times faster.
_LATIN_WORD = re.compile(r"[^\W_]{2,}")
_BEYOND_LATIN = re.compile("[^\0-\u024f\u2000-\u206f]")


def split_words(text: str) -> list[str]:
    """Return the words in lower case, less English stop words.

    Where a script has no spaces, its characters and their pairs stand in for words.

    >>> split_words("Rain in 北京市")
    ['rain', '北', '京', '市', '北京', '京市']
    """
    text = unicodedata.normalize("NFKC", text[:MAX_TEXT]).lower()
    if text.isascii() or not _BEYOND_LATIN.search(text):
        return list(filterfalse(ENGLISH_STOP_WORDS.__contains__, _LATIN_WORD.findall(text)))
    words = []
    for run, word in _WORD.findall(text):
        if run:
            words += [*run, *(run[i : i + 2] for i in range(len(run) - 1))]
        elif word not in ENGLISH_STOP_WORDS:
            words.append(word)
    return words


def terms_of(words: Sequence[str]) -> NDArray[np.int32]:
    """Return a row for each word: its own number, and that of its stem."""
    whole = np.array([crc32(word.encode()) for word in words], np.int64)
    stems = np.array([crc32(word[:STEM_LETTERS].encode()) for word in words], np.int64)
    pairs = whole % FIRST_STEM, FIRST_STEM + stems % (TERM_SPACE - FIRST_STEM)
    return np.column_stack(pairs).astype(np.int32)


@dataclass(frozen=True, eq=False)
class Words:
    """The terms of a window in ascending order, with their inverse document frequencies."""

    name: ClassVar[str] = "words"
    is_source: ClassVar[bool] = False
    terms: NDArray[np.int32]
    idf: NDArray[np.float32]
    sublinear: bool = True

    @staticmethod
    def extract(documents: Sequence[Document], embed: Embed) -> sparse.csr_array:
        split = [split_words(document.content) for document in documents]
        words = list(chain.from_iterable(split))
        number = {word: place for place, word in enumerate(dict.fromkeys(words))}
        terms = terms_of(list(number))[np.fromiter(map(number.get, words), int, len(words))].ravel()
        ends = 2 * np.cumsum([0, *map(len, split)], dtype=np.int32)
        ones = np.ones(len(terms), np.float32)
        counts = sparse.csr_array((ones, terms, ends), shape=(len(documents), TERM_SPACE))
        counts.sum_duplicates()
        return counts

    @classmethod
    def fit(cls, window: sparse.csr_array, stems: bool = True) -> Self:
        """Return the block with a smoothed IDF, and logarithms of the counts."""
        terms, documents = _frequencies(window, stems)
        return cls(terms, np.log((1 + window.shape[0]) / (1 + documents), dtype=np.float32) + 1)

    @classmethod
    def fit_published(cls, window: sparse.csr_array) -> Self:
        """Return the LELC paper's block: the plain counts of whole words, times log(|D| / df)."""
        terms, documents = _frequencies(window, stems=False)
        return cls(terms, np.log(window.shape[0] / documents, dtype=np.float32), sublinear=False)

    def transform(self, raw: sparse.csr_array) -> sparse.csr_array:
        """Return unit rows of TF-IDF."""
        matrix = self.known_counts(raw)
        frequencies = 1 + np.log(matrix.data) if self.sublinear else matrix.data
        matrix.data = frequencies * self.idf[matrix.indices]
        return Rows.of(matrix).unit().sparse

    def known_counts(self, raw: sparse.csr_array) -> sparse.csr_array:
        """Return the counts of the window's terms alone, each in its column."""
        columns = self.columns(raw.indices)
        known = np.flatnonzero(columns >= 0)
        parts = raw.data[known], columns[known], np.searchsorted(known, raw.indptr).astype(np.int32)
        return sparse.csr_array(parts, shape=(raw.shape[0], len(self.terms)))

    def columns(self, terms: NDArray[np.int32]) -> NDArray[np.int32]:
        """Return each term's column, or -1."""
        # Searching in order is several times faster, even with the sorting.
        distinct, inverse = np.unique(terms, return_inverse=True)
        places = np.minimum(np.searchsorted(self.terms, distinct), len(self.terms) - 1)
        return np.where(self.terms[places] == distinct, places, -1).astype(np.int32)[inverse]


def _frequencies(window: sparse.csr_array, stems: bool) -> tuple[NDArray[np.int32], Indices]:
    """Return a window's terms, and the number of documents that have each."""
    found = window.indices if stems else window.indices[window.indices < FIRST_STEM]
    # With no words there is a column that no text has, since scikit-learn needs at least one.
    return np.unique(found if len(found) else np.array([-1], np.int32), return_counts=True)
