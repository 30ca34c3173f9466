"""What the learner is told of each article, apart from its label."""

from collections.abc import Iterable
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

    def gather(self, places: Indices, others: Iterable["Samples"]) -> "Samples":
        """Return the samples at some places, with those of ``others`` in turn for each -1.

        The dense columns are most of the memory, and are copied only once.
        """
        here, gaps = np.flatnonzero(places >= 0), np.flatnonzero(places < 0)
        dense = np.empty((len(places), self.rows.dense.shape[1]), self.rows.dense.dtype)
        if len(here):
            self.rows.dense.take(places, axis=0, out=dense, mode="clip")
        words, sources = [self.rows.sparse[places[here]]], [self.sources[places[here]]]
        foreign = [self.foreign[places[here]]]
        if not len(gaps):
            return Samples(Rows(words[0], dense), self.topic_width, sources[0], foreign[0])
        order = np.argsort(np.r_[here, gaps], kind="stable")
        for batch in others:
            dense[gaps[: len(batch)]], gaps = batch.rows.dense, gaps[len(batch) :]
            words.append(batch.rows.sparse)
            sources.append(batch.sources)
            foreign.append(batch.foreign)
        rows = Rows(sparse.vstack(words, format="csr")[order], dense)
        codes, is_foreign = np.concatenate(sources)[order], np.concatenate(foreign)[order]
        return Samples(rows, self.topic_width, codes, is_foreign)
