from contextlib import closing
from dataclasses import fields
from datetime import timedelta

import pytest

from news import (
    WEEK_START,
    deliver,
    deliver_samples,
    entry,
    in_period,
    ranked,
    tick_topic,
    verdicts,
)
from newsieve.base.settings import Settings
from sieves import Sieve, picks

OWN = Settings(window_hours=48)
CHANGES = [
    {"window_hours": 168},
    {"mode": "paper", "density_exponent": 0.5},
    {"window_hours": 1},
    {"breadth": 3, "exploration": 0},
    {"half_life_days": 0.5, "learn_from_reading": False},
    {"k": 100, "alpha": 2, "beta": 16, "use_source": False, "ignored_words": ["wind"]},
]


@pytest.fixture
def lived(sieve, clock):
    """A store that was ranked and ticked in as the week went by."""
    sieve.edit_interest(sieve.interest().id, **vars(OWN))
    for day, topic in ((3, "rail"), (5, "rail"), (7, "energy")):
        clock.now = WEEK_START + timedelta(days=day)
        deliver_samples(sieve)
        tick_topic(sieve, sieve.interest(), topic, 3)
        sieve.record_verdicts(sieve.interest())
    return sieve


def keep(sieve, **settings):
    sieve.edit_interest(sieve.interest().id, **settings)
    return ranked(sieve, sieve.interest())


def test_every_setting_there_and_back_leaves_the_same_trends_and_picks(lived, clock):
    assert {name for each in CHANGES for name in each} == {f.name for f in fields(Settings)}

    def seen():
        with closing(Sieve(clock=clock)) as restarted:
            ranking = ranked(restarted, restarted.interest())
            return (
                restarted.inspector.set_sizes(ranking),
                verdicts(restarted, ranking.interest),
            ), picks(restarted, ranking)

    trends, picked = seen()
    for change in CHANGES:
        keep(lived, **change)
    keep(lived, **vars(OWN))
    assert seen() == (trends, pytest.approx(picked))


def test_news_under_a_longer_window_leaves_the_verdicts_of_past_windows(lived, clock):
    interest, stored = lived.interest(), lived.store.verdicts
    past = in_period(lived, WEEK_START, lived.rank(interest).window.after)
    before, sizes = (
        {x: pick for x, pick in verdicts(lived, interest).items() if x in past},
        stored.sizes(interest.id),
    )
    assert any(before.values())

    keep(lived, window_hours=168, mode="paper")
    clock.advance(hours=2)
    deliver(lived, [entry("Late news", clock.now)])
    lived.record_verdicts(lived.interest())
    assert before.items() <= verdicts(lived, interest).items()
    assert stored.sizes(interest.id)[:-1] == sizes
    assert lived.store.search.find("Late news")[0] in verdicts(lived, interest)
