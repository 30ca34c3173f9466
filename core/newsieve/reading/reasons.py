"""Why the model that ranks scored an article highly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from newsieve.features.words import split_words, terms_of
from newsieve.pu.samples import Samples
from newsieve.ranking.filter import InterestFilter
from newsieve.ranking.fit import Fit
from newsieve.store.articles import Article
from newsieve.store.store import Store

WORDS_SHOWN = 4
# A source is named once it has added this much to a score, and has been ticked more than once.
SOURCE_COUNTED = 0.5


@dataclass(frozen=True)
class Reason:
    """The tick that an article most resembles, and the words and source that raised its score."""

    like: Article
    words: tuple[str, ...]
    source: Literal["feed", "site"] | None


def reasons(store: Store, fit: Fit, articles: Sequence[Article]) -> dict[int, Reason]:
    """Return the reason for each article, by its id."""
    if not articles:
        return {}
    samples = fit.samples_of([article.id for article in articles])
    closest = fit.lelc.similarity_to_ticks(samples).argmax(axis=1)
    likes = fit.training.ids[fit.training.ticked][closest].tolist()
    ticks = store.articles.get(likes)
    weights = word_weights(fit.model, samples, [article.document.prose for article in articles])
    sources = _sources_that_counted(fit, samples)
    return {
        article.id: Reason(ticks[like], tuple(words)[:WORDS_SHOWN], source)
        for article, like, words, source in zip(articles, likes, weights, sources, strict=True)
        if like in ticks
    }


def word_weights(
    model: InterestFilter, samples: Samples, texts: Sequence[str]
) -> list[dict[str, float]]:
    """Return the words that raised each text's score, the weightiest first.

    A weight is exactly what the word's column, and its share of its stem's, added. The rest of the
    score comes from the text's meaning, its topics and its source.
    """
    classifier, matrix, found = model.lelc_.classifier_, samples.rows.sparse, []
    coefs = classifier.coef[classifier.subject_of(samples)]
    for text, coef, (start, end) in zip(texts, coefs, pairwise(matrix.indptr), strict=True):
        held = matrix.indices[start:end]
        added = dict(zip(held, matrix.data[start:end] * coef[held], strict=True))
        words = list(dict.fromkeys(split_words(text)))
        columns = model.space_.words.columns(terms_of(words))
        sharers = Counter(columns.flat)
        weights = [float(sum(added.get(c, 0) / sharers[c] for c in pair)) for pair in columns]
        ranked = sorted(zip(words, weights, strict=True), key=lambda pair: -pair[1])
        found.append({word: weight for word, weight in ranked if weight > 0})
    return found


def _sources_that_counted(fit: Fit, samples: Samples) -> list[Literal["feed", "site"] | None]:
    odds = fit.lelc.classifier_.sources
    if odds is None or not odds.codes:
        return [None] * len(samples)
    worth = odds.evidence(samples.sources) * (odds.ticks(samples.sources) > 1)
    counted = (odds.bonus(samples.sources) >= SOURCE_COUNTED)[:, None] & (worth > 0)
    return ["feed" if feed else "site" if site else None for feed, site, *_ in counted]
