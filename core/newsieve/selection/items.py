"""A story's place in a list."""

from collections.abc import Sequence
from typing import NamedTuple

from newsieve.store.store import Store


class ListItem(NamedTuple):
    """A story's place in a list: the article that stands for it, and whose ranking put it there."""

    article: int
    story: int
    interest: int
    exploring: bool = False
    # Which request for more brought it into an edition.
    part: int = 0


def untouched(store: Store, lines: Sequence[ListItem]) -> list[ListItem]:
    """Return the lines that have been neither read nor labelled for their interest."""
    labels, interests = store.labels, {line.interest for line in lines}
    read = labels.read_stories(line.story for line in lines)
    labelled = {(each, label.story) for each in interests for label in labels.of(each)}
    return [x for x in lines if x.story not in read and (x.interest, x.story) not in labelled]
