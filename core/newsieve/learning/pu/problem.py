"""What LELC is given."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike, NDArray

from newsieve.learning.pu.rows import Floats, Indices, Mask, Rows
from newsieve.learning.pu.samples import Samples


@dataclass(frozen=True, eq=False)
class Problem:
    """Articles and their labels. Each row is ticked, rejected or unlabeled.

    ``weights`` are those of the rows' labels, as they fade. ``overrides`` is +1 or -1 where the
    reader answered for a cluster, and 0 elsewhere. ``old_labels`` are up to 1 for an old positive,
    by how far it is to be trusted. A ``skipped`` row was shown and passed by.
    """

    samples: Samples
    ticked: Mask
    rejected: Mask
    old_labels: Floats
    weights: Floats
    overrides: Indices
    skipped: Mask

    def __getitem__(self, which: Mask) -> "Problem":
        return Problem(*(getattr(self, field.name)[which] for field in fields(self)))

    @property
    def unlabeled(self) -> Mask:
        return ~self.ticked & ~self.rejected

    @property
    def accepted(self) -> Mask:
        """The rows that the reader said yes to."""
        return self.overrides > 0

    @property
    def refused(self) -> Mask:
        """The rows that the reader said no to."""
        return self.overrides < 0

    @property
    def previous(self) -> Mask:
        return self.old_labels > 0

    @property
    def topics(self) -> Rows:
        return self.samples.topics

    def shares(self, which: Mask, groups: Indices | None = None) -> Floats:
        """Return the weights that average each group among some rows, or all of them as one."""
        rows = np.flatnonzero(which)
        groups = np.zeros(len(rows), int) if groups is None else groups
        weights = np.zeros((groups.max(initial=-1) + 1, len(which)))
        weights[groups, rows] = self.weights[rows]
        return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-12))


def make_problem(
    samples: Samples,
    ticked: Mask,
    previous_labels: ArrayLike | None = None,
    sample_weight: ArrayLike | None = None,
    rejected: ArrayLike | None = None,
    overrides: ArrayLike | None = None,
    skipped: ArrayLike | None = None,
) -> Problem:
    """Return the checked arguments of ``fit``. A tick outranks a rejection, and both the rest."""
    count = len(samples)
    weights = tick_weights(sample_weight, ticked)
    ticked = ticked & (weights > 0)
    refused = _choices("rejected", rejected, count, (0, 1)).astype(bool) & ~ticked
    unlabeled = ~ticked & ~refused
    old_labels = np.where(unlabeled, _column("previous_labels", previous_labels, count, 0), 0)
    if not np.all((old_labels >= 0) & (old_labels <= 1)):
        raise ValueError("previous_labels must be from 0 to 1.")
    return Problem(
        samples=samples,
        ticked=ticked,
        rejected=refused,
        old_labels=old_labels,
        weights=weights,
        overrides=_choices("overrides", overrides, count, (-1, 0, 1)) * unlabeled,
        skipped=(_choices("skipped", skipped, count, (0, 1)) > 0) & unlabeled & (old_labels == 0),
    )


def tick_weights(sample_weight: ArrayLike | None, ticked: Mask) -> Floats:
    """Check ``sample_weight``, and that it leaves a tick to learn from."""
    weights = _column("sample_weight", sample_weight, len(ticked), 1)
    if not np.all(np.isfinite(weights) & (weights >= 0)):
        raise ValueError("sample_weight must be finite and not negative.")
    if not ticked.any():
        raise ValueError("y has only one class, the unlabeled one: at least one tick is needed.")
    if not weights[ticked].any():
        raise ValueError("sample_weight is zero for every tick, which leaves only one class.")
    return weights


def read_ticks(y: ArrayLike) -> tuple[NDArray[np.generic], Mask]:
    """Return the two classes, and which rows have the greater one, which means ticked."""
    labels = np.asarray(y)
    classes = np.unique(labels)
    if len(classes) > 2:
        raise ValueError(
            "Only binary classification is supported: y must be 1 for a tick and 0 otherwise, "
            f"and has {len(classes)} values, as a multiclass or continuous target does."
        )
    if len(classes) < 2:
        classes = np.array([0, 1])
    return classes, labels == classes[1]


def _column(name: str, values: ArrayLike | None, count: int, default: float) -> Floats:
    if values is None:
        return np.full(count, float(default))
    column = np.asarray(values, dtype=float)
    if column.shape != (count,):
        raise ValueError(f"{name} must have one value per row: {count}, not shape {column.shape}.")
    return column


def _choices(name: str, values: ArrayLike | None, count: int, allowed: Sequence[int]) -> Indices:
    column = _column(name, values, count, 0)
    if not np.isin(column, allowed).all():
        raise ValueError(f"{name} may only hold {', '.join(map(str, allowed))}.")
    return column.astype(int)
