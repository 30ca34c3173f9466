"""The morning edition: chosen once, and then read from the store with no need of the learner."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from newsieve.selection import curation
from newsieve.selection.lists import ListItem, untouched
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition, Placed, Reason

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# The first edition looks this far back. A later one takes what arrives late by up to as much.
REACH = timedelta(days=2)
# An edition lasts until the next calendar day, but no less than this,
SHORTEST_LIFE = timedelta(hours=4)
# and no longer than it takes the news to move on by this.
LONGEST_LIFE = timedelta(hours=20)

# An edition waits while more than this share of the feeds or the newest articles is outstanding.
OUTSTANDING_SHARE = 0.1
LONG_UNCHECKED = timedelta(hours=6)


@dataclass(frozen=True)
class Outlook:
    """So many ``spare`` picks are left for those who want more, of which so many ``arrived``."""

    spare: int
    arrived: int


def find(sieve: Sieve, edition: int | None = None) -> Edition | None:
    """Return an edition, or the latest."""
    return sieve.store.editions.get(edition)


def contents(sieve: Sieve, edition: Edition) -> dict[ListItem, Reason]:
    """Return an edition's stories in order, each with the reason that it had when chosen."""
    return {_line(each): each.reason for each in sieve.store.editions.stories(edition.id)}


def left_to_read(sieve: Sieve) -> int:
    """Return how many stories of the latest edition have been neither read nor labelled."""
    latest = find(sieve)
    return len(untouched(sieve, list(contents(sieve, latest)))) if latest else 0


def outlook(sieve: Sieve, edition: Edition) -> Outlook | None:
    """Return what lies beyond an edition, or None if an interest has yet to be ranked."""
    rankings = [ranking for each in sieve.interests() if (ranking := sieve.at_hand(each))]
    if len(rankings) < len(sieve.interests()):
        return None
    spare: set[int] = set()
    older: set[int] = set()
    for ranking, rows, _ in curation.spare_picks(sieve.store, rankings, edition):
        stories, ids = ranking.candidates.stories[rows], ranking.candidates.ids[rows]
        spare.update(stories.tolist())
        older.update(stories[ids <= edition.last_article].tolist())
    return Outlook(len(spare), len(spare - older))


def taught(sieve: Sieve) -> set[int]:
    """Return the interests that have ticks. Only they have a part in an edition."""
    return {each.id for each in sieve.interests() if sieve.feedback(each).ticks}


def is_superseded(sieve: Sieve, edition: Edition) -> bool:
    """Return whether a newer edition has been made, or there is news and it is time for one."""
    if (find(sieve) or edition).id != edition.id:
        return True
    has_moved_on = _news_reach(sieve) - edition.until >= LONGEST_LIFE
    has_news = sieve.store.editions.last_article() > edition.last_article
    return has_news and (has_moved_on or _has_aged(edition, sieve.clock()))


def should_wait(sieve: Sieve) -> bool:
    """Return whether a new edition's news has yet to be fetched or embedded, as after a night."""
    latest, now = find(sieve), sieve.clock()
    if latest and not _has_aged(latest, now) and not is_superseded(sieve, latest):
        return False
    long_ago = now - LONG_UNCHECKED
    unchecked = sum((feed.health.checked or long_ago) <= long_ago for feed in sieve.due_feeds())
    if unchecked > OUTSTANDING_SHARE * len(sieve.feeds()):
        return True
    snapshot = sieve.ranker.snapshots.take(sieve.interest().settings.window)
    embedded = snapshot.candidates.features.embedded
    waiting = ~embedded[snapshot.candidates.within(snapshot.window)]
    # A model that has embedded nothing yet may never arrive.
    can_embed = bool(embedded.any()) and sieve.jobs.learning.notice is None
    return can_embed and bool(waiting.sum() > OUTSTANDING_SHARE * len(waiting))


def publish(sieve: Sieve) -> Edition:
    """Return the latest edition, which is made now if one is due."""
    latest = find(sieve)
    if latest and not is_superseded(sieve, latest):
        is_current = contents(sieve, latest) and taught(sieve) <= latest.interests
        return latest if is_current else choose_again(sieve, latest)
    # Read before the ranking, so that what arrives meanwhile is left to the next edition.
    until, last_article = _news_reach(sieve), sieve.store.editions.last_article()
    rankings = [sieve.rank(interest) for interest in sieve.interests()]
    after = min(latest.until if latest else until, until) - REACH
    first_article = latest.last_article + 1 if latest else 0
    with sieve.store.database.transaction():
        if (newest := find(sieve)) and newest != latest:
            return newest
        edition = sieve.store.editions.add(sieve.clock(), after, until, first_article, last_article)
        return _fill(sieve, rankings, edition)


def choose_again(sieve: Sieve, edition: Edition) -> Edition:
    """Choose by today's ticks, in place of the stories that are neither read nor labelled."""
    return _fill(sieve, [sieve.rank(interest) for interest in sieve.interests()], edition)


def extend(sieve: Sieve, edition: Edition, part: int) -> None:
    """Add a further part, unless the edition has it already."""
    store, rankings = sieve.store, [sieve.rank(interest) for interest in sieve.interests()]
    with store.database.transaction():
        if all(each.part < part for each in store.editions.stories(edition.id)):
            size = sieve.preferences().edition_size
            chosen = curation.choose(store, rankings, edition, size, strict=False)
            store.editions.place(edition.id, _as_part(chosen, part))


def _fill(sieve: Sieve, rankings: Sequence[Ranking], edition: Edition) -> Edition:
    store, size = sieve.store, sieve.preferences().edition_size
    with store.database.transaction():
        placed = store.editions.stories(edition.id)
        replaced = set(untouched(sieve, [_line(each) for each in placed]))
        kept = [each for each in placed if _line(each) not in replaced]
        store.editions.remove(edition.id, store.articles.with_copies(x.article for x in placed))
        chosen = curation.choose(store, rankings, edition, size, strict=True)
        store.editions.place(edition.id, _as_part([*kept, *chosen], 0))
        interests = [ranking.interest.id for ranking in rankings if ranking.fit]
        articles = int(curation.within(rankings[0], edition).sum())
        store.editions.set_basis(edition.id, articles, interests)
        return find(sieve, edition.id) or edition


def _news_reach(sieve: Sieve) -> datetime:
    return next(iter(sieve.store.articles.latest_times(None, 1)), sieve.clock())


def _has_aged(edition: Edition, now: datetime) -> bool:
    another_day = now.astimezone().date() != edition.made.astimezone().date()
    return another_day and abs(now - edition.made) >= SHORTEST_LIFE


def _line(placed: Placed) -> ListItem:
    return ListItem(placed.article, placed.story, placed.interest, part=placed.part)


def _as_part(stories: Iterable[Placed], part: int) -> list[Placed]:
    return [each._replace(part=part) for each in sorted(stories, key=lambda each: each.interest)]
