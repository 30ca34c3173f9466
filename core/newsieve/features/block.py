"""What a feature block is. To add a signal, write one and name it in ``extraction.BLOCKS``."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

# One row for each document: a SciPy ``csr_array`` or a NumPy array, of 32-bit floats.
Matrix = Any
# Returns the embeddings of texts, with zeros for those that have none.
Embed = Callable[[Sequence[str]], Matrix]


@dataclass(frozen=True)
class Document:
    """An article as the filter sees it."""

    title: str = ""
    text: str = ""

    @property
    def content(self) -> str:
        return f"{self.title}\n{self.text}".strip()


class Block(Protocol):
    """One kind of signal, as a vectorizer that has been fitted on a window."""

    name: ClassVar[str]

    @staticmethod
    def extract(documents: Sequence[Document], embed: Embed) -> Matrix:
        """Return raw rows, each of which depends on its own document alone. They are cached."""

    @classmethod
    def fit(cls, window: Matrix) -> Self:
        """Return the block, with the statistics of a window's raw rows. It sees no label."""

    def transform(self, raw: Matrix) -> Matrix:
        """Return the block's columns. A row's length, about 1, is its weight beside the others."""
