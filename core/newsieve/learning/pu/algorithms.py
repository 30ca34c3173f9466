"""The four algorithms of the LELC paper, a function each. A ``Mode`` settles their open points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from newsieve.learning.pu.classifier import Trained
from newsieve.learning.pu.kmeans import mean_weights
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Indices, Mask, Rows
from newsieve.learning.pu.trace import Cluster, Extractions, Origin, Set


class Mode(Protocol):
    """The choices that the paper leaves open, made for one problem."""

    subjects: Indices
    """Which subject each tick belongs to. Each has prototypes of its own."""

    def extractions(self) -> Extractions:
        """Return the unlabeled rows that each method of Algorithm 1 calls negative."""

    def cluster_counts(self, k: int, sizes: Sequence[int]) -> list[int]:
        """Share k among RN, P' and N', given their sizes."""

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        """Return each row's vote in Algorithm 3."""

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        """Return the SVM of Algorithm 4, given LP, RN and LN together, and RN alone.

        These are the sets as they were voted. The mode applies the reader's answers.
        """


@dataclass(frozen=True, eq=False)
class Prototypes:
    """The vectors p and n, of unit length: only their directions are ever used."""

    positive: Rows
    negative: Rows

    def similarities(self, rows: Rows) -> tuple[Floats, Floats]:
        """Return each unit row's best cosine to any p, and its best to any n."""
        return rows.nearest(self.positive)[1], rows.nearest(self.negative)[1]


def extract_reliable_negatives(problem: Problem, extractions: Extractions) -> NDArray[np.str_]:
    """Algorithm 1: return each row's ``Origin``.

    RN is what every extraction method calls negative, and old labels split the rest into P' and
    N'.
    """
    return np.select(
        [~problem.unlabeled, extractions.unanimous, problem.previous],
        [Origin.NONE.value, Origin.RN.value, Origin.OLD_POSITIVE.value],
        Origin.OLD_NEGATIVE.value,
    )


def build_prototypes(
    problem: Problem, clusters: Indices, alpha: float, beta: float, subjects: Indices | None = None
) -> Prototypes:
    """Algorithm 2: return a pair of Rocchio prototypes for each cluster of RN.

    They are ``p = α·mean(P) − β·mean(cluster)`` and ``n = α·mean(cluster) − β·mean(P)``.
    ``clusters`` numbers the negative rows and is -1 elsewhere. With no negatives at all, the one
    pair is P's direction and its opposite. If ``subjects`` divide P, each part has its own pairs.
    """
    means = mean_weights(clusters)
    if not means.shape[0]:
        means = sparse.csr_array((1, len(clusters)))
    shares = sparse.csr_array(problem.shares(problem.ticked, subjects))
    of_ticks, of_negatives = np.divmod(np.arange(shares.shape[0] * means.shape[0]), means.shape[0])
    ticks, negatives = shares[of_ticks], means[of_negatives]
    return Prototypes(
        positive=problem.topics.mixed(alpha * ticks - beta * negatives).unit(),
        negative=problem.topics.mixed(alpha * negatives - beta * ticks).unit(),
    )


def label_micro_clusters(
    cluster_of: Indices, origins: NDArray[np.str_], votes: Mask
) -> tuple[Cluster, ...]:
    """Algorithm 3: return the clusters, each LP by a strict majority of votes and otherwise LN."""
    clusters = []
    for number in range(cluster_of.max() + 1):
        members = np.flatnonzero(cluster_of == number)
        origin, yes = Origin(origins[members[0]]), int(votes[members].sum())
        no = len(members) - yes
        label = Set.RN if origin == Origin.RN else Set.LP if yes > no else Set.LN
        clusters.append(Cluster(members, origin, yes, no, label))
    return tuple(clusters)


def build_classifier(
    problem: Problem, clusters: Sequence[Cluster], mode: Mode
) -> tuple[NDArray[np.str_], Trained]:
    """Algorithm 4: return each row's ``Set``, and an SVM of P and LP against RN and LN."""
    sets = np.where(problem.ticked, Set.P.value, Set.REJECTED.value)
    for cluster in clusters:
        sets[cluster.members] = cluster.label.value
    trained = mode.train(sets == Set.LP, (sets == Set.RN) | (sets == Set.LN), sets == Set.RN)
    return np.select(
        [problem.accepted, problem.refused], [Set.LP.value, Set.LN.value], sets
    ), trained


def rocchio_margin(problem: Problem, alpha: float, beta: float, subjects: Indices) -> Floats:
    """Return by how much each row's cosine to P's prototype beats its cosine to U's."""
    prototypes = build_prototypes(
        problem, np.where(problem.unlabeled, 0, -1), alpha, beta, subjects
    )
    positive, negative = prototypes.similarities(problem.topics)
    return positive - negative
