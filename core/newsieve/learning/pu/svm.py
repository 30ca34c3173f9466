"""Linear SVMs with the squared hinge loss, several at once on the same rows."""

import numpy as np

from newsieve.learning.pu.rows import Floats, Rows

MAX_STEPS = 30
# Of the first gradient's length. Rankings stop changing well before this.
TOLERANCE = 0.02


def train_svms(rows: Rows, signed: Floats, column_weights: Floats | float = 1.0) -> Floats:
    """Return a row of coefficients w for each row t of ``signed`` sample weights.

    They minimise ``(‖w‖² + b²)/2 + Σ |t|·max(0, 1 − sign(t)·(w·x + b))²``.
    This is scikit-learn's ``LinearSVC``, which would need one sparse copy of the dense columns
    and one run per fold. Here conjugate gradients share each pass over the rows among all the
    folds. (w, b) is kept as a weighted sum of the rows, so the other arithmetic is short too.

    ``column_weights`` divide each column's part of ‖w‖², so that some count for more than others.
    They have a row for each column, and in it one value, or one for each SVM.
    """
    scales = np.asarray(column_weights, rows.dense.dtype)
    signed = signed.astype(rows.dense.dtype)
    sign, cost = np.sign(signed), 2 * np.abs(signed)
    weights, scores, direction, moves, last = np.zeros((5, *signed.shape), signed.dtype)
    last_size = enough = np.zeros(len(signed), signed.dtype)
    for _ in range(MAX_STEPS):
        active = cost * (sign * scores < 1)
        descent = active * (sign - scores) - weights
        effect = _scores(rows, descent, scales)
        size = np.vecdot(descent, effect)
        enough = np.maximum(enough, size * TOLERANCE**2)
        if np.all(size <= enough):
            break
        keep = np.maximum(0, _ratio(size - np.vecdot(last, effect), last_size))
        direction, moves = descent + keep * direction, effect + keep * moves
        length = _ratio(np.vecdot(descent, moves), np.vecdot(direction + active * moves, moves))
        weights += length * direction
        scores += length * moves
        last, last_size = descent, size
    return np.asarray(scales * rows.transposed_times(weights.T)).T


def _scores(rows: Rows, weights: Floats, scales: Floats) -> Floats:
    products = rows.times(scales * rows.transposed_times(weights.T)).T
    return np.ascontiguousarray(products + weights.sum(axis=1, keepdims=True))


def _ratio(top: Floats, bottom: Floats) -> Floats:
    return np.asarray(top / np.where(bottom > 0, bottom, np.inf), dtype=top.dtype)[:, None]
