"""Each file in cases/ shows one ordinary fault, and expected.json gives its right reading."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from loopback import Site, item, rss
from newsieve.collect.feeds.identity import match
from newsieve.collect.feeds.opml import read_opml
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.net.model import Source
from newsieve.collect.polling.poll import poll

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FOLDER = Path(__file__).parent / "cases"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def having(key):
    return [name for name, case in CASES.items() if key in case]


def collect(*names):
    """The articles that a store would hold after polling these documents in turn."""
    stored = {}
    for name in names:
        body, kind = (FOLDER / name).read_bytes(), CASES[name].get("content_type")
        feed = parse_feed(body, f"https://example.org/news/{name}", NOW, kind)
        for found in match(
            feed.entries, {key: old.fingerprint.pack() for key, old in stored.items()}
        ):
            stored[len(stored) if found.known_id is None else found.known_id] = found
    return [found.entry for found in stored.values()]


def add(name):
    with Site() as site:
        site.serve("/feed.xml", rss(item("Found it")))
        kind = CASES[name].get("content_type", "application/xml")
        url = site.serve("/page", (FOLDER / name).read_bytes(), headers={"Content-Type": kind})
        [outcome] = poll([Source(url)], NOW, adding=True)
    return outcome, site


@pytest.mark.parametrize("name", having("items"))
def test_articles(name):
    case = CASES[name]
    entries = collect(*filter(None, [case.get("after"), name]))
    for entry, wanted in zip(entries, case["items"], strict=True):
        published = wanted["published"] and datetime.fromisoformat(wanted["published"])
        assert (entry.title, entry.link) == (wanted["title"], wanted["link"])
        assert entry.published == published
        assert wanted.get("text_contains", "") in entry.text
        assert wanted.get("text_lacks", "\0") not in entry.text


@pytest.mark.parametrize("name", having("count"))
def test_article_counts(name):
    case = CASES[name]
    assert len(collect(*filter(None, [case.get("after"), name]))) == case["count"]


@pytest.mark.parametrize("name", having("feed_count"))
def test_subscription_counts(name):
    assert len(read_opml((FOLDER / name).read_bytes()).subscriptions) == CASES[name]["feed_count"]


@pytest.mark.parametrize("name", having("feeds"))
def test_subscriptions(name):
    listed = read_opml((FOLDER / name).read_bytes())
    assert [vars(feed) for feed in listed.subscriptions] == CASES[name]["feeds"]
    assert not listed.problems


@pytest.mark.parametrize("name", having("error"))
def test_errors(name):
    outcome, _ = add(name)
    assert CASES[name]["error"] in outcome.cause


@pytest.mark.parametrize("name", having("discover"))
def test_discovery(name):
    outcome, site = add(name)
    assert outcome.url == CASES[name]["discover"].replace("https://example.org", site.origin)
