"""Following a change of interest: positives lose weight when stories like them are passed by.

Fading by time takes months to notice a dropped topic, and until then its many ticks keep a new
topic from being shown. Fading faster would starve a topic that merely has no news.
"""

import numpy as np

from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.tuning import TUNED

# A topic is being dropped once it is taken up at less than this share of the reader's usual rate.
DROPPED_BELOW = 0.5
# The share of its weight that a row always keeps, so that a topic can come back.
LEAST_LEFT = 0.02


def weights_left(
    topics: Rows,
    taken: Mask,
    passed: Mask,
    ages: Floats,
    missed_per_halving: float = TUNED.missed_per_halving,
) -> Floats:
    """Return the share of its weight that each row keeps. ``ages`` are in whole windows.

    A row that was ``taken`` (ticked, opened or answered yes) is compared with later rows. Similar
    ones that were ``passed`` count against it, in proportion to how often the reader takes any
    story, and similar ones that were taken count for it. The worst recent run decides (a CUSUM).
    """
    own, shown = np.flatnonzero(taken), np.flatnonzero(taken | passed)
    likeness = np.maximum(topics[own].dots(topics[shown]), 0) * (ages[shown] < ages[own, None])
    missed = taken[shown].mean() - taken[shown] / DROPPED_BELOW
    since = ages[shown, None] <= np.unique(ages[shown])
    most = ((likeness * missed) @ since).max(axis=1, initial=0)
    left = np.ones(len(taken))
    left[own] = np.maximum(0.5 ** (most / missed_per_halving), LEAST_LEFT)
    return left
