"""Why the model that ranks scored an article highly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from newsieve.features.words import Words, split_words, terms_of
from newsieve.pu.rows import Rows
from newsieve.ranking.filter import InterestFilter
from newsieve.ranking.fit import Fit
from newsieve.store.articles import Article
from newsieve.store.store import Store

WORDS_SHOWN = 4


@dataclass(frozen=True)
class Reason:
    """The tick that an article most resembles, and the words that raised its score."""

    like: Article
    words: tuple[str, ...]


def reasons(store: Store, fit: Fit, articles: Sequence[Article]) -> dict[int, Reason]:
    """Return the reason for each article, by its id."""
    if not articles:
        return {}
    rows = fit.rows_of([article.id for article in articles])
    closest = fit.lelc.similarity_to_ticks(rows).argmax(axis=1)
    likes = fit.training.ids[fit.training.ticked][closest].tolist()
    ticks = store.articles.get(likes)
    weights = word_weights(fit.model, rows, [article.document.content for article in articles])
    return {
        article.id: Reason(ticks[like], tuple(words)[:WORDS_SHOWN])
        for article, like, words in zip(articles, likes, weights, strict=True)
        if like in ticks
    }


def word_weights(model: InterestFilter, rows: Rows, texts: Sequence[str]) -> list[dict[str, float]]:
    """Return the words that raised each text's score, the weightiest first.

    A weight is exactly what the word's column, and its share of its stem's, added. The rest of the
    score is the intercept and what the text's topics added.
    """
    block, matrix = model.space_.vectorizer.blocks[Words.name], rows.unit().sparse
    assert isinstance(block, Words)
    products, found = matrix.data * model.lelc_.coef_[matrix.indices], []
    for text, (start, end) in zip(texts, pairwise(matrix.indptr), strict=True):
        added = dict(zip(matrix.indices[start:end], products[start:end], strict=True))
        words = list(dict.fromkeys(split_words(text)))
        columns = block.columns(terms_of(words))
        sharers = Counter(columns.flat)
        weights = [float(sum(added.get(c, 0) / sharers[c] for c in pair)) for pair in columns]
        ranked = sorted(zip(words, weights, strict=True), key=lambda pair: -pair[1])
        found.append({word: weight for word, weight in ranked if weight > 0})
    return found
