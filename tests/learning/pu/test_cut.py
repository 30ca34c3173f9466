import numpy as np
import pytest
from scipy.stats import norm

from newsieve.learning.pu.cut import carry_cut, choose_cut

NEWS = norm.ppf(np.linspace(0.0005, 0.9995, 2000))


def picks(wanted, ticks):
    unlabeled = np.r_[NEWS, wanted]
    return (unlabeled > choose_cut(unlabeled, np.array(ticks), np.ones(len(ticks)))).sum()


def test_a_rare_subject_is_not_padded():
    assert 3 <= picks([8, 9, 10], [8, 9, 9, 10, 11]) <= 5


def test_a_common_subject_gets_about_its_share():
    assert 90 <= picks(np.linspace(2.5, 6, 100), [3, 3.5, 4, 5, 5.5]) <= 120


def test_ticking_the_best_picks_leaves_the_cut_where_it_was():
    wanted, first = np.linspace(2.5, 6, 100), [3, 3.5, 4, 5, 5.5]
    assert picks(wanted, first + [5.5] * 30) >= 0.95 * picks(wanted, first)
    # The very best of two weeks score above those of any one day.
    assert picks(wanted, first + [8] * 30) >= 0.95 * picks(wanted, first)


def test_many_ticks_that_score_low_bring_the_cut_down():
    wanted = np.linspace(1, 6, 300)
    assert picks(wanted, np.linspace(1, 5, 100)) > 1.3 * picks(wanted, np.linspace(1, 5, 5))


@pytest.mark.parametrize("cut", [1.0, 2.5, 9.0])
def test_a_carried_cut_picks_as_many(cut):
    after = np.exp(NEWS) - 3
    assert (after > carry_cut(cut, NEWS, after)).sum() == (cut < NEWS).sum()
