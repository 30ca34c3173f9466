from datetime import timedelta

import pytest

from news import WEEK_START
from newsieve.learning.ranking.fading import tick_weights
from newsieve.store.labels import Kind, Label

MONTH = timedelta(days=30)


def label(article, days_ago, kind=Kind.TICK):
    return Label(article, article, kind, WEEK_START - timedelta(days=days_ago))


def test_weights_halve_back_from_the_newest_tick_however_old_that_is():
    weights = tick_weights([label(1, 400), label(2, 430), label(3, 460)], MONTH)
    assert weights == pytest.approx({1: 1, 2: 0.5, 3: 0.25})


def test_a_tick_leaves_below_a_tenth():
    assert set(tick_weights([label(1, 0), label(2, 99), label(3, 100)], MONTH)) == {1, 2}


def test_retired_ticks_and_rejections_neither_count_nor_set_the_clock():
    labels = [label(1, 0, Kind.REJECTION), label(2, 0, Kind.RETIRED), label(3, 30)]
    assert tick_weights(labels, MONTH) == {3: 1}
