"""Following a change of interest: positives lose weight when stories like them are passed by.

Fading by time takes months to notice a dropped topic, and until then its many ticks keep a new
topic from being shown. Fading faster would starve a topic that merely has no news.
"""

import numpy as np

from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.tuning import TUNED

# A topic is being dropped once it is liked at less than this share of the reader's usual rate.
DROPPED_BELOW = 0.5
# The share of its weight that a row always keeps, so that a topic can come back.
LEAST_LEFT = 0.02


def weight_factors(
    topics: Rows,
    liked: Mask,
    skipped: Mask,
    ages: Floats,
    missed_per_halving: float = TUNED.missed_per_halving,
) -> Floats:
    """Return the share of its weight that each row keeps. ``ages`` are in whole windows.

    A row that was ``liked`` (ticked, opened or answered yes) is compared with later rows. Similar
    ones that were ``skipped`` count against it, in proportion to how often the reader likes any
    story, and similar ones that were liked count for it. The worst recent run decides (a CUSUM).
    """
    own, shown = np.flatnonzero(liked), np.flatnonzero(liked | skipped)
    likeness = np.maximum(topics[own].dots(topics[shown]), 0) * (ages[shown] < ages[own, None])
    missed = liked[shown].mean() - liked[shown] / DROPPED_BELOW
    since = ages[shown, None] <= np.unique(ages[shown])
    most = ((likeness * missed) @ since).max(axis=1, initial=0)
    left = np.ones(len(liked))
    left[own] = np.maximum(0.5 ** (most / missed_per_halving), LEAST_LEFT)
    return left
