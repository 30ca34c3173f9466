import queue
import threading
from contextlib import closing

import pytest

from loopback import item, rss
from news import deliver, entry, tick_topic, verdicts
from newsieve.base.jobs import Activity, Job, Priority
from newsieve.collect.feeds.model import Subscription
from newsieve.errors import StoreError
from newsieve.store.labels import Kind
from processes import until
from sieves import Sieve


@pytest.fixture
def jobs(sieve):
    jobs = sieve.jobs
    jobs.start()
    yield jobs
    jobs.stop()


def test_a_job_reports_each_failure_and_goes_on(caplog):
    turns = queue.SimpleQueue()

    def work(progress):
        progress("Working", 1, 2)
        if error := turns.get():
            raise error

    job = Job(work, Priority())
    job.start()
    assert until(lambda: job.activity) == Activity("Working", 1, 2)
    turns.put(StoreError("The disk is full."))
    assert until(lambda: job.notice) == "The disk is full."
    for error, expected in [(KeyError("bug"), "tried again"), (None, "None")]:
        turns.put(error)
        job.wake()
        until(lambda expected=expected: expected in str(job.notice))
    job.stop()
    assert "KeyError" in caplog.text


def test_stopping_ends_a_job_in_the_middle_of_its_work():
    ended = threading.Event()

    def work(progress):
        try:
            while not ended.wait(0.01):
                progress("Working", 0, 1)
        finally:
            ended.set()

    job = Job(work, Priority())
    job.start()
    until(lambda: job.activity)
    job.stop()
    assert until(ended.is_set)


def test_a_job_pauses_for_a_click_and_goes_on_after_it(monkeypatch):
    monkeypatch.setattr("newsieve.base.jobs.PRIORITY_SECONDS", 3600)
    clicks, went_on = Priority(), threading.Event()

    def work(progress):
        progress("Working", 0, 1)
        went_on.set()

    job = Job(work, clicks)
    with clicks.claim():
        job.start()
        until(lambda: job.activity)
        assert not went_on.wait(0.1)
    assert until(went_on.is_set)
    job.stop()


def test_a_page_that_never_ends_does_not_stop_the_work(monkeypatch):
    monkeypatch.setattr("newsieve.base.jobs.PRIORITY_SECONDS", 0.05)
    clicks = Priority()
    job = Job(lambda progress: progress("Working", 0, 1) or "Done", clicks)
    with clicks.claim():
        job.start()
        assert until(lambda: job.notice) == "Done"
    job.stop()


def test_refresh_now_fetches_early_and_then_ranks(week, jobs, site):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    week.collector.add([site.serve("/feed", rss(item("Bridge reopens")))])
    site.serve("/feed", rss(item("Quuxton wind farm feeds the grid")))

    jobs.refresh_now()

    found = until(lambda: week.store.search.find("Quuxton"))
    assert until(lambda: verdicts(week, interest).keys() >= set(found))
    assert jobs.refreshes == 1


def test_a_tick_is_followed_by_verdicts_with_no_page_asking(week, jobs):
    interest = week.interest()
    week.label(interest.id, week.store.search.find("wind")[:5], Kind.TICK)
    assert until(lambda: any(verdicts(week, interest).values()))


def test_a_slow_feed_holds_up_neither_a_tick_nor_an_addition(sieve, jobs, site):
    answer = threading.Event()
    deliver(sieve, [entry("Bridge reopens")])
    sieve.store.feeds.subscribe([Subscription(site.route("/slow", lambda _: answer.wait()))])
    jobs.collecting.wake()
    until(lambda: site.requests)

    sieve.store.labels.set(sieve.interest().id, [1], Kind.TICK, sieve.clock())
    (added,) = sieve.add_feeds([site.serve("/feed", rss(item("Ferry fares rise")))])

    assert added.new_articles == 1
    assert until(lambda: jobs.collecting.activity) == Activity("Fetching feeds", 0, 1)
    answer.set()


def test_the_server_collects_with_no_page_open(serve, site):
    with closing(Sieve()) as sieve:
        sieve.store.feeds.subscribe(
            [Subscription(site.serve("/feed", rss(item("Bridge reopens"))))]
        )
        serve()
        assert [a.title for a in until(lambda: list(sieve.store.articles.all()))] == [
            "Bridge reopens"
        ]
