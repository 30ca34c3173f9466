"""The training set: which articles a fit learns from, and with what labels."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from newsieve.pu.rows import Floats, Indices, Mask
from newsieve.ranking.candidates import Candidates, one_per_story, scattered
from newsieve.ranking.feedback import Feedback
from newsieve.ranking.skip_decay import skip_decay
from newsieve.ranking.snapshot import Snapshot
from newsieve.ranking.windows import FEWEST_ARTICLES, Window
from newsieve.store.labels import Kind
from newsieve.store.verdicts import Verdicts

MOST_UNLABELED = 6000
MOST_REJECTIONS = 1000
# Up to this many ticks, provisional labels are guessed anew: the first tick alone is a poor guide.
TICKS_TO_SETTLE = 5


@dataclass(frozen=True, eq=False)
class Training:
    """One entry for each row of a fit: the ticks, the rejections, and then U.

    Only the members of U that are ``in_previous`` window have an old label. It is ``provisional``
    unless the filter or the reader gave it at the time, and ``unjudged`` if it has yet to be
    guessed.
    """

    ids: NDArray[np.int64]
    ticked: Mask
    rejected: Mask
    weights: Floats
    overrides: Indices
    in_previous: Mask
    previous_labels: Mask
    provisional: Mask
    unjudged: Mask

    def without_old_labels(self) -> "Training":
        """Return a copy with no previous labels and no overrides."""
        nothing = np.zeros(len(self.ids), int)
        return replace(self, previous_labels=nothing == 1, overrides=nothing)


def assemble(
    snapshot: Snapshot, feedback: Feedback, past: Verdicts, *, guess: bool = False
) -> Training:
    """Return the rows of a fit. With ``guess``, no stored verdict is used as an old label."""
    candidates, window, previous = snapshot.candidates, snapshot.window, snapshot.previous
    ticks = feedback.ticks
    weights = np.array(list(ticks.values())) * skip_decay(snapshot, feedback, past)
    rejections = [x.article for x in feedback.labels if x.kind is Kind.REJECTION][:MOST_REJECTIONS]
    rows = _unlabeled_rows(feedback, candidates, window, previous)
    ids = np.array([*ticks, *rejections, *candidates.ids[rows]], np.int64)
    place, labelled = np.arange(len(ids)), len(ticks) + len(rejections)

    def of_unlabeled(values: NDArray[np.generic]) -> NDArray[np.generic]:
        return np.concatenate([np.zeros(labelled, values.dtype), values])

    in_previous = of_unlabeled(candidates.within(previous)[rows]).astype(bool)
    verdicts = {} if guess else past.of(feedback.interest.id, ids[in_previous].tolist())
    # A tick that has faded or been retired is no longer in P, but it was a positive in its day.
    once_ticked = of_unlabeled(
        np.isin(candidates.stories[rows], [x.story for x in feedback.labels])
    )
    by_filter = in_previous & ~once_ticked.astype(bool)
    picked = np.isin(ids, [article for article, verdict in verdicts.items() if verdict.pick])
    final = np.isin(ids, [article for article, v in verdicts.items() if not v.provisional])
    judged = final if len(ticks) <= TICKS_TO_SETTLE else np.isin(ids, list(verdicts))
    return Training(
        ids=ids,
        ticked=place < len(ticks),
        rejected=(place >= len(ticks)) & (place < labelled),
        weights=np.r_[weights, np.ones(len(ids) - len(ticks))],
        overrides=of_unlabeled(_overrides(feedback, candidates)[rows]).astype(int),
        in_previous=in_previous,
        previous_labels=in_previous & (picked | ~by_filter),
        provisional=by_filter & ~final,
        unjudged=by_filter & ~judged,
    )


def _unlabeled_rows(
    feedback: Feedback, candidates: Candidates, window: Window | None, previous: Window | None
) -> Indices:
    chosen = candidates.within(previous)
    if feedback.interest.settings.mode == "tuned" or chosen.sum() < FEWEST_ARTICLES:
        chosen |= candidates.within(window)
    if chosen.sum() < FEWEST_ARTICLES:
        chosen |= candidates.backlog
    labelled_stories = [
        label.story
        for label in feedback.labels
        if label.kind is Kind.REJECTION or label.article in feedback.ticks
    ]
    # Oldest first, so that a story which spans both windows keeps its old label.
    rows = one_per_story(
        candidates, np.flatnonzero(chosen & ~np.isin(candidates.stories, labelled_stories))[::-1]
    )
    if len(rows) <= MOST_UNLABELED:
        return rows
    draw = np.where(
        _overrides(feedback, candidates)[rows] != 0, -1, scattered(candidates.ids[rows])
    )
    return rows[np.sort(np.argsort(draw)[:MOST_UNLABELED])]


def _overrides(feedback: Feedback, candidates: Candidates) -> Indices:
    """+1, -1 or 0 for each candidate. An override holds for all copies of a story."""
    signs = np.zeros(len(candidates), int)
    for positive in (False, True):
        articles = [article for article, vote in feedback.overrides.items() if vote == positive]
        stories = candidates.stories[np.isin(candidates.ids, articles)]
        signs[np.isin(candidates.stories, stories)] = 1 if positive else -1
    return signs
