from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from news import deliver, entry
from newsieve.learning.embedding.cache import CACHE_FILE, EmbeddingCache, text_hash
from newsieve.store.labels import Kind
from newsieve.store.outbox import Queued
from newsieve.store.overrides import Override
from newsieve.store.verdicts import SIZES_KEPT, SetSizes


def days_news(sieve, word):
    """Let enough articles arrive to fill a window, and return their entries."""
    entries = [
        entry(f"{word} w{word}{n}", sieve.clock() - timedelta(minutes=n)) for n in range(100)
    ]
    deliver(sieve, entries)
    return entries


def go_on(sieve, days):
    """Collect for some days, on each of which an item of backlog arrives, and refresh."""
    for _ in range(days):
        sieve.clock.advance(days=1)
        sieve.store.writer.keep(sieve.store.feeds.unlisted("Daily"), entry("daily"), sieve.clock())
    sieve.refresh()


def stored(sieve, word):
    """The articles that start with a word, on which the table and the search index must agree."""
    ids = {article.id for article in sieve.store.articles.all() if article.title.startswith(word)}
    assert set(sieve.store.database.column("SELECT rowid FROM search(?)", word)) == ids
    return ids


@pytest.fixture
def old(sieve, clock):
    """A day's entries, followed in the store by two more windows."""
    entries = days_news(sieve, "old")
    for word in ("previous", "current"):
        clock.advance(days=1)
        days_news(sieve, word)
    return entries


@pytest.fixture
def cache(old, sieve, home):
    """Every article has an embedding, under a model that is no longer in use."""
    cache = EmbeddingCache(home / CACHE_FILE, "an earlier model")
    cache.put(
        {text_hash(a.document.content): np.ones(2, np.float16) for a in sieve.store.articles.all()}
    )
    return cache


def embedded(cache, entries):
    return len(cache.get([text_hash(each.title) for each in entries]))


def test_articles_go_after_ninety_days_with_their_words_and_embeddings(sieve, clock, old, cache):
    go_on(sieve, 88)
    assert (len(stored(sieve, "old")), embedded(cache, old)) == (100, 100)
    clock.advance(seconds=1)
    deliver(sieve, [entry("newest")], feed="Backlog")
    sieve.refresh()
    assert (stored(sieve, "old"), embedded(cache, old)) == (set(), 0)
    assert embedded(cache, sieve.store.articles.all()) == 200


def test_the_last_two_windows_of_every_interest_stay_however_old(sieve, clock, old):
    weekly = sieve.create_interest("Weekly")
    sieve.edit_interest(weekly.id, window_hours=168)
    go_on(sieve, 100)
    assert len(stored(sieve, "old")) == 100

    sieve.store.interests.delete(weekly.id)
    sieve.refresh()
    assert [len(stored(sieve, word)) for word in ("old", "previous", "current")] == [0, 100, 100]


def test_labelled_articles_stay_but_read_or_judged_ones_do_not(sieve, clock, old, cache):
    interest = sieve.create_interest("Second").id
    *labelled, read, judged = sorted(stored(sieve, "old"))[:5]
    for article, kind in zip(labelled, Kind, strict=True):
        sieve.store.labels.set(interest, [article], kind, clock())
    sieve.store.labels.mark_read([read])
    sieve.store.verdicts.record(interest, {judged: True})
    go_on(sieve, 100)
    assert stored(sieve, "old") == set(labelled)
    assert embedded(cache, old) == 3


def test_a_saved_article_never_expires(sieve, clock, old):
    saved = min(stored(sieve, "old"))
    sieve.mark([saved], saved=True)
    go_on(sieve, 91)
    assert stored(sieve, "old") == {saved}
    sieve.unsubscribe(sieve.feeds()[0].id)
    assert stored(sieve, "old") == {saved}


def test_age_counts_from_first_seen_and_is_a_setting(sieve, clock, old):
    sieve.prefer(retention_days=7)
    deliver(sieve, [entry("late", clock() - timedelta(days=400))])
    deliver(sieve, [entry("undated")], feed="Backlog")
    go_on(sieve, 6)
    assert [len(stored(sieve, word)) for word in ("old", "late", "undated")] == [0, 1, 1]
    go_on(sieve, 2)
    assert stored(sieve, "late") == stored(sieve, "undated") == set()


def test_an_expired_item_does_not_come_back_even_if_edited(sieve, clock, old):
    for text in ("", "", "Corrected"):
        go_on(sieve, 300)
        deliver(sieve, [replace(each, text=text) for each in old])
        assert stored(sieve, "old") == set()


def test_an_item_that_left_its_feed_is_known_for_a_year_longer_than_any_article(sieve, clock, old):
    def is_known():
        deliver(sieve, [])
        return bool(sieve.store.database.value("SELECT 1 FROM sightings WHERE article = 1"))

    go_on(sieve, 90)
    clock.advance(days=366)
    assert not stored(sieve, "old")
    assert is_known()
    for word in ("later", "latest"):
        days_news(sieve, word)
        go_on(sieve, 46)
    assert not is_known()


def test_a_busy_feed_remembers_only_its_last_items_and_those_it_still_lists(sieve, clock, old):
    listed, count = old[:3], "SELECT count(*) FROM sightings"
    sieve.prefer(retention_days=1)
    sizes = []
    for month in range(5):
        for day in range(3):
            clock.advance(days=10 if day == 0 else 1)
            news = [entry(f"Item m{month}d{day}n{n}", clock()) for n in range(150)]
            deliver(sieve, [*news, *listed])
            sieve.refresh()
        sizes.append(sieve.store.database.value(count))
    assert sizes[-1] == sizes[-2] < 5 * 3 * 150
    assert not stored(sieve, "old")


def test_only_the_newest_answers_keep_their_stories(sieve, clock, old, monkeypatch):
    monkeypatch.setattr("newsieve.store.overrides.ANSWERS_KEPT", 2)
    first, *later = sorted(stored(sieve, "old"))[:3]
    for article in (first, *later):
        clock.advance(minutes=1)
        sieve.answer(sieve.interest().id, [article], Override(str(article), True))
    go_on(sieve, 91)
    assert stored(sieve, "old") == set(later)


def test_a_tick_that_comes_just_before_the_deletion_saves_its_article(sieve, clock, old):
    doomed = sorted(stored(sieve, "old"))
    sieve.store.labels.set(sieve.interest().id, doomed[:1], Kind.TICK, clock())
    sieve.store.writer.remove(doomed)
    assert stored(sieve, "old") == set(doomed[:1])


def test_removing_a_feed_keeps_its_ticks_and_adding_it_again_doubles_none(sieve, old, cache):
    ticked = min(stored(sieve, "old"))
    sieve.store.labels.set(sieve.interest().id, [ticked], Kind.TICK, sieve.clock())
    (feed,) = sieve.feeds()

    sieve.unsubscribe(feed.id)
    assert sieve.feeds() == []
    assert [article.id for article in sieve.store.articles.all()] == [ticked]
    assert (stored(sieve, "old"), embedded(cache, old)) == ({ticked}, 1)
    assert sieve.sources()[feed.id].title == "Wire"

    deliver(sieve, old)
    assert len(stored(sieve, "old")) == 100
    assert ticked in stored(sieve, "old")


def test_a_removed_feed_with_no_labels_leaves_not_even_its_address(sieve, old):
    sieve.unsubscribe(sieve.feeds()[0].id)
    assert sieve.sources() == {}


def test_unticking_an_old_article_leaves_time_to_tick_it_again(sieve, clock, old):
    interest, article = sieve.interest().id, min(stored(sieve, "old"))
    sieve.store.labels.set(interest, [article], Kind.TICK, clock())
    go_on(sieve, 200)
    sieve.store.labels.set(interest, [article], None, clock())
    sieve.refresh()
    assert stored(sieve, "old") == {article}
    go_on(sieve, 91)
    assert stored(sieve, "old") == set()


def test_a_story_stays_read_when_the_copy_that_was_read_goes(sieve, clock):
    report = replace(entry("Bridge reopens", clock()), link="https://example.org/bridge")
    deliver(sieve, [report], feed="First")
    (first,) = sieve.store.articles.all()
    sieve.store.labels.mark_read([first.id])
    deliver(sieve, [report], feed="Second")
    sieve.unsubscribe(first.feed)
    assert sieve.store.labels.read_stories([first.story]) == {first.story}


def test_old_set_sizes_go(sieve, clock):
    verdicts, interest = sieve.store.verdicts, sieve.interest().id
    sizes = [SetSizes(clock.now + SIZES_KEPT * n * 0.75, 1, 2, 3, 4) for n in range(3)]
    for each in sizes:
        verdicts.record_sizes(interest, each)
    assert verdicts.sizes(interest) == sizes[1:]


def test_stories_that_can_never_be_sent_do_not_pile_up(sieve, clock, monkeypatch):
    monkeypatch.setattr("newsieve.store.outbox.STORIES_KEPT", 3)
    deliver(sieve, [entry("Still stored", clock.now)])
    outbox = sieve.store.outbox
    stored = outbox.last_alerted("broken")
    for article in range(stored, stored + 10):
        outbox.add("broken", Queued(None, article, str(article - stored), "{}"))
    assert [each.heading for each in outbox.next_message("broken").values()] == list("0789")
