"""Whether the morning edition holds the events that editors chose, on the path that the app takes.

Each beat gets its ticks on the first day. Then the news arrives day by day, and nothing more is
ticked.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import compress, zip_longest
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.parse import parse_feed
from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import Item, read_json, read_week
from newsieve.evaluation.report import Result, Table
from newsieve.evaluation.run import Run
from newsieve.evaluation.scratch import address_of, scratch_sieve
from newsieve.selection.choice import within
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition
from newsieve.store.labels import Kind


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


def measure_editions(stream: Path, events: Path, subjects: Path, run: Run) -> list[Result]:
    """Return the edition's figures, beside those of the best-scored stories of the same fits."""
    items, days, masks = read_week(stream, subjects)
    beats = read_json(events, dict[str, list[Beat]]).get("beats", [])
    if not any(beat.events for beat in beats):
        raise NewsieveError(f'{events} has no "beats" with "events".')
    if missing := [beat.name for beat in beats if beat.name not in masks]:
        raise NewsieveError(f"{subjects} has no rows for “{missing[0]}”.")
    on_beat = {Card(name, x.link) for name, mask in masks.items() for x in compress(items, mask)}
    broke = dict(zip((item.link for item in reversed(items)), days[::-1], strict=True))
    daily = [list(compress(items, days == day)) for day in sorted(set(days))]
    selections = zip(*_mornings(daily, beats, run), strict=True)
    frame = pd.DataFrame(
        [_figures(mornings, beats, on_beat, broke) for mornings in selections],
        pd.Index(["The edition", "The best scores, beats in turn"], name="Selection"),
    )
    note = "Percentages of the editors' events, by the morning after, and of the cards."
    return [Table("edition", "The editors' events in the morning edition", frame, note, ".0f")]


def _mornings(
    days: Sequence[Sequence[Item]], beats: Sequence[Beat], run: Run
) -> Iterator[list[list[Card]]]:
    """Yield the cards of each day's edition, and as many of the best-scored stories."""
    links: dict[int, str] = {}
    told: set[int] = set()
    with scratch_sieve(run) as sieve:
        for items in run.track("Making editions", days):
            sieve.now = max(item.published for item in items) + timedelta(minutes=1)
            links |= sieve.receive(dict(_parsed(items, sieve.now)))
            if items is days[0]:
                _tick(sieve, beats, {link: article for article, link in links.items()})
            sieve.embed()
            contents, names = sieve.today(), {x.id: x.name for x in sieve.interests()}
            chosen = {line.article: line.interest for line in contents.lines}
            yield [
                [Card(names[beat], links[lead]) for lead, beat in selection.items()]
                for selection in (chosen, _best_scores(sieve, contents.edition, told))
            ]


def _parsed(items: Sequence[Item], now: datetime) -> Iterator[tuple[str, Sequence[Entry]]]:
    """Yield each feed's entries, as the parser reads them. Each has its item's link as its id."""
    feeds = defaultdict(list)
    for item in items:
        fields = {"title": item.title, "url": item.link, "content_html": item.html}
        feeds[item.feed].append(fields | {"id": item.link, "date_published": str(item.published)})
    for name, listed in feeds.items():
        feed = {"version": "https://jsonfeed.org/version/1.1", "title": name, "items": listed[::-1]}
        yield name, parse_feed(json.dumps(feed).encode(), address_of(name), now).entries


def _tick(sieve: Sieve, beats: Sequence[Beat], stored: Mapping[str, int]) -> None:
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
) -> dict[str, float]:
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
    return {
        "Events in time": 100 * len(in_time) / len(events),
        "Repeats": 100 * repeats / max(1, len(cards)),
        "Off the beat": 100 * off / max(1, len(cards)),
        "Cards": len(cards),
    }
