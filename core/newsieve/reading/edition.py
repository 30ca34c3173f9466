"""The morning edition: a few of all interests' new picks, chosen once, varied, and never twice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from newsieve.pu.rows import Mask
from newsieve.ranking.ranking import Ranking
from newsieve.reading.lists import ListItem, untouched
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition, Placed

# The first edition looks this far back. A later one takes what arrives late by up to as much.
REACH = timedelta(days=2)
# An edition lasts until the next calendar day, but no less than this,
SHORTEST_LIFE = timedelta(hours=4)
# and no longer than it takes the news to move on by this.
LONGEST_LIFE = timedelta(hours=20)

# Of each interest's picks, this many of the best compete for its places.
CONTENDERS = 200
# A story keeps all of its score up to the first cosine with a chosen story, which is usual within
# a subject, and next to none from the second. Both were read off a week of real feeds.
SIMILARITIES, SHARES_KEPT = (0.3, 0.75), (1.0, 0.05)
# It keeps this share for each story that its feed has already.
FEED_DISCOUNT = 0.85
# What a rule always shows may be under the cut, and still has to have a place in the order.
LEAST_SCORE = 0.01

# An edition waits while more than this share of the feeds or the newest articles is outstanding.
OUTSTANDING_SHARE = 0.1
LONG_UNCHECKED = timedelta(hours=6)


@dataclass(frozen=True)
class Contents:
    """An edition's stories, from among so many ``articles``.

    ``spare`` picks are left for those who want more, and ``arrived`` of them came after it.
    """

    lines: list[ListItem]
    articles: int
    spare: int
    arrived: int


def _is_due(sieve: Sieve, rankings: Sequence[Ranking]) -> bool:
    """Return whether there is news, and it is time, for a new edition."""
    latest, now = sieve.store.editions.get(), sieve.clock()
    if latest is None:
        return True
    until, last_article = _newest(rankings[0], now)
    if last_article <= latest.last_article:
        return False
    return until - latest.until >= LONGEST_LIFE or _has_aged(latest, now)


def _has_aged(edition: Edition, now: datetime) -> bool:
    another_day = now.astimezone().date() != edition.made.astimezone().date()
    return another_day and abs(now - edition.made) >= SHORTEST_LIFE


def is_superseded(sieve: Sieve, rankings: Sequence[Ranking], edition: Edition) -> bool:
    """Return whether a newer edition has been made, or is due."""
    return (find(sieve) or edition).id != edition.id or _is_due(sieve, rankings)


def should_wait(sieve: Sieve, rankings: Sequence[Ranking]) -> bool:
    """Return whether a new edition's news has yet to be fetched or embedded, as after a night."""
    latest, now = sieve.store.editions.get(), sieve.clock()
    if latest and not _has_aged(latest, now) and not _is_due(sieve, rankings):
        return False
    long_ago, ranking = now - LONG_UNCHECKED, rankings[0]
    unchecked = sum((feed.health.checked or long_ago) <= long_ago for feed in sieve.due_feeds())
    if unchecked > OUTSTANDING_SHARE * len(sieve.feeds()):
        return True
    embedded = ranking.candidates.features.embedded
    # A model that has embedded nothing yet may never arrive.
    can_embed = bool(embedded.any()) and sieve.jobs.learning.notice is None
    waiting = ~embedded[ranking.recent]
    return can_embed and bool(waiting.sum() > OUTSTANDING_SHARE * len(waiting))


def find(sieve: Sieve, edition: int | None = None) -> Edition | None:
    """Return an edition, or the latest."""
    return sieve.store.editions.get(edition)


def publish(sieve: Sieve, rankings: Sequence[Ranking]) -> Edition:
    """Return the latest edition, which is made now if one is due."""
    editions, now = sieve.store.editions, sieve.clock()
    with sieve.store.database.transaction():
        latest = editions.get()
        if latest and not _is_due(sieve, rankings):
            outdated = _is_outdated(sieve, rankings, latest)
            return choose_again(sieve, rankings, latest) if outdated else latest
        until, last_article = _newest(rankings[0], now)
        after = min(latest.until if latest else until, until) - REACH
        first_article = latest.last_article + 1 if latest else 0
        return choose_again(
            sieve, rankings, editions.add(now, after, until, first_article, last_article)
        )


def _is_outdated(sieve: Sieve, rankings: Sequence[Ranking], edition: Edition) -> bool:
    """Return whether an interest has had its first tick since, or an empty edition has picks."""
    if not _taught(rankings).keys() <= edition.interests:
        return True
    if sieve.store.editions.stories(edition.id):
        return False
    return any(_spare(sieve, each, edition).any() for each in rankings)


def choose_again(sieve: Sieve, rankings: Sequence[Ranking], edition: Edition) -> Edition:
    """Choose by today's ticks, in place of the stories that are neither read nor labelled."""
    editions, size = sieve.store.editions, sieve.preferences().edition_size
    with sieve.store.database.transaction():
        placed = editions.stories(edition.id)
        open_ones = set(untouched(sieve, [_line(each) for each in placed]))
        kept = [each._replace(part=0) for each in placed if _line(each) not in open_ones]
        editions.remove(edition.id, sieve.store.articles.with_copies(x.article for x in placed))
        chosen = _choose(sieve, rankings, edition, size, 0)
        editions.place(edition.id, _by_interest([*kept, *chosen]), _taught(rankings))
        return editions.get(edition.id) or edition


def extend(sieve: Sieve, rankings: Sequence[Ranking], edition: Edition, part: int) -> None:
    """Add a further part, unless the edition has it already."""
    editions, size = sieve.store.editions, sieve.preferences().edition_size
    with sieve.store.database.transaction():
        if all(each.part < part for each in editions.stories(edition.id)):
            chosen = _choose(sieve, rankings, edition, size, part)
            editions.place(edition.id, _by_interest(chosen), edition.interests)


def lines_of(sieve: Sieve, edition: Edition) -> list[ListItem]:
    return [_line(each) for each in sieve.store.editions.stories(edition.id)]


def left_to_read(sieve: Sieve) -> int:
    """Return how many stories of the latest edition have been neither read nor labelled."""
    latest = find(sieve)
    return len(untouched(sieve, lines_of(sieve, latest))) if latest else 0


def contents(sieve: Sieve, rankings: Sequence[Ranking], edition: Edition) -> Contents:
    spare: set[int] = set()
    older: set[int] = set()
    for ranking in rankings:
        rows, candidates = _spare(sieve, ranking, edition), ranking.candidates
        spare.update(candidates.stories[rows].tolist())
        older.update(candidates.stories[rows & (candidates.ids <= edition.last_article)].tolist())
    first = rankings[0]
    drawn_on = _within(first, edition) & (first.candidates.ids <= edition.last_article)
    return Contents(lines_of(sieve, edition), int(drawn_on.sum()), len(spare), len(spare - older))


def _newest(ranking: Ranking, now: datetime) -> tuple[datetime, int]:
    """Return the time that the news has reached, and the last article to arrive."""
    ids = ranking.candidates.ids[ranking.offered]
    return ranking.window.until if ranking.window else now, int(ids.max(initial=0))


def _taught(rankings: Sequence[Ranking]) -> dict[int, Ranking]:
    return {ranking.interest.id: ranking for ranking in rankings if ranking.fit}


def _line(placed: Placed) -> ListItem:
    return ListItem(placed.article, placed.story, placed.interest, part=placed.part)


def _by_interest(stories: Sequence[Placed]) -> list[Placed]:
    return sorted(stories, key=lambda each: each.interest)


def _within(ranking: Ranking, edition: Edition) -> Mask:
    candidates = ranking.candidates
    recent = candidates.seconds > edition.after.timestamp()
    return ranking.offered & recent & (candidates.ids >= edition.first_article)


def _spare(sieve: Sieve, ranking: Ranking, edition: Edition) -> Mask:
    """Return the picks that an edition may still take: unread, and in no edition so far."""
    store, candidates = sieve.store, ranking.candidates
    used = [*store.editions.shown(), *store.labels.read_since(candidates.after)]
    used += store.labels.ticked_since(candidates.after)
    return ranking.picked & _within(ranking, edition) & ~np.isin(candidates.stories, used)


def _choose(
    sieve: Sieve, rankings: Sequence[Ranking], edition: Edition, size: int, part: int
) -> list[Placed]:
    """Let the interests take turns, so that a busy one cannot drown a quiet one."""
    chosen: dict[int, Placed] = {}
    feeds: Counter[int] = Counter()
    turns = [
        _varied(ranking, _spare(sieve, ranking, edition), chosen, feeds, part)
        for ranking in _taught(rankings).values()
    ]
    while turns and len(chosen) < size:
        turn = turns.pop(0)
        if placed := next(turn, None):
            chosen[placed.story] = placed
            turns.append(turn)
    return list(chosen.values())


def _varied(
    ranking: Ranking, spare: Mask, chosen: dict[int, Placed], feeds: Counter[int], part: int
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
        yield Placed(article, story, ranking.interest.id, part)
