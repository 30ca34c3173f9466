"""Turning another reader's stars into ticks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from newsieve.collect.feeds.links import page_key
from newsieve.store.actions import Action
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.collect.feeds.stars import Star, StarList

# Each tick is a row of every fit, and years of stars would outnumber the news beside them.
MOST_TICKED = 1000


@dataclass(frozen=True)
class ImportedStars:
    """How many stars became ticks, how many retired ticks, and how many had a label already."""

    interest: Interest
    created: bool
    ticked: int
    retired: int
    present: int
    notes: tuple[str, ...]
    action: Action | None


def import_stars(store: Store, data: bytes, name: str | None, now: datetime) -> ImportedStars:
    """Tick the stars, all or none, for the interest of that name, which is created if need be.

    The ticks count as made ``now``: with their own dates, most would have faded already.
    """
    # Few commands need the parsers.
    from newsieve.collect.feeds.stars import read_stars

    listed = read_stars(data, now)
    with store.database.transaction():
        known = store.interests.find(name)
        interest = known or store.interests.create(name or "")
        stories = {a.story: a.id for a in store.articles.get(_stored(store, listed, now)).values()}
        labelled = {label.story for label in store.labels.of(interest.id)}
        new = [article for story, article in stories.items() if story not in labelled]
        ticked, retired = new[:MOST_TICKED], new[MOST_TICKED:]

        def change() -> None:
            store.labels.set(interest.id, ticked, Kind.TICK, now)
            store.labels.set(interest.id, retired, Kind.RETIRED, now)

        scope = "labels", {"article": new, "interest": [interest.id]}
        action = store.actions.log("import of stars", change, scope) if new else None
    counts = len(ticked), len(retired), len(stories) - len(new)
    return ImportedStars(interest, known is None, *counts, listed.notes, action)


def _stored(store: Store, listed: "StarList", now: datetime) -> Sequence[int]:
    """Return each star's article. One that is not stored yet is kept apart from the news."""
    stars = {_identity(star): star for star in reversed(listed.stars)}
    pages = Counter(page_key(link) for link, _, _ in stars)
    links = [link for link, _, _ in stars if link]
    titles = [title for link, title, _ in stars if not link]
    stored = store.articles.get(store.articles.with_link_or_title(links, titles)).values()
    exact = {(a.link, a.title, "" if a.link else a.text): a.id for a in stored}
    # A bookmark has the page's title, not the feed's. But a podcast's episodes may share a link.
    uses = Counter((page_key(article.link), article.feed) for article in stored)
    by_page = {
        page: article.id
        for article in stored
        if (page := page_key(article.link)) and pages[page] == uses[page, article.feed] == 1
    }
    ids = [
        exact.get(identity)
        or by_page.get(page_key(star.entry.link))
        or store.writer.keep(store.feeds.unlisted(star.source), star.entry, now)
        for identity, star in stars.items()
    ]
    return ids[::-1]


def _identity(star: "Star") -> tuple[str | None, str, str]:
    return star.entry.link, star.entry.title, "" if star.entry.link else star.entry.text
