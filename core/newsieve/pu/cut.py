"""Where to stop picking, when no negative is labelled. Scores are counted from U's median."""

import numpy as np

from newsieve.pu.rows import Floats

# All were tuned on BBC and New York Times news, and on 20 Newsgroups.
# The cut lies part of the way up to the mean of U's best. It lies higher for a rare subject, of
# which a usual tick is beaten by hardly any of U.
BEST = 10
BEATING_SHARES, HEIGHTS = (0.001, 0.005), (0.8, 0.45)
# With this many ticks, a height below their own mean counts as much.
TICKS_TO_TRUST, TICK_HEIGHT = 30, 0.55


def choose_cut(unlabeled: Floats, held_out: Floats, weights: Floats) -> float:
    """Return the score above which an article is a pick.

    It rests on U more than on the ticks. A reader ticks the best picks, so a cut that followed the
    ticks' scores would rise every day.
    """
    usual_tick = np.average(held_out, weights=weights)
    # A lone tick cannot be held out, so its score is no evidence.
    beating = ((unlabeled > usual_tick).sum() + 1) / len(unlabeled) if len(weights) > 1 else 1
    cut = np.interp(beating, BEATING_SHARES, HEIGHTS) * np.sort(unlabeled)[-BEST:].mean()
    trust = 1 / (1 + (TICKS_TO_TRUST / weights.sum()) ** 2)
    return float(max(cut - trust * max(0, cut - TICK_HEIGHT * usual_tick), 1e-4))


def carry_cut(cut: float, before: Floats, after: Floats) -> float:
    """Return the cut that picks as many of the scores ``after`` as it did of those ``before``."""
    share = (before > cut).mean()
    old, new = (float(np.quantile(scores, 1 - share)) for scores in (before, after))
    return new + (max(cut - old, 1e-4) if share == 0 else 0)
