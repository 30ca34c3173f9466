"""k-means under cosine similarity. scikit-learn's is Euclidean, and keeps no unit centres."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from newsieve.learning.pu.rows import Indices, Mask, Rows

# Later rounds move a few borderline rows, and change no vote.
ROUNDS = 4


def cosine_kmeans(rows: Rows, count: int, rng: np.random.Generator) -> Indices:
    """Return the cluster of each unit row, numbered from 0 with no gaps.

    There are fewer than ``count`` clusters if there are not that many different rows.
    """
    count = min(count, len(rows))
    if count <= 1:
        return np.zeros(len(rows), np.intp)
    labels, _ = rows.nearest(rows[rows.draw(count, rng)])
    for _ in range(ROUNDS):
        labels, _ = rows.nearest(rows.mixed(mean_weights(_without_gaps(labels))).unit())
    return _without_gaps(labels)


def cluster_separately(
    rows: Rows, sets: Sequence[Mask], counts: Sequence[int], rng: np.random.Generator
) -> Indices:
    """Return each row's cluster, with no cluster in two sets. A row in no set gets -1."""
    cluster_of = np.full(len(rows), -1)
    for members, count in zip(sets, counts, strict=True):
        if members.any():
            cluster_of[members] = cluster_of.max() + 1 + cosine_kmeans(rows[members], count, rng)
    return cluster_of


def share_by_size(k: int, sizes: Sequence[int]) -> list[int]:
    """Share k clusters among sets in proportion to their sizes, by largest remainder.

    A set with members gets at least one, even if that makes more than k, and at most one each.

    >>> share_by_size(30, [890, 10, 100])
    [26, 1, 3]
    """
    size = np.array(sizes, dtype=int)
    k = min(k, int(size.sum()))
    quota = k * size / max(1, size.sum())
    counts = np.maximum(np.floor(quota), size > 0)
    while counts.sum() < k:
        counts[np.argmax(quota - counts)] += 1
    while counts.sum() > k and counts.max() > 1:
        counts[np.argmax(np.where(counts > 1, counts - quota, -np.inf))] -= 1
    return [int(count) for count in counts]


def mean_weights(labels: Indices) -> sparse.csr_array:
    """Return the matrix that turns rows into their clusters' means. Label -1 is in no cluster."""
    members = np.flatnonzero(labels >= 0)
    sizes = np.bincount(labels[members])
    return sparse.csr_array(
        (1 / sizes[labels[members]], (labels[members], members)), shape=(len(sizes), len(labels))
    )


def _without_gaps(labels: Indices) -> Indices:
    return np.unique(labels, return_inverse=True)[1]
