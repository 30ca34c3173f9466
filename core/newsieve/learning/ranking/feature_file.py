"""The candidates' features on disk. They save a third of the time of a command that ranks."""

import logging
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from newsieve.base.files import replacing
from newsieve.learning.embedding.onnx_model import RECIPE
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.pu.rows import Indices
from newsieve.learning.ranking.batches import Batched
from newsieve.text.document import Document

# The file is written whole, so it waits until this many articles have come or gone.
OUTDATED_BY = 500

_PROBE = Document("Storms shut 2 bridges", "The café's owners in 北京 are waiting.", "1", "//a.b/c")
_SPARSE_PARTS = ("data", "indices", "indptr", "shape")

log = logging.getLogger(__name__)


class FeatureFile:
    """Features under one model, by their articles' checksums.

    All of it can be computed again, so no method raises: a file that cannot be used is empty.
    """

    def __init__(self, path: Path, model: str) -> None:
        self._path, self._has_model = path, bool(model)
        self._held: Indices = np.zeros(0, np.int64)
        # Any change to how features are extracted shows in those of a sample document.
        self._recipe = repr((version("newsieve"), model, RECIPE, _arrays(extract([_PROBE]))))

    def read(self) -> Batched[Features]:
        empty = Batched([extract([])])
        try:
            with self._path.open("rb") as stream, np.load(stream) as file:
                if file["recipe"] == self._recipe:
                    blocks = {name: _matrix(file, name) for name in empty.batches[0].blocks}
                    self._held = file["checksums"]
                    return empty.updated(self._held, Features(blocks).__getitem__)
        except FileNotFoundError:
            pass
        # The archive's checksums catch damage, which its readers report in many ways.
        except Exception as error:
            log.warning("%s cannot be used, and will be made again: %s", self._path, error)
        return empty

    def update(self, features: Batched[Features]) -> None:
        """Replace the file if it is outdated. Rows that await their embeddings are left out."""
        rows = np.flatnonzero(features.map(lambda batch: batch.embedded) | (not self._has_model))
        if len(np.setxor1d(self._held, features.keys[rows])) < OUTDATED_BY:
            return
        self._held = features.keys[rows]
        try:
            with replacing(self._path) as draft, draft.open("wb") as stream:
                arrays = _arrays(features[rows])
                np.savez(stream, checksums=self._held, recipe=self._recipe, **arrays)
        except OSError as error:
            log.warning("%s cannot be written: %s", self._path, error)


def _arrays(features: Features) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    for name, matrix in features.blocks.items():
        if sparse.issparse(matrix):
            arrays |= {f"{name}.{part}": getattr(matrix, part) for part in _SPARSE_PARTS}
        else:
            arrays[name] = matrix
    return arrays


def _matrix(arrays: Any, name: str) -> Any:
    if name in arrays:
        return arrays[name]
    *parts, shape = (arrays[f"{name}.{part}"] for part in _SPARSE_PARTS)
    return sparse.csr_array(tuple(parts), tuple(shape.tolist()))
