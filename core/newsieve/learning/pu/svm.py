"""A linear SVM with the squared hinge loss, on sparse and dense columns side by side."""

import numpy as np

from newsieve.learning.pu.rows import Floats, Rows

MAX_STEPS = 30
# Of the first gradient's length. Rankings stop changing well before this.
TOLERANCE = 0.02


def train_svm(rows: Rows, signed: Floats, column_weights: Floats | float = 1.0) -> Floats:
    """Return the coefficients w, given each row's ``signed`` weight t.

    They minimise ``(‖w‖² + b²)/2 + Σ |t|·max(0, 1 − sign(t)·(w·x + b))²``, by conjugate gradients.
    This is scikit-learn's ``LinearSVC``, which would need a sparse copy of the dense columns and
    takes ten times as long. (w, b) is kept as a weighted sum of the rows.

    ``column_weights`` divide each column's part of ‖w‖², so that some count for more than others.
    """
    sign, cost = np.sign(signed), 2 * np.abs(signed)
    weights, scores, direction, moves, last = np.zeros((5, len(signed)))
    last_size, enough = np.inf, 0.0
    for _ in range(MAX_STEPS):
        active = cost * (sign * scores < 1)
        descent = active * (sign - scores) - weights
        effect = rows.times(column_weights * rows.transposed_times(descent)) + descent.sum()
        size = descent @ effect
        enough = max(enough, size * TOLERANCE**2)
        if size <= enough:
            break
        keep = max(0, (size - last @ effect) / last_size)
        direction, moves = descent + keep * direction, effect + keep * moves
        length = descent @ moves / ((direction + active * moves) @ moves)
        weights += length * direction
        scores += length * moves
        last, last_size = descent, size
    return np.asarray(column_weights * rows.transposed_times(weights))
