from datetime import UTC, datetime, timedelta

import pytest

from newsieve.collect.net.model import Failed, Source, Unchanged
from newsieve.collect.polling.outcome import Fetched
from newsieve.collect.polling.schedule import Health, seems_offline

NOON = datetime(2025, 3, 3, 12, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
SOURCE = Source("http://feed.example/")
FETCHED = Fetched(SOURCE, SOURCE.url, None, ())
WORKING = Health().after(FETCHED, NOON)


def failed(times=1, **details):
    health = WORKING
    for _ in range(times):
        health = health.after(Failed(SOURCE, "broken", **details), NOON)
    return health


def test_a_new_feed_is_due_and_has_no_validators_to_trust():
    assert Health().is_due(NOON, HOUR)
    assert not Health().trusts_validators(NOON)


def test_a_cron_job_that_starts_a_little_early_does_not_miss_its_turn():
    assert WORKING.is_due(NOON + HOUR - timedelta(seconds=20), HOUR)
    assert not WORKING.is_due(NOON + 55 * MINUTE, HOUR)


@pytest.mark.parametrize(
    ("failures", "hours"), [(1, 1), (2, 2), (3, 4), (4, 8), (5, 12), (999, 12)]
)
def test_the_wait_doubles_with_each_failure_up_to_twelve_hours(failures, hours):
    assert failed(failures).is_due(NOON + hours * HOUR, HOUR)
    assert not failed(failures).is_due(NOON + hours * HOUR - 2 * MINUTE, HOUR)


def test_failing_never_shortens_a_long_interval():
    assert not failed(9).is_due(NOON + 23 * HOUR, DAY)


@pytest.mark.parametrize("outcome", [FETCHED, Unchanged(SOURCE)])
def test_one_success_clears_the_failures(outcome):
    health = failed(5, retry_after=DAY).after(outcome, NOON + HOUR)
    assert (health.failures, health.cause, health.succeeded) == (0, None, NOON + HOUR)
    assert health.may_poll(NOON + HOUR)


def test_a_server_is_left_alone_for_as_long_as_it_asks_up_to_a_week():
    assert not failed(retry_after=3 * HOUR).may_poll(NOON + 179 * MINUTE)
    assert failed(retry_after=3 * HOUR).may_poll(NOON + 3 * HOUR)
    assert not failed(retry_after=900 * DAY).may_poll(NOON)
    assert failed(retry_after=900 * DAY).may_poll(NOON + 7 * DAY)


def test_a_gone_feed_rests_until_the_reader_tries_again():
    gone = failed(gone=True)
    assert not gone.may_poll(NOON + 900 * DAY)
    assert gone.retried().may_poll(NOON)
    assert gone.retried().is_due(NOON, HOUR)
    assert gone.retried().downloaded == NOON


def test_validators_are_trusted_for_a_day_after_the_last_body():
    health = WORKING.after(Unchanged(SOURCE), NOON + 23 * HOUR)
    assert health.trusts_validators(NOON + 23 * HOUR)
    assert not health.trusts_validators(NOON + DAY)


def test_a_clock_that_was_a_year_ahead_holds_nothing_up():
    health, now = failed(retry_after=HOUR), NOON - 365 * DAY
    assert health.may_poll(now)
    assert health.is_due(now, HOUR)
    assert not health.trusts_validators(now)


def test_offline_means_that_nearly_every_site_fails_and_there_are_several():
    one, other, file = "http://one.example/a", "http://other.example/a", "file:///a.xml"
    assert seems_offline({one: failed(), other: failed(), file: WORKING})
    assert not seems_offline({one: failed(), other: WORKING})
    assert not seems_offline({one: failed(), one + "2": failed()})
    assert not seems_offline({})
    sites = {f"http://{name}.example/": failed() for name in "abcd"}
    assert seems_offline(sites | {"http://localhost:3000/bridge": WORKING})
