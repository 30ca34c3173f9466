"""A story as the reader sees it, with the reason that it was picked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from newsieve.selection.items import ListItem
from newsieve.selection.reasons import reasons
from newsieve.store.articles import Article
from newsieve.store.editions import Reason
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve.stories.coverage import independent

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking


@dataclass(frozen=True)
class Card:
    """A story in a list, with its other ``copies``. Only a pick has a ``reason``.

    ``like`` is the tick that the reason names, and ``follows`` the earlier event that it names.
    """

    article: Article
    copies: tuple[Article, ...]
    interest: Interest
    label: Kind | None
    read: bool
    saved: bool
    exploring: bool
    reason: Reason | None
    like: Article | None
    follows: Article | None = None
    note: str = ""

    @property
    def publishers(self) -> int:
        """How many publishers report the story independently."""
        return len(independent((self.article, *self.copies))) if self.copies else 1


def reasons_for(
    store: Store, rankings: Sequence[Ranking], lines: Sequence[ListItem]
) -> dict[ListItem, Reason]:
    """Return the reason of each line that is a pick of its interest."""
    found: dict[ListItem, Reason] = {}
    for ranking in rankings:
        own = {line.article: line for line in lines if line.interest == ranking.interest.id}
        found |= {own[a]: why for a, why in reasons(store, ranking, list(own)).items()}
    return found


def cards(store: Store, lines: Sequence[ListItem], why: Mapping[ListItem, Reason]) -> list[Card]:
    """Return the cards of those of the lines whose articles and interests are still stored."""
    # A story may have been joined or split since its line was listed.
    current = store.articles.metadata_of([line.article for line in lines])
    stories = store.articles.by_story(each.story for each in current)
    articles = {article.id: article for copies in stories.values() for article in copies}
    read, saved = store.labels.read_stories(stories), store.saved.among(stories)
    named = store.articles.get({x for each in why.values() for x in (each.like, each.follows) if x})
    notes = store.notes.of(stories)
    listed = {line.interest for line in lines}
    interests = {each.id: each for each in store.interests.all() if each.id in listed}
    labels = {(each, x.story): x.kind for each in interests for x in store.labels.of(each)}

    def card(line: ListItem, article: Article, reason: Reason | None) -> Card:
        return Card(
            article=article,
            copies=tuple(copy for copy in stories[article.story] if copy.id != article.id),
            interest=interests[line.interest],
            label=labels.get((line.interest, article.story)),
            read=article.story in read,
            saved=article.story in saved,
            exploring=line.exploring,
            reason=reason,
            like=named.get(reason.like or 0) if reason else None,
            follows=named.get(reason.follows or 0) if reason else None,
            note=notes.get(article.story, ""),
        )

    stored = (line for line in lines if line.article in articles and line.interest in interests)
    return [card(line, articles[line.article], why.get(line)) for line in stored]
