"""Showing the reader what the ticks would not: a first spread of topics, and exploration."""

import numpy as np

from newsieve.learning.features.space import Vectorizer
from newsieve.learning.pu.kmeans import cosine_kmeans, mean_weights
from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.ranking.candidates import Candidates, one_per_story
from newsieve.selection.ranking import Ranking

TOPICS = 30
MOST_SPREAD = 3000


def spread(ranking: Ranking, shown: Mask) -> Indices:
    """Order the newest stories so that each topic appears once before any appears twice."""
    candidates = ranking.candidates
    varied = ranking.snapshot.derive(spread, lambda: _by_topic(candidates))
    return one_per_story(candidates, np.r_[varied[shown[varied]], np.flatnonzero(shown)])


def exploration(ranking: Ranking, below: Mask) -> Indices:
    """Return a few of the current window's stories from below the cut, each from another cluster.

    The draw follows the articles' checksums, so it holds still while the reader ticks.
    """
    candidates, slots = ranking.candidates, ranking.interest.settings.exploration
    rows = np.flatnonzero(below & candidates.within(ranking.window))
    if ranking.fit is None or not slots or not len(rows):
        return rows[:0]
    drawn = one_per_story(candidates, rows[np.argsort(candidates.checksums[rows])[: 4 * slots]])
    clusters = ranking.fit.lelc.nearest_cluster(ranking.fit.samples_of(candidates.ids[drawn]))
    return drawn[np.sort(np.unique(clusters, return_index=True)[1])][:slots]


def _by_topic(candidates: Candidates) -> Indices:
    """Deal the rows out topic by topic, and the most typical of each first."""
    rows = one_per_story(candidates, np.arange(len(candidates)))[:MOST_SPREAD]
    if len(rows) <= TOPICS:
        return rows
    features = candidates.features[rows]
    points = Vectorizer.fit(features).transform(features).unit()
    topics = cosine_kmeans(points, TOPICS, np.random.default_rng(0))
    centres = points.mixed(mean_weights(topics)).unit()
    typical = points.dots(centres)[np.arange(len(rows)), topics]
    turn = np.zeros(len(rows), int)
    for topic in np.unique(topics):
        members = np.flatnonzero(topics == topic)
        turn[members[np.argsort(-typical[members])]] = np.arange(len(members))
    order = _most_different_first(centres.dots(centres), int(np.bincount(topics).argmax()))
    return rows[np.lexsort((np.argsort(order)[topics], turn))]


def _most_different_first(similarity: Floats, first: int) -> list[int]:
    order = [first]
    while len(order) < len(similarity):
        closest = similarity[order].max(axis=0)
        closest[order] = np.inf
        order.append(int(closest.argmin()))
    return order
