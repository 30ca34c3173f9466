"""The four algorithms of the LELC paper, a function each. A ``Mode`` settles their open points."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from newsieve.learning.pu.classifier import Trained
from newsieve.learning.pu.kmeans import mean_weights
from newsieve.learning.pu.problem import Mode, Problem
from newsieve.learning.pu.rows import Floats, Indices, Mask, Rows
from newsieve.learning.pu.trace import Cluster, Extractions, Origin, Set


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
    N'. A row that the reader has overruled stays out of RN, since it belongs in LP or LN.
    """
    reliable = extractions.unanimous & (problem.overrides == 0)
    return np.select(
        [~problem.unlabeled, reliable, problem.previous],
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
    shares = sparse.csr_array(problem.tick_shares(subjects))
    of_ticks, of_negatives = np.divmod(np.arange(shares.shape[0] * means.shape[0]), means.shape[0])
    ticks, negatives = shares[of_ticks], means[of_negatives]
    return Prototypes(
        positive=problem.topics.mixed(alpha * ticks - beta * negatives).unit(),
        negative=problem.topics.mixed(alpha * negatives - beta * ticks).unit(),
    )


def label_micro_clusters(
    cluster_of: Indices, origins: NDArray[np.str_], votes: Mask, overrides: Indices
) -> tuple[Cluster, ...]:
    """Algorithm 3: return the clusters, each LP by a strict majority of votes and otherwise LN."""
    clusters = []
    for number in range(cluster_of.max() + 1):
        members = np.flatnonzero(cluster_of == number)
        origin, override = Origin(origins[members[0]]), int(overrides[members[0]])
        yes = int(votes[members].sum())
        no = len(members) - yes
        likely = Set.LP if (override or yes - no) > 0 else Set.LN
        label = Set.RN if origin == Origin.RN else likely
        clusters.append(Cluster(members, origin, yes, no, label, overridden=override != 0))
    return tuple(clusters)


def build_classifier(
    problem: Problem, clusters: Sequence[Cluster], mode: Mode
) -> tuple[NDArray[np.str_], Trained]:
    """Algorithm 4: return each row's ``Set``, and an SVM of P and LP against RN and LN."""
    sets = np.where(problem.ticked, Set.P.value, Set.REJECTED.value)
    for cluster in clusters:
        sets[cluster.members] = cluster.label.value
    return sets, mode.train(sets == Set.LP, (sets == Set.RN) | (sets == Set.LN), sets == Set.RN)


def rocchio_margin(problem: Problem, alpha: float, beta: float, subjects: Indices) -> Floats:
    """Return by how much each row's cosine to P's prototype beats its cosine to U's."""
    prototypes = build_prototypes(
        problem, np.where(problem.unlabeled, 0, -1), alpha, beta, subjects
    )
    positive, negative = prototypes.similarities(problem.topics)
    return positive - negative


def doubtful_sets(problem: Problem, origins: NDArray[np.str_], *overrides: int) -> list[Mask]:
    """Return the rows of P' and of N' that have each of the overrides. No cluster may mix these."""
    return [
        (origins == origin) & (problem.overrides == override)
        for override in overrides
        for origin in (Origin.OLD_POSITIVE, Origin.OLD_NEGATIVE)
    ]
