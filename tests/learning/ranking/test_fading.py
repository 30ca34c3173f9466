from datetime import timedelta

import pytest

from news import WEEK_START
from newsieve.learning.ranking.fading import tick_weights
from newsieve.store.labels import Kind, Label

MONTH = timedelta(days=30)


def label(article, days_ago, kind=Kind.TICK):
    return Label(article, article, kind, WEEK_START - timedelta(days=days_ago))


def daily(days, ending=0):
    return [label(day, ending + day) for day in range(days)]


def test_weights_halve_back_from_the_newest_tick_however_old_that_is():
    weights = tick_weights(daily(61, ending=400), MONTH)
    assert [weights[day] for day in (0, 30, 60)] == pytest.approx([1, 0.5, 0.25])


def test_a_tick_leaves_below_a_tenth():
    assert set(tick_weights(daily(120), MONTH)) == set(range(100))


@pytest.mark.parametrize("days_away", [14, 60, 101, 3650])
def test_the_first_tick_after_a_long_break_discards_nothing(days_away):
    old = daily(55, ending=days_away)
    before, after = tick_weights(old, MONTH), tick_weights([*old, label(99, 0)], MONTH)
    assert all(0.9 * weight < after[tick] < weight for tick, weight in before.items())


def test_retired_ticks_and_rejections_neither_count_nor_set_the_clock():
    labels = [label(1, 0, Kind.REJECTION), label(2, 0, Kind.RETIRED), label(3, 30)]
    assert tick_weights(labels, MONTH) == {3: 1}
