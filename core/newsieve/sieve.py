"""What a reader can do: the one door for pages, commands and routes."""

import warnings
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from newsieve.base.home import store_path
from newsieve.base.jobs import Jobs
from newsieve.base.limits import MAX_TITLE
from newsieve.base.progress import Progress, quietly
from newsieve.collect import full_text, retention
from newsieve.collect.collector import Clock, Polled
from newsieve.collect.net.agents import checked_agent
from newsieve.errors import NewsieveError, StoreError
from newsieve.exchange.exports import Exports
from newsieve.exchange.history import ImportedStars, import_stars
from newsieve.exchange.interest_file import ImportedInterest, import_interest
from newsieve.exchange.sending import Sender
from newsieve.exchange.subscriptions import Imported, import_opml
from newsieve.exchange.sync import Sync
from newsieve.queries import Queries
from newsieve.research import threads
from newsieve.selection.editor import Contents, Editor
from newsieve.store.actions import Action, Scope
from newsieve.store.articles import Article
from newsieve.store.bodies import Body
from newsieve.store.feeds import DESCRIPTIONS, FeedEdit
from newsieve.store.interests import Interest, Rule
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.inspection.inspector import Inspector


class Sieve(Queries):
    """One reader's news filter. Threads may share one, and processes may open the same file.

    A command that returns an ``Action`` can be undone, and is carried out once for each ``key``.
    The ``jobs`` collect, learn and send in the background, once they are started.
    """

    def __init__(self, path: Path | None = None, clock: Clock = lambda: datetime.now(UTC)) -> None:
        self.path = path or store_path()
        store = Store(self.path)
        super().__init__(store, clock)
        self.editor = Editor(store, self._collector, clock, self.rank)
        self.exports = Exports(store, clock)
        self.sender = Sender(store, clock, self.editor.to_send)
        self.jobs = Jobs(self.refresh, self.learn, self.sender.send)
        self.sync = Sync(store, clock, self.rank, self.editor, self.jobs.learning)
        # A refresh that was cut short may have left articles that have no story yet. If the disk
        # is still full they wait for the next refresh, and the others can be read.
        with suppress(StoreError):
            self._collector.show_new_articles()

    @cached_property
    def inspector(self) -> "Inspector":
        """What Clusters, Map, Trends and the previews are drawn from. It loads the learner."""
        # Under the ranker's lock first: scikit-learn breaks if two threads import it at once.
        _ = self._ranker
        from newsieve.inspection.inspector import Inspector

        return Inspector(self._store, self.editor, self._collector.present)

    def close(self) -> None:
        self._store.close()

    def prefer(self, **values: Any) -> None:
        """Change some of the preferences."""
        self._store.prefer(**values)
        for job in self.jobs:
            job.wake()

    def undo(self, key: str) -> None:
        """Put back what the store held before an action."""
        if self._store.actions.undo(key) & {"feeds", "articles"}:
            self._store.writer.revise()
        self.jobs.learning.wake()

    # Feeds

    def add_feeds(self, addresses: Iterable[str], user_agent: str = "") -> list[Polled]:
        """Subscribe to each address that yields a feed, and store its articles."""
        results = self._collector.add(addresses, checked_agent(user_agent))
        self.jobs.learning.wake()
        return results

    def import_opml(self, opml: bytes) -> Imported:
        """Subscribe to an OPML list without fetching."""
        imported = import_opml(self._store, opml)
        self.jobs.collecting.wake()
        return imported

    def edit_feeds(self, feeds: Sequence[int], edit: FeedEdit) -> Action | None:
        """Move, rename, pause, resume or retry feeds. A retry alone leaves nothing to undo."""
        change, action = partial(self._store.feeds.edit, feeds, edit), None
        if columns := edit.columns():
            summary = f"{_counted(feeds, 'feed')} {edit.summary}"
            action = self._store.actions.log(summary, change, ("feeds", {"id": feeds}, *columns))
        else:
            change()
        self.jobs.collecting.wake()
        return action

    def remove_feeds(self, feeds: Sequence[int]) -> Action:
        """Unsubscribe, but leave the articles to a later refresh, so that it can be undone."""

        def change() -> None:
            self._store.feeds.remove(feeds, self.clock())
            self._store.writer.revise()

        # Adding a feed again can change the last three.
        scope = "feeds", {"id": feeds}, "subscribed", "paused", "given_title", "folder"
        return self._store.actions.log(f"{_counted(feeds, 'feed')} removed", change, scope)

    def refresh(self, force: bool = False, progress: Progress = quietly) -> list[Polled]:
        """Poll the feeds that are due, and let expired articles go."""
        store, due = self._store, self.due_feeds(force)
        results = self._collector.poll(due, progress)
        full_text.fetch_new_full_texts(store, {feed.id for feed in due}, self.clock(), progress)
        retention.delete_expired(store)
        retention.finish_removals(store, self.clock())
        return results

    # Interests

    def create_interest(self, name: str, sentence: str = "") -> Interest:
        with self._store.database.transaction():
            interest = self._store.interests.create(name)
            self.edit_interest(interest.id, sentence=sentence.strip() or None)
        return interest

    def edit_interest(
        self,
        interest: int,
        *,
        name: str | None = None,
        sentence: str | None = None,
        **settings: Any,
    ) -> None:
        """Rename an interest, describe it in a sentence that counts as a tick, or set it up."""
        store = self._store
        with store.database.transaction():
            if name is not None:
                store.interests.rename(interest, name)
            if sentence is not None:
                if not (words := " ".join(sentence.split())[:MAX_TITLE]):
                    raise NewsieveError("Write a few words on what you want to read about.")
                now = self._collector.present()
                article = store.writer.keep_sentence(store.feeds.unlisted(DESCRIPTIONS), words, now)
                store.labels.set(interest, [article], Kind.TICK, now)
            if settings:
                self._configure("change of settings", interest, settings)
        self.jobs.learning.wake()

    def ignore_word(
        self, interest: int, word: str, ignored: bool = True, key: str | None = None
    ) -> None:
        """Keep a word out of an interest's scores, or let it count again."""
        with self._store.database.transaction():
            words = self._store.interests.stored_settings(interest).get("ignored_words", [])
            words = [each for each in words if each != word] + [word] * ignored
            summary = f"{'ignoring' if ignored else 'counting'} “{word}”"
            self._configure(summary, interest, {"ignored_words": words}, key)
        self.jobs.learning.wake()

    def change_rules(
        self,
        interests: Sequence[int],
        add: Sequence[Rule] = (),
        remove: Collection[Rule] = (),
        key: str | None = None,
    ) -> Action:
        """Give some interests more rules, and take others away. The rest stay as stored now."""

        def change() -> None:
            for interest in interests:
                kept = [x for x in self._store.interests.rules(interest) if x not in remove]
                self._store.interests.set_rules(interest, [*kept, *add])

        scopes = [("rules", {"interest": [interest]}) for interest in interests]
        return self._store.actions.log("change of rules", change, *scopes, key=key)

    def delete_interest(self, interest: int) -> None:
        retention.delete_interest(self._store, interest)

    def import_interest(self, data: bytes) -> ImportedInterest:
        """Add the interest in an exported file, whole or not at all, under a name that is free."""
        imported = import_interest(self._store, data, self._collector.present())
        self._show_imported()
        return imported

    def import_starred(self, data: bytes, interest: str | None = None) -> ImportedStars:
        """Tick another reader's stars for the first interest, or one that is named or new."""
        imported = import_stars(self._store, data, interest, self._collector.present())
        self._show_imported()
        return imported

    # Articles

    def label(
        self, interest: int, articles: Sequence[int], kind: Kind | None, key: str | None = None
    ) -> Action:
        """Tick, retire or reject stories, or with None take their labels off."""
        now = self._collector.present()
        change = partial(self._store.labels.set, interest, articles, kind, now)
        noun = "retirement" if kind is Kind.RETIRED else kind or "label removal"
        return self._give_feedback(
            _counted(articles, noun), change, "labels", interest, articles, key
        )

    def answer(self, interest: int, articles: Sequence[int], answer: Override) -> Action:
        """Answer for a cluster: put its stories in LP or LN whatever they vote, or skip them."""
        now = self._collector.present()
        change = partial(self._store.overrides.add, interest, articles, answer, now)
        return self._give_feedback(
            "your answer", change, "overrides", interest, articles, answer.key
        )

    def withdraw_answer(self, interest: int, key: str) -> Action:
        """Hand all the stories of an answer back to the vote, wherever they are now."""
        overrides = self._store.overrides
        articles = [each.article for each in overrides.of(interest) if each.override.key == key]
        change = partial(overrides.remove, interest, articles)
        return self._give_feedback("withdrawing an answer", change, "overrides", interest, articles)

    def mark(
        self,
        articles: Sequence[int],
        key: str | None = None,
        *,
        read: bool | None = None,
        saved: bool | None = None,
        note: str | None = None,
    ) -> Action:
        """Mark stories as read or saved, or write their note. An empty note removes it."""
        store, now, summaries = self._store, self._collector.present(), {}
        if read is not None:
            summaries["reads"] = f"marking {len(articles):,} {'read' if read else 'unread'}"
        if saved is not None:
            summaries["saved"] = "saving for later" if saved else "removal from Saved"
        if note is not None:
            summaries["notes"] = "note"

        def change() -> None:
            if read is not None:
                store.labels.mark_read(articles, read=read)
            if saved is not None:
                store.saved.set(articles, saved, now)
            if note is not None:
                store.notes.set(articles, note, now)

        with store.database.transaction():
            where = {"article": store.articles.with_copies(articles)}
            scopes = [(table, where) for table in summaries]
            return store.actions.log(" and ".join(summaries.values()), change, *scopes, key=key)

    def split_story(self, articles: Sequence[int], key: str | None = None) -> Action:
        """Take articles out of their stories for good. Each becomes a story of its own."""
        summary = f"splitting off {_counted(articles, 'report')}"
        change = partial(self._store.stories.split, articles)
        with self._store.database.transaction():
            members = self._store.articles.with_copies(articles)
            scopes = (
                ("articles", {"id": members}, "story", "split"),
                ("reads", {"article": members}),
                ("edition_stories", {"article": members}),
            )
            action = self._store.actions.log(summary, change, *scopes, key=key)
        self.jobs.learning.wake()
        return action

    def note_views(self, interest: int, articles: Sequence[int], *, opened: bool = False) -> None:
        """Record that picks were on screen, or were opened, unless the interest is told not to."""
        if any(x.id == interest and x.settings.learn_from_reading for x in self.interests()):
            self._store.views.add(interest, articles, self._collector.present(), opened=opened)

    def fetch_full_text(self, article: int) -> Body:
        """Fetch an article's text from its own page, and keep it. It can take half a minute."""
        full_text.fetch_full_text(self._store, article, self.clock())
        return self.bodies([article]).get(article, Body(""))

    def bring_in(self, address: str) -> Article:
        """Store and return the article at an address. Fetching it can take half a minute."""
        # Few commands need the parsers.
        from newsieve.research.single_article import bring_in

        article = bring_in(self._store, address, self._collector.present())
        self._show_imported()
        return self.articles([article])[article]

    def watch(self, subject: str | int, *, on: bool = True) -> None:
        """Have Today lead with the news of a search, or of an article's thread. Or stop."""
        if isinstance(subject, int):
            threads.follow(self._store, subject, on=on)
        else:
            (self._store.watches.add if on else self._store.watches.remove)(subject)

    def look_at_thread(self, article: int) -> int | None:
        """Note a look at an article's thread. Return its last article at the look before."""
        return threads.look_at(self._store, article)

    # The work that the jobs do, for a program that does not start them

    def embed(self, progress: Progress = quietly, after: datetime | None = None) -> str | None:
        """Embed what is new, or newer than a time, and group it into events.

        Return a notice if words have to do.
        """
        snapshots, length = self._ranker.snapshots, self.interest().settings.window
        from newsieve.stories.events import group_events

        # What arrives during the embedding has to wait for the next.
        before = snapshots.take(length).candidates
        arrived = before.ids[before.seconds > after.timestamp()] if after else before.ids
        notice = snapshots.embed(progress, after)
        group_events(self._store, snapshots.take(length).candidates, arrived, progress)
        snapshots.maintain(progress)
        return notice

    def learn(self, progress: Progress = quietly) -> str | None:
        """Embed what is new, and record every interest's verdicts. Return ``embed``'s notice."""
        last_article = self._store.articles.visible_until()
        # The next edition's news comes first, and older articles once it has all been taken in.
        notice = self.embed(progress, self.editor.next_start())
        if not self.editor.has_pending_news():
            notice = self.embed(progress)
        # Alerts wait until a whole refresh is in and grouped, so that an event makes only one.
        is_settled = last_article == self._store.articles.visible_until()
        if is_settled and not self.jobs.collecting.activity:
            self.sender.queue_alerts(last_article)
        for interest in self.interests():
            self._ranker.record_verdicts(interest)
        self.jobs.sending.wake()
        return notice

    def update(self, force: bool, progress: Progress, warn: Callable[[str], None]) -> list[Polled]:
        """Refresh, learn and send, once. The learner is loaded only if it has work to do."""
        # Ticks made since the last refresh judge their own window, before new articles move it.
        notice = self.learn(progress) if self._awaits_verdicts() else None
        results = self.refresh(force, progress)
        if self._awaits_verdicts() or self.sender.destinations():
            notice = self.learn(progress)
        for warning in filter(None, (notice, *self.sender.send())):
            warn(warning)
        return results

    def today(
        self, progress: Progress = quietly, warn: Callable[[str], None] = warnings.warn
    ) -> Contents:
        """Return the latest edition. If a new one is due, take its news in and make it first."""
        if contents := self.editor.today():
            return contents
        if self.editor.awaits_feeds():
            self.refresh(progress=progress)
        if notice := self.embed(progress, self.editor.next_start()):
            warn(notice)
        if contents := self.editor.today():
            return contents
        raise NewsieveError("The feeds are still being fetched. Try again in a minute.")

    def _awaits_verdicts(self) -> bool:
        """Return whether anything has changed for an interest since its last verdicts."""
        judged_on = self._store.verdicts.judged_on
        feedbacks = map(self.feedback, self.interests())
        return any(x.ticks and x.digest != judged_on(x.interest.id) for x in feedbacks)

    def _show_imported(self) -> None:
        # The import is stored whatever the disk says now, and the next refresh does this again.
        with suppress(StoreError):
            self._collector.show_new_articles()
        self.jobs.learning.wake()

    def _configure(
        self, summary: str, interest: int, values: dict[str, Any], key: str | None = None
    ) -> None:
        change = partial(self._store.interests.configure, interest, values)
        scope: Scope = "interests", {"id": [interest]}, "settings"
        self._store.actions.log(summary, change, scope, key=key)

    def _give_feedback(
        self,
        summary: str,
        change: Callable[[], None],
        table: str,
        interest: int,
        articles: Sequence[int],
        key: str | None = None,
    ) -> Action:
        """Change an interest's rows for some stories in a table, and have it learn again."""
        with self._store.database.transaction():
            where = {"article": self._store.articles.with_copies(articles), "interest": [interest]}
            action = self._store.actions.log(summary, change, (table, where), key=key)
        self.jobs.learning.wake()
        return action


def _counted(items: Sequence[int], noun: str) -> str:
    return f"1 {noun}" if len(items) == 1 else f"{len(items)} {noun}s"
