"""Why the model that ranks scored an article highly."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from math import inf
from typing import TYPE_CHECKING, Literal

from newsieve.store.editions import Reason
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.learning.pu.rows import Floats
    from newsieve.learning.pu.samples import Samples
    from newsieve.learning.ranking.filter import InterestFilter
    from newsieve.learning.ranking.fit import Fit
    from newsieve.selection.ranking import Ranking

WORDS_SHOWN = 4
# A word is named only if it added this share of what the weightiest one did.
WORD_COUNTED = 0.25
# A source is named once it has added this much to a score, and has had this many ticks.
SOURCE_COUNTED, OFTEN = 0.5, 3


def reasons(store: Store, ranking: Ranking, articles: Sequence[int]) -> dict[int, Reason]:
    """Return the reason of each of the articles that is a pick."""
    rows = zip(articles, ranking.candidates.rows_of(articles).tolist(), strict=True)
    picks = {article: row for article, row in rows if row >= 0 and ranking.picked[row]}
    found = {
        article: Reason(by_rule=bool(ranking.always[row]), score=float(ranking.scores[row]))
        for article, row in picks.items()
    }
    earned, fit = [a for a, row in picks.items() if ranking.scores[row] > 0], ranking.fit
    if fit is None or not earned:
        return found
    samples = fit.samples_of(earned)
    likes = closest_wanted(fit, earned, samples)
    raising = telling_words(fit, samples, store.articles.texts(earned))
    sources = _sources_that_counted(fit, samples)
    for article, like, words, source in zip(earned, likes, raising, sources, strict=True):
        found[article] = found[article]._replace(like=like, words=words, source=source)
    return found


def closest_wanted(fit: Fit, articles: Sequence[int], samples: Samples) -> list[int]:
    """Return for each article the closest other one that was ticked or given a yes."""
    wanted = fit.training.ids[fit.training.ticked | (fit.training.overrides > 0)]
    likeness = samples.rows.unit().dots(fit.samples_of(wanted).rows.unit())
    likeness[(wanted[:, None] == articles).T] = -inf
    return [int(wanted[each]) for each in likeness.argmax(axis=1)]


def telling_words(fit: Fit, samples: Samples, texts: Sequence[str]) -> list[tuple[str, ...]]:
    """Return the few words that raised each text's score most, and mean something alone."""
    from newsieve.text.keywords import is_telling

    found, coef = [], fit.lelc.classifier_.coef
    for text, weights in zip(texts, word_weights(fit.model, coef, samples, texts), strict=True):
        least = WORD_COUNTED * max(weights.values(), default=0)
        words = (x for x, weight in weights.items() if weight > 0 and weight >= least)
        found.append(tuple(islice((x for x in words if is_telling(x, text)), WORDS_SHOWN)))
    return found


def word_weights(
    model: InterestFilter, coef: Floats, samples: Samples, texts: Sequence[str]
) -> list[dict[str, float]]:
    """Return what each word of each text adds under some coefficients, the weightiest first.

    A weight is what the word's column, and its share of its stem's, add. The rest of a score
    comes from the text's meaning, its topics and its source.
    """
    from newsieve.learning.features.words import split_words, terms_of

    matrix, found = samples.rows.sparse, []
    for text, (start, end) in zip(texts, pairwise(matrix.indptr), strict=True):
        held = matrix.indices[start:end]
        added = dict(zip(held, matrix.data[start:end] * coef[held], strict=True))
        words = list(dict.fromkeys(split_words(text)))
        columns = model.space_.words.columns(terms_of(words))
        sharers = Counter(columns.flat)
        weights = [float(sum(added.get(c, 0) / sharers[c] for c in pair)) for pair in columns]
        found.append(dict(sorted(zip(words, weights, strict=True), key=lambda pair: -pair[1])))
    return found


def _sources_that_counted(fit: Fit, samples: Samples) -> list[Literal["feed", "site"] | None]:
    odds = fit.lelc.classifier_.sources
    if odds is None or not odds.codes:
        return [None] * len(samples)
    ticked = fit.samples_of(fit.training.ids[fit.training.ticked]).sources
    ticks = (samples.sources[:, None] == ticked).sum(axis=1)
    worth = odds.evidence(samples.sources) * (ticks >= OFTEN)
    counted = (odds.bonus(samples.sources) >= SOURCE_COUNTED)[:, None] & (worth > 0)
    return ["feed" if feed else "site" if site else None for feed, site, *_ in counted]
