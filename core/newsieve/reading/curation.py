"""Choosing an edition's stories: a few of each interest's new picks, varied, and never twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from newsieve.reading.reasons import reasons
from newsieve.store.editions import Edition, Placed, Reason
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.pu.rows import Mask
    from newsieve.ranking.ranking import Ranking

# Of each interest's picks, this many of the best compete for its places.
CONTENDERS = 200
# A story keeps all of its score up to the first cosine with a chosen story, which is usual within
# a subject, and next to none from the second. Both were read off a week of real feeds.
SIMILARITIES, SHARES_KEPT = (0.3, 0.75), (1.0, 0.05)
# It keeps this share for each story that its feed has already.
FEED_DISCOUNT = 0.85
# What a rule always shows may be under the cut, and still has to have a place in the order.
LEAST_SCORE = 0.01


def within(ranking: Ranking, edition: Edition) -> Mask:
    """Return the articles that an edition may draw on."""
    candidates = ranking.candidates
    recent = candidates.seconds > edition.after.timestamp()
    return ranking.offered & recent & (candidates.ids >= edition.first_article)


def spare_picks(
    store: Store, rankings: Sequence[Ranking], edition: Edition
) -> Iterator[tuple[Ranking, Mask]]:
    """Yield each ranking with its picks that are unread, unticked, and in no edition so far."""
    labels, after = store.labels, edition.after
    used = [*store.editions.shown(), *labels.read_since(after), *labels.ticked_since(after)]
    for ranking in rankings:
        if ranking.fit:
            unused = ~np.isin(ranking.candidates.stories, used)
            yield ranking, ranking.picked & within(ranking, edition) & unused


def choose(store: Store, rankings: Sequence[Ranking], edition: Edition, size: int) -> list[Placed]:
    """Return stories that the interests took turns at, so that a busy one drowns no quiet one."""
    chosen: dict[int, Placed] = {}
    feeds: Counter[int] = Counter()
    turns = [_varied(*each, chosen, feeds) for each in spare_picks(store, rankings, edition)]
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


def _varied(
    ranking: Ranking, spare: Mask, chosen: dict[int, Placed], feeds: Counter[int]
) -> Iterator[Placed]:
    """Yield the best pick again and again, discounted for being like any ``chosen`` by then."""
    candidates, rows = ranking.candidates, ranking.best_first(spare)[:CONTENDERS]
    if ranking.fit is None or not len(rows):
        return
    points = ranking.fit.samples_of(candidates.ids[rows]).rows.unit()
    similarity, stories = points.dots(points), candidates.stories[rows]
    scores = ranking.scores[rows].clip(LEAST_SCORE)
    while not (taken := np.isin(stories, list(chosen))).all():
        novelty = np.interp(similarity[taken].max(axis=0, initial=0), SIMILARITIES, SHARES_KEPT)
        repeats = np.array([feeds[feed] for feed in candidates.feeds[rows].tolist()])
        value = scores * novelty * FEED_DISCOUNT**repeats
        row = rows[np.where(taken, -np.inf, value).argmax()]
        feeds[int(candidates.feeds[row])] += 1
        article, story = int(candidates.ids[row]), int(candidates.stories[row])
        yield Placed(article, story, ranking.interest.id, 0)
