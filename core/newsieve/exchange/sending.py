"""Sending the edition at the reader's hour, and alerts of what the watches find.

A story is stored in the outbox before it is sent, and marked there afterwards. So a kill loses
nothing, and repeats a message only if it falls between the sending and the mark.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from itertools import count

from pydantic import BaseModel, Field, TypeAdapter

from newsieve.base.files import locked
from newsieve.errors import NewsieveError
from newsieve.exchange.briefing import Briefing, Source, Story, stories, story
from newsieve.exchange.secret_file import SecretFile
from newsieve.selection.editor import FIRST_TICKS
from newsieve.selection.items import ListItem
from newsieve.store.editions import Reason
from newsieve.store.labels import Kind
from newsieve.store.outbox import Queued, Status
from newsieve.store.store import Store
from newsieve.stories.lead import clearest

# The wait after a failure doubles, from the first of these to the second.
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=30), timedelta(minutes=30)
# An alert lists this many stories, and counts the rest.
STORIES_IN_ALERT = 50

_STORY = TypeAdapter(Story)
_TEST = Briefing(
    "A test from Newsieve",
    {"It works": [Story(0, "Your news will look like this", "", Source("Newsieve", None))]},
)


class Destination(BaseModel, frozen=True):
    """An Apprise address, which is a secret, a name that is safe to show, and what goes there."""

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    name: str
    address: str = Field(repr=False)
    edition: bool = True
    alerts: bool = True


class Sender:
    """A store's destinations and its outbox. With no destination it does nothing."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], datetime],
        edition: Callable[[], Mapping[ListItem, Reason]],
    ) -> None:
        self._edition = edition
        self._store, self._outbox, self._clock = store, store.outbox, clock
        path = store.database.path.with_suffix(".destinations.json")
        advice = "so nothing is sent. Delete it, and add its addresses again."
        content = TypeAdapter(list[Destination])
        self._file = SecretFile(path, content, f"{path} cannot be read, {advice}")
        # A new process, such as cron's, has seen no failure, and so tries at once.
        self._waits: dict[str, timedelta] = {}

    def destinations(self) -> list[Destination]:
        return self._file.read() or []

    def status(self, destination: Destination) -> Status:
        return self._outbox.status(destination.id)

    def add(self, address: str) -> Destination:
        """Add an Apprise address. It gets alerts of what arrives from now on."""
        from newsieve.exchange.services import service_name

        address = address.strip()
        service = service_name(address)
        with self._editing() as destinations:
            if any(each.address == address for each in destinations.values()):
                raise NewsieveError("That address has been added already.")
            taken = {each.name for each in destinations.values()}
            names = (service if n == 1 else f"{service} {n}" for n in count(1))
            new = Destination(name=next(x for x in names if x not in taken), address=address)
            self._outbox.last_alerted(new.id)
            destinations[new.id] = new
        return new

    def choose(self, destination: Destination, **wanted: bool) -> None:
        """Turn a destination's ``edition`` or ``alerts`` on or off."""
        with self._editing() as destinations:
            if stored := destinations.get(destination.id):
                destinations[destination.id] = stored.model_copy(update=wanted)

    def remove(self, destination: Destination) -> None:
        """Forget an address, and whatever waits to be sent there."""
        with self._editing() as destinations:
            destinations.pop(destination.id, None)
            self._outbox.remove(destination.id)

    def send_test(self, destination: Destination) -> None:
        """Send a message now. The status tells how it went."""
        if not self._try(destination, _TEST):
            self._waits.pop(destination.id, None)

    def queue_alerts(self, last_article: int) -> None:
        """Queue the events that the watches have newly matched, up to an article."""
        for destination in self.destinations():
            if (after := self._outbox.last_alerted(destination.id)) < last_article:
                alerts = list(self._alerts(after, last_article)) if destination.alerts else []
                with self._store.database.transaction():
                    for alert in alerts:
                        if not self._outbox.has_event(destination.id, alert.article, as_alert=True):
                            self._outbox.add(destination.id, alert)
                    self._outbox.set_last_alerted(destination.id, last_article)

    def _queue_edition(self) -> None:
        """Queue the edition once a day, from the reader's hour on. It is asked for only then."""
        now, outbox = self._clock().astimezone(), self._outbox
        day, wanting = now.date().isoformat(), [x.id for x in self.destinations() if x.edition]
        is_early = now.hour < self._store.preferences().edition_hour
        if is_early or all(outbox.has_edition(x, day) for x in wanting) or self._is_starting(now):
            return
        lines, beats = self._edition(), {each.id: each.name for each in self._store.interests.all()}
        headings = {x.article: why.heading or beats.get(x.interest, "") for x, why in lines.items()}
        told = stories(self._store, headings).values()
        with self._store.database.transaction():
            for destination in wanting:
                # An edition is not sent if all of it has been, as yesterday's or in alerts.
                is_known = all(outbox.has_event(destination, each.article) for each in told)
                if not (is_known or outbox.has_edition(destination, day)):
                    for each in told:
                        outbox.add(destination, _queued(day, headings[each.article], each))

    def send(self) -> list[str]:
        """Send what is due, except in quiet hours. Return a sentence for each failure."""
        self._queue_edition()
        if self._store.preferences().is_quiet(self._clock().astimezone().hour):
            return []
        if not any(self.status(each).waiting for each in self.destinations()):
            return []
        # One process sends at a time.
        with locked(self._file.path.with_suffix(".lock")):
            causes = {each.name: self._flush(each) for each in self.destinations()}
        return [
            f"Could not send to {name}: {cause}. It will be tried again."
            for name, cause in causes.items()
            if cause
        ]

    def _is_starting(self, now: datetime) -> bool:
        """Return whether the reader has ticked today, and has too few ticks for a good edition."""
        labels = (x for each in self._store.interests.all() for x in self._store.labels.of(each.id))
        days = [label.time.astimezone().date() for label in labels if label.kind is Kind.TICK]
        return len(days) < FIRST_TICKS and now.date() in days

    def _flush(self, destination: Destination) -> str | None:
        """Send a destination's messages, and return the cause if one fails or has lately failed."""
        status, wait = self.status(destination), self._waits.get(destination.id, timedelta(0))
        if status.tried and abs(self._clock() - status.tried) < wait:
            return status.cause
        while queued := self._outbox.next_message(destination.id):
            if cause := self._try(destination, _message(queued.values()), queued):
                self._waits[destination.id] = min(2 * wait or FIRST_WAIT, LONGEST_WAIT)
                return cause
        self._waits.pop(destination.id, None)
        return None

    def _try(
        self, destination: Destination, briefing: Briefing, queued: Collection[int] = ()
    ) -> str | None:
        """Send one message, and return the cause if that fails."""
        from newsieve.exchange.services import send

        # A store that cannot take the mark fails here, and not after each of many sendings.
        self._outbox.record_try(destination.id, self._clock(), self.status(destination).cause)
        cause = None
        try:
            send(destination.address, briefing)
        except NewsieveError as error:
            cause = str(error)
        with self._store.database.transaction():
            self._outbox.mark_sent(() if cause else queued)
            self._outbox.record_try(destination.id, self._clock(), cause)
        return cause

    def _alerts(self, after: int, last_article: int) -> Iterator[Queued]:
        """Yield each new event of each watch, led by the clearest of the reports that match."""
        store, feeds = self._store, self._store.feeds.by_id()
        for watch in store.watches.all():
            for hit in store.watches.new_matches(watch, max(after, watch.last_article)):
                reports = store.articles.of_stories([hit.story])
                matches = [each for each in reports if each.id in hit.articles]
                if matches and min(hit.articles) <= last_article:
                    lead = clearest(matches, reports, familiar=set())
                    yield _queued(None, watch.query, story(lead, reports, feeds))

    @contextmanager
    def _editing(self) -> Iterator[dict[str, Destination]]:
        # The store's lock keeps two edits of the file apart.
        with self._store.database.transaction():
            destinations = {each.id: each for each in self.destinations()}
            yield destinations
            self._file.write(list(destinations.values()))


def _queued(day: str | None, heading: str, story: Story) -> Queued:
    return Queued(day, story.article, heading, _STORY.dump_json(story).decode())


def _message(queued: Collection[Queued]) -> Briefing:
    """Return the message for one edition's stories, or for some alerts."""
    day, sections = next(iter(queued)).day, defaultdict(list)
    listed = list(queued)[: None if day else STORIES_IN_ALERT]
    for each in listed:
        sections[each.heading].append(_STORY.validate_json(each.story))
    counted = "1 story" if len(queued) == 1 else f"{len(queued):,} stories"
    if day:
        when = date.fromisoformat(day)
        return Briefing(f"Today, {when:%A} {when.day} {when:%B}: {counted}", sections)
    watches, rest = ", ".join(dict.fromkeys(x.heading for x in queued)), len(queued) - len(listed)
    footer = f"Open Newsieve for the other {rest:,}." if rest else ""
    return Briefing(f"New on {watches}: {counted}", sections, footer)
