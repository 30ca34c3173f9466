"""How many of the unlabeled rows are picks, when no negative is labelled."""

import numpy as np
from scipy.special import ndtri

from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.tuning import Tuning

# So many of U's best rows show what a story on the subject scores. Many ticks and old positives say
# that the subject is common, and add a third of their number.
BEST = 10
# So many ticks are usually made before any pick has been seen.
FIRST_TICKS = 5


def worth_picking(scores: Floats, unlabeled: Mask, liked: int, tuning: Tuning) -> Mask:
    """Return the unlabeled rows that score a good part of what the best do.

    It rests on U's scores. A reader ticks the best picks, so a bar that followed the
    ticks' scores would rise every day. On a day with nothing on the subject the scores are about
    normal, and the least bar then passes only a small share beyond those ``liked``.
    """
    if not unlabeled.any():
        return unlabeled
    best = np.sort(scores[unlabeled])[-(BEST + liked // 3) :].mean()
    least = -ndtri(min(0.5, tuning.stray_share + (liked + 1) / unlabeled.sum()))
    return np.asarray(unlabeled & (scores > max(tuning.cut_height * best, least)))


def lead_of_best(values: Floats) -> float:
    """Return by how much the few dozen highest values exceed the median."""
    return float(np.sort(values)[-3 * BEST :].mean() - np.median(values)) if len(values) else 0.0


def cut_after(count: int, scores: Floats) -> float:
    """Return the cut that the ``count`` best of some scores lie above."""
    falling = np.r_[np.sort(scores)[::-1], scores.min() - 1]
    return float(falling[max(0, count - 1) : count + 1].mean())


def count_like_ticks(rows: Rows, ticked: Mask, unlabeled: Mask, tuning: Tuning) -> int:
    """Return how many unlabeled rows are nearly as like the ticks as those are like each other.

    U always has a top, even on a day with no news on a narrow subject. The first few ticks tell
    such a day apart. Later ones were made among the picks, so the test fades as they come.
    """
    ticks = int(ticked.sum())
    if ticks < 2 or not unlabeled.any():
        return int(unlabeled.sum())
    sums = rows.times(rows.transposed_times(ticked * 1.0))
    usual = np.median(sums[unlabeled]) / ticks
    held_out = (sums[ticked] - rows[ticked].lengths() ** 2) / (ticks - 1)
    share = tuning.tick_share * min(1, FIRST_TICKS / ticks) ** 2
    return int((sums[unlabeled] / ticks - usual > share * (np.median(held_out) - usual)).sum())
