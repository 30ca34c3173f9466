"""How much of its editions the reader took up, and what the filter learned from, over time."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from newsieve.learning.ranking.feedback import Feedback
from newsieve.selection.ranking import Ranking
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve.store.verdicts import SetSizes


@dataclass(frozen=True)
class Week:
    """An interest's ``stories`` in a week's editions, and those ``taken``: opened or ticked."""

    monday: date
    editions: int
    stories: int
    taken: int


def weeks(store: Store, feedback: Feedback) -> list[Week]:
    """Return the weeks, the newest first. An edition that was never on screen does not count."""
    interest = feedback.interest.id
    ticked = {label.story for label in feedback.labels if label.kind is not Kind.REJECTION}
    counts: defaultdict[date, list[tuple[int, int]]] = defaultdict(list)
    for edition in store.editions.all():
        stories = {x.story for x in store.editions.stories(edition.id) if x.interest == interest}
        if views := [view for story in stories if (view := store.views.of_story(interest, story))]:
            day = edition.made.astimezone().date()
            taken = (stories & ticked) | {view.story for view in views if view.opened}
            counts[day - timedelta(day.weekday())].append((len(stories), len(taken)))
    return [
        Week(monday, len(its), *map(sum, zip(*its, strict=True))) for monday, its in counts.items()
    ]


def set_sizes(store: Store, ranking: Ranking) -> list[SetSizes]:
    """Return the last sizes of each calendar day, oldest first. The newest are the ranking's."""
    recorded = [*store.verdicts.sizes(ranking.interest.id), ranking.set_sizes]
    return list({x.time.astimezone().date(): x for x in recorded if x}.values())
