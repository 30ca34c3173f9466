import numpy as np
import pytest

from newsieve.learning.pu.sources import SourceOdds


def lead(feeds, ticks, on_subject=()):
    """What the first of some equal feeds gains over the second, when it has all the ticks."""
    sources = np.r_[np.ones(ticks, int), np.arange(600) % feeds + 1]
    ticked, scores = np.arange(len(sources)) < ticks, 6.0 * np.isin(sources, on_subject)
    odds = SourceOdds.fit(sources[:, None], ticked * 1.0, ~ticked, scores)
    first, second = odds.bonus(np.array([[1], [2]]))
    return first - second


def test_a_few_ticks_say_little_of_a_feed_that_is_much_of_the_news():
    assert 0 < lead(feeds=3, ticks=5) < 0.3
    assert lead(feeds=3, ticks=30) > 0.8


def test_a_favourite_feed_earns_its_lead_tick_by_tick_up_to_a_bound():
    leads = [lead(feeds=50, ticks=ticks) for ticks in (1, 5, 15, 25)]
    assert leads == sorted(leads)
    assert 1 < leads[1] < 1.3 < 2.5 < leads[3]
    assert lead(feeds=50, ticks=5000) == pytest.approx(4)


def test_a_feed_that_is_ticked_for_covering_the_subject_gains_little():
    habit = lead(feeds=20, ticks=25)
    assert 0 < lead(feeds=20, ticks=25, on_subject=[1]) < habit / 4
    assert lead(feeds=20, ticks=25, on_subject=[1, 2]) > habit / 2
