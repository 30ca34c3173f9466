from datetime import timedelta

from news import deliver, entry
from newsieve.learning.ranking.windows import window_pair, windows

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


def deliver_every(sieve, step, count):
    now = sieve.clock()
    deliver(sieve, [entry(f"Item {now - n * step}", now - n * step) for n in range(count)])


def size(sieve, window):
    return sum(
        not head.backlog for head in sieve.store.articles.metadata(window.after, window.until)
    )


def test_an_empty_store_has_no_window(sieve):
    assert window_pair(sieve.store.articles, DAY) == (None, None)


def test_windows_tile_the_past_back_from_the_newest_article(sieve, clock):
    deliver_every(sieve, 10 * MINUTE, 432)
    found = list(windows(sieve.store.articles, DAY))
    assert [w.until for w in found] == [clock.now - n * DAY for n in range(3)]
    assert [size(sieve, w) for w in found] == [144, 144, 144]


def test_windows_do_not_move_with_the_clock(sieve, clock):
    deliver_every(sieve, 10 * MINUTE, 300)
    before = window_pair(sieve.store.articles, DAY)
    clock.advance(days=5)
    assert window_pair(sieve.store.articles, DAY) == before


def test_a_thin_window_reaches_back_for_a_hundred_articles(sieve):
    deliver_every(sieve, 60 * MINUTE, 230)
    assert [size(sieve, w) for w in windows(sieve.store.articles, DAY)] == [100, 100, 30]


def test_a_thin_window_does_not_reach_back_to_a_stray_date(sieve, clock):
    deliver_every(sieve, 10 * MINUTE, 60)
    deliver(sieve, [entry("Stray", clock.now.replace(year=1990))])
    found = [(w.until - w.after, size(sieve, w)) for w in windows(sieve.store.articles, DAY)]
    assert found == [(DAY, 60), (DAY, 1)]


def test_articles_of_one_moment_share_a_window(sieve, clock):
    deliver(sieve, [entry(f"Item {n}", clock.now) for n in range(150)])
    assert [size(sieve, w) for w in windows(sieve.store.articles, DAY)] == [150]


def test_an_item_dated_twenty_hours_ahead_does_not_drag_the_window(sieve, clock):
    deliver_every(sieve, 10 * MINUTE, 300)
    ahead = clock.now + timedelta(hours=20)
    deliver(sieve, [entry("From a fast clock", ahead)])
    (article,) = (a for a in sieve.store.articles.all() if a.published == ahead)
    window, _ = window_pair(sieve.store.articles, DAY)
    assert article.time == window.until == clock.now
    assert size(sieve, window) == 145


def test_only_the_undated_items_of_a_first_fetch_are_backlog(sieve, clock):
    deliver(sieve, [entry("Old and undated")])
    assert window_pair(sieve.store.articles, DAY) == (None, None)
    clock.advance(hours=1)
    deliver(sieve, [entry("New and undated"), entry("Old and undated")])
    window, _ = window_pair(sieve.store.articles, DAY)
    assert (window.until, size(sieve, window)) == (clock.now, 1)


def test_an_edit_does_not_change_an_articles_time(sieve, clock):
    published = clock.now - DAY
    deliver(sieve, [entry("Bridge reopens", published, "It opens on Monday, the council says.")])
    clock.advance(hours=3)
    deliver(sieve, [entry("Bridge reopens", clock.now, "It opens on Tuesday, the council says.")])
    (article,) = sieve.store.articles.all()
    assert (article.time, "Tuesday" in article.text) == (published, True)
