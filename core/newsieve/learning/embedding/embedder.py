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
        self.version = model_version(model)
        path = (home or data_home()) / CACHE_FILE
        self._cache = EmbeddingCache(path, f"{self.version}#{RECIPE}")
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
        vectors = self._known(texts)
        if not self.is_loaded and any(text not in vectors for text in texts):
            self.load()
            # Only the model knows for sure how long its vectors are.
            vectors = self._known(texts)
        new = [text for text in dict.fromkeys(texts) if text not in vectors]
        for start in range(0, len(new), TEXTS_PER_STEP):
            vectors |= self._compute(new[start : start + TEXTS_PER_STEP])
            if progress:
                progress(min(start + TEXTS_PER_STEP, len(new)), len(new))
        return _stack(texts, vectors)

    def cached(self, texts: Sequence[str]) -> NDArray[np.float16]:
        """Like ``embed``, with zeros for texts not yet embedded; no columns if none is."""
        return _stack(texts, self._known(texts))

    def __reduce__(self) -> tuple[type["Embedder"], tuple[str]]:
        return Embedder, (self.model,)

    def _known(self, texts: Sequence[str]) -> dict[str, bytes]:
        keys = {text_hash(text): text for text in texts}
        with self._memory_lock:
            found = {key: self._unsaved[key] for key in keys if key in self._unsaved}
        return {keys[key]: value for key, value in (found | self._stored(list(keys))).items()}

    def _stored(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        """Return the cache's vectors, and drop the damaged ones from it."""
        stored, loaded = self._cache.get(keys), self._loaded
        if not stored:
            return {}
        size = loaded.vector_bytes if loaded else self._cache.usual_size()
        sound = _sound(stored, size)
        if damaged := [key for key in stored if key not in sound]:
            message = "Damaged vectors in %s will be computed again: %d."
            log.warning(message, self._cache.path, len(damaged))
            self._cache.forget(damaged)
        return sound

    def _compute(self, texts: Sequence[str]) -> dict[str, bytes]:
        model = self.load()
        with self._remembering_failure():
            vectors = dict(zip(texts, map(bytes, in_parallel(model, texts)), strict=True))
        by_key = {text_hash(text): vector for text, vector in vectors.items()}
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


def _sound(stored: dict[bytes, bytes], size: int) -> dict[bytes, bytes]:
    """Return the entries that can be vectors of ``OnnxModel``. SQLite keeps no checksums."""
    whole = {key: vector for key, vector in stored.items() if len(vector) == size and not size % 2}
    rows = np.frombuffer(b"".join(whole.values()), np.float16).reshape(len(whole), size // 2)
    with np.errstate(invalid="ignore"):
        numbers = rows.astype(np.float32)
        squares = np.vecdot(numbers, numbers)
    return dict(compress(whole.items(), (squares > 0) & (squares < 1.01)))


def _stack(texts: Sequence[str], vectors: dict[str, bytes]) -> NDArray[np.float16]:
    """Join the stored bytes. A vector that is missing becomes zeros."""
    absent = bytes(max(map(len, vectors.values()), default=0))
    joined = bytearray().join(vectors.get(text, absent) for text in texts)
    return np.frombuffer(joined, np.float16).reshape(len(texts), len(absent) // 2)
