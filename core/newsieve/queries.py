"""What a reader can look at. ``Sieve`` adds the commands to these queries."""

from __future__ import annotations

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING
from uuid import UUID

from newsieve.base.settings import Preferences, Settings
from newsieve.collect.collector import Clock, Collector
from newsieve.collect.retention import expired
from newsieve.exchange.briefing import Briefing
from newsieve.inspection import questions
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.windows import Window, window_pair
from newsieve.research import briefings, threads
from newsieve.research.sources import FeedReport, Suggestion, feed_report, suggested_sites
from newsieve.selection import cards, explanation, items, lists
from newsieve.selection.items import ListItem
from newsieve.store.actions import Action
from newsieve.store.articles import Article
from newsieve.store.bodies import Body
from newsieve.store.editions import Reason
from newsieve.store.feeds import Feed
from newsieve.store.follows import Follow
from newsieve.store.interests import Interest
from newsieve.store.search import MOST_RESULTS, Hit
from newsieve.store.store import Store
from newsieve.store.watches import Watch

if TYPE_CHECKING:
    from newsieve.selection.ranker import Ranker
    from newsieve.selection.ranking import Ranking


@dataclass(frozen=True)
class Watching:
    """The kept searches, and the followed threads that have not gone quiet."""

    searches: list[Watch]
    threads: list[Follow]


class Queries:
    """The questions that pages, commands and routes ask. None of them changes the store."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.clock = clock
        self._store = store
        self._collector = Collector(store, clock)
        self._loaded_ranker: Ranker | None = None
        self._loading = threading.Lock()

    @property
    def uid(self) -> UUID:
        """What tells this store's article ids from those of any other. A restore can change it."""
        return self._store.uid

    def preferences(self) -> Preferences:
        return self._store.preferences()

    def undoable(self, count: int) -> list[Action]:
        """Return the newest actions that can be undone, the last first."""
        return self._store.actions.newest(count)

    # Feeds

    def feeds(self) -> list[Feed]:
        return self._store.feeds.subscribed()

    def sources(self) -> dict[int, Feed]:
        """Return the source of every stored article by its id, subscribed or not."""
        return self._store.feeds.by_id()

    def due_feeds(self, force: bool = False) -> list[Feed]:
        return self._collector.due(force=force)

    def feed_report(self) -> FeedReport:
        """Return what each feed has been worth, and which feeds may not be worth keeping."""
        return feed_report(self._store)

    def suggested_sites(self) -> list[Suggestion]:
        return suggested_sites(self._store)

    def last_removal(self) -> tuple[Action, list[Feed]] | None:
        """Return the newest removal that can still be undone, with the feeds that it took away."""
        removed = self._store.feeds.removed()
        for action, feeds in self._store.actions.updates("feeds", "subscribed").items():
            if gone := [self.sources()[feed] for feed in feeds if feed in removed]:
                return action, gone
        return None

    # Articles

    def has_articles(self) -> bool:
        return self._store.articles.last_id() > 0

    def articles(self, ids: Iterable[int]) -> dict[int, Article]:
        """Return those of the articles that are stored, in the order asked for."""
        return self._store.articles.get(ids)

    def bodies(self, ids: Iterable[int]) -> dict[int, Body]:
        """Return what to show of each article that is stored."""
        return self._store.bodies.get(ids)

    def count_expired(self, retention_days: int) -> int:
        """Return how many articles the next refresh would delete under that preference."""
        return len(expired(self._store, retention_days))

    def windows(self, settings: Settings, steps_back: int) -> tuple[Window | None, Window | None]:
        """Return a window and the one before it."""
        return window_pair(self._store.articles, settings.window, steps_back)

    # Interests and their rankings

    def interests(self) -> list[Interest]:
        return self._store.interests.all()

    def interest(self, name: str | None = None) -> Interest:
        """Return the interest of that name, or the first."""
        return self._store.interests.named(name)

    def feedback(self, interest: Interest) -> Feedback:
        return Feedback.read(self._store, interest)

    def rank(
        self, interest: Interest, steps_back: int = 0, preview: Settings | None = None
    ) -> Ranking:
        """Return the ranking of a window, with the embeddings that there are."""
        return self._ranker.rank(interest, steps_back, preview)

    def cached_ranking(self, interest: Interest) -> Ranking | None:
        """Return an interest's last ranking of today's articles, if that takes no work."""
        return self._loaded_ranker.cached(interest) if self._loaded_ranker else None

    def revision(self) -> object:
        """Return a token that changes when the articles or their embeddings do."""
        ranker = self._loaded_ranker
        return ranker.snapshots.revision() if ranker else self._store.articles.revision()

    @property
    def _ranker(self) -> Ranker:
        """The one ranker. Loading it takes a second, which most commands need not pay."""
        with self._loading:
            if self._loaded_ranker is None:
                from newsieve.selection.ranker import Ranker

                self._loaded_ranker = Ranker(self._store)
            return self._loaded_ranker

    # Lists

    def select(
        self, rankings: Sequence[Ranking], query: lists.Query, wanted: int
    ) -> list[ListItem]:
        """Return the stories of a view. Of an endless one, at least as many as are ``wanted``."""
        return lists.select(self._store, rankings, query, wanted)

    def untouched(self, lines: Sequence[ListItem]) -> list[ListItem]:
        """Return the lines that have been neither read nor labelled."""
        return items.untouched(self._store, lines)

    def count_unread_picks(self, ranking: Ranking) -> int:
        """Return how many unread picks have arrived since the latest edition."""
        return lists.count_unread_picks(self._store, ranking)

    def cards(
        self,
        lines: Sequence[ListItem],
        rankings: Sequence[Ranking] = (),
        reasons: Mapping[ListItem, Reason] | None = None,
    ) -> list[cards.Card]:
        """Return the lines' cards. A pick's reason is given, or is found from its ranking."""
        why = reasons or cards.reasons_for(self._store, rankings, lines)
        return cards.cards(self._store, lines, why)

    def explain(self, ranking: Ranking, article: Article) -> explanation.Explanation:
        return explanation.explain(self._store, ranking, article)

    def question(
        self, rankings: Sequence[Ranking], edition_made: datetime | None = None
    ) -> questions.Question | None:
        """Return the next question after an edition or, without one, for a new interest."""
        if edition_made:
            return questions.after_edition(self._store, rankings, edition_made)
        return questions.for_new_interest(self._store, rankings[0], self.clock())

    # Research

    def search(self, query: str, *, by_date: bool = False) -> list[Hit]:
        """Return every event that matches a query, the most relevant first or else the newest."""
        search = self._store.search
        return search.by_event(query, search.find(query), by_date=by_date)

    def has_more(self, query: str, feeds: Collection[int] | None) -> bool:
        """Return whether more articles match a query than a page lists."""
        return len(self._store.search.find(query, feeds, limit=MOST_RESULTS + 1)) > MOST_RESULTS

    def watching(self) -> Watching:
        return Watching(self._store.watches.all(), threads.running(self._store))

    def timeline(self, article: int) -> threads.Timeline:
        """Return the thread that an article is in."""
        return threads.timeline(self._store, article)

    def beats(self, articles: Iterable[int]) -> dict[int, str]:
        """Return the name of each article's beat, as headings for a briefing."""
        return briefings.beats(self._store, self._rankings(), articles)

    def main_events(self, first: date, last: date, beat: int | None = None) -> dict[int, str]:
        """Return the same for the main events of some days, on every beat or on one."""
        return briefings.main_events(self._store, self._rankings(), first, last, beat)

    def briefing(self, title: str, headings: Mapping[int, str]) -> Briefing:
        """Return the events of some articles, each under the heading given for its article."""
        return briefings.briefing(self._store, title, headings)

    def _rankings(self) -> list[Ranking]:
        return list(map(self.rank, self.interests()))
