"""What is made to be passed on gives away no secret of a feed's address."""

import json
from contextlib import closing

import pytest

from loopback import item, rss
from newsieve.collect.feeds.model import Subscription
from newsieve.exchange import digest
from newsieve.exchange.interest_file import export_interest, import_interest
from newsieve.sieve import Sieve
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind

TOKEN = "k3Jx9Qw2Lp7Z"


@pytest.mark.parametrize("title", ["Members", "", "Feed for {url}"])
@pytest.mark.parametrize("path", [f"/{TOKEN}/feed", f"/feed?token={TOKEN}", f"/feed?u={TOKEN}"])
def test_no_export_holds_a_token(sieve, site, path, title):
    items = (
        item("Bridge reopens", link="#2", description='See <a href="#note">the note</a>.'),
        item("Ferry fares rise", link="fares.html"),
        item("Owls return", link="https://post.example/owls"),
    )
    sieve.add_feeds([site.serve(path, rss(*items, title=title.format(url=site.origin + path)))])
    sieve.label(1, [1, 2, 3], Kind.TICK)
    sieve.replace_rules(1, lambda _: True, [Rule("always", feed=sieve.feeds()[0].id)])
    file = export_interest(sieve, sieve.interest())
    for text in (file, *(digest.of_everything(sieve, each) for each in ("csv", "md", "atom"))):
        assert TOKEN not in text
        assert "https://post.example/owls" in text
    if "?" in path:
        assert TOKEN not in repr((sieve.articles([1, 2, 3]), sieve.bodies([1, 2, 3])))
    else:
        assert TOKEN in digest.of_everything(sieve, "jsonl")

    again = import_interest(sieve, file.encode()).interest
    assert sieve.store.labels.of(again.id) == sieve.store.labels.of(1)


@pytest.mark.parametrize(
    ("elsewhere", "muted"),
    [
        ({"science": "Wire", "sport": "Wire", "arts": "Wire"}, ["sport"]),
        ({"science": "Science", "sport": "Renamed"}, ["sport"]),
        ({"science": "Science", "colleague": "Wire"}, ["colleague"]),
        ({"science": "Wire", "arts": "Wire"}, []),
        ({"science": "Science"}, []),
    ],
)
def test_a_rule_finds_its_own_feed_or_is_reported(sieve, tmp_path, elsewhere, muted):
    address = "https://wire.example/rss?key="
    sieve.store.feeds.subscribe([Subscription(address + "sport", "Wire")])
    sieve.replace_rules(1, lambda _: True, [Rule("mute", feed=1)])
    with closing(Sieve(tmp_path / "other.db")) as other:
        other.store.feeds.subscribe(Subscription(address + k, v) for k, v in elsewhere.items())
        arrival = import_interest(other, export_interest(sieve, sieve.interest()).encode())
        rules, feeds = other.store.interests.rules(arrival.interest.id), other.sources()
    assert [feeds[rule.feed].url.removeprefix(address) for rule in rules] == muted
    assert arrival.unknown_feeds == (() if muted else ("Wire",))


def test_a_released_files_rule_is_not_given_to_one_of_two_feeds_that_are_hidden_alike(sieve):
    address = "https://wire.example/rss?key="
    sieve.store.feeds.subscribe(Subscription(address + key) for key in ("sport", "science"))
    file = {"format": "newsieve-interest", "version": 1, "name": "Old", "labels": []}
    file["rules"] = [{"action": "mute", "feed": address + "***"}]
    arrival = import_interest(sieve, json.dumps(file).encode())
    assert (sieve.store.interests.rules(arrival.interest.id), len(arrival.unknown_feeds)) == ((), 1)
