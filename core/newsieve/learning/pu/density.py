"""The PU density of Nattee, Khamsemanan, Theeramunkong and Numao."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.utils import ClassifierTags
from sklearn.utils.validation import check_is_fitted, validate_data

from newsieve.learning.pu.problem import read_ticks, tick_weights
from newsieve.learning.pu.rows import Floats, blocks

DEFAULT_EXPONENT = 0.8
# Scales follow the usual distance to the neighbour that has this share of points nearer.
NEIGHBOUR_SHARE = 0.02
# At the full distance, hundreds of positives make d+ one everywhere, and du alone decides.
DEFAULT_WIDTH = 0.5
SCALE_SAMPLE = 300
# Below this, 1 − Π(1 − K) is ΣK to within rounding, and the sum can be taken in logarithms.
TINY = 1e-8


@dataclass(frozen=True, eq=False)
class Densities:
    """Natural logarithms of d+, du and d, and the evidence that a row is a reliable negative.

    ``negative_evidence`` is ``log((1 − d+)^a · du^(1 − a))``: high far from P and among many
    unlabeled points.
    """

    log_positive: Floats
    log_unlabeled: Floats
    log_density: Floats
    negative_evidence: Floats


class PUDensity(BaseEstimator):  # type: ignore[misc]
    """How near a point is to the positives, and how crowded its place is.

    With ``K(x, y) = exp(−‖x − y‖² / scale²)``, the positive density is the noisy-or
    ``d+ = 1 − Π(1 − K)`` over P, the unlabeled density ``du`` is the mean of K over U, and
    ``d = d+^exponent · du^(1 − exponent)``. High d means likely positive. Distances lose their
    contrast in many dimensions, so reduce to a few dozen first.

    From "A Density-based Approach for Positive and Unlabeled Learning" by Nattee, Khamsemanan,
    Theeramunkong and Numao, where the exponents are called α and β.

    Parameters
    ----------
    exponent : float from 0 to 1
        The weight of d+. The paper keeps it above one half.
    scale : float or None
        The kernel's width. ``None`` takes it from the distances between near neighbours.

    Examples
    --------
    >>> density = PUDensity(scale=1.0).fit([[0.0], [0.5], [4.0], [4.5]], [1, 0, 0, 0])
    >>> density.score_samples([[0.2], [4.2]]).round(1).tolist()
    [-0.3, -14.2]
    """

    def __init__(self, exponent: float = DEFAULT_EXPONENT, scale: float | None = None) -> None:
        self.exponent = exponent
        self.scale = scale

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Keep the points. ``y`` is 1 for P and 0 for U; a positive's weight scales its K."""
        if not (isinstance(self.exponent, Real) and 0 <= self.exponent <= 1):
            raise ValueError(f"The density exponent must be from 0 to 1, not {self.exponent!r}.")
        if self.scale is not None and not (isinstance(self.scale, Real) and self.scale > 0):
            raise ValueError(f"scale must be above 0, or None, not {self.scale!r}.")
        points, y = validate_data(self, X, y, dtype=[np.float64, np.float32])
        _, ticked = read_ticks(y)
        weights = tick_weights(sample_weight, ticked)
        kept = ticked & (weights > 0)
        self.positives_: Floats = points[kept]
        self.weights_: Floats = weights[kept] / max(1.0, weights[kept].max())
        self.unlabeled_: Floats = points[~ticked]
        self.scale_: float = float(self.scale or DEFAULT_WIDTH * neighbour_distance(points))
        return self

    def densities(self, X: ArrayLike) -> Densities:
        """Return d+, du, d and the negative evidence of any rows, in logarithms."""
        check_is_fitted(self)
        points = validate_data(self, X, reset=False, dtype=[np.float64, np.float32])
        positive, far, unlabeled = np.zeros((3, len(points)))
        for part in blocks(len(points), len(self.positives_) + len(self.unlabeled_)):
            near = self._log_kernel(points[part], self.positives_) + np.log(self.weights_)
            positive[part], far[part] = _log_noisy_or(near)
            if len(self.unlabeled_):
                crowd = _log_sum(self._log_kernel(points[part], self.unlabeled_))
                unlabeled[part] = crowd - np.log(len(self.unlabeled_))
        a = self.exponent
        return Densities(
            log_positive=positive,
            log_unlabeled=unlabeled,
            log_density=a * positive + (1 - a) * unlabeled,
            negative_evidence=a * far + (1 - a) * unlabeled,
        )

    def score_samples(self, X: ArrayLike) -> Floats:
        """Return log d."""
        return self.densities(X).log_density

    def _log_kernel(self, points: Floats, others: Floats) -> Floats:
        origin = others.mean(axis=0)
        left, right = (points - origin) / self.scale_, (others - origin) / self.scale_
        logs = 2 * left @ right.T
        logs -= np.vecdot(left, left)[:, None]
        logs -= np.vecdot(right, right)
        return np.asarray(np.minimum(logs, 0, out=logs))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        tags.classifier_tags = ClassifierTags(multi_class=False)
        return tags


def _log_sum(logs: Floats) -> Floats:
    top = logs.max(axis=1)
    return np.asarray(top + np.log(np.exp(logs - top[:, None]).sum(axis=1)))


def _log_noisy_or(log_kernel: Floats) -> tuple[Floats, Floats]:
    """Return log d+ and log(1 − d+), both finite however near or far the positives are."""
    kernel = np.minimum(np.exp(log_kernel), 1 - np.finfo(float).eps)
    log_none = np.log1p(-kernel).sum(axis=1)
    exact = np.log(-np.expm1(np.minimum(log_none, -TINY)))
    return np.where(log_none < -TINY, exact, _log_sum(log_kernel)), log_none


def neighbour_distance(points: Floats) -> float:
    """Return the usual distance between near neighbours, which is never zero."""
    sample = points[:: -(-len(points) // SCALE_SAMPLE)]
    distances = np.sort(euclidean_distances(sample), axis=1)
    rank = min(len(sample) - 1, max(1, round(NEIGHBOUR_SHARE * len(sample))))
    return float(np.median(distances[:, rank]) or distances.mean() or 1.0)
