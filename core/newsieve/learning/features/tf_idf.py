"""The paper mode's only block: TF-IDF of whole words, by the LELC paper's formula."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from newsieve.learning.features.words import Words
from newsieve.learning.pu.rows import Rows


def inverse_frequencies(counts: sparse.csr_array) -> NDArray[np.float32]:
    """Return ``log(|D| / df)`` for each column, and 0 for one that no document has."""
    documents = np.bincount(counts.indices, minlength=counts.shape[1])
    ratios = np.where(documents, counts.shape[0] / np.maximum(documents, 1), 1)
    return np.log(ratios).astype(np.float32)


def tf_idf(counts: sparse.csr_array, idf: NDArray[np.float32]) -> sparse.csr_array:
    """Return unit rows of the raw counts times ``idf``."""
    values = counts.data.astype(np.float32) * idf[counts.indices]
    weighted = sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)
    return Rows.of(weighted).unit().sparse


class PlainWords(Words):
    """``Words`` with no damping of the counts and no smoothing of the IDF."""

    @classmethod
    def fit(cls, window: sparse.csr_array, stems: bool = False) -> Self:
        words = Words.fit(window, stems)
        return cls(words.terms, inverse_frequencies(words.known_counts(window)))

    def transform(self, raw: sparse.csr_array) -> sparse.csr_array:
        return tf_idf(self.known_counts(raw), self.idf)
