"""A feed that suddenly shows its archive, or gives everything a new date."""

from dataclasses import replace
from datetime import timedelta

import pytest

from news import deliver, entry, in_period, samples, tick_topic
from sieves import picks

FEED = samples()[0][0]


@pytest.fixture
def listed():
    """What one of the sample feeds lists, newest first."""
    return [each for feed, _, each in reversed(samples()) if feed == FEED]


def news(sieve):
    """The headlines of the last two days' windows."""
    ids = in_period(sieve, sieve.clock() - timedelta(days=2), sieve.clock())
    return {article.title for article in sieve.articles(ids).values()}


def batch(word, count, published=None):
    return [entry(f"{word} w{word}{n}", published) for n in range(count)]


@pytest.mark.parametrize("stamped", [False, True])
def test_an_archive_dump_floods_neither_the_window_nor_the_picks_nor_u(week, listed, stamped):
    interest = week.interest()
    tick_topic(week, interest, "football")
    before = week.rank(interest)
    date = week.clock() if stamped else None
    archive = [entry(f"Archive {n}", date, e.text) for n, (_, _, e) in enumerate(samples())]
    deliver(week, [*listed, *archive], FEED)
    after = week.rank(interest)
    assert len(week.store.search.find("archive")) >= len(archive)
    assert after.window == before.window
    assert set(after.fit.training.ids) == set(before.fit.training.ids)
    assert after.offered.sum() == before.offered.sum()
    assert max(picks(week, after)) <= before.candidates.ids.max()


def test_the_news_above_an_archive_dump_is_still_news(week, listed):
    before = news(week)
    deliver(week, [entry("Bridge reopens"), *listed, *batch("archive", 300)], FEED)
    assert news(week) - before == {"Bridge reopens"}


@pytest.mark.parametrize("moved", [False, True])
def test_a_feed_that_redates_everything_brings_only_what_is_new(week, listed, clock, moved):
    clock.advance(hours=13)
    before = news(week)
    again = [replace(each, published=clock.now) for each in listed]
    if moved:
        again = [replace(e, guid=f"{e.guid}/new", link=f"{e.link}/new") for e in again]
    deliver(week, [entry("Bridge reopens", clock.now), *again], FEED)
    assert news(week) - before == {"Bridge reopens"}


def test_an_undated_feed_that_gains_one_date_for_everything_brings_nothing(sieve, clock):
    deliver(sieve, batch("old", 50))
    clock.advance(days=5)
    deliver(sieve, batch("old", 50, clock.now))
    assert not news(sieve)


def test_a_feed_that_always_brings_hundreds_at_once_is_no_flood(sieve, clock):
    for day, count in enumerate([0, 300, 0, 500]):
        clock.advance(hours=6)
        deliver(sieve, batch(f"day{day}", count, clock.now))
    assert len(news(sieve)) == 800
