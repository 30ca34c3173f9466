"""A story's place in a list, and which stories are left to read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.learning.pu.rows import Mask
    from newsieve.selection.ranking import Ranking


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


def unread(store: Store, ranking: Ranking) -> Mask:
    """Return which candidates are unread. In an older window, all count as unread."""
    read = [] if ranking.steps_back else store.labels.read_since(ranking.candidates.after)
    return ~np.isin(ranking.candidates.stories, read)


def unread_picks(store: Store, ranking: Ranking) -> dict[int, float]:
    """Return the unread picks with their scores, best first, one article for each story."""
    rows = ranking.best_first(ranking.picked)
    stories = ranking.candidates.stories[rows]
    rows = rows[~np.isin(stories, list(store.labels.read_stories(stories.tolist())))]
    return dict(
        zip(ranking.candidates.ids[rows].tolist(), ranking.scores[rows].tolist(), strict=True)
    )
