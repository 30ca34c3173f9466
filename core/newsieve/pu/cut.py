"""Where to stop picking, when no negative is labelled. Scores are counted from U's median."""

import numpy as np

from newsieve.pu.rows import Floats

# All were tuned on a week of 171 feeds, on BBC and New York Times news, and on 20 Newsgroups.
# The cut lies this far up the way to what the subject's articles score: less far if so much of U
# is above that height that the subject must be a common one.
HEIGHTS, COMMON_SHARES = (0.7, 0.45), (0.03, 0.1)
# The best of U tell that too, and do not depend on which of them the reader happens to tick.
BEST_SHARE, FEWEST_BEST = 0.002, 3
PRIOR_TICKS, PRIOR_HEIGHT = 3, 0.7
# A few ticks are no reason to pick more than this. The limit rises with every so many.
MOST_SHARE, MOST_OF_FEW = 0.028, 60
TICKS_PER_LIMIT = 10


def choose_cut(unlabeled: Floats, held_out: Floats, weights: Floats) -> float:
    """Return the score above which an article is a pick.

    The ticks of a narrow subject score far above the news, so its cut is high and its picks few.
    """
    falling = np.sort(unlabeled)[::-1]
    best = falling[: max(FEWEST_BEST, round(BEST_SHARE * len(falling)))].mean()
    # A lone tick cannot be held out, so its score is no evidence.
    ticks = weights * (len(weights) > 1)
    level = (PRIOR_TICKS * PRIOR_HEIGHT * best + ticks @ held_out) / (PRIOR_TICKS + ticks.sum())
    height = np.interp(np.mean(falling > HEIGHTS[0] * level), COMMON_SHARES, HEIGHTS)
    most = max(MOST_SHARE * len(falling), MOST_OF_FEW) * max(1, weights.sum() / TICKS_PER_LIMIT)
    return float(max(height * level, falling[min(int(most), len(falling) // 2)], 1e-4))


def carry_cut(cut: float, before: Floats, after: Floats) -> float:
    """Return the cut that picks as many of the scores ``after`` as it did of those ``before``."""
    share = (before > cut).mean()
    old, new = (float(np.quantile(scores, 1 - share)) for scores in (before, after))
    return new + (max(cut - old, 1e-4) if share == 0 else 0)
