"""Changing subscriptions, undoing it, and what each feed has been worth."""

from datetime import timedelta

import pytest

from loopback import item, rss
from news import deliver, entry, tick_topic
from newsieve.errors import NewsieveError
from newsieve.store.feeds import FeedEdit
from newsieve.store.interests import Rule
from newsieve_dashboard import wording


def stored(sieve):
    return list(sieve.store.articles.all())


def test_undo_puts_back_what_its_action_changed_and_nothing_else(week):
    first, second, *_ = ids = [feed.id for feed in week.feeds()]
    week.edit_feeds([first], FeedEdit("News", "Mine"))
    before = {feed.id: (feed.folder, feed.title) for feed in week.feeds()}
    move = week.edit_feeds(ids, FeedEdit("Other", "Same"))
    week.edit_feeds([first], FeedEdit(paused=False))
    week.undo(week.edit_feeds([first, second], FeedEdit(paused=False)).key)
    week.undo(move.key)
    assert {feed.id: (feed.folder, feed.title) for feed in week.feeds()} == before
    assert [feed.id for feed in week.feeds() if not feed.paused] == [first]


def test_a_removed_feed_leaves_the_ranking_at_once_and_comes_back_whole(week, clock):
    interest, feeds = week.interest(), week.feeds()
    tick_topic(week, interest, "football")
    week.store.interests.set_rules(interest.id, [Rule("always", feed=feeds[0].id)])

    def state():
        ranking = week.rank(interest)
        offered = set(ranking.candidates.feeds[ranking.offered])
        return offered, week.feeds(), stored(week), ranking.feedback.rules

    before = state()
    removal = week.remove_feeds([feeds[0].id])
    assert state()[:2] == (before[0] - {feeds[0].id}, feeds[1:])
    clock.advance(minutes=9)
    week.refresh()
    week.undo(removal.key)
    clock.advance(days=1)
    week.refresh()
    assert state() == before


def test_a_removed_feeds_articles_go_once_the_time_for_undo_has_passed(sieve, clock):
    deliver(sieve, [entry("Bridge reopens")])
    removal = sieve.remove_feeds([sieve.feeds()[0].id])
    clock.advance(minutes=11)
    sieve.refresh()
    with pytest.raises(NewsieveError, match="too late"):
        sieve.undo(removal.key)
    assert (stored(sieve), sieve.sources()) == ([], {})


def test_a_removed_feed_that_is_added_again_runs_and_keeps_its_name_and_folder(sieve, site):
    def state():
        return [(feed.title, feed.folder, feed.paused) for feed in sieve.feeds()]

    sieve.add_feeds([url := site.serve("/feed", rss(item("Bridge reopens")))])
    ids = [sieve.feeds()[0].id]
    sieve.edit_feeds(ids, FeedEdit("Local", "Mine"))
    sieve.edit_feeds(ids, FeedEdit(paused=True))
    removal = sieve.remove_feeds(ids)
    sieve.add_feeds([url])
    assert state() == [("Mine", "Local", False)]
    sieve.undo(removal.key)
    assert state() == [("Mine", "Local", True)]


def test_deleting_an_interest_leaves_a_removed_feed_to_be_brought_back(sieve):
    deliver(sieve, [entry("Bridge reopens")])
    before = stored(sieve), sieve.feeds()
    removal = sieve.remove_feeds([sieve.feeds()[0].id])
    sieve.delete_interest(sieve.create_interest("Boats").id)
    sieve.undo(removal.key)
    assert (stored(sieve), sieve.feeds()) == before


def test_adding_a_feed_again_says_that_it_is_there_and_paused(sieve, site):
    url = site.serve("/feed", rss(item("Bridge reopens")))
    assert wording.added(*sieve.add_feeds([url])) == "Added Example News: 1 new article."
    sieve.edit_feeds([1], FeedEdit("News", "Post"))
    sieve.edit_feeds([1], FeedEdit(paused=True))
    said = wording.added(*sieve.add_feeds([url]))
    assert said == "You already have Post, in News. It is paused, until you resume it."


@pytest.mark.parametrize(
    ("hours_apart", "count", "a_day"), [(6, 400, 4), (6, 41, 4.1), (240, 10, 0.1), (1, 3, 3)]
)
def test_articles_a_day_are_of_the_last_month_or_as_much_as_is_known(
    sieve, clock, hours_apart, count, a_day
):
    step = timedelta(hours=hours_apart)
    dated = [entry(f"w{n}", clock.now - n * step) for n in range(count)]
    deliver(sieve, [*dated, entry("Backlog")])
    assert sieve.feed_report().yields[1].articles_a_day == pytest.approx(a_day)
