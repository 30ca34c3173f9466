"""What is made to be passed on gives away no secret of a feed's address."""

import json
from contextlib import closing

import pytest

from loopback import item, rss
from newsieve.collect.feeds.model import Subscription
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from sieves import Sieve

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
    sieve.change_rules([1], [Rule("always", feed=sieve.feeds()[0].id)])
    file = sieve.exports.interest(sieve.interest())
    for text in (file, *(sieve.exports.everything(each) for each in ("csv", "md", "atom"))):
        assert TOKEN not in text
        assert "https://post.example/owls" in text
    if "?" in path:
        assert TOKEN not in repr((sieve.articles([1, 2, 3]), sieve.bodies([1, 2, 3])))
    else:
        assert TOKEN in sieve.exports.everything("jsonl")

    again = sieve.import_interest(file.encode()).interest
    assert sieve.store.labels.of(again.id) == sieve.store.labels.of(1)


@pytest.mark.parametrize("title", ["Members", "", "Feed for {url}"])
@pytest.mark.parametrize("path", [f"/{TOKEN}/feed", f"/feed?token={TOKEN}", f"/feed?u={TOKEN}"])
def test_a_list_of_feeds_holds_a_token_only_when_asked_for_it(sieve, site, path, title):
    sieve.add_feeds([site.serve(path, rss(title=title.format(url=site.origin + path)))])
    assert TOKEN not in sieve.exports.opml()
    assert sieve.feeds()[0].has_password
    assert site.origin + path in sieve.exports.opml(passwords=True)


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
    sieve.change_rules([1], [Rule("mute", feed=1)])
    with closing(Sieve(tmp_path / "other.db")) as other:
        other.store.feeds.subscribe(Subscription(address + k, v) for k, v in elsewhere.items())
        arrival = other.import_interest(sieve.exports.interest(sieve.interest()).encode())
        rules, feeds = other.store.interests.rules(arrival.interest.id), other.sources()
    assert [feeds[rule.feed].url.removeprefix(address) for rule in rules] == muted
    assert arrival.unknown_feeds == (() if muted else ("Wire",))


def test_a_released_files_rule_is_not_given_to_one_of_two_feeds_that_are_hidden_alike(sieve):
    address = "https://wire.example/rss?key="
    sieve.store.feeds.subscribe(Subscription(address + key) for key in ("sport", "science"))
    file = {"format": "newsieve-interest", "version": 1, "name": "Old", "labels": []}
    file["rules"] = [{"action": "mute", "feed": address + "***"}]
    arrival = sieve.import_interest(json.dumps(file).encode())
    assert (sieve.store.interests.rules(arrival.interest.id), len(arrival.unknown_feeds)) == ((), 1)
