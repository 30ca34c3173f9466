"""The candidates' features on disk, so that a program which has just started reads few texts."""

import glob
import logging
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from newsieve.learning.embedding.onnx_model import RECIPE
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.ranking.candidates import Extracted
from newsieve.text.document import Document

# The file is written whole, so it waits until this many articles have come or gone.
OUTDATED_BY = 500

_PROBE = Document("Storms shut 2 bridges", "The café's owners in 北京 are waiting.", "1", "//a.b/c")
_SPARSE_PARTS = ("data", "indices", "indptr")

log = logging.getLogger(__name__)


class FeatureFile:
    """Features under one model, by their articles' checksums.

    All of it can be computed again, so no method raises: a file that cannot be used is empty.
    """

    def __init__(self, path: Path, model: str) -> None:
        self._path = path
        self._held: NDArray[np.int64] = np.zeros(0, np.int64)
        self._probe = extract([_PROBE])
        # A change to a block shows in its rows, even if nobody has thought of this file.
        rows = {name: part.tolist() for name, part in _arrays(self._probe).items()}
        self._recipe = repr((version("newsieve"), model, RECIPE, rows))

    def read(self) -> Extracted | None:
        try:
            with self._path.open("rb") as stream, np.load(stream) as file:
                if file["recipe"] != self._recipe:
                    return None
                checksums, blocks = file["checksums"], {}
                for name, like in self._probe.blocks.items():
                    if sparse.issparse(like):
                        parts = tuple(file[f"{name}.{part}"] for part in _SPARSE_PARTS)
                        blocks[name] = sparse.csr_array(parts, (len(checksums), like.shape[1]))
                    else:
                        blocks[name] = file[name]
        except FileNotFoundError:
            return None
        # The archive's checksums catch damage, which its readers report in many ways.
        except Exception as error:
            log.warning("%s cannot be used, and will be made again: %s", self._path, error)
            return None
        self._held = checksums
        return Extracted(checksums, Features(blocks))

    def update(self, current: Extracted) -> None:
        """Replace the file, whole or not at all, if it is outdated."""
        if len(np.setxor1d(self._held, current.checksums)) < OUTDATED_BY:
            return
        self._held = current.checksums
        arrays = _arrays(current.features)
        draft = self._path.with_name(f"{self._path.name}-{uuid4().hex}")
        try:
            # Those of a program that was killed.
            for stale in self._path.parent.glob(f"{glob.escape(self._path.name)}-*"):
                stale.unlink(missing_ok=True)
            draft.touch(0o600)
            with draft.open("wb") as stream:
                np.savez(stream, checksums=self._held, recipe=self._recipe, **arrays)
            draft.replace(self._path)
        except OSError as error:
            log.warning("%s cannot be written: %s", self._path, error)
            with suppress(OSError):
                draft.unlink()


def _arrays(features: Features) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    for name, matrix in features.blocks.items():
        if sparse.issparse(matrix):
            arrays |= {f"{name}.{part}": getattr(matrix, part) for part in _SPARSE_PARTS}
        else:
            arrays[name] = matrix
    return arrays
