"""Choosing an edition's stories: a few of each interest's new picks, varied, and never twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from newsieve.selection.reasons import reasons
from newsieve.store.editions import Edition, Placed, Reason
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.learning.pu.rows import Floats, Indices, Mask
    from newsieve.selection.ranking import Ranking

# Of each interest's picks, this many of the best compete for its places.
CONTENDERS = 200
# A story keeps all of its score up to the first cosine with a chosen story, which is usual within
# a subject, and next to none from the second. Both were read off a week of real feeds.
SIMILARITIES, SHARES_KEPT = (0.3, 0.75), (1.0, 0.05)
# It keeps this share for each story that its feed has already.
FEED_DISCOUNT = 0.85
# What a rule always shows may be under the cut, and still has to have a place in the order.
LEAST_SCORE = 0.01
# Between these cosines in words and meaning, a story turns from related news into a repeat of one
# that was seen. They were read off four mornings of the same week, as was the score that is sure.
SAME_EVENT = (0.4, 0.52)
MOST_SEEN = 1000
SURE_SCORE, SURE_SHARE_OF_BEST = 1.2, 0.35


def within(ranking: Ranking, edition: Edition) -> Mask:
    """Return the articles that an edition may draw on."""
    candidates = ranking.candidates
    recent = candidates.seconds > edition.after.timestamp()
    return ranking.offered & recent & (candidates.ids >= edition.first_article)


def spare_picks(
    store: Store, rankings: Sequence[Ranking], edition: Edition
) -> Iterator[tuple[Ranking, Mask, Mask]]:
    """Yield each ranking with the picks that an edition may take, and what the reader has seen.

    A story has been seen if it is read, is ticked, or has been in an edition.
    """
    labels, after = store.labels, edition.after
    stories = [*store.editions.shown(), *labels.read_since(after), *labels.ticked_since(after)]
    for ranking in rankings:
        if ranking.fit:
            seen = np.isin(ranking.candidates.stories, stories)
            yield ranking, ranking.picked & within(ranking, edition) & ~seen, seen


def choose(
    store: Store, rankings: Sequence[Ranking], edition: Edition, size: int, *, strict: bool
) -> list[Placed]:
    """Return stories that the interests took turns at, so that a busy one drowns no quiet one.

    A ``strict`` choice is short rather than padded with doubtful picks, old news and repeats.
    """
    chosen: dict[int, Placed] = {}
    feeds: Counter[int] = Counter()
    turns = [
        _varied(ranking, *_contenders(ranking, spare, seen, strict), chosen, feeds, strict)
        for ranking, spare, seen in spare_picks(store, rankings, edition)
    ]
    while turns and len(chosen) < size:
        turn = turns.pop(0)
        if placed := next(turn, None):
            chosen[placed.story] = placed
            turns.append(turn)
    why: dict[int, Reason] = {}
    for ranking in rankings:
        own = [each.article for each in chosen.values() if each.interest == ranking.interest.id]
        why |= reasons(store, ranking, own)
    return [each._replace(reason=why.get(each.article, Reason())) for each in chosen.values()]


def _contenders(ranking: Ranking, spare: Mask, seen: Mask, strict: bool) -> tuple[Indices, Floats]:
    """Return the best spare picks, with their scores discounted for repeating what was seen."""
    ids, rows = ranking.candidates.ids, ranking.best_first(spare)[:CONTENDERS]
    scores = ranking.scores[rows].clip(LEAST_SCORE)
    if ranking.fit is None or not len(rows):
        return rows, scores
    earlier = np.flatnonzero(seen)[np.argsort(-ranking.scores[seen])[:MOST_SEEN]]
    new, old = (ranking.fit.samples_of(ids[each]).without_topics() for each in (rows, earlier))
    bar = min(SURE_SCORE, SURE_SHARE_OF_BEST * scores[0]) if strict else 0
    scores *= np.interp(new.dots(old).max(axis=1, initial=0), SAME_EVENT, (1, SHARES_KEPT[1]))
    is_sure = (scores >= bar) | [bool(ranking.rule_for(row, "always")) for row in rows]
    return rows[is_sure], scores[is_sure]


def _varied(
    ranking: Ranking,
    rows: Indices,
    scores: Floats,
    chosen: dict[int, Placed],
    feeds: Counter[int],
    strict: bool,
) -> Iterator[Placed]:
    """Yield the best row again and again, discounted for being like any ``chosen`` by then."""
    candidates = ranking.candidates
    if ranking.fit is None or not len(rows):
        return
    samples = ranking.fit.samples_of(candidates.ids[rows])
    points, own = samples.rows.unit(), samples.without_topics()
    similarity, stories = points.dots(points), candidates.stories[rows]
    same_event = (own.dots(own) >= SAME_EVENT[1]) & strict
    while True:
        taken = np.isin(stories, list(chosen))
        if (told := taken | same_event[taken].any(axis=0)).all():
            return
        novelty = np.interp(similarity[taken].max(axis=0, initial=0), SIMILARITIES, SHARES_KEPT)
        repeats = np.array([feeds[feed] for feed in candidates.feeds[rows].tolist()])
        value = scores * novelty * FEED_DISCOUNT**repeats
        row = rows[np.where(told, -np.inf, value).argmax()]
        feeds[int(candidates.feeds[row])] += 1
        article, story = int(candidates.ids[row]), int(candidates.stories[row])
        yield Placed(article, story, ranking.interest.id, 0)
