import threading
from collections import Counter

import pytest

from loopback import Site, item, rss
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.net.downloads import MAX_PER_HOST
from newsieve.store.feeds import FeedEdit
from newsieve_dashboard import wording


class Ration:
    """Feeds on a site that serves ``allowed`` requests, and then refuses until it is refilled."""

    def __init__(self, site, feeds=12, allowed=3, status=429, headers=None):
        self.site, self.allowed, self.status, self.headers = site, allowed, status, headers
        self.urls = [site.route(f"/{n}", self.answer) for n in range(feeds)]
        self.served = Counter()
        self.refill()

    def refill(self):
        self.left = threading.Semaphore(self.allowed)
        self.site.requests.clear()

    def answer(self, handler):
        if not self.left.acquire(blocking=False):
            return handler.answer(self.status, headers=self.headers)
        self.served[handler.path] += 1
        return handler.answer(200, rss(item(f"Report {handler.path}")))


def subscribe(sieve, urls):
    sieve.store.feeds.subscribe(map(Subscription, urls))


@pytest.mark.parametrize("force", [False, True], ids=["on schedule", "forced"])
@pytest.mark.parametrize(
    ("status", "headers"), [(429, None), (503, None), (429, {"Retry-After": "0"})]
)
def test_the_feeds_of_a_rationing_host_take_turns(sieve, clock, site, status, headers, force):
    ration = Ration(site, status=status, headers=headers)
    subscribe(sieve, ration.urls)
    for number in range(1, 13):
        ration.refill()
        results = sieve.refresh(force)
        assert len(site.requests) <= 3 + (MAX_PER_HOST if number == 1 else 1)
        assert sum(result.waiting for result in results) == 9
        assert not any(feed.is_broken for feed in sieve.feeds())
        if number % 4 == 0:
            assert list(ration.served.values()) == [number // 4] * 12
        clock.advance(minutes=1 if force else 30)


def test_waiting_ones_turn_is_no_failure(sieve, clock, site):
    subscribe(sieve, Ration(site).urls)
    assert not any(result.cause for result in sieve.refresh())
    assert Counter((feed.status, wording.health(feed, clock())) for feed in sieve.feeds()) == {
        ("ok", "Working. Checked just now."): 3,
        ("new", "Waiting its turn, since its site is busy. Not fetched yet."): 9,
    }


def test_a_host_that_names_no_wait_is_left_alone_until_the_next_round(sieve, clock, site):
    subscribe(sieve, Ration(site).urls)
    sieve.refresh()
    clock.advance(minutes=28)
    assert not sieve.due_feeds()
    clock.advance(minutes=2)
    assert len(sieve.due_feeds()) == 12


def test_a_short_retry_after_brings_the_next_turn_forward(sieve, clock, site):
    subscribe(sieve, Ration(site, headers={"Retry-After": "60"}).urls)
    sieve.refresh()
    assert not sieve.due_feeds(force=True)
    clock.advance(minutes=1)
    assert len(sieve.due_feeds()) == 9


def test_retry_after_holds_for_every_feed_of_its_host_and_for_no_other(sieve, clock, site):
    ration = Ration(site, feeds=30, allowed=0, headers={"Retry-After": "3600"})
    with Site() as other:
        free = other.serve("/feed", rss(item("Bridge reopens")))
        subscribe(sieve, [*ration.urls[1:], free])
        sieve.refresh()
    assert len(site.requests) <= MAX_PER_HOST
    assert not any(feed.is_broken for feed in sieve.feeds())
    subscribe(sieve, ration.urls[:1])
    clock.advance(minutes=59)
    assert [feed.url for feed in sieve.due_feeds(force=True)] == [free]
    clock.advance(minutes=1)
    assert len(sieve.due_feeds()) == 31


def test_a_host_that_refuses_all_day_is_asked_no_more_than_one_feed_would_be(sieve, clock, site):
    ration = Ration(site, feeds=30, allowed=0)
    subscribe(sieve, ration.urls)
    asked = {}
    for half_hour in range(48):
        ration.refill()
        if sieve.refresh():
            asked[half_hour] = len(site.requests)
        clock.advance(minutes=30)
    assert asked.pop(0) <= MAX_PER_HOST
    assert asked == dict.fromkeys([1, 3, 7, 15, 31], 1)
    assert any("429" in wording.health(feed, clock()) for feed in sieve.feeds())


def test_one_feed_that_is_always_refused_fails_and_starves_no_other(sieve, clock, site):
    broken = site.serve("/!", status=503)
    ration = Ration(site, allowed=99)
    subscribe(sieve, [broken, *ration.urls])
    for _ in range(48):
        ration.refill()
        sieve.refresh()
        clock.advance(minutes=30)
    assert [feed.url for feed in sieve.feeds() if feed.is_broken] == [broken]
    assert len(ration.served) == 12
    assert min(ration.served.values()) >= 40


def test_trying_again_overrides_the_hosts_wait(sieve, site):
    subscribe(sieve, [site.serve("/feed", status=429, headers={"Retry-After": "3600"})])
    sieve.refresh()
    sieve.edit_feeds([sieve.feeds()[0].id], FeedEdit(retry=True))
    assert len(sieve.due_feeds()) == 1


def test_a_host_is_forgotten_a_week_after_its_last_refusal(sieve, clock, site):
    subscribe(sieve, [site.serve("/feed", status=429)])
    sieve.refresh()
    site.serve("/feed", rss())
    for days, remembered in ((6, True), (2, False)):
        clock.advance(days=days)
        sieve.refresh()
        assert bool(sieve.store.feeds.busy_hosts()) == remembered


def test_adding_more_feeds_than_a_host_allows_loses_none(sieve, clock, site):
    ration = Ration(site)
    results = sieve.add_feeds(ration.urls)
    assert Counter((result.cause, result.waiting) for result in results) == {
        (None, False): 3,
        (None, True): 9,
    }
    assert len(site.requests) <= 3 + MAX_PER_HOST
    for _ in range(3):
        ration.refill()
        clock.advance(minutes=30)
        sieve.refresh()
    assert len(list(sieve.store.articles.all())) == 12


def test_nothing_is_added_from_a_host_that_serves_nothing(sieve, site):
    results = sieve.add_feeds(Ration(site, allowed=0, status=503).urls)
    assert ["503" in result.cause for result in results] == [True] * 12
    assert not sieve.feeds()
