"""A search for settings under which held-out ticks rank clearly higher.

The window and the half-life are not searched: they say what counts as the interest, and ticks
cannot judge that.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.stats import rankdata, wilcoxon

from newsieve.pu.rows import Floats, Indices
from newsieve.ranking.fit import Fit
from newsieve.ranking.ranking import Ranking
from newsieve.settings import MODES, RANGES, Settings
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest

FOLDS = 5
# With fewer, not even a gain on every tick could be told from luck among this many candidates.
FEWEST_TICKS = 10
FEWEST_UNLABELED = 50
# The chance of suggesting anything when no candidate is better, shared among the candidates.
RISK = 0.05
# A suggestion must also bring the typical tick this many times nearer to the top.
SMALLEST_GAIN = 1.2
BETAS = (0.0, 4.0, 8.0)
EXPONENTS = (0.6, 0.8, 0.95)


@dataclass(frozen=True)
class Suggestion:
    """``tried`` is 0 if there is too little to tell, and ``settings`` None if none is better."""

    ticks: int
    tried: int
    settings: Settings | None = None
    gain: float = 1.0


def suggest(
    sieve: Sieve, interest: Interest, progress: Callable[[int, int], object] | None = None
) -> Suggestion:
    """Cross-validate the saved settings and their neighbours on the current window."""
    ranking = sieve.rank(interest)
    fit, ticks = ranking.fit, len(ranking.feedback.ticks)
    if fit is None or ticks < FEWEST_TICKS:
        return Suggestion(ticks, tried=0)
    rivals = fit.training.ids[~fit.training.ticked & ~fit.training.rejected]
    if len(rivals) < FEWEST_UNLABELED:
        return Suggestion(ticks, tried=0)
    others = candidates(interest.settings, fit.lelc.k_)
    hidden, places = fit.training.ids[fit.training.ticked], {}
    for done, settings in enumerate([interest.settings, *others]):
        if progress:
            progress(done, len(others) + 1)
        places[settings] = held_out_places(sieve.rank(interest, 0, settings), hidden, rivals)
    best = clearly_better(places.pop(interest.settings), places)
    return Suggestion(ticks, len(others), *best or ())


def candidates(saved: Settings, k: int) -> list[Settings]:
    """The defaults, and settings that differ from the saved ones in one respect."""
    usual = Settings()
    sizes = (int(np.clip(size, *RANGES["k"])) for size in (k // 2, 2 * k))
    found = [
        replace(
            saved,
            mode=usual.mode,
            k=usual.k,
            alpha=usual.alpha,
            beta=usual.beta,
            density_exponent=usual.density_exponent,
        ),
        *(replace(saved, mode=mode) for mode in MODES),
        *(replace(saved, k=size) for size in (None, *sizes)),
        *(replace(saved, alpha=usual.alpha, beta=beta) for beta in BETAS),
        *(replace(saved, density_exponent=e) for e in EXPONENTS if saved.mode == "tuned"),
    ]
    return [settings for settings in dict.fromkeys(found) if settings != saved]


def held_out_places(ranking: Ranking, ticks: Indices, rivals: Indices) -> Floats:
    """Each tick's place, from 1, among a share of the rivals, by a fit taught neither.

    The whole learner is fitted again. The model's own held-out scores would flatter some settings,
    since the tick has shaped the votes and the rivals were taught as negatives.
    """
    places = np.ones(len(ticks))
    if ranking.fit is None:
        return places
    for fold in range(FOLDS):
        own = ticks[fold::FOLDS]
        scores = _unseen_scores(ranking, ranking.fit, np.r_[own, rivals[fold::FOLDS]])
        # Ticks do not compete with each other, so those ahead of a tick are taken off its rank.
        places[fold::FOLDS] += rankdata(-scores)[: len(own)] - rankdata(-scores[: len(own)])
    return places


def clearly_better(
    saved: Floats, others: Mapping[Settings, Floats]
) -> tuple[Settings, float] | None:
    """The settings that lift the ticks most, and by what factor, if luck cannot explain it."""
    passed = {}
    for settings, places in others.items():
        # On a log scale, since moving from 4th to 2nd matters more than from 104th to 102nd.
        gains = np.log(saved / places)
        gain = float(np.exp(gains.mean()))
        if gain < SMALLEST_GAIN:
            continue
        if wilcoxon(gains, alternative="greater").pvalue < RISK / len(others):
            passed[settings] = gain
    return max(passed.items(), key=lambda item: item[1], default=None)


def _unseen_scores(ranking: Ranking, fit: Fit, hidden: Indices) -> Floats:
    training = fit.training.only(~np.isin(fit.training.ids, hidden))
    return Fit.of(ranking.snapshot, training, ranking.interest.settings).scores_of(hidden)
