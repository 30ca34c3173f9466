import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest

from loopback import item, rss
from newsieve.collect.net.model import Failed, Source
from newsieve.collect.polling import helpers
from newsieve.collect.polling.poll import poll
from processes import until

NOW = datetime(2026, 1, 1, tzinfo=UTC)
PAGE = b'<html><head><link rel="alternate" type="application/rss+xml" href="/0"></head></html>'


@pytest.fixture
def started(monkeypatch):
    """The helpers that have been started."""
    processes = []

    def watched(*arguments, **options):
        processes.append(subprocess.Popen(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(helpers, "Popen", watched)
    return processes


@pytest.fixture
def sources(site):
    bodies = [rss(item(f"Café {n}", link="a", description="<b>Opens</b>")) for n in range(30)]
    bodies[20:20] = PAGE, b"Not found"
    return [Source(site.serve(f"/{n}", body)) for n, body in enumerate(bodies)]


def test_a_large_poll_gives_what_a_small_one_does_without_helpers(sources, started, monkeypatch):
    alone = set(poll(sources, NOW))
    assert not started
    assert sum(isinstance(each, Failed) for each in alone) == 1

    monkeypatch.setattr(helpers, "BYTES_PARSED_ALONE", 0)
    monkeypatch.setattr(helpers, "parse_download", here := Mock(wraps=helpers.parse_download))
    assert set(poll(sources, NOW)) == alone
    assert here.call_count == 1, "only the first feed"
    assert started and all(each.returncode is not None for each in started)


def test_a_poll_of_many_feeds_parses_none_in_this_process(sources, monkeypatch):
    monkeypatch.setattr(helpers, "FEEDS_PARSED_ALONE", len(sources) - 1)
    monkeypatch.setattr(helpers, "parse_download", here := Mock())
    assert sum(isinstance(each, Failed) for each in poll(sources, NOW)) == 1
    assert not here.called


def test_no_feed_is_lost_with_its_helper(sources, started, monkeypatch):
    alone, outcomes = set(poll(sources, NOW)), set()
    monkeypatch.setattr(helpers, "BYTES_PARSED_ALONE", 0)
    for outcome in poll(sources, NOW):
        outcomes.add(outcome)
        for each in started:
            each.kill()
    assert started and outcomes == alone


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_helper_ends_when_its_parent_is_killed():
    script = """
import os, signal
from newsieve.collect.net.model import Download
from newsieve.collect.polling import helpers
helpers.BYTES_PARSED_ALONE = -1
(started := helpers.Helpers(None, 1)).parse(Download(b"<rss/>", "", ""))
print(open(f"/proc/self/task/{os.getpid()}/children").read(), flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""
    [helper] = subprocess.run([sys.executable, "-c", script], capture_output=True).stdout.split()

    def has_ended():
        try:
            return Path(f"/proc/{int(helper)}/stat").read_text().split()[2] == "Z"
        except OSError:
            return True

    until(has_ended)
