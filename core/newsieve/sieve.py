"""What a reader can do. Pages, commands and routes all call these methods."""

import threading
import warnings
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import UUID

from newsieve.base.addresses import feed_key, without_passwords
from newsieve.base.home import store_path
from newsieve.base.jobs import Jobs
from newsieve.base.limits import MAX_TITLE
from newsieve.base.progress import Progress, quietly
from newsieve.base.settings import Preferences, Settings
from newsieve.collect.collector import Clock, Collector, Polled
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.opml import read_opml, write_opml
from newsieve.collect.full_text import fetch_full_text, fetch_new_full_texts
from newsieve.collect.net.agents import checked_agent
from newsieve.collect.retention import (
    delete_expired,
    delete_interest,
    expired,
    finish_removals,
    remove_feeds,
)
from newsieve.errors import NewsieveError, StoreError
from newsieve.exchange.history import ImportedStars, import_stars
from newsieve.exchange.sending import Sender
from newsieve.exchange.sync import Sync
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.windows import Window, window_pair
from newsieve.research.desk import Desk
from newsieve.selection.editor import Contents, Editor
from newsieve.store.actions import Action
from newsieve.store.articles import Article
from newsieve.store.bodies import Body
from newsieve.store.feeds import DESCRIPTIONS, Feed, Yield
from newsieve.store.interests import Interest, Rule
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.store.store import Store
from newsieve.store.twins import twin_feeds

if TYPE_CHECKING:
    from newsieve.inspection.inspector import Inspector
    from newsieve.selection.ranker import Ranker
    from newsieve.selection.ranking import Ranking


@dataclass(frozen=True)
class Imported:
    """How many feeds of a list were new, how many were not, and what could not be read."""

    new: int
    present: int
    problems: tuple[str, ...]


def _counted(articles: Sequence[int], noun: str) -> str:
    return f"1 {noun}" if len(articles) == 1 else f"{len(articles)} {noun}s"


def _now() -> datetime:
    return datetime.now(UTC)


class Sieve:
    """One reader's news filter: a store, the collector that fills it, and the ranker.

    ``store`` is for the library's own modules. Threads may share a sieve, and several processes
    may open the same file. Its ``jobs`` do nothing until they are started.
    """

    def __init__(self, path: Path | None = None, clock: Clock = _now) -> None:
        self.path, self.clock = path or store_path(), clock
        self.store = Store(self.path)
        self.collector = Collector(self.store, clock)
        self.desk = Desk(self.store, self.collector)
        self.sender = Sender(self.store, clock)
        self.editor = Editor(self.store, self.collector, clock, self.rank)
        self.jobs = Jobs(self.refresh, self.learn, self.send)
        self.sync = Sync(self.store, clock, self.rank, self.editor, self.jobs.learning)
        self._ranker: Ranker | None = None
        self._loading = threading.Lock()
        # A refresh that was killed may have left articles that have no story yet.
        self.collector.show_new_articles()

    def close(self) -> None:
        self.store.close()

    @property
    def uid(self) -> UUID:
        """What tells this store's article ids from those of any other."""
        return self.store.uid

    def preferences(self) -> Preferences:
        return self.store.preferences()

    def prefer(self, **values: Any) -> None:
        """Change some of the preferences."""
        self.store.prefer(**values)
        for job in self.jobs:
            job.wake()

    # Feeds

    def feeds(self) -> list[Feed]:
        return self.store.feeds.subscribed()

    def sources(self) -> dict[int, Feed]:
        """Return the source of every stored article by its id, subscribed or not."""
        return self.store.feeds.by_id()

    def yields(self) -> dict[int, Yield]:
        return self.store.feeds.yields()

    def twin_feeds(self) -> list[tuple[Feed, Feed]]:
        """Return the pairs of subscriptions that carry the same items, the older first."""
        feeds = self.store.feeds.by_id()
        return [(feeds[one], feeds[other]) for one, other in twin_feeds(self.store.database)]

    def add_feeds(self, addresses: Iterable[str], user_agent: str = "") -> list[Polled]:
        results = self.collector.add(addresses, checked_agent(user_agent))
        self.jobs.learning.wake()
        return results

    def import_opml(self, opml: bytes) -> Imported:
        """Subscribe to an OPML list without fetching."""
        listed = read_opml(opml)
        known = {feed_key(feed.url) for feed in self.feeds()}
        unknown = [each for each in listed.subscriptions if feed_key(each.url) not in known]
        new = self.store.feeds.subscribe(unknown)
        self.jobs.collecting.wake()
        return Imported(new, len(listed.subscriptions) - new, listed.problems)

    def export_opml(self, *, passwords: bool = False) -> str:
        """Return the subscriptions, without the ``passwords`` in their addresses unless asked."""
        return write_opml(
            Subscription(
                feed.url if passwords else without_passwords(feed.url),
                feed.title if feed.has_title else None,
                feed.folder,
            )
            for feed in self.feeds()
        )

    def edit_feeds(
        self,
        feeds: Sequence[int],
        folder: str,
        title: str | None = None,
        fetch_full_text: bool | None = None,
        user_agent: str | None = None,
    ) -> Action:
        """Move feeds to a folder, and change whatever else is given."""
        columns = "folder", "given_title", "fetch_full_text", "user_agent"
        with self._record_feeds("edited", feeds, *columns) as action:
            self.store.feeds.move(feeds, folder)
            for feed in feeds if title is not None else ():
                self.store.feeds.rename(feed, title or "")
            if fetch_full_text is not None:
                self.store.feeds.set_fetch_full_text(feeds, on=fetch_full_text)
            if user_agent is not None:
                self.store.feeds.set_user_agent(feeds, checked_agent(user_agent))
                self.store.feeds.retry(feeds)
        self.jobs.collecting.wake()
        return action

    def pause_feeds(self, feeds: Iterable[int], *, paused: bool = True) -> Action:
        ids = list(feeds)
        with self._record_feeds("paused" if paused else "resumed", ids, "paused") as action:
            self.store.feeds.pause(ids, paused=paused)
        self.jobs.collecting.wake()
        return action

    def remove_feeds(self, feeds: Sequence[int]) -> Action:
        """Unsubscribe, but leave the articles to a later refresh, so that it can be undone."""
        # Adding a feed again can change the others.
        columns = "subscribed", "paused", "given_title", "folder"
        with self._record_feeds("removed", feeds, *columns) as action:
            self.store.feeds.remove(feeds, self.clock())
            self.store.writer.revise()
        return action

    def last_removal(self) -> tuple[Action, list[int]] | None:
        """Return the newest removal that can still be undone, with the feeds that it took away."""
        removed, actions = self.store.feeds.removed(), self.store.actions
        for action, feeds in actions.updates("feeds", "subscribed").items():
            if gone := [feed for feed in feeds if feed in removed]:
                return action, gone
        return None

    def _record_feeds(
        self, summary: str, feeds: Sequence[int], *columns: str
    ) -> AbstractContextManager[Action]:
        summary = f"{_counted(feeds, 'feed')} {summary}"
        return self.store.actions.record(summary, ("feeds", {"id": feeds}, *columns))

    def retry_feeds(self, feeds: Iterable[int]) -> None:
        self.store.feeds.retry(feeds)
        self.jobs.collecting.wake()

    def unsubscribe(self, feed: int) -> None:
        remove_feeds(self.store, [feed])

    def due_feeds(self, force: bool = False) -> list[Feed]:
        return self.collector.due(force=force)

    def refresh(self, force: bool = False, progress: Progress = quietly) -> list[Polled]:
        """Poll the feeds that are due, and let expired articles go."""
        due = self.due_feeds(force)
        results = self.collector.poll(due, progress)
        fetch_new_full_texts(self.store, {feed.id for feed in due}, self.clock(), progress)
        delete_expired(self.store)
        finish_removals(self.store, self.clock())
        return results

    def count_expired(self, retention_days: int) -> int:
        """Return how many articles the next refresh would delete under that preference."""
        return len(expired(self.store, retention_days))

    # Articles

    def has_articles(self) -> bool:
        return self.store.articles.exist()

    def articles(self, ids: Iterable[int]) -> dict[int, Article]:
        """Return those of the articles that are stored, in the order asked for."""
        return self.store.articles.get(ids)

    def bodies(self, ids: Iterable[int]) -> dict[int, Body]:
        """Return what to show of each article that is stored."""
        return self.store.bodies.get(ids)

    def fetch_full_text(self, article: int) -> Body:
        """Fetch an article's text from its own page, and keep it. It can take half a minute."""
        fetch_full_text(self.store, article, self.clock())
        return self.bodies([article]).get(article, Body(""))

    def windows(self, settings: Settings, steps_back: int) -> tuple[Window | None, Window | None]:
        """Return a window and the one before it."""
        return window_pair(self.store.articles, settings.window, steps_back)

    # Interests

    def interests(self) -> list[Interest]:
        return self.store.interests.all()

    def interest(self, name: str | None = None) -> Interest:
        """Return the interest of that name, or the first."""
        return self.store.interests.named(name)

    def feedback(self, interest: Interest) -> Feedback:
        return Feedback.read(self.store, interest)

    def create_interest(self, name: str, sentence: str = "") -> Interest:
        with self.store.database.transaction():
            interest = self.store.interests.create(name)
            if sentence.strip():
                self.describe(interest, sentence)
        return interest

    def describe(self, interest: Interest, sentence: str) -> None:
        """Start an interest from a sentence, which is kept as a ticked article of no feed."""
        words, store = " ".join(sentence.split())[:MAX_TITLE], self.store
        now = self.collector.present()
        if not words:
            raise NewsieveError("Write a few words on what you want to read about.")
        with store.database.transaction():
            source = store.feeds.unlisted(DESCRIPTIONS)
            note = store.writer.keep_sentence(source, words, now)
            store.labels.set(interest.id, [note], Kind.TICK, now)
        self.jobs.learning.wake()

    def import_starred(self, data: bytes, interest: str | None = None) -> ImportedStars:
        """Tick another reader's stars for the first interest, or one that is named or new."""
        # Few commands need the parsers.
        from newsieve.collect.feeds.stars import read_stars

        now = self.collector.present()
        imported = import_stars(self.store, read_stars(data, now), interest, now)
        # The stars are in, whatever the disk says now, and the next refresh does this again.
        with suppress(StoreError):
            self.collector.show_new_articles()
        self.jobs.learning.wake()
        return imported

    def rename_interest(self, interest: int, name: str) -> None:
        self.store.interests.rename(interest, name)

    def delete_interest(self, interest: int) -> None:
        delete_interest(self.store, interest)

    def configure(self, interest: int, **values: Any) -> None:
        """Change some of an interest's settings."""
        self._configure("change of settings", interest, values)

    def ignore_word(
        self, interest: int, word: str, ignored: bool = True, key: str | None = None
    ) -> None:
        """Keep a word out of an interest's scores, or let it count again."""
        with self.store.database.transaction():
            words = self.store.interests.stored_settings(interest).get("ignored_words", [])
            words = [each for each in words if each != word] + [word] * ignored
            summary = f"{'ignoring' if ignored else 'counting'} “{word}”"
            self._configure(summary, interest, {"ignored_words": words}, key)

    def _configure(
        self, summary: str, interest: int, values: dict[str, Any], key: str | None = None
    ) -> None:
        change = partial(self.store.interests.configure, interest, values)
        self.store.actions.once(key, summary, change, ("interests", {"id": [interest]}, "settings"))
        self.jobs.learning.wake()

    def replace_rules(
        self, interest: int, which: Callable[[Rule], bool], rules: Iterable[Rule]
    ) -> None:
        """Put rules in place of those that ``which`` accepts, and keep the rest as stored now."""
        with self.store.actions.record("change of rules", ("rules", {"interest": [interest]})):
            others = [rule for rule in self.store.interests.rules(interest) if not which(rule)]
            self.store.interests.set_rules(interest, [*others, *rules])

    def note_views(self, interest: int, articles: Sequence[int], *, opened: bool = False) -> None:
        """Record that picks were on screen, or were opened, unless the interest is told not to."""
        if any(x.id == interest and x.settings.learn_from_reading for x in self.interests()):
            self.store.views.add(interest, articles, self.collector.present(), opened=opened)

    # Actions that can be undone. One whose ``key`` has been seen before is not carried out again.

    def label(
        self, interest: int, articles: Sequence[int], kind: Kind | None, key: str | None = None
    ) -> Action:
        """Tick or reject stories, or with None take their labels off."""
        change = partial(self.store.labels.set, interest, articles, kind, self.collector.present())
        summary = _counted(articles, kind or "label removal")
        return self._act(summary, change, "labels", articles, interest, key)

    def retire(self, interest: int, articles: Sequence[int], *, retired: bool = True) -> Action:
        """Keep ticks on record but stop learning from them, or learn from them again."""
        change = partial(self.store.labels.retire, interest, articles, retired=retired)
        summary = _counted(articles, "retirement" if retired else "restored tick")
        return self._act(summary, change, "labels", articles, interest)

    def last_labelling(self, interest: int) -> Action | None:
        """Return the newest change to an interest's labels that can still be undone."""
        return self.store.actions.last("labels", interest)

    def override(self, interest: int, articles: Sequence[int], decision: Override) -> Action:
        """Answer for a cluster: put its stories in LP or LN whatever they vote, or skip them."""
        now = self.collector.present()
        change = partial(self.store.overrides.add, interest, articles, decision, now)
        return self._act("your answer", change, "overrides", articles, interest, decision.key)

    def withdraw_overrides(self, interest: int, keys: Collection[str]) -> Action:
        """Hand all the stories of some answers back to the vote, wherever they are now."""
        overrides = self.store.overrides
        articles = [each.article for each in overrides.of(interest) if each.override.key in keys]
        change = partial(overrides.remove, interest, articles)
        return self._act("withdrawing an answer", change, "overrides", articles, interest)

    def mark_read(
        self, articles: Sequence[int], read: bool = True, key: str | None = None
    ) -> Action:
        change = partial(self.store.labels.mark_read, articles, read=read)
        summary = f"marking {len(articles):,} {'read' if read else 'unread'}"
        return self._act(summary, change, "reads", articles, None, key)

    def save(self, articles: Sequence[int], saved: bool = True, key: str | None = None) -> Action:
        """Save articles for later, or let them go again. A saved pick counts as opened."""
        act = self.store.saved.add if saved else self.store.saved.remove
        change = partial(act, articles, self.collector.present())
        summary = "saving for later" if saved else "removal from Saved"
        return self._act(summary, change, "saved", articles, None, key)

    def undoable(self, count: int) -> list[Action]:
        """Return the newest actions that can be undone, the last first."""
        return self.store.actions.newest(count)

    def undo(self, key: str) -> None:
        """Put back what the store held before an action."""
        if self.store.actions.undo(key) & {"feeds", "articles"}:
            self.store.writer.revise()
        self.jobs.learning.wake()

    def split_story(self, articles: Sequence[int], key: str | None = None) -> Action:
        """Take articles out of their stories for good. Each becomes a story of its own."""
        summary = f"splitting off {_counted(articles, 'report')}"
        change = partial(self.store.stories.split, articles)
        with self.store.database.transaction():
            members = self.store.articles.with_copies(articles)
            scopes = (
                ("articles", {"id": members}, "story", "split"),
                ("reads", {"article": members}),
                ("edition_stories", {"article": members}),
            )
            action = self.store.actions.once(key, summary, change, *scopes)
        self.jobs.learning.wake()
        return action

    def _act(
        self,
        summary: str,
        change: Callable[[], None],
        table: str,
        articles: Sequence[int],
        interest: int | None,
        key: str | None = None,
    ) -> Action:
        with self.store.database.transaction():
            where = {"article": self.store.articles.with_copies(articles)}
            if interest:
                where["interest"] = [interest]
            action = self.store.actions.once(key, summary, change, (table, where))
        if interest:
            self.jobs.learning.wake()
        return action

    # Learning

    @property
    def ranker(self) -> "Ranker":
        """The one ranker. Loading it takes a second, which most commands need not pay."""
        with self._loading:
            if self._ranker is None:
                from newsieve.selection.ranker import Ranker

                self._ranker = Ranker(self.store)
            return self._ranker

    @cached_property
    def inspector(self) -> "Inspector":
        """What Clusters, Map, Trends and the previews are drawn from. It needs the learner."""
        from newsieve.inspection.inspector import Inspector

        return Inspector(self.store, self.editor, self.collector.present)

    def load_learner(self) -> None:
        _ = self.ranker

    def revision(self) -> object:
        """Return a token that changes when the articles or their embeddings do."""
        return self._ranker.snapshots.revision() if self._ranker else self.store.articles.revision()

    def at_hand(self, interest: Interest) -> "Ranking | None":
        """Return an interest's last ranking of today's articles, if that takes no work."""
        return self._ranker.at_hand(interest) if self._ranker else None

    def embed(self, progress: Progress = quietly, after: datetime | None = None) -> str | None:
        """Embed what is new, or newer than a time, and group it into events.

        Return a notice if words have to do.
        """
        from newsieve.stories.events import group_events

        snapshots, length = self.ranker.snapshots, self.interest().settings.window
        # What arrives during the embedding has to wait for the next.
        before = snapshots.take(length).candidates
        arrived = before.ids[before.seconds > after.timestamp()] if after else before.ids
        notice = snapshots.embed(progress, after)
        group_events(self.store, snapshots.take(length).candidates, arrived, progress)
        return notice

    def today(
        self, progress: Progress = quietly, warn: Callable[[str], None] = warnings.warn
    ) -> Contents:
        """Return the latest edition. If a new one is due, take its news in and make it first."""
        if contents := self.editor.today():
            return contents
        if self.editor.awaits_feeds():
            self.refresh(progress=progress)
        if notice := self.embed(progress, self.editor.reach()):
            warn(notice)
        if contents := self.editor.today():
            return contents
        raise NewsieveError("The feeds are still being fetched. Try again in a minute.")

    def rank(
        self, interest: Interest, steps_back: int = 0, preview: Settings | None = None
    ) -> "Ranking":
        """Return the ranking of a window, with the embeddings that there are. It writes nothing."""
        return self.ranker.rank(interest, steps_back, preview)

    def record_verdicts(self, interest: Interest) -> None:
        """Store what the filter makes of the current window, for the history."""
        self.ranker.record_verdicts(interest)

    def awaiting_verdicts(self) -> list[Interest]:
        """Return the interests for which something has changed since their last verdicts."""
        return [
            each.interest
            for each in map(self.feedback, self.interests())
            if each.ticks and each.digest != self.store.verdicts.judged_on(each.interest.id)
        ]

    def learn(self, progress: Progress = quietly) -> str | None:
        """Embed what is new, and record every interest's verdicts. Return ``embed``'s notice."""
        last_article = self.store.outbox.last_article()
        # The next edition's news comes first, and older articles once it has all been taken in.
        notice = self.embed(progress, self.editor.reach())
        if not self.editor.is_taking_in():
            notice = self.embed(progress)
        # Alerts wait until a whole refresh is in and grouped, so that an event makes only one.
        if not self.jobs.collecting.activity and last_article == self.store.outbox.last_article():
            self.sender.queue_alerts(last_article)
        for interest in self.interests():
            self.record_verdicts(interest)
        self.jobs.sending.wake()
        return notice

    def send(self) -> list[str]:
        """Send what is due to the reader's destinations. Return a sentence for each failure."""
        self.sender.queue_edition(self.editor.to_send)
        return self.sender.flush()
