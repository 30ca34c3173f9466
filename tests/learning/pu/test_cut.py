import numpy as np
import pytest
from scipy.stats import norm

from newsieve import LELC
from newsieve.learning.pu.cut import cut_after, worth_picking
from newsieve.learning.pu.tuning import TUNED

NEWS = norm.ppf(np.linspace(0.0005, 0.9995, 2000))


def picks(wanted, old_positives=0):
    scores = np.r_[NEWS, wanted]
    return worth_picking(scores, np.ones(len(scores), bool), old_positives, TUNED).sum()


def test_a_rare_subject_that_stands_out_is_not_padded():
    assert 5 <= picks([8, 9, 10, 11, 12]) <= 7


def test_a_common_subject_gets_about_its_share():
    assert 90 <= picks(np.linspace(2.5, 6, 100)) <= 120


def test_a_day_with_nothing_on_the_subject_has_few_picks():
    assert picks([]) < 0.04 * len(NEWS)


def test_many_old_positives_bring_the_bar_down():
    wanted = np.linspace(1, 6, 300)
    assert picks(wanted, old_positives=300) > 1.1 * picks(wanted)


@pytest.mark.parametrize("count", [0, 1, 50, len(NEWS)])
def test_a_cut_lets_through_as_many_as_were_asked_for(count):
    assert (cut_after(count, NEWS) < NEWS).sum() == count


def test_close_ticks_with_no_news_like_them_pick_next_to_nothing():
    rng = np.random.default_rng(0)
    news, subject = rng.normal(size=(1000, 40)), 8 * np.eye(40)[0]
    ticks, wanted = (subject + rng.normal(size=(count, 40)) for count in (4, 30))

    def picked(*unlabeled):
        rows = np.vstack([ticks, *unlabeled])
        return LELC().fit(rows, np.arange(len(rows)) < 4).predict(rows[4:]).sum()

    assert picked(news) < 10
    assert 20 <= picked(news, wanted) <= 35
