"""Texts as vectors from a small pretrained model, each computed once."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from newsieve.base.home import data_home
from newsieve.base.jobs import in_parallel
from newsieve.base.settings import DEFAULT_MODEL
from newsieve.errors import ModelError
from newsieve.learning.embedding.cache import CACHE_FILE, EmbeddingCache, text_hash
from newsieve.learning.embedding.model_files import Counting, find_model, model_version
from newsieve.learning.embedding.onnx_model import RECIPE, OnnxModel, import_runtime

# This many vectors are held in memory when the disk does not take them.
MOST_UNSAVED = 50_000
# Work is saved and reported this often, so an interruption loses little.
TEXTS_PER_STEP = 64
# Offline, every fit would otherwise wait for the hub again.
RETRY_SECONDS = 300.0

log = logging.getLogger(__name__)


class Embedder:
    """Embeds texts with one model, a hub name or a folder, and keeps the vectors on disk.

    The model is loaded only when a text is not in the cache. Threads may share an embedder.
    """

    def __init__(self, model: str = DEFAULT_MODEL, home: Path | None = None) -> None:
        self.model = model
        path = (home or data_home()) / CACHE_FILE
        self._cache = EmbeddingCache(path, f"{model_version(model)}#{RECIPE}")
        self._unsaved: LRUCache[bytes, bytes] = LRUCache(MOST_UNSAVED)
        self._memory_lock = threading.Lock()
        self._lock = threading.Lock()
        self._loaded: OnnxModel | None = None
        self._failure: tuple[float, str] | None = None

    @property
    def is_loaded(self) -> bool:
        return self._loaded is not None

    def load(self, progress: Counting | None = None) -> OnnxModel:
        """Load the model, downloading it if need be; ``progress`` gets bytes done and in all.

        Raises ``ModelError``, and for the next few minutes raises it again without trying.
        """
        with self._lock:
            if loaded := self._loaded:
                return loaded
            if self._failure and time.monotonic() < self._failure[0]:
                raise ModelError(self._failure[1])
            with self._remembering_failure():
                # First, so that nothing is downloaded in vain.
                import_runtime()
                loaded = self._loaded = OnnxModel(find_model(self.model, progress))
            return loaded

    def embed(self, texts: Sequence[str], progress: Counting | None = None) -> NDArray[np.float16]:
        """Return one row per text; ``progress`` gets the new texts done and in all.

        A row has length 1, or less if the model hardly knows the text's language.
        """
        distinct = list(dict.fromkeys(texts))
        vectors = self.cached(distinct)
        if not self.is_loaded and not is_embedded(vectors).all():
            self.load()
            # Only the model knows for sure how long its vectors are.
            vectors = self.cached(distinct)
        new = np.flatnonzero(~is_embedded(vectors))
        for start in range(0, len(new), TEXTS_PER_STEP):
            rows = new[start : start + TEXTS_PER_STEP]
            vectors[rows] = self._compute([distinct[row] for row in rows])
            if progress:
                progress(start + len(rows), len(new))
        row_of = {text: row for row, text in enumerate(distinct)}
        return vectors[[row_of[text] for text in texts]]

    def cached(self, texts: Sequence[str]) -> NDArray[np.float16]:
        """Like ``embed``, with zeros for texts not yet embedded. Damaged vectors are dropped."""
        keys, loaded = list(map(text_hash, texts)), self._loaded
        with self._memory_lock:
            found = {key: self._unsaved[key] for key in keys if key in self._unsaved}
        found |= self._cache.get(keys)
        blank = bytes(loaded.vector_bytes if loaded else self._cache.usual_size() // 2 * 2)
        whole = (
            found[key] if len(found.get(key, b"")) == len(blank) > 0 else blank for key in keys
        )
        vectors = np.frombuffer(bytearray().join(whole), "f2").reshape(len(keys), len(blank) // 2)
        # SQLite keeps no checksums, but a sound vector has a length of up to 1.
        with np.errstate(invalid="ignore"):
            lengths = np.linalg.norm(vectors.astype(np.float32), axis=1)
        unsound = ~((lengths > 0) & (lengths < 1.005))
        if damaged := [key for key in compress(keys, unsound) if key in found]:
            message = "Damaged vectors in %s will be computed again: %d."
            log.warning(message, self._cache.path, len(damaged))
            self._cache.forget(damaged)
            vectors[unsound] = 0
        return vectors

    def __reduce__(self) -> tuple[type["Embedder"], tuple[str]]:
        return Embedder, (self.model,)

    def _compute(self, texts: Sequence[str]) -> list[NDArray[np.float16]]:
        model = self.load()
        with self._remembering_failure():
            vectors = in_parallel(model, texts)
        by_key = dict(zip(map(text_hash, texts), map(bytes, vectors), strict=True))
        if not self._cache.put(by_key):
            with self._memory_lock:
                self._unsaved.update(by_key)
        return vectors

    @contextmanager
    def _remembering_failure(self) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            self._failure = (time.monotonic() + RETRY_SECONDS, str(error))
            self._loaded = None
            raise


def is_embedded(vectors: NDArray[np.float16]) -> NDArray[np.bool_]:
    """Return which rows are not all zeros. Integers are far quicker to test than half floats."""
    return np.asarray(vectors.view(np.uint16).any(axis=1))
