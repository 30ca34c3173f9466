from datetime import timedelta

import numpy as np
import pytest

from news import deliver, entry, group, tick_topic
from newsieve.inspection.days import Phase
from newsieve.store.labels import Kind

WIND = "Offshore wind turbines and solar panels feed electricity to the grid."
CABLE = [
    "Quuxton wind farm cable snaps",
    "Snapped cable cuts Quuxton wind farm off the grid",
    "Quuxton wind farm loses its grid cable",
    "Cable from Quuxton wind farm snaps at sea",
]


def break_story(sieve, days_ago):
    """Let four publishers report one event, and tick it. Return its day and its story."""
    time = sieve.clock() - timedelta(days=days_ago, hours=1)
    for number, title in enumerate(CABLE):
        deliver(sieve, [entry(title, time, WIND)], f"Paper {number}")
    group(sieve)
    (story,) = {each.story for each in sieve.store.articles.all() if each.title in CABLE}
    sieve.label(sieve.interest().id, [story], Kind.TICK)
    return time.astimezone().date(), story


@pytest.mark.parametrize(("days_ago", "phase"), [(0, Phase.RISING), (3, Phase.FADED)])
def test_a_thread_rises_or_has_faded_and_names_the_day_that_it_broke(week, days_ago, phase):
    day, _ = break_story(week, days_ago)
    table = week.inspector.threads(week.rank(week.interest()))
    (thread,) = (each for each in table.rows if each.lead.title in CABLE)
    assert (thread.phase, thread.broke) == (phase, day)
    assert thread.reports[table.days.index(day)] == len(CABLE)


def test_a_thread_on_another_beat_is_not_listed(week):
    break_story(week, 0)
    football = week.create_interest("Football")
    tick_topic(week, football, "football")
    assert all(x.lead.title not in CABLE for x in week.inspector.threads(week.rank(football)).rows)


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_topics_hold_each_wanted_report_once_on_its_own_day(week, mode):
    week.edit_interest(week.interest().id, mode=mode)
    tick_topic(week, week.interest(), "energy")
    day, story = break_story(week, 3)
    ranking = week.rank(week.interest())
    table, known = week.inspector.topics(ranking), ranking.candidates
    wanted = week.articles(known.ids[ranking.picked | ranking.labelled].tolist()).values()
    by_day = [sum(x.time.astimezone().date() == each for x in wanted) for each in table.days]
    assert np.sum([topic.reports for topic in table.rows], axis=0).tolist() == by_day
    assert sum(story in topic.stories[table.days.index(day)] for topic in table.rows) == 1


def test_a_few_early_articles_add_no_day_and_no_tick_gives_no_table(week):
    ranking = week.rank(week.interest())
    assert week.inspector.topics(ranking).rows == week.inspector.threads(ranking).rows == ()
    tick_topic(week, week.interest(), "energy")
    days = week.inspector.topics(week.rank(week.interest())).days
    deliver(week, [entry("An old wind farm", week.clock() - timedelta(days=11), WIND)])
    assert week.inspector.topics(week.rank(week.interest())).days == days
