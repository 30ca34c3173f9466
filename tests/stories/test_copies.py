from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.stories.copies import FRESH, STORY_SPAN, Report, assign_stories

NOON = datetime(2025, 3, 3, 12, tzinfo=UTC)
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
HEADLINE = "Cargo ship runs aground near Bergen after engine failure"
RETOLD = "Engine failure leaves cargo ship aground near Bergen"
TEXT = (
    "Tugs reached the vessel before dawn, and the coastguard says that no fuel has leaked so far."
)


def report(id, title=HEADLINE, text="", *, after=None, feed=None, link=None, story=None):
    """By default each report has its own feed and comes a minute after the one before."""
    time = NOON + (id * MINUTE if after is None else after)
    return Report(id, id if feed is None else feed, time, title, text, link, story)


def folds(first, second):
    stories = assign_stories([first, second])
    return stories[first.id] == stories[second.id]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (HEADLINE, HEADLINE),
        (HEADLINE, HEADLINE.upper()),
        (HEADLINE, f"{HEADLINE} - Coast Gazette"),
        (HEADLINE, RETOLD),
        ("U.S. bakery recalls 12,000 loaves", "US bakery recalls 12000 loaves over glass"),
        ("Паром сел на мель у берегов Норвегии", "Паром сел на мель у берегов Норвегии: видео"),
        ("नॉर्वे के पास मालवाहक जहाज़ फंसा", "नॉर्वे के पास मालवाहक जहाज़ फंसा (वीडियो)"),
        ("货轮因发动机故障在挪威近海搁浅", "快讯：货轮因发动机故障在挪威近海搁浅(图)"),
        ("貨物船がノルウェー沖で座礁", "【速報】貨物船がノルウェー沖で座礁"),
        ("เรือสินค้าเกยตื้นใกล้นอร์เวย์", "ด่วน เรือสินค้าเกยตื้นใกล้นอร์เวย์"),
    ],
)
def test_headlines_about_one_event_fold(first, second):
    assert folds(report(1, first), report(2, second))


@pytest.mark.parametrize("text", ["", TEXT], ids=["no text", "boilerplate text"])
@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        ("Match report: Leeds {} Derby in the league cup", "2-1", "1-2"),
        ("Match report: Leeds beat {} to reach cup final", "Derby", "Stoke"),
        ("Your {} morning briefing: what you need to know", "Monday", "Tuesday"),
        ("Kent v Essex county cricket, day {}", "two", "three highlights and reaction"),
        ("Strong earthquake shakes northern {}", "Chile", "Japan, officials say"),
        ("Shares {} sharply after central bank decision", "rise", "fall"),
        ("Former mayor found {}guilty of election fraud", "", "not "),
        ("{}发生强烈地震暂无人员伤亡报告", "云南", "四川"),
    ],
)
def test_one_template_filled_for_two_events_stays_apart(template, one, other, text):
    assert not folds(report(1, template.format(one), text), report(2, template.format(other), text))


def test_a_shared_label_is_not_a_shared_story():
    label = "Winter storm live updates and travel news"
    assert not folds(
        report(1, f"{label}: schools close"), report(2, f"{label}: power is back, at last")
    )


def test_a_vague_headline_does_not_bridge_two_events():
    titles = [
        f"Strong earthquake shakes northern coast {end}" for end in ("of Peru", "", "of Japan")
    ]
    assert assign_stories([report(i, title) for i, title in enumerate(titles)]) == {
        0: 0,
        1: 0,
        2: 2,
    }


def test_a_column_stays_apart_whatever_feed_carries_it():
    title, text = "Cottages for sale in the Lake District", "This week we look round homes in {}."
    assert not folds(
        report(1, title, text.format("Keswick")), report(2, title, text.format("Shap"))
    )


def test_one_headline_over_unrelated_texts_stays_apart():
    title = "Morning briefing: what you need to know before work today"
    other = "Ministers meet on pensions, rail fares go up again, and a rare orchid flowers at last."
    assert not folds(report(1, title, TEXT), report(2, title, other))


def test_a_feed_may_repost_but_its_daily_item_is_new():
    first = report(1, text=TEXT, feed=7)
    assert folds(first, report(2, text=TEXT, feed=7))
    assert not folds(first, report(2, text=TEXT, feed=7, after=DAY))
    assert not folds(report(1, feed=7), report(2, feed=7))


def test_a_short_or_missing_headline_needs_the_same_text():
    for title in ("Shipping news", ""):
        assert not folds(report(1, title), report(2, title))
        assert folds(report(1, title, TEXT), report(2, title, TEXT))


def test_a_retelling_with_its_own_summary_folds():
    summary = "The coastguard says no fuel leaked from the vessel, which tugs reached overnight."
    assert folds(report(1, HEADLINE, TEXT), report(2, RETOLD, summary))


def test_only_copies_join_a_story_that_is_no_longer_fresh():
    first = report(0)
    assert not folds(first, report(1, RETOLD, after=FRESH + MINUTE))
    assert folds(first, report(1, after=STORY_SPAN))
    assert not folds(first, report(1, after=STORY_SPAN + MINUTE))


def test_one_link_in_two_feeds_folds_whatever_the_headlines():
    first = report(1, link="https://www.example.org/ship?utm_source=world")
    assert folds(first, report(2, "Rescue at sea", link="http://example.org/ship?utm_source=top"))
    assert not folds(first, report(2, "Rescue at sea", link="https://example.org/ship?id=2"))


def test_a_link_that_names_no_article_folds_nothing():
    home, page = "https://example.org/", "https://example.org/news"
    assert not folds(report(1, "Otters", link=home), report(2, "Trams", link=home))
    reports = [report(1, "Otters", link=page), report(2, "Trams", link=page, feed=1)]
    assert assign_stories([*reports, report(3, "Chess", link=page)]) == {1: 1, 2: 2, 3: 3}


def test_a_late_arrival_joins_the_story_that_is_already_there():
    assert assign_stories([report(5, story=3), report(9, after=-MINUTE)]) == {9: 3}


def test_a_copy_is_found_among_many_reports():
    others = [report(i, f"Cargo ship number {i} sails", after=MINUTE) for i in range(1, 500)]
    stories = assign_stories([report(0), *others, report(500)])
    assert stories == {i: i for i in range(500)} | {500: 0}


TITLES = st.sampled_from([HEADLINE, RETOLD]) | st.text(max_size=20)
DRAFTS = st.tuples(TITLES, st.sampled_from(["", TEXT]), st.integers(0, 3), st.integers(0, 9))


@given(st.lists(DRAFTS, max_size=10), st.integers(0, 10), st.randoms())
def test_new_reports_and_only_they_get_a_story_in_any_order(drafts, known, random):
    reports = [
        report(i, title, text, feed=feed, after=timedelta(hours=hours))
        for i, (title, text, feed, hours) in enumerate(drafts)
    ]
    before = assign_stories(reports[:known])
    reports = [replace(r, story=before.get(r.id)) for r in reports]
    stories = assign_stories(reports)
    assert stories.keys() == {r.id for r in reports[known:]}
    assert all((before | stories)[story] == story for story in stories.values())
    random.shuffle(reports)
    assert assign_stories(reports) == stories
