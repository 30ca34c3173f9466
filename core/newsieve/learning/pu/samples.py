"""What the learner is told of each article, apart from its label."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from newsieve.learning.pu.rows import Indices, Mask, Rows


@dataclass(frozen=True, eq=False)
class Samples:
    """A row of subject columns and a row of source codes for each article.

    The last ``topic_width`` columns are topics, which sum up the others. A source code of 0 is
    unknown. A ``foreign`` text is one that the language model cannot read. ``ignored``
    lists the columns that may not count in a score.
    """

    rows: Rows
    topic_width: int
    sources: Indices
    foreign: Mask
    ignored: Indices = field(default_factory=lambda: np.zeros(0, int))

    @classmethod
    def of(cls, matrix: Any) -> "Samples":
        """Return the rows of a plain matrix at unit length, with no topics and no sources."""
        rows = Rows.of(matrix).unit()
        return cls(rows, 0, np.zeros((len(rows), 0), np.uint32), np.zeros(len(rows), bool))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, which: Indices | Mask | slice) -> "Samples":
        sources, foreign = self.sources[which], self.foreign[which]
        return Samples(self.rows[which], self.topic_width, sources, foreign, self.ignored)

    @cached_property
    def topics(self) -> Rows:
        """The unit rows that clusters, prototypes and density go by."""
        if not self.topic_width:
            return self.rows
        return Rows.of(np.ascontiguousarray(self.rows.dense[:, -self.topic_width :]))

    def with_feed_columns(self) -> Rows:
        """Return the rows after a column for each feed, if any feed is known."""
        feeds = self.sources[:, :1].ravel()
        if not feeds.any():
            return self.rows
        parts = (feeds != 0).astype(np.float32), np.unique(feeds, return_inverse=True)[1]
        columns = sparse.csr_array((*parts, np.arange(len(self) + 1)))
        return Rows(sparse.hstack([columns, self.rows.sparse], format="csr"), self.rows.dense)

    @classmethod
    def join(cls, batches: Sequence["Samples"]) -> "Samples":
        """Return the rows of one or more batches, in order."""
        words = sparse.vstack([batch.rows.sparse for batch in batches], format="csr")
        rows = Rows(words, np.concatenate([batch.rows.dense for batch in batches]))
        sources = np.concatenate([batch.sources for batch in batches])
        foreign = np.concatenate([batch.foreign for batch in batches])
        return cls(rows, batches[0].topic_width, sources, foreign)
