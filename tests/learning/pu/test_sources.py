import numpy as np
import pytest

from newsieve.learning.pu.sources import BOUND, SourceOdds
from newsieve.learning.pu.tuning import TUNED


def lead(feeds, ticks, on_subject=(), ticked_feeds=1, shown=(), over=None):
    """What the first of some equal feeds gains over another, when the first few have the ticks."""
    sources = np.r_[np.arange(ticks) % ticked_feeds + 1, np.arange(600) % feeds + 1]
    ticked, scores = np.arange(len(sources)) < ticks, 6.0 * np.isin(sources, on_subject)
    odds = SourceOdds.fit(
        sources[:, None], ticked * 1.0, np.isin(sources, shown) * 1.0, scores, TUNED
    )
    first, other = odds.bonus(np.array([[1], [over or feeds]]))
    return first - other


def test_a_few_ticks_say_less_of_a_feed_that_is_much_of_the_news():
    assert 0 < lead(feeds=3, ticks=5) < lead(feeds=50, ticks=5) / 2


def test_a_favourite_feed_earns_its_lead_tick_by_tick_up_to_a_bound():
    leads = [lead(feeds=500, ticks=ticks) for ticks in (1, 5, 15, 25)]
    assert leads == sorted(leads)
    assert lead(feeds=500, ticks=5000) == pytest.approx(2 * BOUND)


def test_ticks_that_are_spread_over_the_feeds_earn_them_next_to_nothing():
    assert lead(feeds=50, ticks=10, ticked_feeds=10) < lead(feeds=50, ticks=10, ticked_feeds=2) / 8


def test_a_feed_that_is_ticked_because_it_is_shown_gains_little():
    assert 0 <= lead(feeds=20, ticks=10, shown=[1]) < lead(feeds=20, ticks=10) / 4


def test_a_feed_that_is_ticked_for_covering_the_subject_gains_little():
    habit = lead(feeds=20, ticks=25)
    assert 0 < lead(feeds=20, ticks=25, on_subject=[1]) < habit / 4
    assert lead(feeds=20, ticks=25, on_subject=[1, 2]) > lead(feeds=20, ticks=25, on_subject=[1])
    assert lead(feeds=20, ticks=25, on_subject=[1, 2], over=2) > habit / 2
