from datetime import timedelta

import pytest

from news import WEEK_END, deliver, entry, titles
from newsieve.errors import NewsieveError

TEXT = "The harbour board voted on Monday to dredge the inner basin before the winter."
FLOOD = "Water stood a metre deep in the market square, and forty homes had to be cleared."


def new_titles(sieve, after=None):
    (watch,) = sieve.store.watches.all()
    return [titles(sieve, hit.articles) for hit in sieve.store.watches.new_matches(watch, after)]


def test_only_events_that_first_match_after_the_watch_are_new(sieve):
    deliver(sieve, [entry("Board votes", WEEK_END, TEXT)], "A")
    sieve.store.watches.add("basin  -wash")
    sieve.store.watches.add("basin -wash")
    assert new_titles(sieve) == []
    deliver(sieve, [entry("Board votes", WEEK_END, TEXT), entry("Wash basin", WEEK_END)], "B")
    for feed in "CD":
        deliver(sieve, [entry("The basin floods the old town again", WEEK_END, FLOOD)], feed)
    assert new_titles(sieve) == [["The basin floods the old town again"] * 2]
    assert len(new_titles(sieve, after=0)) == 2


def test_the_archive_of_a_new_feed_is_not_news(sieve):
    deliver(sieve, [entry("Fair opens", WEEK_END)])
    sieve.store.watches.add("basin")
    deliver(sieve, [entry("Basin built", WEEK_END - timedelta(days=60)), entry("Basin")], "Old")
    assert new_titles(sieve) == []


def test_a_blank_or_unknown_watch_is_refused(sieve):
    with pytest.raises(NewsieveError, match="something to search for"):
        sieve.store.watches.add(" ")
    with pytest.raises(NewsieveError, match="no watch"):
        sieve.store.watches.remove("basin")
