"""The meaning block: a text's embedding, less the window's mean one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from newsieve.learning.features.block import Embed
from newsieve.learning.pu.rows import Floats, lengths
from newsieve.text.document import Document

# With fewer texts embedded than this, the learner would take having an embedding for a topic.
LEAST_EMBEDDED_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class Meaning:
    """The mean embedding of a window. It has no columns if too little has been embedded."""

    name: ClassVar[str] = "meaning"
    is_source: ClassVar[bool] = False
    centre: Floats

    @staticmethod
    def extract(documents: Sequence[Document], embed: Embed) -> Floats:
        """Return the embeddings in half precision, which is all that the cache keeps of them."""
        return np.asarray(embed([document.content for document in documents]), np.float16)

    @classmethod
    def fit(cls, window: Floats) -> Self:
        window = window.astype(np.float32)
        trust = lengths(window)
        if np.count_nonzero(trust) < max(1, LEAST_EMBEDDED_SHARE * len(window)):
            return cls(np.zeros(0, np.float32))
        return cls(window.sum(axis=0) / trust.sum())

    def transform(self, raw: Floats) -> Floats:
        """Return centred embeddings. Each keeps its length, which says how far to trust it."""
        if not len(self.centre) or not raw.shape[1]:
            return np.zeros((len(raw), len(self.centre)), np.float32)
        raw = raw.astype(np.float32)
        trust = lengths(raw)
        centred: Floats = raw - trust[:, None] * self.centre
        centred *= (np.minimum(1, 2 * trust) / np.maximum(lengths(centred), 1e-3))[:, None]
        return centred
