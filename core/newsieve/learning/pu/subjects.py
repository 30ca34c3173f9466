"""Telling apart the subjects among some stories, such as an interest's ticks."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Indices, Mask

COMPARED_WITH = 1000
# Wanted stories are one subject unless more than this share of U lies between them.
SUBJECT_WIDTH = 0.25


def group_by_subject(problem: Problem, which: Mask, closer_share: float) -> Indices:
    """Return the subject of each of some rows, numbered from 0.

    Two groups are one subject if, on average, at most ``closer_share`` of the news is closer to a
    story of one than the stories of the other are. That is the same measure in every language.
    """
    stories, news = problem.topics[which], problem.topics[problem.unlabeled]
    if len(stories) < 2 or not len(news):
        return np.zeros(len(stories), np.intp)
    beside = np.sort(stories.dots(news[news.draw(COMPARED_WITH, np.random.default_rng(0))]), axis=1)
    farther = np.array(
        [np.searchsorted(*pair) for pair in zip(beside, stories.dots(stories), strict=True)]
    )
    distances = squareform(1 - (farther + farther.T) / 2 / beside.shape[1], checks=False)
    return np.asarray(fcluster(linkage(distances, "average"), closer_share, "distance") - 1)
