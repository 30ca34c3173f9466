"""An interest as one JSON file that holds all it needs to work on another computer."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from typing import Any

from newsieve.addresses import redact
from newsieve.errors import NewsieveError
from newsieve.feeds.model import Entry
from newsieve.limits import MAX_TEXT, MAX_TITLE
from newsieve.settings import Settings, changes
from newsieve.sieve import Sieve
from newsieve.store.interests import LONGEST_NAME, Interest, Rule, tidy_name
from newsieve.store.labels import Kind

FORMAT = "newsieve-interest"
VERSION = 1
_EPOCH = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True)
class Arrival:
    """``unknown_feeds`` are those that a rule named, and that are not subscribed to here."""

    interest: Interest
    labels: int
    unknown_feeds: tuple[str, ...]


def export_interest(sieve: Sieve, interest: Interest) -> str:
    labels, feeds = sieve.labels.of(interest.id), sieve.feeds.by_id()
    articles = sieve.articles.get(label.article for label in labels)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": interest.name,
        "settings": changes(interest.settings),
        "rules": [
            {"action": rule.action, "words": rule.words}
            if rule.feed is None
            else {"action": rule.action, "feed": redact(feeds[rule.feed].url)}
            for rule in sieve.interests.rules(interest.id)
        ],
        "labels": [
            {
                "kind": label.kind,
                "time": label.time.isoformat(),
                "source": feeds[article.feed].title,
                "title": article.title,
                "link": article.link,
                "published": article.published and article.published.isoformat(),
                "text": article.text,
            }
            for label, article in zip(labels, articles.values(), strict=True)
        ],
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def import_interest(sieve: Sieve, file: bytes) -> Arrival:
    """Add the file's interest, whole or not at all, under a name that is not taken."""
    document = _document(file)
    try:
        with sieve.database.transaction():
            interest = sieve.interests.create(_free_name(sieve, _text(document, "name")))
            sieve.interests.configure(interest.id, _settings(document.get("settings", {})))
            unknown = _import_rules(sieve, interest, document.get("rules", []))
            for label in reversed(document["labels"]):
                time = min(_time(label, "time"), sieve.clock())
                sieve.labels.set(interest.id, [_article(sieve, label)], _kind(label), time)
    except KeyError as error:
        raise NewsieveError(f"The interest file lacks {error}. Nothing was imported.") from error
    except (TypeError, ValueError, AttributeError) as error:
        raise NewsieveError(
            f"The interest file is faulty: {error}. Nothing was imported."
        ) from error
    return Arrival(sieve.interests.named(interest.name), len(document["labels"]), unknown)


def _document(file: bytes) -> dict[str, Any]:
    try:
        document = json.loads(file)
    except (ValueError, RecursionError) as error:
        raise NewsieveError(f"This is not an interest file: it is not JSON ({error}).") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NewsieveError("This is not an interest file that Newsieve exported.")
    if document.get("version") != VERSION:
        raise NewsieveError(
            f"This interest file has version {document.get('version')!r}, and this Newsieve reads "
            f"version {VERSION}. Upgrade Newsieve to import it."
        )
    return document


def _free_name(sieve: Sieve, name: str) -> str:
    name = tidy_name(name)
    taken = {interest.name.casefold() for interest in sieve.interests.all()}
    names = (name if n == 1 else f"{name[: LONGEST_NAME - 6]} ({n})" for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _settings(values: dict[str, Any]) -> Settings:
    if unknown := sorted(set(values) - set(vars(Settings()))):
        raise ValueError(f"there is no setting called {unknown[0]}")
    return Settings(**values)


def _import_rules(sieve: Sieve, interest: Interest, rules: list[Any]) -> tuple[str, ...]:
    feeds = {redact(feed.url): feed.id for feed in sieve.feeds.subscribed()}
    kept, unknown = [], []
    for rule in rules:
        if rule["action"] not in ("mute", "always"):
            raise ValueError(f"a rule's action must be mute or always, not {rule['action']}")
        if "feed" not in rule:
            kept.append(Rule(rule["action"], words=_text(rule, "words")))
        elif _text(rule, "feed") in feeds:
            kept.append(Rule(rule["action"], feed=feeds[rule["feed"]]))
        else:
            unknown.append(rule["feed"])
    sieve.interests.set_rules(interest.id, kept)
    return tuple(unknown)


def _article(sieve: Sieve, label: dict[str, Any]) -> int:
    """The stored article with this headline and link, or else a new one that holds the text."""
    title = _text(label, "title")[:MAX_TITLE]
    link = _text(label, "link") if label.get("link") else None
    link = link if link and link.lower().startswith(("http://", "https://")) else None
    text = _text(label, "text")[:MAX_TEXT]
    for stored in sieve.articles.get(sieve.search.holding(title, _EPOCH)).values():
        if (stored.title, stored.link) == (title, link) and (link or stored.text == text):
            return stored.id
    published = _time(label, "published") if label.get("published") else None
    source = sieve.feeds.unlisted(_text(label, "source")[:MAX_TITLE])
    return sieve.intake.keep(source, Entry(title, text, link, None, published), sieve.clock())


def _text(record: dict[str, Any], name: str) -> str:
    value = record[name]
    if not isinstance(value, str):
        raise TypeError(f"“{name}” must be text")
    return value


def _kind(label: dict[str, Any]) -> Kind:
    if label["kind"] not in list(Kind):
        raise ValueError(f"a label's kind must be one of {', '.join(Kind)}, not {label['kind']!r}")
    return Kind(label["kind"])


def _time(record: dict[str, Any], name: str) -> datetime:
    time = datetime.fromisoformat(_text(record, name))
    if time.tzinfo is None or time < _EPOCH:
        raise ValueError(f"“{name}” must have a time zone and be after 1970, unlike {record[name]}")
    return time
