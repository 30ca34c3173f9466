"""The topics among an interest's ticks, so that the reader can retire one."""

from dataclasses import dataclass

import numpy as np

from newsieve.selection.ranking import Ranking
from newsieve.store.articles import Article
from newsieve.store.store import Store
from newsieve.text.keywords import Keywords

COMPARED_WITH = 1000


@dataclass(frozen=True)
class TickTopic:
    words: tuple[str, ...]
    articles: tuple[Article, ...]


def tick_topics(store: Store, ranking: Ranking) -> list[TickTopic]:
    """Group the ticks that still count, in the model's own space, the largest group first."""
    if ranking.fit is None:
        return []
    training = ranking.fit.training
    ticks, others = training.ids[training.ticked], training.ids[~training.ticked][-COMPARED_WITH:]
    numbers = ranking.fit.lelc.subjects_
    groups = [tuple(store.articles.get(ticks[numbers == n]).values()) for n in np.unique(numbers)]
    groups.sort(key=len, reverse=True)
    texts = [[article.document.prose for article in group] for group in groups]
    names = Keywords().of(texts, background=store.articles.texts(others.tolist()))
    return [TickTopic(*pair) for pair in zip(names, groups, strict=True)]
