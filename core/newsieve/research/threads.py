"""A thread as a timeline of its events, and following it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from newsieve.errors import NewsieveError
from newsieve.store.articles import Article
from newsieve.store.follows import Follow
from newsieve.store.store import Store
from newsieve.stories.coverage import independent
from newsieve.stories.lead import clearest, spelling

# A thread has gone quiet when the news has moved on by this much since its last report.
QUIET = timedelta(days=7)
# A thread with more events than this shows those that several publishers report.
SHORT_THREAD = 12


@dataclass(frozen=True)
class Event:
    """An event of a thread, with its clearest report, and its ``first`` to have arrived."""

    lead: Article
    first: int
    time: datetime
    publishers: int

    @property
    def day(self) -> date:
        return self.time.astimezone().date()


@dataclass(frozen=True)
class Timeline:
    """The thread of an ``article``: its events, the newest first, and its reports on each day."""

    article: Article
    events: tuple[Event, ...]
    reports: dict[date, int]
    followed: bool
    quiet: bool

    @property
    def main_events(self) -> list[Event]:
        """The article's own event and those with several publishers, or all if they are few."""
        main = [x for x in self.events if x.publishers > 1 or x.lead.story == self.article.story]
        return main if len(self.events) > SHORT_THREAD and len(main) > 1 else list(self.events)


def timeline(store: Store, article: int) -> Timeline:
    """Return the thread that an article is in."""
    own, reports = _reports(store, article)
    stories = defaultdict(list)
    for report in reports:
        stories[report.story].append(report)
    # Each event is told in the language of the report that the reader came from, if it can be.
    familiar = spelling(store.sites.newest_texts(own.feed))
    events = [
        Event(clearest(x, x, familiar), min(r.id for r in x), x[0].time, len(independent(x)))
        for x in reversed(stories.values())
    ]
    days = Counter(report.time.astimezone().date() for report in reports)
    span = (min(days) + timedelta(days=n) for n in range((max(days) - min(days)).days + 1))
    followed = any(each.story in stories for each in store.follows.all())
    by_day = {day: days[day] for day in span}
    return Timeline(own, tuple(events), by_day, followed, _is_quiet(store, reports))


def look_at(store: Store, article: int) -> int | None:
    """Note a look at an article's thread. Return the thread's last article at the look before."""
    return store.follows.look_at(each.id for each in _reports(store, article)[1])


def follow(store: Store, article: int, *, on: bool) -> None:
    with store.database.transaction():
        store.follows.remove(each.id for each in _reports(store, article)[1])
        if on:
            store.follows.add(article)


def running(store: Store) -> list[Follow]:
    """Return the followed threads that have not gone quiet."""
    return [x for x in store.follows.all() if not _is_quiet(store, _reports(store, x.article)[1])]


def _reports(store: Store, article: int) -> tuple[Article, list[Article]]:
    """Return an article, and all the reports of its thread, the oldest first."""
    if not (own := store.articles.get([article]).get(article)):
        raise NewsieveError("That story is no longer stored.")
    thread = store.stories.threads([own.story]).get(own.story, own.story)
    return own, store.articles.of_stories([own.story, *store.stories.in_thread(thread)]) or [own]


def _is_quiet(store: Store, reports: list[Article]) -> bool:
    return any(x - reports[-1].time > QUIET for x in store.articles.latest_times(None, 1))
