"""The micro-clusters whose label would teach most."""

import numpy as np

from newsieve.learning.pu.kmeans import cosine_kmeans, mean_weights
from newsieve.learning.pu.rows import Floats, Indices, Mask, Rows
from newsieve.learning.pu.tuning import Tuning

# In a small window, no more than this share of the stories is near enough to ask about.
MOST_OF_WINDOW = 0.2


def choose_questions(
    topics: Rows, scores: Floats, known: Mask, count: int, tuning: Tuning
) -> list[Indices]:
    """Return up to ``count`` clusters of the best rows that are not ``known``, the best first.

    A good question is about many stories that belong together and score well, and that lie far
    from all that is known or already asked. Each has its most typical rows first.
    """
    unknown = np.flatnonzero(~known)
    size = min(tuning.question_pool, int(MOST_OF_WINDOW * len(unknown)))
    pool = unknown[np.argsort(-scores[unknown], kind="stable")[:size]]
    if not size:
        return []
    labels = cosine_kmeans(topics[pool], -(-size // tuning.question_size), np.random.default_rng(0))
    means = topics[pool].mixed(mean_weights(labels))
    centres = means.unit()
    total = np.bincount(labels, np.maximum(scores[pool], 1))
    worth = means.lengths() * total / np.sqrt(np.bincount(labels))
    nearness = centres.nearest(topics[known])[1]
    questions = []
    for _ in range(min(count, len(worth))):
        best = int(np.argmax(worth * np.maximum(1 - nearness, 1e-3)))
        members, centre = pool[labels == best], centres[best : best + 1]
        questions.append(members[np.argsort(-topics[members].dots(centre)[:, 0], kind="stable")])
        worth[best], nearness = -1, np.maximum(nearness, centres.dots(centre)[:, 0])
    return questions
