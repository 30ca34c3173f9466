"""The record of one LELC fit. Every array has one entry per training row."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.pu.rows import Floats, Indices, Mask


class Set(StrEnum):
    """Where a training row ended up."""

    P = "P"
    RN = "RN"
    LP = "LP"
    LN = "LN"
    REJECTED = "rejected"


class Origin(StrEnum):
    """Where Algorithm 1 put an unlabeled row. Ticks and rejections have none."""

    NONE = ""
    RN = "RN"
    OLD_POSITIVE = "P'"
    OLD_NEGATIVE = "N'"


@dataclass(frozen=True, eq=False)
class Extractions:
    """The unlabeled rows that each method calls negative. The paper mode does not ask density."""

    spy: Mask
    rocchio: Mask
    density: Mask | None = None

    @property
    def unanimous(self) -> Mask:
        agreed = self.spy & self.rocchio
        return agreed if self.density is None else agreed & self.density


@dataclass(frozen=True, eq=False)
class Cluster:
    """An RN cluster or a micro-cluster. RN clusters have votes too, which decide nothing."""

    members: Indices
    origin: Origin
    yes: int
    no: int
    label: Set


@dataclass(frozen=True, eq=False)
class Trace:
    """What decided a fit.

    ``sets`` and ``origins`` hold the values of ``Set`` and ``Origin``, so ``sets == Set.LP`` is a
    mask. ``cluster_of`` indexes ``clusters``, and is -1 for ticks and rejections. A row that the
    reader answered for votes in its cluster, but its set follows the answer. The two
    similarities are a row's best cosines to a positive and to a negative prototype. ``svm_weights``
    are above zero as a positive, below as a negative, zero if left out.
    """

    sets: NDArray[np.str_]
    origins: NDArray[np.str_]
    extractions: Extractions
    clusters: tuple[Cluster, ...]
    cluster_of: Indices
    positive_similarity: Floats
    negative_similarity: Floats
    votes: Mask
    svm_weights: Floats
