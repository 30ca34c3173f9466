"""What changes when the same articles are ranked under other settings."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.inspection.clusters import ClusterSummary, summaries
from newsieve.pu.rows import Indices
from newsieve.pu.trace import Set
from newsieve.ranking.candidates import one_per_story, positions
from newsieve.ranking.fit import Fit
from newsieve.ranking.ranking import Ranking
from newsieve.sieve import Sieve


@dataclass(frozen=True)
class TickRanks:
    """The median rank of held-out ticks among ``stories`` others, under each setting."""

    ticks: int
    stories: int
    before: int
    after: int


@dataclass(frozen=True)
class Preview:
    """The difference that a draft makes. Stories are listed best first, read or not."""

    picks_before: int
    entering: tuple[int, ...]
    leaving: tuple[int, ...]
    flipping: tuple[ClusterSummary, ...]
    ranks: TickRanks | None

    @property
    def picks_after(self) -> int:
        return self.picks_before + len(self.entering) - len(self.leaving)


def compare(sieve: Sieve, saved: Ranking, tried: Ranking) -> Preview | None:
    """Compare two rankings of one interest. With no ticks there is nothing to compare."""
    if saved.fit is None or tried.fit is None:
        return None
    # The unlabelled stories of the saved window, which the other window's length may not reach.
    rows = one_per_story(saved.candidates, np.flatnonzero(saved.recent & ~saved.labelled))
    rivals = np.intersect1d(saved.candidates.ids[rows], tried.candidates.ids)
    return Preview(
        picks_before=len(saved.best_first(saved.picked)),
        entering=_picks_beyond(tried, saved),
        leaving=_picks_beyond(saved, tried),
        flipping=_flipping(sieve, saved.fit, tried.fit),
        ranks=_tick_ranks(saved.fit, tried.fit, rivals),
    )


def _picks_beyond(ranking: Ranking, other: Ranking) -> tuple[int, ...]:
    shared = np.isin(ranking.candidates.stories, other.candidates.stories[other.picked])
    return tuple(ranking.candidates.ids[ranking.best_first(ranking.picked & ~shared)].tolist())


def _flipping(sieve: Sieve, saved: Fit, tried: Fit) -> tuple[ClusterSummary, ...]:
    """Return the new clusters of which most articles that both fits know were on the other side."""
    rows = positions(saved.training.ids, tried.training.ids)
    was_positive = np.isin(saved.trace.sets, [Set.P, Set.LP])
    numbers = []
    for number, cluster in enumerate(tried.trace.clusters):
        known = rows[cluster.members][rows[cluster.members] >= 0]
        if 2 * (was_positive[known] != (cluster.label is Set.LP)).sum() > len(known):
            numbers.append(number)
    return tuple(summaries(sieve, tried)[number] for number in numbers)


def _ticks(fit: Fit) -> NDArray[np.int64]:
    return fit.training.ids[fit.training.ticked]


def _tick_ranks(saved: Fit, tried: Fit, rivals: Indices) -> TickRanks | None:
    # The half-life decides which ticks count, so the two fits may not have the same ones.
    ticks = np.intersect1d(_ticks(saved), _ticks(tried))
    if len(ticks) < 2 or not len(rivals):
        return None

    def median_rank(fit: Fit) -> int:
        scores = fit.lelc.held_out_scores()[positions(_ticks(fit), ticks)]
        others = fit.scores[fit.snapshot.candidates.rows_of(rivals)]
        ahead = len(rivals) - np.searchsorted(np.sort(others), scores)
        return round(np.median(ahead)) + 1

    return TickRanks(len(ticks), len(rivals), median_rank(saved), median_rank(tried))
