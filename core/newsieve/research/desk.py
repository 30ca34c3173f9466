"""What a reader can do beyond reading. Pages and commands reach it as ``Sieve.desk``."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from newsieve.collect.collector import Collector
from newsieve.errors import NewsieveError, StoreError
from newsieve.exchange.briefing import Briefing
from newsieve.research import briefings, sources, threads
from newsieve.store.actions import Action
from newsieve.store.articles import Article
from newsieve.store.follows import Follow
from newsieve.store.search import MOST_RESULTS, Hit
from newsieve.store.store import Store
from newsieve.store.watches import Watch

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking


class Desk:
    def __init__(self, store: Store, collector: Collector) -> None:
        self._store = store
        self._collector = collector

    def search(
        self, query: str, feeds: Collection[int] | None = None, *, by_date: bool = False
    ) -> list[Hit]:
        """Return every event that matches a query, the most relevant first or else the newest."""
        found = self._store.search.find(query, feeds)
        return self._store.search.by_event(query, found, by_date=by_date)

    def has_more(self, query: str, feeds: Collection[int] | None) -> bool:
        """Return whether more articles match a query than a page lists."""
        return len(self._store.search.find(query, feeds, limit=MOST_RESULTS + 1)) > MOST_RESULTS

    def watches(self) -> list[Watch]:
        return self._store.watches.all()

    def watch(self, query: str, *, on: bool = True) -> None:
        """Keep a search as a watch, or end the watch."""
        (self._store.watches.add if on else self._store.watches.remove)(query)

    def timeline(self, article: int) -> threads.Timeline:
        """Return the thread that an article is in."""
        return threads.timeline(self._store, article)

    def look_at_thread(self, article: int) -> int | None:
        """Note a look at an article's thread. Return its last article at the look before."""
        return threads.look_at(self._store, article)

    def follow(self, article: int, *, on: bool = True) -> None:
        """Put the developments of an article's thread into Today, or stop. It teaches nothing."""
        threads.follow(self._store, article, on=on)

    def followed(self) -> list[Follow]:
        """Return the followed threads that have not gone quiet."""
        return threads.running(self._store)

    def briefing(self, title: str, headings: Mapping[int, str]) -> Briefing:
        """Return the events of some articles, each under the heading given for its article."""
        return briefings.briefing(self._store, title, headings)

    def beats(self, rankings: Sequence["Ranking"], articles: Iterable[int]) -> dict[int, str]:
        """Return the name of each article's beat, as headings for a briefing."""
        return briefings.beats(self._store, rankings, articles)

    def main_events(
        self, rankings: Sequence["Ranking"], first: date, last: date, beat: int | None = None
    ) -> dict[int, str]:
        """Return the same for the main events of some days, on every beat or on one."""
        return briefings.main_events(self._store, rankings, first, last, beat)

    def note(self, article: int, text: str, key: str | None = None) -> Action:
        """Write the note of an article's story. An empty one removes it."""
        store = self._store
        change = partial(store.notes.set, article, text, self._collector.present())
        with store.database.transaction():
            if not (copies := store.articles.with_copies([article])):
                raise NewsieveError(f"Article {article} is not stored, so it cannot have a note.")
            return store.actions.once(key, "note", change, ("notes", {"article": copies}))

    def bring_in(self, address: str) -> Article:
        """Return the article at an address. Fetching it can take half a minute."""
        # Few commands need the parsers.
        from newsieve.research.single_article import bring_in

        article = bring_in(self._store, address, self._collector.present())
        # The article is in, whatever the disk says now, and the next refresh does this again.
        with suppress(StoreError):
            self._collector.show_new_articles()
        return self._store.articles.get([article])[article]

    def suggested_sites(self) -> list[sources.Suggestion]:
        return sources.suggested_sites(self._store)

    def decline_site(self, site: str) -> None:
        """Stop suggesting a site."""
        self._store.sites.decline(site)

    def in_another_language(self, feeds: Iterable[int]) -> set[int]:
        """Return those of the feeds that are in no language of the reader's ticks."""
        return sources.in_another_language(self._store, feeds)
