"""One ranking's stories on the base map, with what the model that ranks makes of each."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.inspection.map.builder import BaseMap
from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.ranking.candidates import BATCH, one_per_story, scattered
from newsieve.learning.ranking.windows import FEWEST_ARTICLES
from newsieve.selection.lists import ListItem
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind, Label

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
    With no fit nothing is projected, and every score is zero.
    """

    interest: int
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
    projected: Floats | None

    @classmethod
    def of(cls, sieve: Sieve, ranking: Ranking, base: BaseMap) -> "MapPoints":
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
        if fit:
            sets[: len(trained)] = fit.trace.sets
            weights[: len(trained)] = fit.training.weights * fit.training.ticked
            scores[rows >= 0] = ranking.scores[rows[rows >= 0]]
        return cls(
            interest=ranking.interest.id,
            ids=ids,
            stories=stories,
            titles=_titles(sieve, ids),
            positions=_positions(ranking, base, rows, ids),
            sets=sets,
            current=np.isin(stories, candidates.stories[candidates.within(ranking.window)]),
            picked=np.isin(stories, candidates.stories[ranking.picked]),
            labelled=np.isin(stories, [label.story for label in ranking.feedback.labels]),
            faded=np.isin(stories, [label.story for label in faded]),
            weights=weights,
            scores=scores,
            projected=fit.lelc.project(fit.samples_of(ids)) if fit else None,
        )

    def __len__(self) -> int:
        return len(self.ids)

    def lines(self, chosen: Mask, by: Floats) -> list[ListItem]:
        """Return the chosen stories as lines of a list, from the highest value down."""
        rows = np.flatnonzero(chosen)
        rows = rows[np.argsort(-by[rows], kind="stable")]
        pairs = zip(self.ids[rows].tolist(), self.stories[rows].tolist(), strict=True)
        return [ListItem(article, story, self.interest) for article, story in pairs]

    def among(self, stories: list[int]) -> Mask:
        return np.isin(self.stories, stories)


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
    """Return each article's story. Only a labelled article can be outside the candidates."""
    candidates = ranking.candidates
    story_of = dict(zip(candidates.ids.tolist(), candidates.stories.tolist(), strict=True))
    story_of |= {label.article: label.story for label in ranking.feedback.labels}
    return np.array([story_of[article] for article in ids.tolist()], np.int64)


def _positions(ranking: Ranking, base: BaseMap, rows: Indices, ids: Indices) -> Floats:
    positions, known = np.zeros((len(rows), 2)), rows >= 0
    positions[known] = base.positions_of(ranking.snapshot)[rows[known]]
    positions[~known] = base.layout.transform(ranking.snapshot.features_of(ids[~known]))
    return positions


def _titles(sieve: Sieve, ids: NDArray[np.int64]) -> list[str]:
    titles = {
        article.id: (article.title or article.text)[:TITLE_CHARACTERS]
        for start in range(0, len(ids), BATCH)
        for article in sieve.articles(ids[start : start + BATCH].tolist()).values()
    }
    return [titles.get(article, "") for article in ids.tolist()]
