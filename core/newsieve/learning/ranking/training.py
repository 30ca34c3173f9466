"""The training set: which articles a fit learns from, and with what labels."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.ranking.candidates import one_per_story, sample
from newsieve.learning.ranking.fading import faded
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.windows import FEWEST_ARTICLES
from newsieve.store.labels import Kind, Label
from newsieve.store.overrides import Answered, Override
from newsieve.store.views import View

Mark = Label | Answered | View

# These bound the work of a fit.
MOST_UNLABELED, MOST_REJECTIONS, MOST_ANSWERED = 6000, 1000, 1500
# A no to a question may be a slip. One in the inspector follows a preview, and weighs this much.
CONSIDERED_NO = 2.5


@dataclass(frozen=True, eq=False)
class Training:
    """One entry for each row of a fit: the ticks, the rejections, and then U.

    U is the windows' news and the earlier stories that were shown or answered for. What was
    ``opened`` has a positive old label, and what was ``skipped`` a negative one. ``decisions`` has
    the stories with a yes or a no, for which ``overrides`` is +1 or -1. ``ages`` are those of the
    rows' labels, in whole windows.
    """

    ids: NDArray[np.int64]
    stories: NDArray[np.int64]
    ticked: Mask
    rejected: Mask
    opened: Mask
    skipped: Mask
    overrides: Indices
    weights: Floats
    ages: Floats
    decisions: dict[int, Override]


def assemble(snapshot: Snapshot, feedback: Feedback) -> Training:
    """Return the rows of a fit, one for each story."""
    settings, labels = feedback.interest.settings, feedback.labels
    ticks = [x for x in labels if x.article in feedback.ticks]
    rejections = [x for x in labels if x.kind is Kind.REJECTION][:MOST_REJECTIONS]
    # A labelled story's answers and views are ignored. So a retired tick teaches nothing.
    labelled = {x.story for x in labels}
    answers = [x for x in feedback.answers if x.override.positive is not None][:MOST_ANSWERED]
    views = feedback.views if settings.learn_from_reading else ()
    # Age is counted from the newest label of any kind, so answers fade when only ticks follow.
    given: list[Mark] = [*labels, *answers, *views]
    fading = faded({x: x.time for x in given}, settings.half_life)
    answered = {x.story: x for x in answers if x in fading and x.story not in labelled}
    viewed = {x.story: x for x in views if x in fading and x.story not in labelled}

    weights = {story: fading[x] for story, x in (viewed | answered).items()}
    for story, answer in answered.items():
        if answer.override.vote and not answer.override.positive:
            weights[story] *= CONSIDERED_NO
    weights |= {x.story: feedback.ticks[x.article] for x in ticks}

    marks: list[Mark] = [*ticks, *rejections, *viewed.values()]
    marked = {x.story: x for x in marks}
    news, candidates = _news(snapshot, settings.mode, list(marked)), snapshot.candidates
    # An answer leaves a story of the news as it is, so that the clusters hold still.
    present = {*marked, *candidates.stories[news].tolist()}
    listed = [*marked.values(), *(x for x in answered.values() if x.story not in present)]
    stories = np.r_[[x.story for x in listed], candidates.stories[news]]
    times = {story: x.time for story, x in (marked | answered).items()}
    newest = max(times.values())

    def column(values: Mapping[int, float], default: float) -> Floats:
        return np.array([values.get(story, default) for story in stories.tolist()])

    return Training(
        ids=np.r_[[x.article for x in listed], candidates.ids[news]],
        stories=stories,
        ticked=np.isin(stories, [x.story for x in ticks]),
        rejected=np.isin(stories, [x.story for x in rejections]),
        opened=np.isin(stories, [story for story, x in viewed.items() if x.opened]),
        skipped=np.isin(stories, [story for story, x in viewed.items() if not x.opened]),
        overrides=column(
            {s: 1 if x.override.positive else -1 for s, x in answered.items()}, 0
        ).astype(int),
        weights=column(weights, 1.0),
        ages=column(
            {s: round((newest - time) / settings.window) for s, time in times.items()}, 0.0
        ),
        decisions={story: x.override for story, x in answered.items()},
    )


def _news(snapshot: Snapshot, mode: str, taken: list[int]) -> Indices:
    """Return a row for each of the windows' stories that is not taken, or a sample of them."""
    candidates = snapshot.candidates
    chosen = candidates.within(snapshot.previous)
    if mode == "tuned" or chosen.sum() < FEWEST_ARTICLES:
        chosen |= candidates.within(snapshot.window)
    if chosen.sum() < FEWEST_ARTICLES:
        chosen |= candidates.backlog
    # Oldest first, so that a later copy does not replace the one that stands for its story.
    chosen &= ~np.isin(candidates.stories, taken)
    rows = one_per_story(candidates, np.flatnonzero(chosen)[::-1])
    return sample(candidates, rows, MOST_UNLABELED)
