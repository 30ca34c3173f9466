import numpy as np

from newsieve.pu.sources import SourceOdds


def lead(feeds, ticks):
    """What the first of some equal feeds gains over the second, when it has all the ticks."""
    sources = np.r_[np.ones(ticks, int), np.arange(600) % feeds + 1][:, None]
    ticked = np.arange(len(sources)) < ticks
    first, second = SourceOdds.fit(sources, ticked * 1.0, ~ticked).bonus(np.array([[1], [2]]))
    return first - second


def test_a_few_ticks_say_little_of_a_feed_that_is_much_of_the_news():
    assert 0 < lead(feeds=3, ticks=5) < 0.3
    assert lead(feeds=3, ticks=30) > 0.8
    assert lead(feeds=20, ticks=5) > 1.4
