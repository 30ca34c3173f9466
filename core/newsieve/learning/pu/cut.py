"""Where to stop picking, when no negative is labelled. Scores are counted from U's median."""

import numpy as np

from newsieve.learning.pu.rows import Floats

# All were tuned on BBC and New York Times news, and on 20 Newsgroups.
# The cut lies part of the way up to the mean of U's best. It lies higher for a rare subject, whose
# ticks score above even those. Imaginary usual ticks keep any one real tick from moving it far.
BEST = 10
LEADS, HEIGHTS = (0.9, 1.3), (0.45, 0.8)
PRIOR_TICKS, PRIOR_LEAD, MOST_LEAD = 3, 0.7, 1.6
# Only the first ticks tell that. By about this many, they lead because the best picks get ticked.
UNBIASED_TICKS = 12
# With this many ticks, a height below their own mean counts as much.
TICKS_TO_TRUST, TICK_HEIGHT = 30, 0.5


def choose_cut(unlabeled: Floats, held_out: Floats, weights: Floats) -> float:
    """Return the score above which an article is a pick.

    It rests on U more than on the ticks. A reader ticks the best picks, so a cut that followed the
    ticks' scores would rise every day.
    """
    best, ticks = max(np.sort(unlabeled)[-BEST:].mean(), 1e-4), weights.sum()
    leads = np.minimum(held_out / best, MOST_LEAD)
    lead = (PRIOR_TICKS * PRIOR_LEAD + weights @ leads) / (PRIOR_TICKS + ticks)
    rise = np.interp(lead, LEADS, HEIGHTS) - HEIGHTS[0]
    height = HEIGHTS[0] + rise / (1 + (ticks / UNBIASED_TICKS) ** 4)
    trust = 1 / (1 + (TICKS_TO_TRUST / ticks) ** 2)
    return float(best * max(height - trust * max(0, height - TICK_HEIGHT * lead), 1e-4))


def carry_cut(cut: float, before: Floats, after: Floats) -> float:
    """Return the cut that picks as many of the scores ``after`` as it did of those ``before``."""
    share = (before > cut).mean()
    old, new = (float(np.quantile(scores, 1 - share)) for scores in (before, after))
    return new + (max(cut - old, 1e-4) if share == 0 else 0)
