"""The base map: a layout of the newest stories, which ticks and settings leave alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.inspection.map.layout import FEWEST_STORIES, Layout, Regions
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.ranking.candidates import one_per_story
from newsieve.selection.ranking import Ranking
from newsieve.store.store import Store
from newsieve.text.keywords import Keywords

NEWEST, NAMED_FROM = 3000, 1000
# A base map is made again once it knew less than this share of the newest stories.
STILL_FITS = 0.5
EMBEDDED_ENOUGH = 0.95
STORIES_PER_TOPIC, MOST_TOPICS, DETAILS_PER_TOPIC = 30, 16, 4


@dataclass(frozen=True, eq=False)
class BaseMap:
    """A layout and its regions, of which the ``details`` are finer than the ``topics``.

    It knows its articles by ``checksums``, since a restored store may use the same ids for others.
    It can place only embeddings of its own ``meaning``: a model and a width.
    """

    layout: Layout
    topics: Regions
    details: Regions
    checksums: NDArray[np.int64]
    meaning: tuple[str | None, int]
    embedded: bool


def base_map(store: Store, ranking: Ranking, old: BaseMap | None) -> BaseMap | None:
    """Return the ``old`` map while it fits, and otherwise a new one if there are enough stories."""
    candidates, snapshot = ranking.candidates, ranking.snapshot
    rows = one_per_story(candidates, np.flatnonzero(ranking.offered))[:NEWEST]
    if len(rows) < FEWEST_STORIES:
        return None
    checksums = candidates.checksums[rows]
    width = max(x.blocks[Meaning.name].shape[1] for x in candidates.features.batches)
    meaning = snapshot.model, width
    embedded = bool(candidates.embedded[rows].mean() >= EMBEDDED_ENOUGH)
    # A map by meaning outlasts the wait for new embeddings.
    is_alike = old and old.meaning == meaning and old.embedded >= embedded
    if old and is_alike and np.isin(checksums, old.checksums).mean() >= STILL_FITS:
        return old
    layout = Layout.of(candidates.features[rows])
    named = rows[:: (len(rows) - 1) // NAMED_FROM + 1]
    positions = layout.transform(candidates.features[named])
    texts = store.articles.texts(candidates.ids[named].tolist())
    count = int(np.clip(len(texts) // STORIES_PER_TOPIC, 2, MOST_TOPICS))
    keywords = snapshot.derive(Keywords, Keywords)
    topics, details = (
        Regions.of(positions, texts, count * parts, keywords) for parts in (1, DETAILS_PER_TOPIC)
    )
    return BaseMap(layout, topics, details, checksums, meaning, embedded)
