"""When a feed is next polled: pure functions of its health and the time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from newsieve.base.addresses import host_of, is_local
from newsieve.base.limits import LONGEST_RETRY_AFTER
from newsieve.collect.net.model import Deferred, Failed
from newsieve.collect.polling.outcome import Fetched, Outcome

LONGEST_BACKOFF = timedelta(hours=12)
# Some servers answer "not modified" for ever, so the validators are left out now and then.
UNCONDITIONAL_EVERY = timedelta(days=1)
# A cron job with the same period as the schedule must not miss every other turn.
SLACK = timedelta(minutes=1)
# A few sites, such as those on the reader's own network, may work while we are offline.
FAILING_PER_WORKING = 4

_LONG_PAST = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True)
class Health:
    """How polling a feed has gone. ``downloaded`` is the last answer that had a body."""

    checked: datetime | None = None
    succeeded: datetime | None = None
    downloaded: datetime | None = None
    not_before: datetime | None = None
    failures: int = 0
    cause: str | None = None
    gone: bool = False
    answered: bool = False
    """The last failure was an HTTP status."""

    @property
    def waiting(self) -> bool:
        """Whether its host was busy before its turn came, which is no failure."""
        return self.not_before is not None and self.cause is None

    def after(self, outcome: Outcome, now: datetime) -> "Health":
        if isinstance(outcome, Deferred):
            # The wait itself is kept with the host.
            return self if self.cause else replace(self, not_before=_LONG_PAST)
        if not isinstance(outcome, Failed):
            downloaded = now if isinstance(outcome, Fetched) else self.downloaded
            return Health(checked=now, succeeded=now, downloaded=downloaded)
        wait = outcome.retry_after
        return replace(
            self,
            checked=now,
            not_before=now + min(wait, LONGEST_RETRY_AFTER) if wait else None,
            failures=self.failures + 1,
            cause=outcome.cause,
            gone=outcome.gone,
            answered=outcome.answered,
        )

    def retried(self) -> "Health":
        """Due at once, because the reader says so. A further failure still counts as the next."""
        return replace(self, checked=None, not_before=None, cause=None, gone=False)

    def may_poll(self, now: datetime) -> bool:
        """Return whether the server allows a poll, whatever the schedule says."""
        asked_to_wait = self.not_before is not None and now < self.not_before
        return not self.gone and (not asked_to_wait or self._clock_went_back(now))

    def is_due(self, now: datetime, interval: timedelta, *, back_off: bool = True) -> bool:
        if self.checked is None or self._clock_went_back(now):
            return True
        doublings = min(max(self.failures - 1, 0), 16) if back_off else 0
        wait = max(interval, min(interval * 2**doublings, LONGEST_BACKOFF))
        return now >= self.checked + wait - SLACK

    def trusts_validators(self, now: datetime) -> bool:
        return self.downloaded is not None and abs(now - self.downloaded) < UNCONDITIONAL_EVERY

    def _clock_went_back(self, now: datetime) -> bool:
        return self.checked is not None and self.checked > now


def seems_offline(feeds: Mapping[str, Health]) -> bool:
    """Return whether several sites fail, and nearly all, so that the fault is probably ours.

    Backing off then would lose hours of news once the network is back. Sites that last answered
    with an HTTP error are not counted, since that answer may be old.
    """
    sites = {url: host_of(url) for url in feeds if not (is_local(url) or feeds[url].answered)}
    working = {site for url, site in sites.items() if not feeds[url].failures}
    failing = set(sites.values()) - working
    return len(failing) > 1 and len(failing) >= FAILING_PER_WORKING * len(working)
