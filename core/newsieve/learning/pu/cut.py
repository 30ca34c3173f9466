"""How many of the unlabeled rows are picks, when no negative is labelled."""

import numpy as np
from scipy.special import ndtri

from newsieve.learning.pu.rows import Floats, Mask
from newsieve.learning.pu.tuning import Tuning

# So many of U's best rows show what a story on the subject scores. Where old positives say that
# U holds many such stories, a third as many more do.
BEST = 10


def worth_picking(scores: Floats, unlabeled: Mask, old_positives: int, tuning: Tuning) -> Mask:
    """Return the unlabeled rows that score a good part of what the best do.

    It rests on U and not on the ticks. A reader ticks the best picks, so a bar that followed the
    ticks' scores would rise every day. On a day with nothing on the subject the scores are about
    normal, and the least bar then passes only a small share beyond the old positives.
    """
    if not unlabeled.any():
        return unlabeled
    best = np.sort(scores[unlabeled])[-(BEST + old_positives // 3) :].mean()
    least = -ndtri(min(0.5, tuning.stray_share + (old_positives + 1) / unlabeled.sum()))
    return np.asarray(unlabeled & (scores > max(tuning.cut_height * best, least)))


def cut_after(count: int, scores: Floats) -> float:
    """Return the cut that the ``count`` best of some scores lie above."""
    falling = np.r_[np.sort(scores)[::-1], scores.min() - 1]
    return float(falling[max(0, count - 1) : count + 1].mean())
