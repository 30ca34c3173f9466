"""Takes snapshots of the store and keeps the latest, so that a click only has to fit and score."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from newsieve.base.progress import Progress
from newsieve.errors import ModelError
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.embedding.model_files import model_version
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.ranking.batches import BATCH
from newsieve.learning.ranking.candidates import Candidates
from newsieve.learning.ranking.feature_file import FeatureFile
from newsieve.learning.ranking.placement import Placer
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.windows import Window, window_pair
from newsieve.store.store import Store

# Picks are drawn from this far back, so that a late item or a week away loses nothing.
OFFERED = timedelta(days=14)
SNAPSHOTS_KEPT = 3
_EPOCH = datetime.fromtimestamp(0, UTC)


class Revision(NamedTuple):
    """All that a snapshot depends on, but for its windows.

    ``updates`` counts the batches that have been embedded and the spaces that have been refitted.
    """

    articles: str
    model: str | None
    model_version: str
    updates: int


class _ModelState:
    """All that is held for one language model, or for none. It goes when another is chosen."""

    def __init__(self, store: Store, revision: Revision) -> None:
        self.version = revision.model_version
        self.embedder = Embedder(revision.model) if revision.model else None
        self.file = FeatureFile(store.database.path.with_suffix(".features"), self.version)
        self.features = self.file.read()
        self.placers: LRUCache[timedelta, Placer] = LRUCache(SNAPSHOTS_KEPT)


class Snapshots:
    """Threads may share one. It owns the embedder of the model that the reader has chosen."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._updates = 0
        self._maintained: Revision | None = None
        self._revision: Revision | None = None
        self._state: _ModelState | None = None
        self._kept: LRUCache[timedelta | None, Snapshot] = LRUCache(SNAPSHOTS_KEPT + 1)

    def revision(self) -> Revision:
        model = self._store.preferences().model
        version = model_version(model) if model else ""
        return Revision(self._store.articles.revision(), model, version, self._updates)

    def take(self, length: timedelta, steps_back: int = 0) -> Snapshot:
        """Return the snapshot of the current window or an earlier one. It embeds nothing."""
        with self._lock:
            state = self._current()
            windows = window_pair(self._store.articles, length, steps_back)
            # One snapshot is kept for each length, and one of any earlier window.
            kept = self._kept.get(key := None if steps_back else length)
            if kept is None or (kept.window, kept.previous) != windows:
                period = _period(*windows, not steps_back)
                read = partial(self._read, state.embedder)
                candidates = Candidates.load(self._store.articles, period, state.features, read)
                placer = Placer()
                if not steps_back:
                    state.features = candidates.features
                    placer = state.placers.setdefault(length, placer)
                load = lru_cache(partial(read, embedding=True))
                model = state.embedder.model if state.embedder else None
                self._kept[key] = Snapshot(candidates, *windows, model, load, placer)
            return self._kept[key]

    def embed(self, progress: Progress, after: datetime | None = None) -> str | None:
        """Embed the candidates, newest first. Return why not, if the model cannot be had.

        Those from before ``after`` are left for later, unless a fit learns from them.
        """
        state = self._current()
        try:
            if state.embedder:
                self._embed(state, state.embedder, progress, after or _EPOCH)
        except ModelError as error:
            return f"{error} Ranking goes on with words alone."
        return None

    def maintain(self, progress: Progress) -> None:
        """Do what no click should wait for: refit the large spaces, and save the features."""
        if (revision := self.revision()) == self._maintained:
            return
        for snapshot in self._take_each_length():
            if snapshot.placer.refit(snapshot.candidates, snapshot.span, progress):
                self._updates += 1
        state = self._current()
        state.file.update(state.features)
        self._maintained = revision

    def _embed(
        self, state: _ModelState, embedder: Embedder, progress: Progress, after: datetime
    ) -> None:
        if not embedder.is_loaded:
            embedder.load(partial(progress, "Downloading the language model"))
            self._updates += 1
        waiting = list(self._unembedded(after).items())
        for start in range(0, len(waiting), BATCH):

            def report(done: int, _: int, start: int = start) -> None:
                progress("Reading articles for their meaning", start + done, len(waiting))

            ids, checksums = zip(*waiting[start : start + BATCH], strict=True)
            embedder.embed(self._store.articles.contents(ids), report)
            with self._lock:
                state.features = state.features.without(np.array(checksums))
                self._updates += 1

    def _unembedded(self, after: datetime) -> dict[int, int]:
        """Return the articles that are to be embedded now, each with its checksum."""
        waiting: dict[int, int] = {}
        interests = self._store.interests.all()
        labelled = [label.article for x in interests for label in self._store.labels.of(x.id)]
        for snapshot in self._take_each_length():
            candidates = snapshot.candidates
            wanted = candidates.within(snapshot.span) | (candidates.seconds > after.timestamp())
            wanted |= np.isin(candidates.ids, labelled)
            rows = wanted & ~candidates.embedded
            waiting |= zip(candidates.ids[rows].tolist(), candidates.checksums[rows], strict=True)
        return waiting

    def _take_each_length(self) -> list[Snapshot]:
        """Return the current snapshot for each length of window that an interest has."""
        return list(map(self.take, {each.settings.window for each in self._store.interests.all()}))

    def _current(self) -> _ModelState:
        """Drop whatever the store has outdated, and return the state of the chosen model."""
        with self._lock:
            if (revision := self.revision()) != self._revision:
                self._revision = revision
                self._kept.clear()
            if self._state is None or self._state.version != revision.model_version:
                self._state = _ModelState(self._store, revision)
            return self._state

    def _read(
        self, embedder: Embedder | None, ids: Sequence[int], embedding: bool = False
    ) -> Features:
        """Return some articles' features. With ``embedding``, a loaded model fills any gaps."""
        documents = self._store.articles.documents(ids)
        if embedding and embedder and embedder.is_loaded:
            # The embedder remembers a failure, and the next call of ``embed`` reports it.
            with suppress(ModelError):
                return extract(documents, embedder.embed)
        return extract(documents, embedder.cached if embedder else None)


def _period(
    window: Window | None, previous: Window | None, current: bool
) -> tuple[datetime, datetime | None]:
    """Return the span of the candidates. The current window's has no end."""
    if window is None:
        return _EPOCH, None if current else _EPOCH
    after = (previous or window).after
    return (min(after, window.until - OFFERED), None) if current else (after, window.until)
