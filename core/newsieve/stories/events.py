"""Grouping the stories that report one event, by their meaning, their words and their time.

``copies.py`` has already folded copies and near-identical headlines. Here two stories merge
if their reports from different publishers are alike on average, and the most alike go first.
"""

from collections.abc import Collection, Iterator
from datetime import timedelta
from itertools import product, starmap

import numpy as np

from newsieve.base.progress import Progress
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.source import Source
from newsieve.learning.features.words import Words
from newsieve.learning.pu.rows import Floats, Indices, blocks, lengths
from newsieve.learning.ranking.candidates import Candidates
from newsieve.store.store import Store
from newsieve.stories.copies import contradict

# A group's reports lie this close together, so the next day's follow-up is a new story.
EVENT_SPAN = timedelta(hours=18)
# Two reports must be more alike than one is to any of the day before, as far back as this.
# Otherwise what they share is a running subject or a daily column.
RECALLED = timedelta(hours=42)
# The likeness that two stories need. It was tuned on half of the UCI News Aggregator sample
# (benchmarks/stories.py), and the others by reading the groups of a real week.
BAR = 0.48
# The later a report, the more likely it is to tell of the next development.
BAR_PER_HOUR = 0.015
# A publisher that has already reported an event usually has something else to say.
BAR_FOR_SECOND_REPORT = 0.12
# Meaning alone is no witness: a model finds all that it cannot read alike.
LEAST_WORD_LIKENESS = 0.1
# What is usual in words and meaning is judged on at least this many articles, if there are as many.
BACKGROUND = 2000

# These bound the time and the memory.
NEW_AT_ONCE = 1500
LINKS_PER_REPORT = 10
HEADLINES_COMPARED = 5

_HOUR = timedelta(hours=1).total_seconds()


def group_events(store: Store, candidates: Candidates, progress: Progress) -> None:
    """Compare the newly embedded candidates with their neighbours in time, and store the groups."""
    usable = candidates.features.embedded & ~candidates.backlog
    waiting = usable & np.isin(candidates.ids, store.stories.ungrouped(candidates.after))
    new, stories = np.flatnonzero(waiting)[::-1], candidates.stories.copy()
    if not len(new):
        return
    for start in range(0, len(new), NEW_AT_ONCE):
        progress("Finding reports of the same event", start, len(new))
        batch = new[start : start + NEW_AT_ONCE]
        near = _near(candidates.seconds, np.flatnonzero(usable), batch)
        rows = np.flatnonzero(usable & np.isin(stories, stories[near]))
        events = _Events(store, candidates, rows, stories[rows])
        stories[rows] = events.group(np.searchsorted(rows, batch))
    before, after = candidates.stories[usable].tolist(), stories[usable].tolist()
    moves = {old: story for old, story in zip(before, after, strict=True) if old != story}
    store.stories.merge(moves, candidates.ids[new].tolist())


def _near(seconds: Indices, rows: Indices, batch: Indices) -> Indices:
    """Return those of the rows that may share an event with the batch, or are its background."""
    times = seconds[rows]
    first = seconds[batch].min() - RECALLED.total_seconds()
    last = seconds[batch].max() + EVENT_SPAN.total_seconds()
    outside = np.maximum(0, np.maximum(first - times, times - last))
    return rows[np.flatnonzero(outside <= np.sort(outside)[:BACKGROUND][-1])]


class _Events:
    """Some rows of the candidates, and the story that each is in so far."""

    def __init__(
        self, store: Store, candidates: Candidates, rows: Indices, stories: Indices
    ) -> None:
        raw = candidates.features[rows].blocks
        self._words = Words.fit(raw[Words.name]).transform(raw[Words.name])
        self._meaning = Meaning.fit(raw[Meaning.name]).transform(raw[Meaning.name])
        self._trust = lengths(self._meaning)
        feeds, sites = raw[Source.name].T
        self._publishers = np.where(sites, sites, feeds)
        self._seconds, self._ids = candidates.seconds[rows], candidates.ids[rows]
        self._articles, self._stories = store.articles, stories
        self._fixed: Collection[int] = store.stories.fixed(stories.tolist())

    def group(self, new: Indices) -> Indices:
        """Merge the stories that the new rows link, and return every row's story."""
        stories, fixed = self._stories, self._fixed
        for _, *pair in sorted(self._links(new), reverse=True):
            kept, other = sorted(stories[pair].tolist(), key=lambda each: (each not in fixed, each))
            if kept != other and other not in fixed:
                first, second = np.flatnonzero(stories == kept), np.flatnonzero(stories == other)
                if self._are_alike(first, second) and not self._contradict(first, second):
                    stories[second] = kept
        return stories

    def _links(self, new: Indices) -> Iterator[tuple[float, int, int]]:
        """Yield the pairs of rows that clear the bar, each after the margin by which it does."""
        columns = self._words.T.tocsr()
        for part in blocks(len(new), len(self._ids)):
            in_words = (self._words[new[part]] @ columns).toarray()
            for row, words in zip(new[part].tolist(), in_words, strict=True):
                others = np.flatnonzero(words >= LEAST_WORD_LIKENESS)
                likeness = self._likeness(np.array([row]), others, words[others])[0]
                ages = self._seconds[row] - self._seconds[others]
                earlier = (ages > EVENT_SPAN.total_seconds()) & (ages <= RECALLED.total_seconds())
                familiar = likeness[earlier].max(initial=0)
                margins = (likeness - _bar(np.abs(ages))) * (likeness > familiar)
                margins *= self._publishers[others] != self._publishers[row]
                margins *= self._stories[others] != self._stories[row]
                alike = np.flatnonzero(margins > 0)
                for place in alike[np.argsort(-margins[alike])[:LINKS_PER_REPORT]]:
                    yield margins[place], row, int(others[place])

    def _are_alike(self, first: Indices, second: Indices) -> bool:
        if np.ptp(self._seconds[np.r_[first, second]]) > EVENT_SPAN.total_seconds():
            return False
        one_publisher = self._publishers[first, None] == self._publishers[second]
        bar = _bar(abs(self._seconds[first].min() - self._seconds[second].min()))
        bar += BAR_FOR_SECOND_REPORT * one_publisher.any()
        words = (self._words[first] @ self._words[second].T).toarray()
        return bool(self._likeness(first, second, words)[~one_publisher].mean() >= bar)

    def _contradict(self, first: Indices, second: Indices) -> bool:
        """Return whether at least half of the pairs of headlines tell of different events."""
        ids = (self._ids[rows[-HEADLINES_COMPARED:]].tolist() for rows in (first, second))
        titles = ([each.title for each in self._articles.documents(part)] for part in ids)
        return bool(np.mean(list(starmap(contradict, product(*titles)))) >= 0.5)

    def _likeness(self, rows: Indices, others: Indices, words: Floats) -> Floats:
        """Return the mean of the cosines in ``words`` and in meaning, for each pair.

        As far as the model does not know a text's language, its words stand in for its meaning.
        """
        meaning = self._meaning[rows] @ self._meaning[others].T
        meaning += words * (1 - np.outer(self._trust[rows], self._trust[others]))
        return np.asarray(np.where(words < LEAST_WORD_LIKENESS, words, (words + meaning) / 2))


def _bar(gap_seconds: Indices) -> Floats:
    return np.asarray(BAR + BAR_PER_HOUR * gap_seconds / _HOUR)
