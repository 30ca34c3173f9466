"""How alike two groups of reports are. Events and threads both use this one measure."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from newsieve.learning.features.extraction import Features
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.source import Source
from newsieve.learning.features.words import Words
from newsieve.learning.pu.rows import Floats, Indices, blocks, lengths

# Reports are compared with those that are at most this many hours older or newer.
HOURS_COMPARED = 72
# Reports must also share words, because a model gives similar vectors to all that it cannot read.
LEAST_WORD_COSINE = 0.04
# Subtracted for reports of one publisher: they share a style, and are usually different news.
SAME_PUBLISHER = 0.1
# These bound the work: only groups with a link between them are compared.
LINKS_PER_REPORT, WEAKEST_LINK = 8, 0.32

# Gets two groups and each row's group so far. Returns the one to keep, or None to keep both.
Keeper = Callable[[int, int, Indices], int | None]


@dataclass(frozen=True)
class Threshold:
    """The likeness at which two groups merge, and its rise for each hour between their starts."""

    likeness: float
    per_hour: float = 0


@dataclass(frozen=True, eq=False)
class Reports:
    """Reports in order of time, as unit vectors that are half words and half meaning.

    The less the model knows of a text's language, the more its words count.
    """

    words: sparse.csr_array
    meaning: Floats
    hours: Floats
    publishers: Indices

    @classmethod
    def of(cls, features: Features, seconds: Indices) -> "Reports":
        counts, embeddings = features.blocks[Words.name], features.blocks[Meaning.name]
        meaning = Meaning.fit(embeddings).transform(embeddings) * np.float32(0.5**0.5)
        share_of_words = sparse.diags_array(np.sqrt(1 - lengths(meaning) ** 2))
        words = sparse.csr_array(share_of_words @ Words.fit(counts).transform(counts))
        feeds, sites = features.blocks[Source.name].T
        publishers = np.unique(np.where(sites, sites, feeds), return_inverse=True)[1]
        return cls(words, meaning, seconds / 3600, publishers)

    def __getitem__(self, rows: Indices | slice) -> "Reports":
        return Reports(*(each[rows] for each in vars(self).values()))

    def links(self, rows: Indices) -> Indices:
        """Return pairs of one of the rows and a report by another publisher that is like it."""
        pairs = []
        for part in blocks(len(rows), len(self.hours)):
            own = self[rows[part]]
            span = own.hours[0] - HOURS_COMPARED, own.hours[-1] + HOURS_COMPARED
            first, last = np.searchsorted(self.hours, span)
            near = self[first:last]
            in_words = (near.words @ own.words.T).toarray().T
            cosines = in_words + own.meaning @ near.meaning.T
            cosines[in_words < LEAST_WORD_COSINE] = 0
            cosines[own.publishers[:, None] == near.publishers] = 0
            new, other = np.nonzero(cosines > WEAKEST_LINK)
            other = other[np.lexsort((-cosines[new, other], new))]
            best = np.arange(len(new)) - np.searchsorted(new, new) < LINKS_PER_REPORT
            pairs.append(np.c_[rows[part][new[best]], first + other[best]])
        return np.concatenate(pairs)

    def merge(
        self,
        groups: Indices,
        links: Indices,
        threshold: Threshold,
        keeper: Keeper = lambda a, b, _: min(a, b),
    ) -> Indices:
        """Merge linked groups that are alike enough, the closest first. Return each row's group."""
        groups = groups.copy()
        while len(links := links[groups[links[:, 0]] != groups[links[:, 1]]]):
            pairs, pair_of = np.unique(np.sort(groups[links]), axis=0, return_inverse=True)
            margins = self._margins(groups, pairs, threshold)
            # A group merges once in a round, since its likeness to the others changes.
            merged: set[int] = set()
            for place in np.argsort(-margins, kind="stable")[: (margins > 0).sum()]:
                a, b = pairs[place].tolist()
                if merged.isdisjoint((a, b)) and (kept := keeper(a, b, groups)) is not None:
                    groups[(groups == a) | (groups == b)] = kept
                    merged |= {a, b}
            if not merged:
                break
            # A group that is too unlike all others now may be like one of them after a merge.
            active = np.isin(pairs, pairs[margins > 0]).sum(axis=1) > 0
            links = links[active[pair_of]]
        return groups

    def _margins(self, groups: Indices, pairs: Indices, threshold: Threshold) -> Floats:
        """Return by how much each pair of groups passes the threshold.

        Likeness is the geometric mean of two measures. The mean cosine of the groups' reports
        would split a big event into its angles, and the cosine of their centres would let it
        swallow its whole subject.
        """
        rows = np.flatnonzero(np.isin(groups, pairs))
        names, first, group, sizes = np.unique_all(groups[rows])
        shares = (1 / sizes[group]).astype(np.float32)
        mean = sparse.csr_array((shares, (group, rows)), shape=(len(names), len(groups)))
        words, meaning = mean @ self.words, mean @ self.meaning
        publishers = sparse.csr_array((shares, (group, self.publishers[rows])))
        length = np.sqrt((words * words).sum(axis=1) + lengths(meaning) ** 2)
        a, b = np.searchsorted(names, pairs).T
        cosine = (words[a] * words[b]).sum(axis=1) + np.einsum("ij,ij->i", meaning[a], meaning[b])
        likeness = cosine / np.sqrt(length[a] * length[b])
        likeness -= SAME_PUBLISHER * (publishers[a] * publishers[b]).sum(axis=1)
        hours_apart = np.abs(self.hours[rows[first[a]]] - self.hours[rows[first[b]]])
        return np.asarray(likeness - threshold.likeness - threshold.per_hour * hours_apart)
