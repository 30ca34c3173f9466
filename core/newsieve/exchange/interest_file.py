"""An interest as one JSON file that holds all it needs to work on another computer."""

import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from typing import Annotated, Any, Literal
from uuid import UUID, uuid4

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from newsieve.base.addresses import redact
from newsieve.base.errors import NewsieveError, StoreError
from newsieve.base.limits import MAX_TEXT, MAX_TITLE
from newsieve.base.settings import first_fault
from newsieve.collect.feeds.dates import EARLIEST, MAX_AHEAD
from newsieve.collect.feeds.model import Entry
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.feeds import DESCRIPTIONS
from newsieve.store.interests import LONGEST_NAME, Interest, Rule, tidy_name
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.store.store import Store
from newsieve.text.query import literal

FORMAT = "newsieve-interest"
VERSION = 2
_EPOCH = datetime.fromtimestamp(0, UTC)

_Count = Annotated[int, Field(ge=0, lt=2**31)]


class _Rule(BaseModel):
    action: Literal["mute", "always"]
    query: str | None = None
    words: str | None = None
    """A phrase, which version 1 had in place of a query."""
    feed: str | None = None


class _Label(BaseModel):
    time: AwareDatetime
    kind: Kind
    source: str = ""
    title: str
    link: str | None = None
    published: AwareDatetime | None = None
    text: str


class _Story(BaseModel):
    title: str
    link: str | None = None


class _Override(BaseModel):
    positive: bool
    vote: tuple[_Count, _Count] | None = None
    stories: list[_Story]


class _SpotCheck(_Story):
    wanted: bool


class _File(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    id: UUID | None = None
    name: str
    settings: dict[str, Any] = {}
    rules: list[_Rule] = []
    labels: list[_Label]
    overrides: list[_Override] = []
    spot_checks: list[_SpotCheck] = []


@dataclass(frozen=True)
class ImportedInterest:
    """A new interest. ``unknown_feeds`` were named by a rule, and are not subscribed to here.

    ``misdated`` are the headlines of the labels that came with an impossible date.
    """

    interest: Interest
    labels: int
    unknown_feeds: tuple[str, ...]
    misdated: tuple[str, ...]


def export_interest(sieve: Sieve, interest: Interest) -> str:
    feedback, feeds = sieve.feedback(interest), sieve.sources()
    articles = sieve.articles(label.article for label in feedback.labels).values()
    answers = sieve.store.spot_checks.of(interest.id)
    file = _File(
        id=interest.uid,
        name=interest.name,
        settings=sieve.store.interests.stored_settings(interest.id),
        rules=[
            _Rule(
                action=r.action, query=r.words, feed=redact(feeds[r.feed].url) if r.feed else None
            )
            for r in feedback.rules
        ],
        # The label's time replaces the article's, and pydantic ignores all other fields.
        labels=[
            _Label(**vars(article) | vars(label), source=feeds[article.feed].title)
            for label, article in zip(feedback.labels, articles, strict=True)
        ],
        overrides=_overrides(sieve, feedback.overrides),
        spot_checks=[
            _SpotCheck(title=each.title, link=each.link, wanted=answers[each.id])
            for each in sieve.articles(answers).values()
        ],
    )
    return file.model_dump_json(indent=1, exclude_none=True) + "\n"


def import_interest(sieve: Sieve, data: bytes) -> ImportedInterest:
    """Add the file's interest, whole or not at all, under a name that is not taken."""
    file, store, now = _read(data), sieve.store, sieve.collector.present()
    feeds = {redact(feed.url): feed.id for feed in sieve.feeds()}
    rules = [
        Rule(r.action, feed=feeds[r.feed])
        if r.feed
        else Rule(r.action, r.query or literal(r.words or ""))
        for r in file.rules
        if (r.feed in feeds if r.feed else r.query or r.words)
    ]
    labels = [_plausible(label, now) for label in file.labels]
    with store.database.transaction():
        interest = sieve.create_interest(_free_name(sieve, file.name))
        if file.id:
            store.interests.adopt_uid(interest.id, file.id)
        store.interests.configure(interest.id, file.settings)
        store.interests.set_rules(interest.id, rules)
        for label in reversed(labels):
            article = _article(store, label, now)
            store.labels.set(interest.id, [article], label.kind, min(label.time, now))
        for each in file.overrides:
            # An override counts only for news in the windows, so a story that is not here is moot.
            ids = [article.id for story in each.stories for article in _stored(store, story)]
            store.overrides.add(interest.id, ids, Override(uuid4().hex, each.positive, each.vote))
        for check in file.spot_checks:
            for checked in _stored(store, check)[:1]:
                store.spot_checks.answer(interest.id, checked.id, check.wanted)
    # The interest is stored, and the next refresh finishes what a full disk stops here.
    with suppress(StoreError):
        sieve.collector.show_new_articles()
    unknown = tuple(r.feed for r in file.rules if r.feed and r.feed not in feeds)
    misdated = tuple(old.title for old, new in zip(file.labels, labels, strict=True) if old != new)
    return ImportedInterest(sieve.interest(interest.name), len(labels), unknown, misdated)


def _plausible(label: _Label, now: datetime) -> _Label:
    """Return a label without its impossible dates. It then counts as made ``now``, or undated."""

    def possible(time: datetime | None) -> datetime | None:
        return time if time and EARLIEST <= time <= now + MAX_AHEAD else None

    dates = {"time": possible(label.time) or now, "published": possible(label.published)}
    return label.model_copy(update=dates)


def _overrides(sieve: Sieve, overrides: Mapping[int, Override]) -> list[_Override]:
    stories: defaultdict[Override, list[_Story]] = defaultdict(list)
    for article in sieve.articles(overrides).values():
        stories[overrides[article.id]].append(_Story(title=article.title, link=article.link))
    return [_Override(**vars(decision), stories=own) for decision, own in stories.items()]


def _read(data: bytes) -> _File:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise NewsieveError(f"This is not an interest file: it is not JSON ({error}).") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NewsieveError("This is not an interest file that Newsieve exported.")
    if document.get("version") not in range(1, VERSION + 1):
        raise NewsieveError(
            f"This interest file has version {document.get('version')!r}, and this Newsieve reads "
            f"up to version {VERSION}. Upgrade Newsieve to import it."
        )
    try:
        return _File.model_validate(document)
    except ValidationError as error:
        raise NewsieveError(
            f"The interest file is faulty: {first_fault(error)}. Nothing was imported."
        ) from error


def _free_name(sieve: Sieve, name: str) -> str:
    name = tidy_name(name)
    taken = {interest.name.casefold() for interest in sieve.interests()}
    names = (name if n == 1 else f"{name[: LONGEST_NAME - 6]} ({n})" for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _stored(store: Store, story: _Story) -> list[Article]:
    found = store.articles.get(store.search.holding(literal(story.title), _EPOCH)).values()
    return [each for each in found if (each.title, each.link) == (story.title, story.link)]


def _article(store: Store, label: _Label, now: datetime) -> int:
    """Return the stored article with this headline and link, or else a new one with the text."""
    title, text = label.title[:MAX_TITLE], label.text[:MAX_TEXT]
    link = label.link if (label.link or "").lower().startswith(("http://", "https://")) else None
    for stored in _stored(store, _Story(title=title, link=link)):
        if link or stored.text == text:
            return stored.id
    source = store.feeds.unlisted(label.source[:MAX_TITLE])
    if label.source == DESCRIPTIONS:
        return store.writer.keep_sentence(source, title, now)
    return store.writer.keep(source, Entry(title, text, link, None, label.published), now)
