"""Choosing an edition's stories: the events that matter most on the reader's beats.

A story is worth its coverage, less what the reader knows of its thread, times how surely it is on
the beat. docs/method.md has the formula, and `newsieve evaluate edition` measures it.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, count
from typing import TYPE_CHECKING

import numpy as np

from newsieve.selection.reasons import reasons
from newsieve.store.articles import Article
from newsieve.store.editions import Edition, Placed, Reason
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve.stories.coverage import coverage
from newsieve.stories.lead import clearest, spelling

if TYPE_CHECKING:
    from newsieve.learning.pu.rows import Indices, Mask
    from newsieve.selection.ranking import Ranking

# At this margin above the cut, a story has about two thirds of the worth of its coverage.
SURE_MARGIN = 4.0
# A development has to outweigh this share of the biggest story told of its thread.
KNOWN_SHARE = 0.5
# The reader's languages are told from this many of each interest's newest ticks.
TICKS_READ = 20
# An edition tells this many developments of a thread that is followed. Its timeline has the rest.
MOST_DEVELOPMENTS = 3
# A briefing weighs this many of each beat's largest stories for each of its places.
WEIGHED_PER_PLACE = 3


@dataclass(frozen=True)
class Contender:
    """A story on the beat that it fits best, with the reports that may lead its card.

    One that is ``asked`` for, by a rule or under a ``heading``, needs no score.
    """

    story: int
    interest: int
    margin: float
    leads: tuple[int, ...]
    asked: bool = False
    heading: str = ""

    @property
    def confidence(self) -> float:
        return 1 - math.exp(-self.margin / SURE_MARGIN)


def within(ranking: Ranking, edition: Edition) -> Mask:
    """Return the articles that an edition may draw on."""
    candidates = ranking.candidates
    recent = candidates.seconds > edition.after.timestamp()
    return ranking.offered & recent & (candidates.ids >= edition.first_article)


def contenders(store: Store, rankings: Sequence[Ranking], edition: Edition) -> list[Contender]:
    """Return every story that an edition could still take, those under a heading first."""
    seen, waiting = _seen(store, edition), store.stories.ungrouped(rankings[0].candidates.after)
    asked = chain(_developments(store, edition, seen), _watched(store, edition))
    headed = {each.story: each for each in asked}
    picks = np.concatenate([r.candidates.stories[r.picked & within(r, edition)] for r in rankings])
    stories = np.setdiff1d(picks, seen), np.setdiff1d(list(headed), seen)
    best = _on_best_beats(rankings, edition, *stories, waiting)
    return [
        *(replace(x, interest=best[x.story].interest) for x in headed.values() if x.story in best),
        *(each for story, each in best.items() if each.leads and story not in headed),
    ]


def choose(
    store: Store, rankings: Sequence[Ranking], edition: Edition, places: int, *, repeats: bool
) -> list[Placed]:
    """Return the stories that were asked for, and then those that are worth the ``places``.

    Each beat's best comes first. Without ``repeats``, places stay empty rather than tell of nothing
    new. What was asked for takes no place, but is limited to the size of an edition.
    """
    available = contenders(store, rankings, edition)
    news = _News.of(store, [each.story for each in available], _seen(store, edition))
    asked = sorted(
        (each for each in available if each.asked),
        key=lambda each: (not each.heading, -news.coverage[each.story]),
    )
    # The headings take turns, so that a busy watch cannot crowd out a quiet one.
    turns = {each.heading: count() for each in asked}
    asked.sort(key=lambda each: (not each.heading, next(turns[each.heading])))
    rest = [each for each in available if not each.asked]
    chosen = _add_best(asked[: store.preferences().edition_size], rest, news, places, repeats)
    # What only a rule asks for follows the news of its beat.
    chosen.sort(key=lambda each: each.asked and not each.heading)
    return _with_leads(store, rankings, chosen, news)


def late_matches(store: Store, edition: Edition) -> set[int]:
    """Return the stories that watches have matched since an edition, while it has room for them."""
    late = [
        hit.story
        for watch in store.watches.all()
        for hit in store.watches.new_matches(watch, max(watch.last_article, edition.last_article))
    ]
    seen = set(_seen(store, edition) if late else ())
    headed = sum(bool(each.reason.heading) for each in store.editions.stories(edition.id))
    room = max(0, store.preferences().edition_size - headed)
    return set([story for story in late if story not in seen][:room])


def main_events(
    store: Store,
    rankings: Sequence[Ranking],
    span: tuple[datetime, datetime],
    places: int,
    beat: int | None = None,
) -> list[Placed]:
    """Return the main events of a span of time on every beat or on one, read or not."""
    after, until = (time.timestamp() for time in span)
    best: dict[int, Contender] = {}
    for ranking in rankings:
        candidates, labels = ranking.candidates, ranking.feedback.labels
        refused = [label.story for label in labels if label.kind is Kind.REJECTION]
        rows = (candidates.seconds >= after) & (candidates.seconds < until) & ~candidates.backlog
        rows &= (ranking.scores > 0) & ~ranking.muted & ~np.isin(candidates.stories, refused)
        for story, own in _by_story(ranking, rows).items():
            margin, leads = float(ranking.scores[own[0]]), tuple(candidates.ids[own].tolist())
            if story not in best or margin > best[story].margin:
                best[story] = Contender(story, ranking.interest.id, margin, leads)
    available = [each for each in best.values() if beat in (None, each.interest)]
    # Coverage is slow to work out, and is at most the number of reports.
    available.sort(key=lambda each: -len(each.leads) * each.confidence)
    turns: defaultdict[int, Iterator[int]] = defaultdict(count)
    available = [
        each for each in available if next(turns[each.interest]) < WEIGHED_PER_PLACE * places
    ]
    news = _News.of(store, [each.story for each in available], [])
    return _with_leads(store, rankings, _add_best([], available, news, places, False), news)


def _add_best(
    chosen: list[Contender], rest: list[Contender], news: _News, places: int, repeats: bool
) -> list[Contender]:
    """Move stories from the ``rest`` to the ``chosen``, each time the one that adds most."""
    beats = set[int]()
    for _ in range(min(places, len(rest))):
        worth = news.worth(rest, chosen)
        pool = [each for each in rest if worth[each.story] > 0] or (rest if repeats else [])
        if not pool:
            break
        best = max(pool, key=lambda x: (x.interest not in beats, worth[x.story], x.margin))
        rest.remove(best)
        chosen.append(best)
        beats.add(best.interest)
    return chosen


@dataclass(frozen=True)
class _News:
    """Some stories' reports, coverage and threads, and what was ``seen`` of those threads."""

    reports: Mapping[int, list[Article]]
    coverage: Mapping[int, float]
    threads: Mapping[int, int]
    seen: Sequence[int]

    @classmethod
    def of(cls, store: Store, stories: Sequence[int], seen: Sequence[int]) -> _News:
        threads = store.stories.threads([*stories, *seen])
        running = {threads.get(story) for story in stories}
        seen = [story for story in seen if story in threads and threads[story] in running]
        reports: dict[int, list[Article]] = {each: [] for each in stories}
        reports |= store.articles.by_story([*stories, *seen])
        weights = {story: coverage(its) for story, its in reports.items()}
        return cls(reports, weights, {each: threads.get(each, each) for each in reports}, seen)

    def worth(
        self, available: Sequence[Contender], chosen: Sequence[Contender]
    ) -> dict[int, float]:
        """Return what each story would add. A repeat adds zero or less, as a lone report does."""
        known: defaultdict[int, float] = defaultdict(float)
        for story in (*self.seen, *(each.story for each in chosen)):
            thread = self.threads[story]
            known[thread] = max(known[thread], 1, KNOWN_SHARE * self.coverage[story])
        return {
            each.story: each.confidence
            * (self.coverage[each.story] - known[self.threads[each.story]])
            for each in available
        }

    def follows(self, story: int) -> int | None:
        """Return the story that the reader saw last among the earlier ones of this one's thread."""
        thread, start = self.threads[story], self.reports[story][0].time
        earlier = (x for x in self.seen if self.threads[x] == thread)
        return next((x for x in earlier if self.reports[x][0].time < start), None)


def _seen(store: Store, edition: Edition) -> list[int]:
    """Return the stories that were in an edition, the last first, or are read or labelled."""
    labels, after = store.labels, edition.after
    return [*store.editions.shown(), *labels.read_since(after), *labels.labelled_since(after)]


def _developments(store: Store, edition: Edition, seen: Sequence[int]) -> Iterator[Contender]:
    """Yield the most widely reported events with new reports in each thread that is followed."""
    follows = store.follows.all()
    threads = store.stories.threads(each.story for each in follows)
    for thread, follow in {threads[x.story]: x for x in follows if x.story in threads}.items():
        after = max(follow.last_article, edition.first_article - 1)
        reports = store.articles.by_story(set(store.stories.in_thread(thread)) - set(seen))
        new = [its for its in reports.values() if any(each.id > after for each in its)]
        for its in sorted(new, key=coverage, reverse=True)[:MOST_DEVELOPMENTS]:
            leads = tuple(each.id for each in its)
            yield Contender(its[0].story, 0, 0, leads, True, f"Following: {follow.headline}")


def _watched(store: Store, edition: Edition) -> Iterator[Contender]:
    """Yield the new matches of each watch. They lead the edition whatever their scores."""
    for watch in store.watches.all():
        after = max(watch.last_article, edition.first_article - 1)
        for hit in store.watches.new_matches(watch, after):
            yield Contender(hit.story, 0, 0, hit.articles, True, f"Watching: {watch.query}")


def _by_story(ranking: Ranking, chosen: Mask) -> dict[int, list[int]]:
    rows = defaultdict(list)
    stories = ranking.candidates.stories[chosen].tolist()
    for row, story in zip(np.flatnonzero(chosen).tolist(), stories, strict=True):
        rows[story].append(row)
    return rows


def _on_best_beats(
    rankings: Sequence[Ranking],
    edition: Edition,
    picked: Indices,
    headed: Indices,
    waiting: Sequence[int],
) -> dict[int, Contender]:
    """Return each story on the beat that asks for it, or else that scores it highest.

    Only that beat's picks can lead it, so a story that is muted there does not move to another.
    """
    best: dict[int, tuple[bool, float, Ranking, list[int]]] = {}
    for ranking in rankings:
        candidates = ranking.candidates
        chosen = within(ranking, edition) & np.isin(candidates.stories, picked)
        # A watch's new match is wanted even if it arrived days after it was published.
        chosen |= ranking.offered & np.isin(candidates.stories, headed)
        chosen &= ~np.isin(candidates.ids, waiting)
        asked = set(candidates.stories[chosen & ranking.picked & ranking.always].tolist())
        for story, rows in _by_story(ranking, chosen).items():
            claim = story in asked, ranking.scores.item(rows[0]) if ranking.fit else -math.inf
            if story not in best or claim > best[story][:2]:
                best[story] = *claim, ranking, rows
    found = {}
    for story, (is_asked, margin, ranking, rows) in best.items():
        picks = (x for x in rows if ranking.picked[x] and (ranking.always[x] or not is_asked))
        leads = tuple(map(ranking.candidates.ids.item, picks))
        found[story] = Contender(story, ranking.interest.id, margin, leads, is_asked)
    return found


def _with_leads(
    store: Store, rankings: Sequence[Ranking], chosen: Sequence[Contender], news: _News
) -> list[Placed]:
    """Return the chosen stories, each with the report that leads its card and its reason."""
    ticks = [tick for each in rankings for tick in each.feedback.ever_ticked[:TICKS_READ]]
    familiar, leads = spelling(store.articles.texts(ticks)), {}
    for each in chosen:
        reports = news.reports[each.story]
        if choices := [report for report in reports if report.id in each.leads]:
            leads[each] = clearest(choices, reports, familiar).id
    why: dict[int, Reason] = {}
    for ranking in rankings:
        own = [lead for each, lead in leads.items() if each.interest == ranking.interest.id]
        why |= reasons(store, ranking, own)
    shown, placed = store.editions.shown(), []
    for each, lead in leads.items():
        earlier = news.follows(each.story)
        follows = earlier and shown.get(earlier, news.reports[earlier][0].id)
        reason = why.get(lead, Reason())._replace(follows=follows, heading=each.heading)
        placed.append(Placed(lead, each.story, each.interest, 0, reason))
    return placed
