"""Subscriptions and their health."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from newsieve.base.addresses import host_of, redact, site_of, without_address
from newsieve.base.limits import MAX_TITLE
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.net.agents import checked_agent
from newsieve.collect.polling.outcome import Fetched
from newsieve.collect.polling.schedule import Health
from newsieve.store.database import IN_LIST, Tables, moment

# A feed's pace is measured over this long.
RECENT = timedelta(days=30)
LOSS_SHOWN_FOR = timedelta(days=7)
# The unlisted source of the sentences that interests start from.
DESCRIPTIONS = "Your description"


@dataclass(frozen=True)
class Loss:
    """The last time that a feed's news did not all get through, and why, in plain words."""

    time: datetime
    cause: str


@dataclass(frozen=True)
class Feed:
    """A source of articles. Its ``url`` may hold secrets: pass on only ``title`` and ``site``."""

    id: int
    url: str
    title: str
    folder: str | None
    subscribed: bool
    paused: bool
    etag: str | None
    last_modified: str | None
    health: Health
    fetch_full_text: bool = False
    """Each new article's own page is fetched."""
    loss: Loss | None = None
    user_agent: str | None = None
    """What to send in place of our own, which some servers refuse."""

    @property
    def site(self) -> str:
        return site_of(self.url)

    @property
    def has_title(self) -> bool:
        return self.title not in (self.site, redact(self.url))

    @property
    def has_password(self) -> bool:
        return redact(self.url) != self.url

    @property
    def status(self) -> Literal["paused", "gone", "failing", "new", "ok"]:
        if self.paused:
            return "paused"
        if self.health.cause:
            return "gone" if self.health.gone else "failing"
        return "ok" if self.health.checked else "new"

    @property
    def is_broken(self) -> bool:
        return self.status in ("gone", "failing")

    def recent_loss(self, now: datetime) -> Loss | None:
        return self.loss if self.loss and abs(now - self.loss.time) < LOSS_SHOWN_FOR else None

    def is_in(self, folder: str) -> bool:
        return f"{self.folder}/".startswith(f"{folder}/") if self.folder else False


@dataclass(frozen=True)
class FeedEdit:
    """What to change of some feeds. None changes nothing, and an empty text restores the default.

    Nested folders are joined by ``/``. A ``retry`` makes feeds due at once, even if they are gone.
    """

    folder: str | None = None
    title: str | None = None
    fetch_full_text: bool | None = None
    user_agent: str | None = None
    paused: bool | None = None
    retry: bool = False

    @property
    def summary(self) -> str:
        return {None: "edited", True: "paused", False: "resumed"}[self.paused]

    def columns(self) -> dict[str, object]:
        """Return the new value of each column that changes."""
        folders = filter(None, map(str.strip, (self.folder or "").split("/")))
        values = {
            "folder": self.folder and "/".join(folders),
            "given_title": self.title and self.title.strip()[:MAX_TITLE],
            "fetch_full_text": self.fetch_full_text,
            "user_agent": self.user_agent and (checked_agent(self.user_agent) or ""),
            "paused": self.paused,
        }
        return {name: None if x == "" else x for name, x in values.items() if x is not None}


@dataclass(frozen=True)
class Yield:
    """What a feed's stored articles have been worth, over all interests."""

    articles: int = 0
    picks: int = 0
    ticks: int = 0
    articles_a_day: float = 0


_SELECT = """
    SELECT id, url, coalesce(iif(given_title LIKE 'http%://%', NULL, given_title), own_title),
           EXISTS (SELECT 1 FROM articles WHERE feed = feeds.id), folder, subscribed, paused, etag,
           last_modified, fetch_full_text, lost, loss, user_agent, checked, succeeded, downloaded,
           not_before, failures, cause, gone, answered
    FROM feeds"""


def _feed(row: Any) -> Feed:
    id_, url, title, used, folder, subscribed, paused, etag, modified, full, *rest = row
    lost, why, agent, *times, failures, cause, gone, answered = rest
    checked, succeeded, downloaded, not_before = map(moment, times)
    health = Health(
        checked, succeeded, downloaded, not_before, failures, cause, bool(gone), bool(answered)
    )
    # A title goes wherever the feed's articles do, so it must not give the address away.
    title = without_address(title, url) if title else site_of(url) if used else redact(url)
    loss = Loss(moment(int(lost)), why) if lost else None
    return Feed(
        id_,
        url,
        title,
        folder,
        bool(subscribed),
        bool(paused),
        etag,
        modified,
        health,
        bool(full),
        loss,
        agent,
    )


class Feeds(Tables):
    def subscribed(self) -> list[Feed]:
        feeds = map(_feed, self._db.rows(f"{_SELECT} WHERE subscribed"))
        return sorted(feeds, key=lambda f: ((f.folder or "").casefold(), f.title.casefold()))

    def by_id(self) -> dict[int, Feed]:
        """Return every source of a stored article, whether or not it is still subscribed."""
        return {row[0]: _feed(row) for row in self._db.rows(_SELECT)}

    def get(self, feed: int) -> Feed:
        return _feed(self._db.rows(f"{_SELECT} WHERE id = ?", feed)[0])

    def find(self, url: str) -> Feed | None:
        return next(map(_feed, self._db.rows(f"{_SELECT} WHERE url = ?", url)), None)

    def subscribe(self, subscriptions: Iterable[Subscription]) -> int:
        """Return how many were new. A present subscription keeps its name and folder.

        So does one that was removed, unless it is given others, and it is no longer paused.
        """
        return self._db.run_many(
            """INSERT INTO feeds (url, given_title, folder) VALUES (?, ?, ?)
               ON CONFLICT (url) DO UPDATE
               SET subscribed = 1, paused = 0, folder = coalesce(excluded.folder, folder),
                   given_title = coalesce(excluded.given_title, given_title)
               WHERE NOT subscribed""",
            [(each.url, each.title, each.folder) for each in subscriptions],
        )

    def unlisted(self, title: str) -> int:
        """Return the id of a source that is never polled, for texts that came from no feed."""
        rows = self._db.run(
            """INSERT INTO feeds (url, own_title, subscribed) VALUES ('newsieve:' || ?1, ?1, 0)
               ON CONFLICT (url) DO UPDATE SET subscribed = 0 RETURNING id""",
            title,
        )
        return int(rows[0][0])

    def unsubscribe(self, feed: int) -> None:
        """End a subscription. Its address is kept only as the source of stored articles."""
        with self._db.transaction():
            self._db.update("feeds", [feed], subscribed=0, removed=None, paused=0)
            self._db.update("feeds", [feed], etag=None, last_modified=None, fetch_full_text=0)
            self.set_health(feed, Health())
            self._db.run("DELETE FROM rules WHERE feed = ?", feed)
            self._db.run(
                """DELETE FROM feeds WHERE id = ?1
                   AND NOT EXISTS (SELECT 1 FROM articles WHERE feed = ?1)
                   AND NOT EXISTS (SELECT 1 FROM sightings WHERE feed = ?1)""",
                feed,
            )

    def remove(self, feeds: Iterable[int], now: datetime) -> None:
        """Take feeds off the list, and leave all else as it is until they are unsubscribed."""
        sql = f"UPDATE feeds SET subscribed = 0, removed = ? WHERE subscribed AND id {IN_LIST}"
        self._db.run(sql, now, feeds)

    def removed(self) -> dict[int, datetime]:
        """Return when each feed was removed that has yet to be unsubscribed."""
        sql = "SELECT id, removed FROM feeds WHERE NOT subscribed AND removed IS NOT NULL"
        return {feed: moment(int(time)) for feed, time in self._db.rows(sql)}

    def edit(self, feeds: Iterable[int], edit: FeedEdit) -> None:
        these, ids = f"WHERE id {IN_LIST}", list(feeds)
        with self._db.transaction():
            for column, value in edit.columns().items():
                # A feed that is given its own title follows the publisher's changes to it.
                new = "nullif(?, own_title)" if column == "given_title" else "?"
                self._db.run(f"UPDATE feeds SET {column} = {new} {these}", value, ids)
            if edit.fetch_full_text:
                # Pages are fetched after a poll, so one is due.
                self._db.update("feeds", ids, checked=None)
            if edit.retry or edit.user_agent is not None:
                for feed in map(_feed, self._db.rows(f"{_SELECT} {these}", ids)):
                    self.set_health(feed.id, feed.health.retried())
                    sql = "UPDATE busy_hosts SET not_before = NULL, failures = 0 WHERE host = ?"
                    self._db.run(sql, host_of(feed.url))

    def set_user_agent(self, feeds: Iterable[int], agent: str | None) -> None:
        self._db.update("feeds", feeds, user_agent=agent)

    def busy_hosts(self) -> dict[str, Health]:
        rows = self._db.rows("SELECT host, refused, not_before, failures FROM busy_hosts")
        return {
            host: Health(moment(refused), not_before=moment(not_before), failures=failures)
            for host, refused, not_before, failures in rows
        }

    def set_busy_hosts(self, hosts: Mapping[str, Health], forget_before: datetime) -> None:
        with self._db.transaction(durable=False):
            self._db.run_many(
                "INSERT OR REPLACE INTO busy_hosts VALUES (?, ?, ?, ?)",
                [(k, h.checked, h.not_before, h.failures) for k, h in hosts.items()],
            )
            self._db.run("DELETE FROM busy_hosts WHERE refused < ?", forget_before)

    def set_health(self, feed: int, health: Health) -> None:
        self._db.update("feeds", [feed], **vars(health))

    def remember(self, feed: int, fetched: Fetched) -> None:
        """Keep what a download said of the feed. It moves unless its new address is taken."""
        self._db.update("feeds", [feed], etag=fetched.etag, last_modified=fetched.last_modified)
        if fetched.title is not None:
            self._db.update("feeds", [feed], own_title=fetched.title)
        self._db.run("UPDATE OR IGNORE feeds SET url = ? WHERE id = ?", fetched.url, feed)

    def note_loss(self, feed: int, loss: Loss) -> None:
        self._db.update("feeds", [feed], lost=loss.time, loss=loss.cause)

    def yields(self) -> dict[int, Yield]:
        # Written so that the indexes hold all that it reads, and no article's row is visited.
        rows = self._db.rows(
            """SELECT feed, count(*),
                   sum(id IN (SELECT article FROM verdicts WHERE pick)),
                   sum(id IN (SELECT article FROM labels WHERE kind <> 'rejection')),
                   total(time > newest - ?1 AND id NOT IN (SELECT id FROM articles WHERE backlog))
                       / max(min(newest - min(time), ?1) / 86400, 1.0)
               FROM articles, (SELECT max(time) AS newest FROM articles) GROUP BY feed""",
            RECENT,
        )
        return {feed: Yield(*counts) for feed, *counts in rows}
