"""Telling apart the subjects among an interest's ticks."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from newsieve.learning.pu.rows import Indices, Rows

COMPARED_WITH = 1000


def group_ticks(ticks: Rows, news: Rows, closer_share: float) -> Indices:
    """Return each tick's subject, numbered from 0.

    Two groups are one subject if, on average, at most ``closer_share`` of the news is closer to a
    tick of one than the ticks of the other are. That is the same measure in every language.
    """
    if len(ticks) < 2 or not len(news):
        return np.zeros(len(ticks), np.intp)
    beside = np.sort(ticks.dots(news[:: len(news) // COMPARED_WITH + 1]), axis=1)
    farther = np.array(
        [np.searchsorted(*pair) for pair in zip(beside, ticks.dots(ticks), strict=True)]
    )
    distances = squareform(1 - (farther + farther.T) / 2 / beside.shape[1], checks=False)
    return np.asarray(fcluster(linkage(distances, "average"), closer_share, "distance") - 1)
