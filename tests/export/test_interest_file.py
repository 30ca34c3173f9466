import json
from contextlib import closing

import pytest

from news import deliver, samples, tick_topic, topics
from newsieve.errors import NewsieveError
from newsieve.export.interest_file import export_interest, import_interest
from newsieve.reading.lists import picks
from newsieve.settings import Settings
from newsieve.sieve import Sieve
from newsieve.store.interests import Rule


@pytest.fixture
def file(week):
    interest = week.interests.create("Football")
    week.interests.configure(interest.id, Settings(k=11, breadth=1))
    feed = week.feeds.subscribed()[0]
    week.interests.set_rules(interest.id, [Rule("mute", "ticket"), Rule("always", feed=feed.id)])
    tick_topic(week, interest, "football")
    return export_interest(week, week.interests.named("Football")).encode()


def test_an_interest_works_on_a_computer_that_never_saw_its_articles(file, tmp_path, clock):
    with closing(Sieve(tmp_path / "other.db", clock)) as other:
        deliver(other, [entry for _, _, entry in samples()[:200]])
        arrival = import_interest(other, file)
        assert (arrival.interest.settings, arrival.labels) == (Settings(k=11, breadth=1), 5)
        assert other.interests.rules(arrival.interest.id) == (Rule("mute", "ticket"),)
        assert len(arrival.unknown_feeds) == 1
        assert topics(other, picks(other, other.rank(arrival.interest)))[:3] == ["football"] * 3
        again = json.loads(export_interest(other, arrival.interest))
        assert again["labels"] == json.loads(file)["labels"]


def test_at_home_it_ticks_the_stored_articles_under_a_new_name(file, week):
    before = len(list(week.articles.all()))
    arrival = import_interest(week, b"\xef\xbb\xbf" + file)
    original = week.interests.named("Football")
    assert arrival.interest.name == "Football (2)"
    assert week.labels.of(arrival.interest.id) == week.labels.of(original.id)
    assert week.interests.rules(arrival.interest.id) == week.interests.rules(original.id)
    assert len(list(week.articles.all())) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not an interest file"),
        ({"version": 2}, "Upgrade"),
        ({"name": 3}, "“name” must be text"),
        ({"settings": {"colour": 1}}, "no setting called colour"),
        ({"settings": {"k": -1}}, "k must be"),
        ({"rules": [{"action": "hide"}]}, "mute or always"),
        ({"labels": [{"title": "Cup"}]}, "lacks 'time'"),
        ({"labels": [{"time": "2025-03-04"}]}, "time zone"),
    ],
)
def test_a_faulty_file_names_its_fault_and_imports_nothing(file, week, change, cause):
    before = week.interests.all()
    with pytest.raises(NewsieveError, match=cause):
        import_interest(week, json.dumps(json.loads(file) | change).encode())
    assert week.interests.all() == before


def test_a_cut_off_file_is_refused(file, week):
    with pytest.raises(NewsieveError, match="not JSON"):
        import_interest(week, file[:-50])
