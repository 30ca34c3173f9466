"""What changes when the same articles are ranked under other settings, or without an override."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from newsieve.inspection.clusters import ClusterSummary, summaries
from newsieve.learning.pu.rows import Indices
from newsieve.learning.pu.trace import Set
from newsieve.learning.ranking.candidates import one_per_story, positions
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.lists import Query, select
from newsieve.selection.ranker import rank
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.overrides import Override

FIRST_PICKS = 20


@dataclass(frozen=True)
class TickRanks:
    """The median rank of held-out ticks among ``stories`` others, under each setting."""

    ticks: int
    stories: int
    before: int
    after: int


@dataclass(frozen=True)
class Turnover:
    """The articles whose stories enter a list of picks and leave it, in the list's order."""

    before: int
    entering: tuple[int, ...]
    leaving: tuple[int, ...]

    @classmethod
    def between(cls, old: Mapping[int, int], new: Mapping[int, int]) -> "Turnover":
        """Compare two lists, each of which gives the article that stands for each story."""
        entering = tuple(article for story, article in new.items() if story not in old)
        leaving = tuple(article for story, article in old.items() if story not in new)
        return cls(len(old), entering, leaving)

    @property
    def after(self) -> int:
        return self.before + len(self.entering) - len(self.leaving)


@dataclass(frozen=True)
class Preview:
    """The difference that a draft makes to the ``first`` unread picks, and to all ``picks``."""

    first: Turnover
    picks: Turnover
    flipping: tuple[ClusterSummary, ...]
    ranks: TickRanks | None


def compare(sieve: Sieve, saved: Ranking, tried: Ranking) -> Preview | None:
    """Compare two rankings of one interest. With no ticks there is nothing to compare."""
    if saved.fit is None or tried.fit is None:
        return None
    # The unlabelled stories of the saved window, which the other window's length may not reach.
    rows = one_per_story(saved.candidates, np.flatnonzero(saved.recent & ~saved.labelled))
    rivals = np.intersect1d(saved.candidates.ids[rows], tried.candidates.ids)
    return Preview(
        first=Turnover.between(_first_picks(sieve, saved), _first_picks(sieve, tried)),
        picks=Turnover.between(_picks(saved), _picks(tried)),
        flipping=_flipping(sieve, saved.fit, tried.fit),
        ranks=_tick_ranks(saved.fit, tried.fit, rivals),
    )


def effect_of(sieve: Sieve, ranking: Ranking, decision: Override) -> Turnover:
    """Return the picks that an override brings and takes, against the same ranking without it."""

    def measure() -> Turnover:
        others = tuple(each for each in ranking.feedback.answers if each.override != decision)
        feedback = replace(ranking.feedback, answers=others)
        without = rank(sieve.store, ranking.snapshot, feedback, ranking.steps_back)
        return Turnover.between(_picks(without), _picks(ranking))

    return ranking.derive(decision, measure)


def _picks(ranking: Ranking) -> dict[int, int]:
    candidates, rows = ranking.candidates, ranking.best_first(ranking.picked)
    return dict(zip(candidates.stories[rows].tolist(), candidates.ids[rows].tolist(), strict=True))


def _first_picks(sieve: Sieve, ranking: Ranking) -> dict[int, int]:
    """Return the top of the Read page's list."""
    items = (item for item in select(sieve, [ranking], Query(), FIRST_PICKS) if not item.exploring)
    return {item.story: item.article for item in islice(items, FIRST_PICKS)}


def _flipping(sieve: Sieve, saved: Fit, tried: Fit) -> tuple[ClusterSummary, ...]:
    """Return the new clusters of which most articles that both fits know were on the other side."""
    positive = np.isin(saved.trace.sets, [Set.P, Set.LP])
    was = dict(zip(saved.training.ids.tolist(), positive.tolist(), strict=True))

    def flips(cluster: ClusterSummary) -> bool:
        sides = [was[article] for article in cluster.articles if article in was]
        return 2 * sides.count(cluster.label is not Set.LP) > len(sides)

    return tuple(filter(flips, summaries(sieve, tried)))


def _ticks(fit: Fit) -> NDArray[np.int64]:
    return fit.training.ids[fit.training.ticked]


def _tick_ranks(saved: Fit, tried: Fit, rivals: Indices) -> TickRanks | None:
    # The half-life decides which ticks count, so the two fits may not have the same ones.
    ticks = np.intersect1d(_ticks(saved), _ticks(tried))
    if len(ticks) < 2 or not len(rivals):
        return None

    def median_rank(fit: Fit) -> int:
        scores = fit.derive(TickRanks, fit.lelc.held_out_scores)[positions(_ticks(fit), ticks)]
        others = fit.scores[fit.snapshot.candidates.rows_of(rivals)]
        ahead = len(rivals) - np.searchsorted(np.sort(others), scores)
        return round(np.median(ahead)) + 1

    return TickRanks(len(ticks), len(rivals), median_rank(saved), median_rank(tried))
