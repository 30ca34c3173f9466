"""The morning edition: chosen once, and then read from the store with no need of the learner."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from newsieve.collect.collector import Clock, Collector
from newsieve.errors import NewsieveError
from newsieve.selection import choice
from newsieve.selection.items import ListItem, untouched
from newsieve.store.editions import EDITIONS_KEPT, Edition, Placed, Reason
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# The first edition looks this far back. A later one takes what arrives late by up to as much.
REACH = timedelta(days=2)
# After a long break, an edition covers at most the days that picks are drawn from.
LONGEST_REACH = timedelta(days=14)
# An edition lasts until the next calendar day, but no less than this,
SHORTEST_LIFE = timedelta(hours=4)
# and no longer than it takes the news to move on by this.
LONGEST_LIFE = timedelta(hours=20)
# An edition waits for a feed that is due, and has not been checked for this long.
LONG_UNCHECKED = timedelta(hours=6)
# Until an interest has this many ticks, a further one has the edition chosen again.
FIRST_TICKS = 5


@dataclass(frozen=True)
class Contents:
    """An edition's stories in order, each with the reason that it had when it was chosen."""

    edition: Edition
    reasons: dict[ListItem, Reason]

    @property
    def lines(self) -> list[ListItem]:
        return list(self.reasons)


class Editor:
    """Decides when an edition is made, and keeps the latest in step with the reader's rules."""

    def __init__(
        self, store: Store, collector: Collector, clock: Clock, rank: Callable[[Interest], Ranking]
    ) -> None:
        self._store = store
        self._collector = collector
        self._clock = clock
        self._rank = rank

    def today(self, reading: int | None = None) -> Contents | None:
        """Return the latest edition, which is made now if one is due, or None if that must wait.

        Whoever is ``reading`` an edition keeps it, although a newer one is due or has been made.
        """
        latest, held = self._store.editions.get(), reading and self._store.editions.get(reading)
        if held and held != latest:
            return self._contents(held)
        if latest is None or (not held and self._is_due(latest)):
            return None if self.has_pending_news() else self._make(latest)
        self._add_late_matches(latest)
        contents = self._contents(latest)
        if latest.rules != self._store.interests.all_rules():
            return self._fill(latest, top_up=True)
        # A new interest's first ticks come one by one, and an edition should not rest on the first.
        is_early = not held and self._store.labels.has_first_ticks_after(latest.made, FIRST_TICKS)
        if contents.lines and self._ticked_interests() <= latest.interests and not is_early:
            return contents
        if self.has_pending_news():
            return contents if contents.lines else None
        return self._fill(replace(latest, made=self._clock()) if is_early else latest)

    def to_send(self) -> dict[ListItem, Reason]:
        """Return the stories of Today's first part that are left to read, for an app or a message.

        Nobody is there to read them yet, so no new day's edition is made before the reader's
        hour. It would miss the night's news.
        """
        latest, now = self._store.editions.get(), self._clock().astimezone()
        is_early = now.hour < self._store.preferences().edition_hour
        held = (
            latest if is_early and latest and latest.made.astimezone().date() < now.date() else None
        )
        if not (self.can_choose() and (contents := self.today(held.id if held else None))):
            return {}
        return {
            x: contents.reasons[x] for x in untouched(self._store, contents.lines) if not x.part
        }

    def of_day(self, day: date) -> Contents:
        """Return the last edition that was made on a day."""
        for edition in self.editions():
            if edition.made.astimezone().date() == day:
                return self._contents(edition)
        raise NewsieveError(f"There is no edition of {day}. The last {EDITIONS_KEPT} are kept.")

    def editions(self) -> list[Edition]:
        """Return the editions that are kept, the newest first."""
        return self._store.editions.all()

    def left_to_read(self) -> int:
        """Return how many stories of the latest edition have been neither read nor labelled."""
        latest = self._store.editions.get()
        return len(untouched(self._store, self._contents(latest).lines)) if latest else 0

    def can_choose(self) -> bool:
        """Return whether there is anything to choose an edition by, such as a tick or a watch."""
        return bool(
            self._ticked_interests()
            or self._store.interests.all_rules()
            or self._store.watches.all()
            or self._store.follows.all()
        )

    def is_superseded(self, edition: Edition) -> bool:
        """Return whether a newer edition has been made, or there is news and it is time for one."""
        if (self._store.editions.get() or edition).id != edition.id:
            return True
        has_moved_on = self._newest() - edition.until >= LONGEST_LIFE
        has_news = self._store.editions.last_article() > edition.last_article
        return has_news and (has_moved_on or self._has_aged(edition))

    def awaits_feeds(self) -> bool:
        """Return whether some feeds have yet to be fetched, as after an import or a night."""
        long_ago = self._clock() - LONG_UNCHECKED
        return any((feed.health.checked or long_ago) <= long_ago for feed in self._collector.due())

    def has_pending_news(self) -> bool:
        """Return whether news has yet to be fetched, or to be grouped into events."""
        return self.awaits_feeds() or bool(self._store.stories.ungrouped(self.next_start()))

    def next_start(self) -> datetime:
        """Return the time after which the articles of the next edition were published."""
        latest, newest = self._store.editions.get(), self._newest()
        return max(min(latest.until if latest else newest, newest) - REACH, newest - LONGEST_REACH)

    def ungrouped(self) -> list[int]:
        """Return the articles that could be picked, and have yet to be grouped into events."""
        return self._store.stories.ungrouped(self._newest() - LONGEST_REACH)

    def choose_again(self, edition: Edition) -> None:
        """Choose by today's ticks, in place of the stories that are neither read nor labelled."""
        self._fill(edition)

    def revise(self, interest: int) -> None:
        """Choose one interest's unread stories in the latest edition again."""
        if latest := self._revisable():
            rankings = [self._rank(x) for x in self._store.interests.all() if x.id == interest]
            self._fill(latest, rankings, top_up=True)

    def preview_revision(self, tried: Ranking) -> tuple[Contents, Contents] | None:
        """Return the latest edition, and what ``revise`` would make of it under another ranking."""
        if (latest := self._revisable()) is None:
            return None
        with self._store.database.transaction(durable=False) as connection:
            both = self._contents(latest), self._fill(latest, [tried], top_up=True)
            connection.rollback()
        return both

    def left_out(self, edition: Edition, rankings: Sequence[Ranking]) -> Counter[int]:
        """Return how many wanted stories of each interest an edition has had no place for."""
        return Counter(each.interest for each in choice.contenders(self._store, rankings, edition))

    def extend(self, edition: Edition, part: int) -> None:
        """Add a further part, unless the edition has it already."""
        store, rankings = self._store, self._rankings()
        with store.database.transaction():
            if all(each.part < part for each in store.editions.stories(edition.id)):
                size = store.preferences().edition_size
                chosen = choice.choose(store, rankings, edition, size, repeats=True)
                store.editions.place(edition.id, (x._replace(part=part) for x in chosen[:size]))

    def _revisable(self) -> Edition | None:
        """Return the latest edition, unless it is out of date and so will be chosen anew anyway."""
        latest, rules = self._store.editions.get(), self._store.interests.all_rules()
        if latest is None or self.is_superseded(latest) or latest.rules != rules:
            return None
        return latest if self._ticked_interests() <= latest.interests else None

    def _add_late_matches(self, edition: Edition) -> None:
        """Add what the watches have found since an edition was made. Nothing else in it moves."""
        store = self._store
        if choice.late_matches(store, edition):
            rankings = self._rankings()
            with store.database.transaction():
                late = choice.late_matches(store, edition)
                chosen = choice.choose(store, rankings, edition, 0, repeats=False)
                store.editions.place(edition.id, (each for each in chosen if each.story in late))

    def _make(self, latest: Edition | None) -> Contents:
        # Read before the ranking, so that what arrives meanwhile is left to the next edition.
        store, until, last = self._store, self._newest(), self._store.editions.last_article()
        after, rankings = self.next_start(), self._rankings()
        first = latest.last_article + 1 if latest else 0
        with store.database.transaction():
            if (newest := store.editions.get()) and newest != latest:
                return self._contents(newest)
            edition = store.editions.add(self._clock(), after, until, first, last)
            return self._place(edition, rankings, [], store.preferences().edition_size)

    def _fill(
        self, edition: Edition, rankings: Sequence[Ranking] = (), *, top_up: bool = False
    ) -> Contents:
        """Choose anew for the interests of some rankings, or else for all.

        What is read or labelled stays, unless it is muted now. To ``top_up`` is to count what stays
        against the edition's size.
        """
        store, rankings = self._store, rankings or self._rankings()
        with store.database.transaction():
            placed, gone = store.editions.stories(edition.id), set[int]()
            for ranking in rankings:
                own = [_line(each) for each in placed if each.interest == ranking.interest.id]
                muted = set(ranking.candidates.ids[ranking.muted].tolist())
                gone |= {line.article for line in untouched(store, own)}
                gone |= muted & {line.article for line in own}
            kept = [each for each in placed if each.article not in gone]
            store.editions.clear(edition.id)
            places = store.preferences().edition_size - top_up * len(kept)
            return self._place(edition, rankings, kept, places)

    def _place(
        self, edition: Edition, rankings: Sequence[Ranking], kept: Sequence[Placed], places: int
    ) -> Contents:
        store = self._store
        store.editions.place(edition.id, (each._replace(part=0) for each in kept))
        chosen = choice.choose(store, rankings, edition, places, repeats=False)
        store.editions.place(edition.id, chosen)
        edition = replace(
            edition,
            articles=int(choice.within(rankings[0], edition).sum()),
            interests=self._ticked_interests(),
            rules=self._store.interests.all_rules(),
        )
        store.editions.set_basis(edition)
        return self._contents(store.editions.get(edition.id) or edition)

    def _contents(self, edition: Edition) -> Contents:
        """Return the stories by heading or beat, each beat at the place of its best story."""
        sections: dict[tuple[int, bool, str | int], list[Placed]] = {}
        for each in self._store.editions.stories(edition.id):
            heading = each.reason.heading
            sections.setdefault((each.part, not heading, heading or each.interest), []).append(each)
        order = sorted(sections, key=lambda section: section[:2])
        return Contents(edition, {_line(x): x.reason for key in order for x in sections[key]})

    def _is_due(self, latest: Edition) -> bool:
        return self.is_superseded(latest) or (self._has_aged(latest) and self.awaits_feeds())

    def _has_aged(self, edition: Edition) -> bool:
        now = self._clock()
        another_day = now.astimezone().date() != edition.made.astimezone().date()
        return another_day and abs(now - edition.made) >= SHORTEST_LIFE

    def _newest(self) -> datetime:
        return next(iter(self._store.articles.latest_times(None, 1)), self._clock())

    def _rankings(self) -> list[Ranking]:
        return list(map(self._rank, self._store.interests.all()))

    def _ticked_interests(self) -> frozenset[int]:
        return self._store.labels.interests_with(Kind.TICK)


def _line(placed: Placed) -> ListItem:
    return ListItem(placed.article, placed.story, placed.interest, part=placed.part)
