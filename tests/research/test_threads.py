from dataclasses import replace
from datetime import timedelta

import pytest

from news import WEEK_END, deliver, entry, group, tick_topic, titles
from newsieve.collect.retention import remove_feeds

SINKS = "Ferry Quuxton sinks off Zarnholt", "The ferry Quuxton sank off Zarnholt with its cargo."
CHARGED = (
    "Captain of the ferry Quuxton is charged",
    "Prosecutors in Zarnholt blame the captain for the loss of the ferry Quuxton.",
)


def arrive(sieve, story, feed, **later):
    sieve.clock.advance(**later)
    title, text = story
    link = f"https://{feed}.example/{len(title)}"
    deliver(sieve, [replace(entry(title, sieve.clock(), text), link=link)], feed)
    group(sieve)
    return sieve.store.search.find(f'"{title}" feed:{feed}')[0]


def headed(sieve):
    reasons = sieve.today().reasons
    return [(why.heading, *titles(sieve, [x.article])) for x, why in reasons.items() if why.heading]


@pytest.fixture
def wreck(week):
    tick_topic(week, week.interest(), "football")
    return arrive(week, SINKS, "post", minutes=1)


def test_a_followed_thread_leads_today_and_teaches_nothing(week, wreck):
    week.today()
    taught = week.feedback(week.interest())
    week.watch(wreck)
    assert (week.look_at_thread(wreck), week.feedback(week.interest())) == (None, taught)
    charge = arrive(week, CHARGED, "herald", hours=30)
    assert headed(week) == [(f"Following: {SINKS[0]}", CHARGED[0])]

    timeline = week.timeline(charge)
    assert [each.lead.id for each in timeline.events] == [charge, wreck]
    assert (sum(timeline.reports.values()), timeline.followed) == (2, True)
    assert [week.look_at_thread(charge), week.look_at_thread(wreck)] == [wreck, charge]

    remove_feeds(week.store, [week.articles([wreck])[wreck].feed])
    assert [each.article for each in week.watching().threads] == [charge]
    arrive(week, ("Fair opens", ""), "herald", days=8)
    assert (week.watching().threads, week.timeline(charge).quiet) == ([], True)


def test_a_dropped_thread_stays_out_of_today(week, wreck):
    week.watch(wreck)
    week.watch(arrive(week, CHARGED, "herald", hours=30), on=False)
    assert (headed(week), week.watching().threads) == ([], [])


def test_a_match_of_a_watch_joins_the_edition_that_is_open(week, wreck):
    before = week.today()
    week.watch("quuxton -captain")
    week.watch("jam")
    arrive(week, ("Quuxton jam wins a prize", ""), "post", minutes=5)
    after = week.today()
    assert (after.edition.id, after.lines[1:]) == (before.edition.id, before.lines)
    assert [title for _, title in headed(week)] == ["Quuxton jam wins a prize"]


def test_a_match_that_arrives_days_late_still_leads_today(week, wreck):
    week.watch("airship")
    published = week.today().edition.after - timedelta(hours=5)
    deliver(week, [entry("An airship lands", published)], "Slow")
    group(week)
    assert headed(week) == [("Watching: airship", "An airship lands")]


def test_a_busy_watch_does_not_crowd_out_a_quiet_one(week, wreck):
    week.prefer(edition_size=5)
    week.watch("feed:busy")
    week.watch("jam")
    later = WEEK_END + timedelta(minutes=1)
    trees = ["Oak", "Elm", "Ash", "Fir", "Yew", "Box", "Bay"]
    deliver(week, [entry(tree, later) for tree in trees], "busy")
    arrive(week, ("Plum jam wins a prize", ""), "post", minutes=5)
    assert ("Watching: jam", "Plum jam wins a prize") in headed(week)
