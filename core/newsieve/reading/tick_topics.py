"""The topics among an interest's ticks, so that the reader can retire one."""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from newsieve.ranking.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.text.keywords import Keywords

# Two groups of ticks are one topic if, on average, at most this share of the window is closer to
# a tick of one than the ticks of the other are. Set by reading groups of New York Times articles.
CLOSER_SHARE = 0.15
COMPARED_WITH = 1000


@dataclass(frozen=True)
class TickTopic:
    words: tuple[str, ...]
    articles: tuple[Article, ...]


def tick_topics(sieve: Sieve, ranking: Ranking) -> list[TickTopic]:
    """Group the ticks that still count, in the model's own space, the largest group first."""
    if ranking.fit is None:
        return []
    training = ranking.fit.training
    ticks, others = training.ids[training.ticked], training.ids[~training.ticked][-COMPARED_WITH:]
    rows = ranking.fit.rows_of(np.r_[ticks, others])
    among, beside = np.split(ranking.fit.lelc.similarity_to_ticks(rows), [len(ticks)])
    numbers = np.zeros(len(ticks), int)
    if len(ticks) > 1:
        closer = np.array([(beside[:, [i]] >= among[i]).sum(axis=0) for i in range(len(ticks))])
        distances = squareform((closer + closer.T) / 2 / max(len(others), 1), checks=False)
        numbers = fcluster(linkage(distances, "average"), CLOSER_SHARE, "distance")
    groups = [tuple(sieve.articles(ticks[numbers == n]).values()) for n in np.unique(numbers)]
    groups.sort(key=len, reverse=True)
    texts = [[article.document.content for article in group] for group in groups]
    names = Keywords().of(texts, background=sieve.store.articles.contents(others.tolist()))
    return [TickTopic(*pair) for pair in zip(names, groups, strict=True)]
