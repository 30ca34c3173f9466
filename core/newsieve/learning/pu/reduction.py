"""A few leading directions of the rows, in which distances keep their contrast."""

from dataclasses import dataclass

import numpy as np

from newsieve.learning.pu.rows import Floats, Rows, lengths

# The leading directions show in this many rows, so a larger window costs no more.
SAMPLE = 4_000
POWER_ROUNDS = 2
# Directions with less than this share of the strongest one's variance are rounding error.
NEGLIGIBLE = 1e-5


@dataclass(frozen=True, eq=False)
class Reduction:
    """Projects on principal directions and then on the unit sphere, where distance is angle."""

    directions: Floats
    centre: Floats
    # What makes the directions orthonormal. There are fewer points to apply it to than columns.
    turn: Floats

    def project(self, rows: Rows) -> Floats:
        """Return the rows' places. An empty row has no direction, and stays at the origin."""
        has_direction = rows.lengths() > 0
        points = (rows.times(self.directions) - self.centre) @ self.turn
        return unit(points * has_direction[:, None])


def find_reduction(rows: Rows, size: int, rng: np.random.Generator) -> Reduction:
    """Approximate the rows' principal subspace by randomised power iteration."""
    if len(rows) > SAMPLE:
        rows = rows[rows.draw(SAMPLE, rng)]
    # The random start is drawn for the columns or for the rows, whichever are fewer.
    start: Floats = rng.standard_normal((min(rows.width, len(rows)), size), np.float32)
    scores = rows.times(start) if rows.width < len(rows) else start
    for _ in range(POWER_ROUNDS):
        scores -= scores.mean(axis=0)
        basis = scores @ _whitening(scores.T @ scores)
        directions = rows.transposed_times(basis)
        scores = rows.times(directions)
    return Reduction(directions, scores.mean(axis=0), _whitening(basis.T @ scores))


def unit(points: Floats) -> Floats:
    """Scale each row to length one, unless it has next to no length."""
    return np.asarray(points / np.maximum(lengths(points), 1e-4)[:, None])


def _whitening(gram: Floats) -> Floats:
    """Return what makes columns with these inner products orthonormal. It is cheaper than QR."""
    variances, axes = np.linalg.eigh(gram)
    real = variances > max(NEGLIGIBLE * variances[-1], 1e-10)
    return np.asarray(axes * real / np.sqrt(np.where(real, variances, 1)))
