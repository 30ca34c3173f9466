"""The raw features of documents: all that can be known of them before any fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from newsieve.learning.embedding.embedder import is_embedded
from newsieve.learning.features.block import Block, Embed, Matrix
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.source import Source
from newsieve.learning.features.words import Words
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.text.document import Document

BLOCKS: tuple[type[Block], ...] = (Words, Meaning, Source)


@dataclass(frozen=True, eq=False)
class Features:
    """Each block's raw rows for a batch of documents. Index it to take some of the documents."""

    blocks: Mapping[str, Matrix]

    def __len__(self) -> int:
        return int(self.blocks[Words.name].shape[0])

    def __getitem__(self, which: Indices | Mask | slice) -> "Features":
        return Features({name: matrix[which] for name, matrix in self.blocks.items()})

    @cached_property
    def embedded(self) -> Mask:
        """Which documents have an embedding."""
        return is_embedded(self.blocks[Meaning.name])

    @classmethod
    def join(cls, batches: Sequence["Features"]) -> "Features":
        """Return the rows of one or more batches, in order."""
        return cls({name: _stack([b.blocks[name] for b in batches]) for name in batches[0].blocks})


def extract(documents: Sequence[Document], embed: Embed | None = None) -> Features:
    """Return the features of documents. Without ``embed`` none has an embedding."""
    embed = embed or (lambda texts: np.zeros((len(texts), 0)))
    return Features({block.name: block.extract(documents, embed) for block in BLOCKS})


def _stack(matrices: Sequence[Matrix]) -> Matrix:
    if sparse.issparse(matrices[0]):
        return sparse.vstack(matrices, format="csr")
    # A batch with no embedding at all has no columns for one.
    width = max(matrix.shape[1] for matrix in matrices)
    return np.concatenate([m if m.shape[1] else np.zeros((len(m), width), "f2") for m in matrices])
