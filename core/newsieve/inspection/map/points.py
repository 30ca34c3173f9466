"""One ranking's stories on the base map, with what the model that ranks makes of each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.inspection.map.base import BaseMap
from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.ranking.batches import BATCH
from newsieve.learning.ranking.candidates import one_per_story, scattered
from newsieve.learning.ranking.windows import FEWEST_ARTICLES
from newsieve.selection.items import ListItem
from newsieve.selection.ranking import Ranking
from newsieve.store.labels import Kind, Label
from newsieve.store.store import Store

MOST_POINTS = 12_000
# Their texts are read again for every ranking.
MOST_FADED = 300
TITLE_CHARACTERS = 140
# The set of a story that the model scores but did not learn from.
NOT_IN_TRAINING = ""


@dataclass(frozen=True, eq=False)
class MapPoints:
    """One entry for each story: the fit's rows in order, faded ticks, and the rest of two windows.

    A ``faded`` tick is too old to count, or retired. While its story is in the windows it is sorted
    into a set like any other. ``weights`` are those of the ticks that count, and zero elsewhere.
    ``projected`` are the stories' points in the model's space, and ``positions`` are in the plane.
    ``scores`` are above zero for a pick, and ``points`` are the same scores as Why? gives them.
    With no fit nothing is projected, and every score is zero.
    """

    ids: NDArray[np.int64]
    stories: NDArray[np.int64]
    titles: list[str]
    positions: Floats
    sets: NDArray[np.str_]
    current: Mask
    picked: Mask
    labelled: Mask
    faded: Mask
    weights: Floats
    scores: Floats
    points: Floats
    projected: Floats | None

    @classmethod
    def of(cls, store: Store, ranking: Ranking, base: BaseMap) -> "MapPoints":
        candidates, fit = ranking.candidates, ranking.fit
        trained = fit.training.ids if fit else candidates.ids[:0]
        faded, trained_stories = _faded_ticks(ranking), set(_stories(ranking, trained).tolist())
        untrained = [x.article for x in faded if x.story not in trained_stories][:MOST_FADED]
        ids = np.r_[trained, np.array(untrained, np.int64)]
        ids = np.r_[ids, candidates.ids[_other_rows(ranking, ids)]]
        rows = candidates.rows_of(ids)
        stories = _stories(ranking, ids)
        sets = np.full(len(ids), NOT_IN_TRAINING, "U8")
        scores, weights = np.zeros((2, len(ids)))
        samples = fit and fit.samples_of(ids)
        if fit and samples:
            scores[:] = fit.lelc.decision_function(samples) - ranking.cut
            sets[: len(trained)] = fit.trace.sets
            weights[: len(trained)] = fit.training.weights * fit.training.ticked
            scores[rows >= 0] = ranking.scores[rows[rows >= 0]]
        bar = ranking.cut + (fit.lelc.classifier_.cut if fit else 0)
        return cls(
            ids=ids,
            stories=stories,
            titles=_titles(store, ids),
            positions=_positions(ranking, base, ids),
            sets=sets,
            current=np.isin(stories, candidates.stories[candidates.within(ranking.window)]),
            picked=np.isin(stories, candidates.stories[ranking.picked]),
            labelled=np.isin(stories, [label.story for label in ranking.feedback.labels]),
            faded=np.isin(stories, [label.story for label in faded]),
            weights=weights,
            scores=scores,
            points=((scores + bar) * ranking.points).round(),
            projected=fit.lelc.project(samples) if fit and samples else None,
        )

    def __len__(self) -> int:
        return len(self.ids)


def lines_of(ranking: Ranking, stories: Sequence[int]) -> list[ListItem]:
    """Return some stories as a list, the best first, and last those too old to be scored."""
    known = ranking.candidates
    rows = ranking.best_first(np.isin(known.stories, stories))
    leads = dict(zip(known.stories[rows].tolist(), known.ids[rows].tolist(), strict=True))
    old = set(stories) - set(leads)
    leads |= {x.story: x.article for x in ranking.feedback.labels if x.story in old}
    return [ListItem(article, story, ranking.interest.id) for story, article in leads.items()]


def _faded_ticks(ranking: Ranking) -> list[Label]:
    labels, counted = ranking.feedback.labels, ranking.feedback.ticks
    return [x for x in labels if x.kind is not Kind.REJECTION and x.article not in counted]


def _other_rows(ranking: Ranking, placed: NDArray[np.int64]) -> Indices:
    candidates = ranking.candidates
    shown = candidates.within(ranking.window) | candidates.within(ranking.snapshot.previous)
    if shown.sum() < FEWEST_ARTICLES:
        shown |= candidates.backlog
    shown &= ~np.isin(candidates.stories, _stories(ranking, placed))
    # A story stands as its oldest copy, as it does in a fit, so the first tick moves nothing.
    rows = one_per_story(candidates, np.flatnonzero(shown)[::-1])
    return rows[
        np.sort(scattered(candidates.ids[rows]).argsort()[: max(0, MOST_POINTS - len(placed))])
    ]


def _stories(ranking: Ranking, ids: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return each article's story. Only one with feedback can be outside the candidates."""
    candidates, feedback = ranking.candidates, ranking.feedback
    story_of = dict(zip(candidates.ids.tolist(), candidates.stories.tolist(), strict=True))
    for marks in (feedback.labels, feedback.answers, feedback.views):
        story_of |= {mark.article: mark.story for mark in marks}
    return np.array([story_of[article] for article in ids.tolist()], np.int64)


def _positions(ranking: Ranking, base: BaseMap, ids: Indices) -> Floats:
    """Return the articles' places. Each is worked out once for a snapshot."""
    known: dict[int, Floats] = ranking.snapshot.derive(base, dict)
    if new := [each for each in ids.tolist() if each not in known]:
        known |= zip(new, base.layout.transform(ranking.snapshot.features_of(new)), strict=True)
    return np.array([known[each] for each in ids.tolist()]).reshape(-1, 2)


def _titles(store: Store, ids: NDArray[np.int64]) -> list[str]:
    titles = {
        article.id: (article.title or article.text)[:TITLE_CHARACTERS]
        for start in range(0, len(ids), BATCH)
        for article in store.articles.get(ids[start : start + BATCH].tolist()).values()
    }
    return [titles.get(article, "") for article in ids.tolist()]
