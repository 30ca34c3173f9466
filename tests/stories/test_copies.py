from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.stories.copies import COPY_SPAN, Report, assign_stories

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


@pytest.mark.parametrize("text", ["", TEXT])
def test_the_same_words_fold_however_they_are_set(text):
    assert folds(report(1, HEADLINE, text), report(2, f"{HEADLINE.upper()}.", text))
    assert not folds(report(1, HEADLINE, text), report(2, RETOLD, text))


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


def test_a_copy_may_come_two_days_late():
    assert folds(report(0), report(1, after=COPY_SPAN))
    assert not folds(report(0), report(1, after=COPY_SPAN + MINUTE))


@pytest.mark.parametrize("title", [HEADLINE, RETOLD])
def test_one_feed_may_list_an_article_under_http_and_https(title):
    first = report(1, link="http://example.org/ship", feed=7)
    assert folds(first, report(2, title, link="https://example.org/ship", feed=7, after=DAY))


def test_one_link_in_two_feeds_folds_whatever_the_headlines():
    first = report(1, link="https://www.example.org/ship/")
    assert folds(first, report(2, "Rescue at sea", link="http://example.org/ship"))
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
