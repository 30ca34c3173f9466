"""The matrix that the learner works on: sparse columns beside dense ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

# The most cells that a dense intermediate may have: 16 MB in single precision.
BLOCK_CELLS = 4_000_000


def blocks(count: int, width: int) -> Iterator[slice]:
    """Split ``count`` rows so that ``width`` values for each row of a block fit in memory."""
    step = max(1, BLOCK_CELLS // max(1, width))
    for start in range(0, count, step):
        yield slice(start, start + step)


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.vecdot(vectors, vectors)))


@dataclass(frozen=True, eq=False)
class Rows:
    """One vector per document, whose first columns are sparse and whose last are dense.

    Word counts are sparse and embeddings are dense. Kept apart, each is multiplied by the
    routine that suits it, which is ten times faster than one sparse matrix of both.
    """

    sparse: sparse.csr_array
    dense: Floats

    @classmethod
    def of(cls, matrix: Any) -> "Rows":
        """Wrap an array or a sparse matrix."""
        if isinstance(matrix, Rows):
            return matrix
        count = np.shape(matrix)[0]
        if sparse.issparse(matrix):
            matrix = sparse.csr_array(matrix, dtype=np.result_type(matrix.dtype, np.float32))
            if not matrix.has_canonical_format:
                matrix = matrix.copy()
                matrix.sum_duplicates()
            return cls(matrix, np.zeros((count, 0), matrix.dtype))
        matrix = np.asarray(matrix)
        matrix = matrix.astype(np.result_type(matrix.dtype, np.float32), copy=False)
        return cls(sparse.csr_array((count, 0), dtype=np.float32), matrix)

    @classmethod
    def beside(cls, matrices: Sequence[Any]) -> "Rows":
        """Return the columns of several matrices, of which at least one is sparse."""
        first, *others = filter(sparse.issparse, matrices)
        dense = [matrix for matrix in matrices if not sparse.issparse(matrix)]
        return cls(
            sparse.hstack([first, *others], format="csr") if others else first,
            np.hstack([np.zeros((first.shape[0], 0), np.float32), *dense]),
        )

    @classmethod
    def split(cls, matrix: Any, at: int) -> "Rows":
        """Wrap a matrix of floats so that its first ``at`` columns are the sparse ones."""
        rest = matrix[:, at:]
        return cls(
            sparse.csr_array(matrix[:, :at]), rest.toarray() if sparse.issparse(rest) else rest
        )

    @property
    def width(self) -> int:
        return int(self.sparse.shape[1] + self.dense.shape[1])

    def __len__(self) -> int:
        return len(self.dense)

    def __getitem__(self, which: Indices | Mask | slice) -> "Rows":
        if not self.sparse.shape[1]:
            return Rows.of(self.dense[which])
        return Rows(self.sparse[which], self.dense[which])

    def draw(self, count: int, rng: np.random.Generator) -> Indices:
        """Return up to ``count`` different ones of these unit rows, at random.

        A row's luck depends on its values and not on its place, so a tick or a few more articles
        leave the draw, and the clusters that start from it, nearly as they were.
        """
        luck = self.times(20 * rng.standard_normal(self.width, np.float32))
        return np.unique((luck + rng.random()) % 1, return_index=True)[1][:count]

    def joined(self) -> Any:
        """Return a plain matrix, for scikit-learn: an array if no column is sparse."""
        if not self.sparse.shape[1]:
            return self.dense
        matrix = self.sparse
        if self.dense.shape[1]:
            matrix = sparse.hstack([matrix, sparse.csr_array(self.dense)], format="csr")
        indices, indptr = sparse.safely_cast_index_arrays(matrix, np.int32)
        return sparse.csr_array((matrix.data, indices, indptr), shape=matrix.shape)

    def lengths(self) -> Floats:
        squares = np.vecdot(self.dense, self.dense)
        if self.sparse.nnz:
            # SciPy's own ``power`` first sorts each row, which takes far longer than the sum.
            parts = self.sparse.data**2, self.sparse.indices, self.sparse.indptr
            squares += sparse.csr_array(parts, shape=self.sparse.shape).sum(axis=1)
        return np.asarray(np.sqrt(squares))

    def unit(self) -> "Rows":
        """Scale each row to length one. An empty row stays empty."""
        norms = self.lengths()
        return self.scaled(1 / np.where(norms > 0, norms, 1))

    def scaled(self, factors: Floats) -> "Rows":
        """Multiply each row by its factor."""
        factors, old = factors.astype(self.dense.dtype), self.sparse
        if not old.nnz:
            return Rows(old, self.dense * factors[:, None])
        data = old.data * np.repeat(factors, np.diff(old.indptr))
        new = sparse.csr_array((data, old.indices, old.indptr), shape=old.shape)
        return Rows(new, self.dense * factors[:, None])

    def times(self, weights: Floats) -> Floats:
        """Return ``X @ weights``."""
        weights, split = weights.astype(self.dense.dtype, copy=False), self.sparse.shape[1]
        products = self.dense @ weights[split:]
        if split:
            products += self.sparse @ weights[:split]
        return products

    def transposed_times(self, weights: Floats) -> Floats:
        """Return ``X.T @ weights``."""
        weights = weights.astype(self.dense.dtype, copy=False)
        if not self.sparse.shape[1]:
            return self.dense.T @ weights
        return np.concatenate([self.sparse.T @ weights, self.dense.T @ weights])

    def mixed(self, weights: Any) -> "Rows":
        """Return ``weights @ X``: one weighted sum of the rows for each row of ``weights``."""
        weights = sparse.csr_array(weights, dtype=self.dense.dtype)
        if not self.sparse.shape[1]:
            return Rows.of(weights @ self.dense)
        return Rows(weights @ self.sparse, weights @ self.dense)

    def dots(self, other: "Rows") -> Floats:
        """Return ``X @ other.T``, which holds cosines if both have unit rows."""
        products = self.dense @ other.dense.T
        if not self.sparse.nnz:
            return products
        for part in blocks(len(other), self.sparse.shape[1]):
            products[:, part] += self.sparse @ other.sparse[part].T.toarray(order="C")
        return products

    def nearest(self, other: "Rows") -> tuple[Indices, Floats]:
        """Return, for each row, which row of ``other`` has the largest dot product, and that."""
        which, best = np.zeros(len(self), np.intp), np.zeros(len(self), self.dense.dtype)
        for part in blocks(len(self), len(other)):
            products = (self if part.stop - part.start >= len(self) else self[part]).dots(other)
            which[part] = products.argmax(axis=1)
            best[part] = products[np.arange(len(products)), which[part]]
        return which, best
