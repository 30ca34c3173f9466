"""What a feature block is. To add a signal, write one and name it in ``extraction.BLOCKS``."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Protocol, Self

from newsieve.text.document import Document

# One row for each document: a SciPy ``csr_array`` or a NumPy array, of 32-bit numbers.
Matrix = Any
# Returns the embeddings of texts, with zeros for those that have none.
Embed = Callable[[Sequence[str]], Matrix]


class Block(Protocol):
    """One kind of signal, as a vectorizer that has been fitted on a window.

    A block tells either an article's subject, in floats, or its source, in integer codes of which
    0 is unknown. Only the subject shapes topics and clusters. The source adds a bounded term.
    """

    name: ClassVar[str]
    is_source: ClassVar[bool]

    @staticmethod
    def extract(documents: Sequence[Document], embed: Embed) -> Matrix:
        """Return raw rows, each of which depends on its own document alone. They are cached."""

    @classmethod
    def fit(cls, window: Matrix) -> Self:
        """Return the block, with the statistics of a window's raw rows. It sees no label."""

    def transform(self, raw: Matrix) -> Matrix:
        """Return the block's columns. A row's length, about 1, is its weight beside the others."""
