"""Grouping reports into events, and events into threads.

A story is one event. A thread is the events of one affair, which may run for weeks.
"""

from collections.abc import Collection
from functools import cache
from itertools import product, starmap

import numpy as np

from newsieve.base.progress import Progress
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.learning.ranking.candidates import Candidates
from newsieve.store.store import Store
from newsieve.stories.headlines import contradict, wording
from newsieve.stories.likeness import HOURS_COMPARED, Keeper, Reports, Threshold

# A later report is more likely to be a new development, so its threshold is higher. Both were set
# on a real week whose main events are labelled; `newsieve evaluate edition` measures the result.
EVENT = Threshold(0.43, per_hour=0.012)
THREAD = Threshold(0.38)
# The IDF and the mean embedding are taken over at least this many articles, if there are as many.
BACKGROUND = 2000
# Of two stories, this many of the latest headlines are checked for a contradiction.
HEADLINES_COMPARED = 5


def group_events(
    store: Store, candidates: Candidates, arrived: Indices, progress: Progress
) -> None:
    """Give each new one of the ``arrived`` candidates its event and its thread, and store them."""
    ready = np.isin(candidates.ids, arrived) & ~candidates.backlog
    new = ready & np.isin(candidates.ids, store.stories.ungrouped(candidates.after))
    if not new.any():
        return
    task = "Finding reports of the same event"
    progress(task, 0, 3)
    known = store.stories.threads(np.unique(candidates.stories[ready]).tolist())
    threads = np.array([known.get(story, story) for story in candidates.stories.tolist()])
    near = _near(candidates.seconds, new) & ready
    rows = np.flatnonzero(ready & np.isin(threads, threads[near]))[::-1]
    ids, before = candidates.ids[rows], candidates.stories[rows]
    reports = Reports.of(candidates.features[rows], candidates.seconds[rows])
    links = reports.links(np.flatnonzero(new[rows]))
    progress(task, 1, 3)
    keeper = _keeper(store, ids, store.stories.fixed(before.tolist()))
    stories = reports.merge(before, links, EVENT, keeper)
    progress(task, 2, 3)
    joined = reports.merge(_oldest_of_each(stories, threads[rows]), links, THREAD)
    moved, changed = stories != before, new[rows] | (joined != threads[rows])
    store.stories.merge(
        dict(zip(before[moved].tolist(), stories[moved].tolist(), strict=True)),
        dict(zip(ids[changed].tolist(), joined[changed].tolist(), strict=True)),
    )


def _near(seconds: Indices, new: Mask) -> Mask:
    """Return the rows that new ones are compared with, and enough others to be a background."""
    times = np.sort(seconds[new])
    after = np.searchsorted(times, seconds).clip(max=len(times) - 1)
    gaps = np.minimum(abs(times[after] - seconds), abs(times[after - 1] - seconds))
    return np.asarray(gaps <= max(HOURS_COMPARED * 3600, np.sort(gaps)[:BACKGROUND][-1]))


def _oldest_of_each(stories: Indices, threads: Indices) -> Indices:
    """Return, for each row, the oldest thread that a report of its story is in."""
    order = np.argsort(threads, kind="stable")
    names, first = np.unique(stories[order], return_index=True)
    return np.asarray(threads[order[first]][np.searchsorted(names, stories)])


def _keeper(store: Store, ids: Indices, fixed: Collection[int]) -> Keeper:
    """Return what keeps two stories apart if their headlines conflict, or if both are ``fixed``."""
    headline = cache(lambda article: wording(store.articles.documents([article])[0].title))

    def keep(a: int, b: int, stories: Indices) -> int | None:
        kept, other = sorted((a, b), key=lambda story: (story not in fixed, story))
        if other in fixed:
            return None
        latest = (ids[stories == story][-HEADLINES_COMPARED:].tolist() for story in (a, b))
        pairs = product(*(map(headline, own) for own in latest))
        return None if np.mean(list(starmap(contradict, pairs))) >= 0.5 else kept

    return keep
