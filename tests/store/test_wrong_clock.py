"""A clock that jumps ahead or back, and is then put right."""

from contextlib import closing, contextmanager
from datetime import timedelta
from email.utils import format_datetime

import pytest

from loopback import item, rss
from news import deliver, entry, in_period, tick_topic
from newsieve.learning.ranking.windows import window_pair
from newsieve.store.labels import Kind
from sieves import Sieve, picks

HOUR, DAY, YEAR = timedelta(hours=1), timedelta(days=1), timedelta(days=365)
JUMPS = pytest.mark.parametrize("jump", [YEAR, 3 * DAY, -3 * DAY, -YEAR], ids=str)


@contextmanager
def wrong_by(jump, clock):
    clock.now += jump
    yield
    clock.now -= jump


def collect(sieve, clock, days, *, dated=True):
    """Let a hundred articles arrive on each of some days."""
    for _ in range(days):
        clock.advance(days=1)
        times = (clock.now - n * DAY / 100 for n in range(100))
        deliver(sieve, [entry(f"Item {time}", time if dated else None) for time in times])
        sieve.refresh()


def times(sieve):
    return {article.title: article.time for article in sieve.store.articles.all()}


def window(sieve):
    return window_pair(sieve.store.articles, DAY)[0]


def serve_news(site, until, count=100):
    """Serve the news of the day up to a time, and return its address and its items' times."""
    news = {f"News {n}": until - n * DAY / count for n in range(count)}
    items = (item(title, guid=title, pubDate=format_datetime(time)) for title, time in news.items())
    return site.serve("/feed", rss(*items), etag='"1"'), news


@JUMPS
@pytest.mark.parametrize("dated", [True, False])
def test_a_jump_and_back_deletes_nothing_and_moves_nothing(sieve, clock, jump, dated):
    sieve.prefer(retention_days=5)
    collect(sieve, clock, 8, dated=dated)
    before, windows = times(sieve), window_pair(sieve.store.articles, DAY)
    with wrong_by(jump, clock):
        sieve.refresh()
        deliver(sieve, [entry("Undated")])
        sieve.refresh()
    sieve.refresh()
    assert times(sieve) == before | {"Undated": clock.now}
    assert window_pair(sieve.store.articles, DAY) == windows


def test_a_laptop_that_was_shut_for_months_keeps_its_articles_until_new_ones_come(sieve, clock):
    sieve.prefer(retention_days=5)
    collect(sieve, clock, 8)
    before = times(sieve).keys()
    clock.advance(days=120)
    left = []
    for _ in range(7):
        collect(sieve, clock, 1)
        left.append(len(before & times(sieve).keys()))
    assert left == [600, 500, 400, 300, 200, 100, 0]


def test_news_fetched_under_a_clock_that_is_behind_keeps_its_dates(sieve, clock, site):
    collect(sieve, clock, 3)
    clock.advance(days=1)
    url, news = serve_news(site, clock.now)
    with wrong_by(-YEAR, clock):
        sieve.add_feeds([url])
        assert window(sieve).until == clock.now + YEAR
    sieve.refresh()
    assert news.items() <= times(sieve).items()


def test_dates_that_a_first_start_with_a_slow_clock_refused_are_taken_later(sieve, clock, site):
    url, news = serve_news(site, clock.now)
    with wrong_by(-YEAR, clock):
        sieve.add_feeds([url])
    sieve.refresh()
    assert times(sieve) == news
    assert len(in_period(sieve, window(sieve).after, clock.now)) == 100


def test_a_first_start_with_a_fast_clock_does_not_pin_the_window(sieve, clock, site):
    url, _ = serve_news(site, clock.now)
    with wrong_by(YEAR, clock):
        sieve.add_feeds([url])
        deliver(sieve, [entry("Backlog")])
        deliver(sieve, [entry("Undated")])
    sieve.refresh()
    assert window(sieve).until == clock.now


def test_an_item_stored_in_the_future_costs_no_picks_after_the_next_refresh(week, clock):
    interest = week.interest()
    tick_topic(week, interest, "football")
    before = week.rank(interest)
    with wrong_by(30 * DAY, clock):
        deliver(week, [entry("Backlog")])
        deliver(week, [entry("Undated")])
        week.record_verdicts(interest)
    with closing(Sieve(clock=clock)) as sieve:
        sieve.refresh()
        after = sieve.rank(interest)
        assert after.offered.sum() == before.offered.sum() + 2
        assert picks(sieve, after)
        assert all(sizes.time <= clock.now for sizes in sieve.store.verdicts.sizes(interest.id))


@JUMPS
def test_a_tick_under_a_wrong_clock_neither_fades_the_others_nor_is_faded(sieve, clock, jump):
    collect(sieve, clock, 5)
    interest, (first, second, third) = sieve.interest(), (1, 2, 3)
    sieve.label(interest.id, [first], Kind.TICK)
    with wrong_by(jump, clock):
        sieve.label(interest.id, [second], Kind.TICK)
    sieve.label(interest.id, [third], Kind.TICK)
    weights = sieve.feedback(interest).ticks
    assert all(weights[tick] > 0.9 for tick in (first, second, third))


@JUMPS
@pytest.mark.parametrize("dated", [True, False])
def test_no_clock_rewrites_a_tick_and_opening_rewrites_nothing(sieve, clock, jump, dated):
    def dump():
        with sieve.store.database.connection() as connection:
            return [line for line in connection.iterdump() if "search" not in line]

    deliver(sieve, [entry("Bridge reopens", clock.now if dated else None)])
    clock.advance(days=2)
    sieve.label(1, [1], Kind.TICK)
    labels, before = sieve.store.labels.of(1), dump()
    with wrong_by(jump, clock), closing(Sieve(clock=clock)) as reopened:
        assert dump() == before
        reopened.refresh()
    sieve.refresh()
    assert sieve.store.labels.of(1) == labels


def test_a_clock_that_is_hours_behind_leaves_the_mornings_news_where_it_is(sieve, clock):
    collect(sieve, clock, 3)
    before = times(sieve)
    with wrong_by(-5 * HOUR, clock):
        sieve.refresh()
    assert times(sieve) == before


@JUMPS
@pytest.mark.parametrize("status", [200, 404, 429])
def test_feeds_are_polled_on_time_after_a_jump_and_back(sieve, clock, site, jump, status):
    paths = ["/one", "/two"]
    sieve.add_feeds([site.serve(path, rss(item(path))) for path in paths])
    for path in paths:
        site.serve(path, rss(item(path)), status=status, headers={"Retry-After": "600"})
    with wrong_by(jump, clock):
        assert len(sieve.refresh()) == 2
        clock.advance(hours=1)
        assert len(sieve.refresh()) == 2
    clock.advance(hours=2)
    assert len(sieve.due_feeds()) == 2
