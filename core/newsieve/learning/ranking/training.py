"""The training set: which articles a fit learns from, and with what labels."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.ranking.candidates import Candidates, one_per_story, scattered
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.skip_decay import skip_decay
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.windows import FEWEST_ARTICLES, Window
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.store.verdicts import Verdicts

MOST_UNLABELED = 6000
MOST_REJECTIONS = 1000
# Up to this many ticks, provisional labels are guessed anew: the first tick alone is a poor guide.
TICKS_TO_SETTLE = 5
# The filter's own verdict is no second witness. Trusted fully, it halves the precision of a top 20.
TRUST_IN_VERDICTS = 0.01


@dataclass(frozen=True, eq=False)
class Training:
    """One entry for each row of a fit: the ticks, the rejections, and then U.

    Only the members of U that are ``in_previous`` window have an old label. It is ``provisional``
    unless the filter or the reader gave it at the time, and ``unjudged`` if it has yet to be
    guessed. It is ``by_filter`` unless it stems from a tick that has faded or been retired.
    ``decisions`` has the articles whose vote the reader has overruled.
    """

    ids: NDArray[np.int64]
    ticked: Mask
    rejected: Mask
    weights: Floats
    decisions: dict[int, Override]
    in_previous: Mask
    previous_labels: Mask
    by_filter: Mask
    provisional: Mask
    unjudged: Mask

    @property
    def overrides(self) -> Indices:
        """+1 or -1 for a row that the reader has put in LP or LN, and otherwise 0."""
        decisions = map(self.decisions.get, self.ids.tolist())
        return np.array([(1 if each.positive else -1) if each else 0 for each in decisions], int)

    @property
    def trusted_labels(self) -> Floats:
        """The previous labels, each scaled by how far it is to be trusted."""
        return np.asarray(self.previous_labels * np.where(self.by_filter, TRUST_IN_VERDICTS, 1))

    def without_old_labels(self) -> "Training":
        """Return a copy with no previous labels and no overrides."""
        return replace(self, previous_labels=np.zeros(len(self.ids), bool), decisions={})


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
    before = candidates.ids[candidates.within(previous)].tolist()
    verdicts = {} if guess else past.of(feedback.interest.id, before)
    # A tick that has faded or been retired is no longer in P, but it was a positive in its day.
    once_ticked = of_unlabeled(
        np.isin(candidates.stories[rows], [x.story for x in feedback.labels])
    )
    by_filter = in_previous & ~once_ticked.astype(bool)
    # A story was a pick if any of its reports was.
    picks = candidates.rows_of([article for article, verdict in verdicts.items() if verdict.pick])
    picked = of_unlabeled(np.isin(candidates.stories[rows], candidates.stories[picks])).astype(bool)
    final = np.isin(ids, [article for article, v in verdicts.items() if not v.provisional])
    judged = final if len(ticks) <= TICKS_TO_SETTLE else np.isin(ids, list(verdicts))
    return Training(
        ids=ids,
        ticked=place < len(ticks),
        rejected=(place >= len(ticks)) & (place < labelled),
        weights=np.r_[weights, np.ones(len(ids) - len(ticks))],
        decisions=_decisions(feedback, candidates, rows),
        in_previous=in_previous,
        previous_labels=in_previous & (picked | ~by_filter),
        by_filter=by_filter,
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
    ids = candidates.ids[rows]
    draw = np.where(np.isin(ids, list(_decisions(feedback, candidates, rows))), -1, scattered(ids))
    return rows[np.sort(np.argsort(draw)[:MOST_UNLABELED])]


def _decisions(feedback: Feedback, candidates: Candidates, rows: Indices) -> dict[int, Override]:
    """Return the overrides of the rows' articles. One holds for all copies of its story."""
    overruled = zip(
        candidates.rows_of(list(feedback.overrides)), feedback.overrides.values(), strict=True
    )
    by_story = {int(candidates.stories[row]): decision for row, decision in overruled if row >= 0}
    articles = zip(candidates.ids[rows].tolist(), candidates.stories[rows].tolist(), strict=True)
    return {article: by_story[story] for article, story in articles if story in by_story}
