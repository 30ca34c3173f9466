import json
from contextlib import closing

import pytest

from news import deliver, samples, tick_topic, topics
from newsieve.base.settings import Settings
from newsieve.errors import NewsieveError
from newsieve.store.interests import Rule
from newsieve.store.overrides import Override
from sieves import Sieve, picks


@pytest.fixture
def file(week):
    interest = week.create_interest("Football")
    week.edit_interest(interest.id, k=11, breadth=1)
    feed = week.feeds()[0]
    week.store.interests.set_rules(
        interest.id, [Rule("mute", "ticket"), Rule("always", feed=feed.id)]
    )
    tick_topic(week, interest, "football")
    week.answer(interest.id, [1, 2], Override("raised", True, (0, 2)))
    return week.exports.interest(week.interest("Football")).encode()


def test_an_interest_works_on_a_computer_that_never_saw_its_articles(file, tmp_path, clock):
    with closing(Sieve(tmp_path / "other.db", clock)) as other:
        deliver(other, [entry for _, _, entry in samples()[:200]])
        arrival = other.import_interest(file)
        assert (arrival.interest.settings, arrival.labels) == (Settings(k=11, breadth=1), 5)
        assert other.store.interests.rules(arrival.interest.id) == (Rule("mute", "ticket"),)
        assert len(arrival.unknown_feeds) == 1
        assert topics(other, picks(other, other.rank(arrival.interest)))[:3] == ["football"] * 3
        again = json.loads(other.exports.interest(arrival.interest))
        assert again["labels"] == json.loads(file)["labels"]
        assert again["overrides"] == json.loads(file)["overrides"]


def test_at_home_it_ticks_the_stored_articles_under_a_new_name(file, week):
    before = len(list(week.store.articles.all()))
    arrival = week.import_interest(b"\xef\xbb\xbf" + file)
    original = week.interest("Football")
    assert arrival.interest.name == "Football (2)"
    assert arrival.interest.uid != original.uid
    assert week.store.labels.of(arrival.interest.id) == week.store.labels.of(original.id)
    assert week.store.interests.rules(arrival.interest.id) == week.store.interests.rules(
        original.id
    )
    assert len(list(week.store.articles.all())) == before
    copied, own = (week.feedback(each).answers for each in (arrival.interest, original))
    assert [x.article for x in copied] == [x.article for x in own] == [1, 2]
    assert [(x.positive, x.vote) for x in {each.override for each in copied}] == [(True, (0, 2))]


def test_exporting_deleting_and_importing_gives_the_same_interest(file, week):
    def whole():
        interest = week.interest("Football")
        listed = picks(week, week.rank(interest))
        return interest.uid, week.exports.interest(interest), list(listed), listed

    interest = week.interest("Football")
    week.edit_interest(interest.id, sentence="Cup ties and transfers")
    before = whole()
    week.delete_interest(interest.id)
    week.import_interest(before[1].encode())
    # A row that is placed in the space later is rounded differently.
    assert whole() == (*before[:3], pytest.approx(before[3], abs=1e-5))


def test_spot_checks_become_old_labels_and_what_was_opened_is_never_exported(file, week):
    story = week.articles([7])[7]
    checks = [{"title": story.title, "link": story.link, "wanted": True}]
    old = json.loads(file) | {"version": 1, "spot_checks": checks}
    interest = week.import_interest(json.dumps(old).encode()).interest
    assert week.store.views.of_story(interest.id, story.story).opened
    assert story.title not in week.exports.interest(interest)


def test_a_file_of_the_first_release_opens(file, week):
    first = {key: json.loads(file)[key] for key in ("format", "name", "settings", "labels")}
    assert week.import_interest(json.dumps(first | {"version": 1}).encode()).labels == 5


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not an interest file"),
        ({"version": 99}, "Upgrade"),
        ({"name": 3}, "name should be a valid string"),
        ({"settings": {"k": -1}}, "k should be greater than or equal to 3"),
        ({"rules": [{"action": "hide"}]}, "'mute' or 'always'"),
        ({"labels": [{"title": "Cup"}]}, "labels, no. 1, time is missing"),
        ({"labels": [{"time": "2025-03-04"}]}, "timezone"),
    ],
)
def test_a_faulty_file_names_its_fault_and_imports_nothing(file, week, change, cause):
    before = week.interests()
    with pytest.raises(NewsieveError, match=cause):
        week.import_interest(json.dumps(json.loads(file) | change).encode())
    assert week.interests() == before


@pytest.mark.parametrize("field", ["published", "time"])
@pytest.mark.parametrize("date", ["9999-12-31T23:59:59-01:00", "0001-01-01T00:00:00+01:00"])
def test_an_absurd_date_is_named_and_the_rest_is_imported(file, week, field, date):
    faulty = json.loads(file)
    faulty["labels"][0] |= {"title": "Cup final", field: date}
    arrival = week.import_interest(json.dumps(faulty).encode())
    assert arrival.misdated == ("Cup final",)
    assert list(week.feedback(arrival.interest).ticks.values()) == [1] * 5
    assert picks(week, week.rank(arrival.interest))
    assert "Cup final" in {article.title for article in week.store.articles.all()}
    week.delete_interest(arrival.interest.id)


def test_a_setting_of_a_later_version_is_ignored_and_kept(file, week):
    later = json.loads(file) | {"settings": {"k": 9, "colour": "red"}}
    interest = week.import_interest(json.dumps(later).encode()).interest
    assert interest.settings == Settings(k=9)
    assert json.loads(week.exports.interest(interest))["settings"] == later["settings"]


def test_a_cut_off_file_is_refused(file, week):
    with pytest.raises(NewsieveError, match="not JSON"):
        week.import_interest(file[:-50])
