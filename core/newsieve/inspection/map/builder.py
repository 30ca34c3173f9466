"""The base map, which is built on a thread of its own and kept for as long as it fits."""

import threading
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from newsieve.base.jobs import Activity, spawn
from newsieve.inspection.map.layout import FEWEST_LANDMARKS, Layout, Regions
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.extraction import extract
from newsieve.learning.pu.rows import Floats
from newsieve.learning.ranking.candidates import scattered
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.snapshots import OFFERED
from newsieve.learning.ranking.windows import FEWEST_ARTICLES
from newsieve.sieve import Sieve
from newsieve.store.articles import Metadata

# Landmarks are drawn from this many of the newest articles, whatever the windows are.
NEWEST = 8000
MOST_LANDMARKS = 2000
# A base map is made again once it knew less than this share of the newest stories.
STILL_FITS = 0.5
EMBEDDED_ENOUGH = 0.95
LANDMARKS_PER_TOPIC = 30
MOST_TOPICS = 20
DETAILS_PER_TOPIC = 4

_END_OF_TIME = datetime(9000, 1, 1, tzinfo=UTC)
_STEPS = 3


@dataclass(frozen=True, eq=False)
class BaseMap:
    """A layout that ticks and settings leave alone. ``details`` are finer regions than ``topics``.

    It knows its articles by ``checksums``, since a restored store may use the same ids for others.
    """

    layout: Layout
    topics: Regions
    details: Regions
    checksums: NDArray[np.int64]
    embedding_model: str | None

    def positions_of(self, snapshot: Snapshot) -> Floats:
        """Return the position of each candidate."""
        return snapshot.derive(self, lambda: self.layout.transform(snapshot.candidates.features))


class MapBuilder:
    """Holds one base map. It reads the store for itself, so no ranking ever waits for it."""

    def __init__(self, sieve: Sieve) -> None:
        self.activity = Activity("Reading the articles", 0, _STEPS)
        self._sieve = sieve
        self._lock = threading.Lock()
        self._asked_for: object = None
        self._building: Future[BaseMap | None] | None = None
        self._latest: BaseMap | None = None

    @property
    def latest(self) -> BaseMap | None:
        """The last base map, unless it cannot lay out the embeddings of the model now chosen."""
        base, chosen = self._latest, self._sieve.preferences().model
        return base if base and base.embedding_model in (None, chosen) else None

    def build(self) -> Future[BaseMap | None]:
        """Start to build if the articles have changed. The result is None if they are too few."""
        revision = self._sieve.revision()
        with self._lock:
            building = self._building
            if building and building.done() and building.exception():
                # The failure is handed over once, and the next call tries again.
                self._building = None
            elif building is None or (building.done() and revision != self._asked_for):
                self._asked_for = revision
                building = self._building = spawn(self._build)
            return building

    def _build(self) -> BaseMap | None:
        # One thread leaves a core for the Read page, and makes t-SNE's sums repeatable.
        with threadpool_limits(1, "openmp"):
            self._latest = self._base_map()
        return self._latest

    def _base_map(self) -> BaseMap | None:
        self.activity = Activity("Reading the articles", 0, _STEPS)
        sieve, old = self._sieve, self.latest
        newest = sieve.store.articles.metadata_until(_END_OF_TIME, sieve.sources(), NEWEST)
        metadata = {each.story: each for each in _scored(newest)}.values()
        stories = np.array([each.id for each in metadata], np.int64)
        checksums = np.array([each.checksum for each in metadata], np.int64)
        if len(stories) < FEWEST_LANDMARKS:
            return None
        landmarks = stories[scattered(stories).argsort()[:MOST_LANDMARKS]]
        documents = sieve.store.articles.documents(landmarks.tolist())
        texts = [document.prose for document in documents]
        model = sieve.preferences().model
        batch = extract(documents, Embedder(model).cached if model else None)
        # Landmarks with and without embeddings would be set apart by that alone.
        if batch.embedded.mean() < EMBEDDED_ENOUGH:
            model, batch = None, extract(documents)
        if old and _still_fits(old, checksums, model):
            return old
        self.activity = Activity("Finding what belongs together", 1, _STEPS)
        layout = Layout.of(batch)
        self.activity = Activity("Naming the regions", 2, _STEPS)
        count = int(np.clip(len(texts) // LANDMARKS_PER_TOPIC, 2, MOST_TOPICS))
        topics, details = (
            Regions.of(layout.positions, texts, count * parts) for parts in (1, DETAILS_PER_TOPIC)
        )
        return BaseMap(layout, topics, details, checksums, model)


def _scored(newest: list[Metadata]) -> list[Metadata]:
    """Leave out the articles that are too old to be scored, and so are never embedded."""
    return [
        each
        for index, each in enumerate(newest)
        if index < 2 * FEWEST_ARTICLES or newest[0].seconds - each.seconds < OFFERED.total_seconds()
    ]


def _still_fits(old: BaseMap, checksums: NDArray[np.int64], ready: str | None) -> bool:
    """Return whether to keep a map. One by meaning outlasts the wait for new embeddings."""
    same_features = ready in (None, old.embedding_model)
    return same_features and bool(np.isin(checksums, old.checksums).mean() >= STILL_FITS)
