"""The source block: an article's feed, and the site that it links to."""

from collections.abc import Sequence
from typing import ClassVar, Self
from zlib import crc32

import numpy as np

from newsieve.learning.features.block import Embed
from newsieve.learning.pu.rows import Indices
from newsieve.text.document import Document


class Source:
    """A column of codes for the feed, and one for the site. It needs no fitting."""

    name: ClassVar[str] = "source"
    is_source: ClassVar[bool] = True

    @staticmethod
    def extract(documents: Sequence[Document], embed: Embed) -> Indices:
        names = (name for each in documents for name in (each.feed, each.site))
        codes = [crc32(name.encode(errors="replace")) for name in names]
        return np.array(codes, np.uint32).reshape(-1, 2)

    @classmethod
    def fit(cls, window: Indices) -> Self:
        return cls()

    def transform(self, raw: Indices) -> Indices:
        return raw
