"""Ranking the stored articles for an interest, and the separate steps that write to the store."""

import threading
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from newsieve.base.settings import Settings
from newsieve.learning.pu.rows import Mask
from newsieve.learning.ranking.candidates import Candidates
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.fit import Fit
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.snapshots import OFFERED, Snapshots
from newsieve.selection.ranking import Ranking
from newsieve.store.interests import Interest, Rule
from newsieve.store.store import Store
from newsieve.store.verdicts import Verdicts


def rank(store: Store, snapshot: Snapshot, feedback: Feedback, steps_back: int = 0) -> Ranking:
    """Return the ranking of a snapshot. The same store always gives the same one."""
    candidates, window = snapshot.candidates, snapshot.window
    offered = candidates.within(window)
    if not steps_back:
        offered |= candidates.seconds > ((window.until - OFFERED).timestamp() if window else 0)
    # What is kept only for another interest's label, such as its description, is not news.
    offered &= np.isin(candidates.feeds, [feed.id for feed in store.feeds.subscribed()])
    matches = {rule: _matches(store, rule, candidates) for rule in feedback.rules}
    fit = Fit.of(snapshot, feedback) if feedback.ticks else None
    return Ranking(snapshot, feedback, steps_back, offered, matches, fit)


def _matches(store: Store, rule: Rule, candidates: Candidates) -> Mask:
    if rule.words is None:
        return np.asarray(candidates.feeds == rule.feed)
    holding = np.isin(candidates.ids, store.search.holding(rule.words, candidates.after))
    # A story is about the words if any of its copies has them.
    return np.isin(candidates.stories, candidates.stories[holding])


class _Slot(NamedTuple):
    """The latest ranking of each of these kinds is kept."""

    interest: int
    looking_back: bool
    previewing: bool


class Ranker:
    """Keeps the latest rankings, so that nothing is fitted again until something changes."""

    def __init__(self, store: Store) -> None:
        # Rounding settles ties and varies with the threads, yet pages and commands must agree.
        # A fit's matrices are small, so a team of threads would mostly wait for a busy core.
        threadpool_limits(1, user_api="blas")
        self.snapshots = Snapshots(store)
        self._store = store
        self._lock = threading.Lock()
        self._revision: object = None
        self._latest: dict[_Slot, Ranking] = {}

    def rank(
        self, interest: Interest, steps_back: int = 0, preview: Settings | None = None
    ) -> Ranking:
        slot = _Slot(interest.id, steps_back > 0, preview not in (None, interest.settings))
        interest = replace(interest, settings=preview or interest.settings)
        with self._lock:
            if self._revision != (revision := self.snapshots.revision()):
                self._revision, self._latest = revision, {}
            feedback, known = Feedback.read(self._store, interest), self._latest.get(slot)
            if known is None or (known.feedback, known.steps_back) != (feedback, steps_back):
                snapshot = self.snapshots.take(interest.settings.window, steps_back)
                self._latest[slot] = rank(self._store, snapshot, feedback, steps_back)
            return self._latest[slot]

    def cached(self, interest: Interest) -> Ranking | None:
        """Return an interest's latest ranking of the current window, if that takes no fit."""
        if self._revision != self.snapshots.revision():
            return None
        return self._latest.get(_Slot(interest.id, looking_back=False, previewing=False))

    def record_verdicts(self, interest: Interest) -> None:
        """Store the current window's verdicts, if the articles or the feedback have changed.

        A change of settings alone stores nothing, so that changing back restores all there was.
        """
        ranking = self.rank(interest)
        if ranking.fit and ranking.feedback.digest != self._store.verdicts.judged_on(interest.id):
            with self._store.database.transaction(durable=False):
                _record(self._store.verdicts, ranking)


def _record(verdicts: Verdicts, ranking: Ranking) -> None:
    interest, window, sizes = ranking.interest.id, ranking.window, ranking.set_sizes
    verdicts.set_judged_on(interest, ranking.feedback.digest)
    if window is None or sizes is None:
        return
    # A window that has been lengthened reaches back over verdicts that are already history.
    still_open = replace(window, after=verdicts.close(interest, window.after, window.until))
    current = ranking.candidates.within(still_open)
    ids, picks = ranking.candidates.ids[current], ranking.scores[current] > 0
    verdicts.record(interest, dict(zip(ids.tolist(), picks.tolist(), strict=True)))
    verdicts.record_sizes(interest, sizes)
