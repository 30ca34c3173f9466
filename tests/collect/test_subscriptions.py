"""A feed's own user agent, and feeds that are the same."""

import pytest

from loopback import item, rss
from newsieve.errors import NewsieveError
from newsieve.store.feeds import FeedEdit

WORDS = ["Anchor", "Bilge", "Capstan", "Davit", "Ensign", "Fender", "Gunwale", "Hawser"]


def test_a_feed_keeps_the_user_agent_that_it_was_given_for_polls_and_pages(sieve, site):
    def picky(handler):
        welcome = handler.headers["User-Agent"].startswith("Mozilla/")
        handler.answer(200 if welcome else 403, rss(item("Tides", link=f"{site.origin}/a")))

    url = site.route("/feed", picky)
    assert "403" in sieve.add_feeds([url])[0].cause
    assert sieve.add_feeds([url], "browser")[0].new_articles == 1
    assert sieve.refresh(force=True)[0].cause is None

    action = sieve.edit_feeds([1], FeedEdit("", user_agent="Mozilla/4.0 (Mine)"))
    with pytest.raises(NewsieveError, match="not found"):
        sieve.fetch_full_text(1)
    assert site.requests[-1].headers["User-Agent"] == "Mozilla/4.0 (Mine)"
    with pytest.raises(NewsieveError, match="one line"):
        sieve.edit_feeds([1], FeedEdit("", user_agent="a\r\nCookie: b"))
    sieve.undo(action.key)
    assert sieve.feeds()[0].user_agent == "browser"

    sieve.edit_feeds([1], FeedEdit("", user_agent=""))
    assert "403" in sieve.refresh(force=True)[0].cause


def test_only_feeds_with_the_same_items_are_twins(sieve, site):
    def feed(path, numbers):
        items = (item(WORDS[n], pubDate=f"2025-03-0{n + 1}T09:00:00Z") for n in numbers)
        sieve.add_feeds([site.serve(path, rss(*items))])

    feed("/all", range(8))
    feed("/section", range(0, 8, 2))
    feed("/shorter-copy", range(4, 8))
    assert [(one.id, other.id) for one, other in sieve.feed_report().twins] == [(1, 3)]
    sieve.remove_feeds([3])
    assert sieve.feed_report().twins == []
