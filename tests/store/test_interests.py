import pytest

from news import tick_topic, verdicts
from newsieve.base.settings import Preferences, Settings
from newsieve.errors import NewsieveError
from newsieve.store.labels import Kind


def test_interests_keep_their_own_ticks_settings_and_verdicts(week):
    first, second = week.interest(), week.create_interest("  Deep   space ")
    week.edit_interest(second.id, k=9)
    ticked = tick_topic(week, second, "space")
    week.record_verdicts(week.interest("deep SPACE"))
    assert [i.settings.k for i in week.interests()] == [None, 9]
    assert (len(week.store.labels.of(first.id)), len(week.store.labels.of(second.id))) == (0, 5)
    assert not verdicts(week, first)
    assert verdicts(week, second).keys() & ticked
    week.store.interests.delete(second.id)
    assert not week.store.labels.of(second.id)
    assert not verdicts(week, second)


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "needs a name"), ("x" * 61, "needs a name"), ("my NEWS", "already")]
)
def test_a_name_is_short_and_its_own(sieve, name, cause):
    with pytest.raises(NewsieveError, match=cause):
        sieve.create_interest(name)


def test_the_last_interest_stays(sieve):
    with pytest.raises(NewsieveError, match="only interest"):
        sieve.store.interests.delete(sieve.interest().id)


def test_one_unknown_id_ticks_nothing(week, clock):
    interest = week.interest()
    with pytest.raises(NewsieveError, match="id 99999"):
        week.store.labels.set(interest.id, [1, 99999], Kind.TICK, clock.now)
    assert not week.store.labels.of(interest.id)


@pytest.mark.parametrize(
    "bad", [{"k": 0}, {"k": 7.5}, {"alpha": "16"}, {"beta": float("nan")}, {"mode": "x"}]
)
def test_a_setting_out_of_range_is_named(sieve, bad):
    with pytest.raises(NewsieveError, match=f"setting {next(iter(bad))} should"):
        sieve.edit_interest(sieve.interest().id, **bad)


def test_a_stored_setting_of_a_later_version_is_ignored_and_kept(sieve):
    database = sieve.store.database
    database.run("""UPDATE interests SET settings = '{"k": 9, "colour": "red"}'""")
    database.run("""INSERT INTO settings VALUES ('preferences', '{"font": 12}')""")
    assert (sieve.interest().settings, sieve.preferences()) == (Settings(k=9), Preferences())
    sieve.edit_interest(sieve.interest().id, k=None)
    sieve.prefer(retention_days=7)
    assert sieve.store.interests.stored_settings(sieve.interest().id) == {"colour": "red"}
    assert '"font": 12' in database.value("SELECT value FROM settings WHERE name = 'preferences'")


def test_preferences_are_kept(sieve):
    sieve.prefer(retention_days=7, use_embeddings=False)
    assert sieve.preferences() == Preferences(retention_days=7, use_embeddings=False)


def test_adjusting_one_setting_keeps_what_another_tab_has_saved(sieve):
    interest = sieve.interest().id
    sieve.edit_interest(interest, k=40)
    sieve.edit_interest(interest, breadth=2)
    settings = sieve.interest().settings
    assert (settings.k, settings.breadth) == (40, 2)
