"""Taking turns on a host that refuses requests, as with HTTP 429 or 503.

Such a host has a ``Health`` of its own: ``checked`` is its last refusal, and ``failures`` says how
far to back off.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from newsieve.base.addresses import host_of
from newsieve.base.limits import LONGEST_RETRY_AFTER
from newsieve.collect.net.model import Deferred, Failed
from newsieve.collect.polling.outcome import Outcome
from newsieve.collect.polling.schedule import Health

# For this long after its last refusal, a host is asked for one feed at a time.
REMEMBERED_FOR = LONGEST_RETRY_AFTER


def must_wait(host: Health, now: datetime, interval: timedelta, *, force: bool) -> bool:
    """Return whether to leave a host alone. ``force`` ignores our own wait, but not the host's."""
    backing_off = host.failures > 0 and not host.is_due(now, interval)
    return not host.may_poll(now) or (backing_off and not force)


def queue_order(feed: Health, now: datetime) -> tuple[float, bool, int]:
    """Return a key that puts first the feeds that have waited longest for their turn."""
    checked = feed.checked.timestamp() if feed.checked and feed.checked <= now else 0
    return checked, not feed.waiting, feed.failures


class Round:
    """What the hosts served and refused in one round of polls.

    A refused feed is only waiting its turn, and keeps its place in line. It counts as failed if it
    was ``failing`` already, or was the first to be asked for. A feed that is always refused then
    goes to the back of the line, and does not block its host's other feeds.
    """

    def __init__(
        self, began: datetime, busy_hosts: Mapping[str, Health], failing: Collection[str] = ()
    ) -> None:
        self.began = began
        self.busy_hosts = busy_hosts
        self._failing = failing
        self._served: set[str] = set()
        self._refused: dict[str, list[Failed]] = defaultdict(list)

    def holds_back(self, outcome: Outcome) -> bool:
        """Take note of an outcome, and return whether it is a refusal, to be judged at the end."""
        host = host_of(outcome.source.url)
        if isinstance(outcome, Failed) and outcome.busy:
            self._refused[host].append(outcome)
            return True
        if not isinstance(outcome, Failed) or outcome.answered:
            self._served.add(host)
        return False

    def was_served(self, url: str) -> bool:
        """Return whether the address's host served anything."""
        return host_of(url) in self._served

    def refusals(self) -> list[Failed]:
        """Return the outcomes that were held back, each as a failure or as a wait."""
        judged: list[Failed] = []
        for host, refusals in self._refused.items():
            asked_alone = host in self.busy_hosts or len(refusals) == 1
            first_in_line = asked_alone and host not in self._served
            for each in refusals:
                failed = first_in_line or each.source.url in self._failing
                judged.append(each if failed else Deferred(**vars(each)))
        return judged

    def hosts(self, now: datetime) -> dict[str, Health]:
        """Return the health of each busy host that this round has heard from."""
        hosts = {
            host: replace(health, not_before=None, failures=0)
            for host, health in self.busy_hosts.items()
            if host in self._served
        }
        for host, refusals in self._refused.items():
            wait = max(each.retry_after or timedelta() for each in refusals)
            before = self.busy_hosts.get(host, Health()).failures
            # If a host served some feeds and named a wait, we add no wait of our own.
            failures = int(not wait) if host in self._served else before + 1
            not_before = now + wait if wait else None
            hosts[host] = Health(self.began, not_before=not_before, failures=failures)
        return hosts
