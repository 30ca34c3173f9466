"""An interest as one JSON file that holds all it needs to work on another computer."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from itertools import count
from typing import Annotated, Any, Literal, Self
from uuid import UUID, uuid4

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from newsieve.base.addresses import feed_key, hide_passwords, without_address
from newsieve.base.limits import MAX_TEXT, MAX_TITLE
from newsieve.base.settings import first_fault
from newsieve.collect.feeds.dates import EARLIEST, MAX_AHEAD
from newsieve.collect.feeds.model import Entry
from newsieve.errors import NewsieveError
from newsieve.exchange.sharing import passed_on
from newsieve.learning.ranking.feedback import Feedback
from newsieve.store.articles import Article
from newsieve.store.feeds import DESCRIPTIONS, Feed
from newsieve.store.interests import LONGEST_NAME, Interest, Rule, tidy_name
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.store.store import Store
from newsieve.text.query import literal

FORMAT = "newsieve-interest"
VERSION = 2
_EPOCH = datetime.fromtimestamp(0, UTC)

_Count = Annotated[int, Field(ge=0, lt=2**31)]


class _Feed(BaseModel):
    title: str
    site: str
    mark: str
    """Tells a site's feeds apart. It is too short to lead back to the address."""

    @classmethod
    def of(cls, feed: Feed) -> Self:
        address = feed_key(feed.url).rpartition("@")[2].encode(errors="replace")
        mark = blake2b(address, digest_size=2).hexdigest()
        return cls(title=without_address(feed.title, feed.url), site=feed.site, mark=mark)


class _Rule(BaseModel):
    action: Literal["mute", "always"]
    query: str | None = None
    words: str | None = None
    """A phrase, which version 1 had in place of a query."""
    feed: _Feed | str | None = None
    """In version 1, the address with its secrets hidden."""


class _Story(BaseModel):
    title: str
    link: str | None = None


class _Text(_Story):
    """A story with what it takes to learn from it elsewhere. Version 1 answers had no text."""

    source: str = ""
    published: AwareDatetime | None = None
    text: str | None = None


class _Marked(BaseModel):
    time: AwareDatetime
    kind: Kind


class _Label(_Text, _Marked):
    text: str


class _Override(BaseModel):
    positive: bool | None = None
    vote: tuple[_Count, _Count] | None = None
    time: AwareDatetime | None = None
    stories: list[_Text]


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
    spot_checks: list[_SpotCheck] = Field(default=[], exclude=True)
    """Answers of version 1, which become old labels. What was opened is never exported."""


@dataclass(frozen=True)
class ImportedInterest:
    """A new interest. ``unknown_feeds`` were named by a rule, and match no one feed here.

    ``misdated`` are the headlines of the labels that came with an impossible date.
    """

    interest: Interest
    labels: int
    unknown_feeds: tuple[str, ...]
    misdated: tuple[str, ...]


def export_interest(store: Store, interest: Interest) -> str:
    feedback, feeds = Feedback.read(store, interest), store.feeds.by_id()
    # Pydantic ignores the fields of an article that the file has no place for.
    texts: dict[int, dict[str, Any]] = {
        x.id: vars(passed_on(x, feeds[x.feed])) | {"source": feeds[x.feed].title}
        for x in store.articles.get(x.article for x in feedback.labels + feedback.answers).values()
    }
    overrides: dict[Override, _Override] = {}
    for each in feedback.answers:
        answer = _Override(**vars(each.override), time=each.time, stories=[])
        overrides.setdefault(each.override, answer).stories.append(_Text(**texts[each.article]))
    file = _File(
        id=interest.uid,
        name=interest.name,
        settings=store.interests.stored_settings(interest.id),
        rules=[
            _Rule(action=r.action, query=r.words, feed=_Feed.of(feeds[r.feed]) if r.feed else None)
            for r in feedback.rules
        ],
        labels=[_Label(**texts[each.article] | vars(each)) for each in feedback.labels],
        overrides=list(overrides.values()),
    )
    return file.model_dump_json(indent=1, exclude_none=True) + "\n"


def import_interest(store: Store, data: bytes, now: datetime) -> ImportedInterest:
    """Add the file's interest, whole or not at all, under a name that is not taken."""
    file = _read(data)
    feeds, rules, unknown = store.feeds.subscribed(), [], []
    for rule in file.rules:
        if rule.feed and (feed := _subscribed(rule.feed, feeds)):
            rules.append(Rule(rule.action, feed=feed.id))
        elif rule.feed:
            unknown.append(rule.feed if isinstance(rule.feed, str) else rule.feed.title)
        elif rule.query or rule.words:
            rules.append(Rule(rule.action, rule.query or literal(rule.words or "")))
    with store.database.transaction():
        interest = store.interests.create(_free_name(store, file.name))
        if file.id:
            store.interests.adopt_uid(interest.id, file.id)
        store.interests.configure(interest.id, file.settings)
        store.interests.set_rules(interest.id, rules)
        for label in reversed(file.labels):
            time = min(_possible(label.time, now) or now, now)
            store.labels.set(interest.id, _articles(store, label, now), label.kind, time)
        for each in reversed(file.overrides):
            ids = [article for story in each.stories for article in _articles(store, story, now)]
            decision = Override(uuid4().hex, each.positive, each.vote)
            store.overrides.add(interest.id, ids, decision, _possible(each.time, now) or now)
        for check in file.spot_checks:
            ids = [article.id for article in _stored(store, check)[:1]]
            store.views.add(interest.id, ids, now, opened=check.wanted)
    misdated = tuple(
        label.title
        for label in file.labels
        if any(time and not _possible(time, now) for time in (label.time, label.published))
    )
    named = store.interests.named(interest.name)
    return ImportedInterest(named, len(file.labels), tuple(unknown), misdated)


def _subscribed(named: _Feed | str, feeds: list[Feed]) -> Feed | None:
    """Return the feed that a rule names, unless there is none, or several that it could be."""
    if isinstance(named, str):
        found = [feed for feed in feeds if hide_passwords(feed.url) == named]
    else:
        feeds = [feed for feed in feeds if feed.site == named.site]
        found = [feed for feed in feeds if _Feed.of(feed).mark == named.mark]
        # A colleague has the same feed under another token.
        found = found or [feed for feed in feeds if feed.title == named.title]
    return found[0] if len(found) == 1 else None


def _possible(time: datetime | None, now: datetime) -> datetime | None:
    return time if time and EARLIEST <= time <= now + MAX_AHEAD else None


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


def _free_name(store: Store, name: str) -> str:
    name = tidy_name(name)
    taken = {interest.name.casefold() for interest in store.interests.all()}
    names = (name if n == 1 else f"{name[: LONGEST_NAME - 6]} ({n})" for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _stored(store: Store, story: _Story) -> list[Article]:
    found = store.articles.get(store.search.holding(literal(story.title), _EPOCH)).values()
    return [
        each
        for each in found
        if each.title == story.title
        and story.link in (each.link, passed_on(each, store.feeds.get(each.feed)).link)
    ]


def _articles(store: Store, story: _Text, now: datetime) -> list[int]:
    """Return the stored article with this headline and link, or else a new one with the text."""
    if story.text is None:
        return [article.id for article in _stored(store, story)]
    title, text = story.title[:MAX_TITLE], story.text[:MAX_TEXT]
    link = story.link if (story.link or "").lower().startswith(("http://", "https://")) else None
    for stored in _stored(store, _Story(title=title, link=link)):
        if link or stored.text == text:
            return [stored.id]
    source = store.feeds.unlisted(story.source[:MAX_TITLE])
    if story.source == DESCRIPTIONS:
        return [store.writer.keep_sentence(source, title, now)]
    entry = Entry(title, text, link, None, _possible(story.published, now))
    return [store.writer.keep(source, entry, now)]
