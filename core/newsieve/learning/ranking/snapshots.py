"""Takes snapshots of the store and keeps the latest, so that a click only has to fit and score."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from newsieve.base.progress import Progress
from newsieve.errors import ModelError
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.embedding.model_files import model_version
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.ranking.candidates import Candidates, Extracted, Remembered
from newsieve.learning.ranking.feature_file import FeatureFile
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.transformer import Transformer
from newsieve.learning.ranking.windows import Window, window_pair
from newsieve.store.store import Store

# Picks are drawn from this far back, so that a late item or a week away loses nothing.
OFFERED = timedelta(days=14)
# New embeddings reach the ranking in batches of this many.
EMBEDDED_AT_ONCE = 2000
SNAPSHOTS_KEPT = 3
_EPOCH = datetime.fromtimestamp(0, UTC)


class Revision(NamedTuple):
    """All that a snapshot depends on, but for its windows."""

    articles: str
    model: str | None
    model_version: str
    batches_embedded: int


class Snapshots:
    """Threads may share one. It owns the embedder of the model that the reader has chosen."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._embedders: LRUCache[str, Embedder] = LRUCache(1)
        self._batches_embedded = 0
        self._revision: Revision | None = None
        self._candidates: Candidates | None = None
        self._file: FeatureFile | None = None
        self._current: LRUCache[object, Snapshot] = LRUCache(SNAPSHOTS_KEPT)
        self._past: LRUCache[object, Snapshot] = LRUCache(1)
        self._transformers: LRUCache[object, Transformer] = LRUCache(SNAPSHOTS_KEPT)

    def revision(self) -> Revision:
        model = self._store.preferences().model
        version = model_version(model) if model else ""
        return Revision(self._store.articles.revision(), model, version, self._batches_embedded)

    def take(self, length: timedelta, steps_back: int = 0) -> Snapshot:
        """Return the snapshot of the current window or an earlier one. It embeds nothing."""
        with self._lock:
            revision = self.revision()
            if revision != self._revision:
                self._current.clear()
                self._past.clear()
            kept = self._past if steps_back else self._current
            windows = window_pair(self._store.articles, length, steps_back)
            if windows not in kept:
                candidates = self._read(revision, *_period(*windows, kept is self._current))
                load = Remembered(partial(self._load, self._embedder(revision)))
                transformer = Transformer()
                if kept is self._current:
                    key = length, revision.model_version
                    transformer = self._transformers.setdefault(key, transformer)
                kept[windows] = Snapshot(candidates, *windows, revision.model, load, transformer)
            return kept[windows]

    def embed(self, progress: Progress, after: datetime | None = None) -> str | None:
        """Embed the candidates, newest first. Return why not, if the model cannot be had.

        Those from before ``after`` are left for later, unless a fit learns from them.
        """
        with self._lock:
            embedder = self._embedder(self.revision())
        try:
            if embedder:
                self._embed(embedder, progress, after or _EPOCH)
        except ModelError as error:
            return f"{error} Ranking goes on with words alone."
        self._save_features()
        return None

    def _save_features(self) -> None:
        snapshot = self.take(self._store.interests.named().settings.window)
        with self._lock:
            # Unless the model has been changed since.
            file = self._file if snapshot.candidates is self._candidates else None
        if file:
            file.update(snapshot.candidates.extracted(embedded=snapshot.model is not None))

    def _embed(self, embedder: Embedder, progress: Progress, after: datetime) -> None:
        if not embedder.is_loaded:
            embedder.load(partial(progress, "Downloading the language model"))
            self._batches_embedded += 1
        ids = self._unembedded(after)
        for start in range(0, len(ids), EMBEDDED_AT_ONCE):

            def report(done: int, _: int, start: int = start) -> None:
                progress("Reading articles for their meaning", start + done, len(ids))

            batch = ids[start : start + EMBEDDED_AT_ONCE]
            embedder.embed(self._store.articles.contents(batch), report)
            self._batches_embedded += 1

    def _unembedded(self, after: datetime) -> list[int]:
        ids: dict[int, None] = {}
        for interest in self._store.interests.all():
            snapshot = self.take(interest.settings.window)
            candidates, labels = snapshot.candidates, self._store.labels.of(interest.id)
            wanted = candidates.within(snapshot.window) | candidates.within(snapshot.previous)
            wanted |= np.isin(candidates.ids, [label.article for label in labels])
            wanted |= candidates.seconds > after.timestamp()
            ids |= dict.fromkeys(candidates.ids[wanted & ~candidates.features.embedded].tolist())
        return list(ids)

    def _embedder(self, revision: Revision) -> Embedder | None:
        if revision.model is None:
            return None
        if revision.model_version not in self._embedders:
            self._embedders[revision.model_version] = Embedder(revision.model)
        return self._embedders[revision.model_version]

    def _load(self, embedder: Embedder | None, ids: Sequence[int]) -> Features:
        """Return the features of a few articles, which are embedded now if that is quick."""
        documents = self._store.articles.documents(ids)
        if embedder and embedder.is_loaded:
            # The embedder remembers a failure, and the next call of ``embed`` reports it.
            with suppress(ModelError):
                return extract(documents, embedder.embed)
        return extract(documents, embedder.cached if embedder else None)

    def _read(self, revision: Revision, after: datetime, until: datetime | None) -> Candidates:
        """Return a period's candidates, reusing the features of the last current ones."""
        last, embedder = self._candidates, self._embedder(revision)
        spare: Extracted | None
        if last and self._revision and revision.model_version == self._revision.model_version:
            if (revision, after, until) == (self._revision, last.after, None) and self._current:
                return last
            spare = last.extracted(embedded=bool(embedder and embedder.is_loaded))
        else:
            path = self._store.database.path.with_suffix(".features")
            self._candidates, self._file = None, FeatureFile(path, revision.model_version)
            spare = self._file.read()
        read = partial(extract, embed=embedder.cached if embedder else None)
        candidates = Candidates.load(self._store.articles, after, until, read, spare)
        self._revision = revision
        if until is None:
            self._candidates = candidates
        return candidates


def _period(
    window: Window | None, previous: Window | None, current: bool
) -> tuple[datetime, datetime | None]:
    """Return the span of the candidates. The current window's has no end."""
    if window is None:
        return _EPOCH, None if current else _EPOCH
    after = (previous or window).after
    return (min(after, window.until - OFFERED), None) if current else (after, window.until)
