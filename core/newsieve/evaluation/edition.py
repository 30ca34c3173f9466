"""Whether the morning edition holds the events that editors chose, on the path that the app takes.

Each beat gets its ticks on the first day. Then the news arrives day by day, and nothing more is
ticked.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from newsieve.base.progress import Progress
from newsieve.base.settings import first_fault
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import read_lines, text_of
from newsieve.evaluation.report import Result, Table
from newsieve.selection.choice import within
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition
from newsieve.store.labels import Kind

T = TypeVar("T")


@dataclass(frozen=True)
class Item:
    feed: str
    title: str
    link: str
    published: AwareDatetime
    html: str = ""


@dataclass(frozen=True)
class Event:
    links: frozenset[str]


@dataclass(frozen=True)
class Beat:
    """The links that are ticked on a beat, and its events with the links of their reports."""

    name: str
    ticks: tuple[str, ...]
    events: tuple[Event, ...]


class Card(NamedTuple):
    """The beat that a card is under, and the link in the corpus of the report that leads it."""

    beat: str
    link: str


def measure_editions(
    stream: Path, events: Path, subjects: Path, model: str, progress: Progress
) -> list[Result]:
    """Return the edition's figures, beside those of the best-scored stories of the same fits."""
    items = read_lines(stream, read_item)
    beats = read_json(events, dict[str, list[Beat]]).get("beats", [])
    rows_of = read_json(subjects, dict[str, frozenset[int]])
    if not any(beat.events for beat in beats):
        raise NewsieveError(f'{events} has no "beats" with "events".')
    if missing := [beat.name for beat in beats if beat.name not in rows_of]:
        raise NewsieveError(f"{subjects} has no rows for “{missing[0]}”.")
    on_beat = {
        Card(x, item.link) for x in rows_of for n, item in enumerate(items) if n in rows_of[x]
    }
    start = min(item.published for item in items).date()
    days = [(item.published.date() - start).days for item in items]
    with TemporaryDirectory() as folder:
        mornings = list(_mornings(Path(folder), items, days, beats, model, progress))
    broke = {item.link: day for day, item in reversed(list(zip(days, items, strict=True)))}
    rows = [
        [name, *_figures([morning[n] for morning in mornings], beats, on_beat, broke)]
        for n, name in enumerate(("The edition", "The best scores, beats in turn"))
    ]
    header = "Selection", "Events in time", "Repeats", "Off the beat", "Cards"
    note = "Percentages of the editors' events, by the morning after, and of the cards.\n"
    return [Table("edition", "The editors' events in the morning edition", header, rows, note)]


def _mornings(
    folder: Path,
    items: Sequence[Item],
    days: Sequence[int],
    beats: Sequence[Beat],
    model: str,
    progress: Progress,
) -> Iterator[tuple[list[Card], list[Card]]]:
    """Yield the cards of each day's edition, and as many of the best-scored stories."""
    now = items[0].published
    with closing(Sieve(folder / "edition.db", clock=lambda: now)) as sieve:
        sieve.prefer(embedding_model=model)
        links: dict[str | None, str] = {}
        told: set[int] = set()
        for day in sorted(set(days)):
            progress("Making editions", day, max(days) + 1)
            arriving = [item for item, its in zip(items, days, strict=True) if its == day]
            now = max(item.published for item in arriving) + timedelta(minutes=1)
            links |= _receive(sieve, arriving, now)
            if day == 0:
                _tick(sieve, beats, links)
            if notice := sieve.embed():
                raise NewsieveError(notice)
            contents, names = sieve.today(), {x.id: x.name for x in sieve.interests()}
            chosen = {line.article: line.interest for line in contents.lines}
            best = _best_scores(sieve, contents.edition, told)
            articles = sieve.articles([*chosen, *best])
            edition, rival = (
                [Card(names[beat], links[articles[lead].link]) for lead, beat in each.items()]
                for each in (chosen, best)
            )
            yield edition, rival


def _receive(sieve: Sieve, items: Sequence[Item], now: datetime) -> dict[str | None, str]:
    """Hand items to the parser and the collector. Return their links by the links as stored."""
    feeds = defaultdict(list)
    links: dict[str | None, str] = {}
    for item in items:
        fields = {"title": item.title, "url": item.link, "content_html": item.html}
        feeds[item.feed].append(fields | {"id": item.link, "date_published": str(item.published)})
    for name, listed in feeds.items():
        url = f"https://replay.invalid/{name.encode().hex()}"
        feed = {"version": "https://jsonfeed.org/version/1.1", "title": name, "items": listed[::-1]}
        entries = parse_feed(json.dumps(feed).encode(), url, now).entries
        sieve.store.feeds.subscribe([Subscription(url)])
        sieve.collector.record(Fetched(Source(url), url, name, entries), url)
        links |= {entry.link: str(entry.guid) for entry in entries}
    sieve.pause_feeds(feed.id for feed in sieve.feeds())
    sieve.collector.show_new_articles()
    return links


def _tick(sieve: Sieve, beats: Sequence[Beat], links: Mapping[str | None, str]) -> None:
    stored = {links[article.link]: article.id for article in sieve.store.articles.all()}
    for beat in beats:
        if late := [link for link in beat.ticks if link not in stored]:
            raise NewsieveError(f"The tick {late[0]} is no link of the first day.")
        interest = sieve.create_interest(beat.name)
        sieve.label(interest.id, [stored[link] for link in beat.ticks], Kind.TICK)


def _best_scores(sieve: Sieve, edition: Edition, told: set[int]) -> dict[int, int]:
    """Return the interest of each article that plain ranking shows. Its story is then ``told``."""
    queues = []
    for ranking in map(sieve.rank, sieve.interests()):
        rows = ranking.best_first(ranking.picked & within(ranking, edition))
        ids, stories = ranking.candidates.ids[rows], ranking.candidates.stories[rows]
        pairs = zip(ids.tolist(), stories.tolist(), strict=True)
        queues.append([(*pair, ranking.interest.id) for pair in pairs if pair[1] not in told])
    shown: dict[int, int] = {}
    for article, story, interest in (x for turn in zip_longest(*queues) for x in turn if x):
        if story not in told and len(shown) < sieve.preferences().edition_size:
            shown[article] = interest
            told.add(story)
    return shown


def _figures(
    mornings: Sequence[Sequence[Card]],
    beats: Sequence[Beat],
    on_beat: set[Card],
    broke: Mapping[str, int],
) -> list[str]:
    """Score all mornings but the first, on which the reader was still ticking."""
    events = [(beat.name, event) for beat in beats for event in beat.events]
    cards = [(day, card) for day, morning in enumerate(mornings) if day for card in morning]
    told: set[Event] = set()
    in_time, repeats, off = set(), 0, 0
    for day, card in cards:
        reported = {event for _, event in events if card.link in event.links}
        own = {event for event in reported if (card.beat, event) in events}
        in_time |= {x for x in own if day <= 1 + min(broke.get(link, day) for link in x.links)}
        if reported and reported <= told:
            repeats += 1
        elif not own and card not in on_beat:
            off += 1
        told |= reported
    shares = len(in_time) / len(events), *(n / max(1, len(cards)) for n in (repeats, off))
    return [*(f"{100 * share:.0f}" for share in shares), str(len(cards))]


def read_item(record: dict[str, object]) -> Item:
    try:
        return _ITEM.validate_python(record)
    except ValidationError as error:
        raise ValueError(f"{first_fault(error)}.") from error


def read_json(path: Path, kind: type[T]) -> T:
    try:
        return TypeAdapter(kind).validate_json(text_of(path))
    except ValidationError as error:
        raise NewsieveError(f"{path}: {first_fault(error).strip()}.") from error


_ITEM = TypeAdapter(Item)
