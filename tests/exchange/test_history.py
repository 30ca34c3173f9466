import json
from datetime import timedelta

import pytest

from news import deliver, deliver_samples, samples, topics
from newsieve.collect.feeds.model import Entry
from newsieve.errors import NewsieveError
from newsieve.exchange import history
from newsieve.store.labels import Kind


def feedbin(*entries):
    items = (
        {"title": e.title, "url": e.link, "content": e.text, "published": str(e.published or "")}
        for e in entries
    )
    return json.dumps(list(items)).encode()


def star(title, link=None, published=None, text=""):
    return Entry(title, text, link, None, published)


def test_old_stars_teach_and_are_never_news(sieve):
    topic = samples()[0][1]
    old = [entry for _, its_topic, entry in samples() if its_topic == topic][:12]
    stars = [
        star(e.title, f"{e.link}/old", e.published - timedelta(days=300 * n), e.text)
        for n, e in enumerate(old)
    ]
    deliver_samples(sieve)
    news = set(sieve.rank(sieve.interest()).candidates.ids)
    imported = sieve.import_starred(feedbin(*stars, star("Undated", "https://a.example/")), "Old")
    assert (imported.created, imported.ticked) == (True, 13)
    ranking = sieve.rank(imported.interest)
    assert list(ranking.feedback.ticks.values()) == [1] * 13
    best = ranking.candidates.ids[ranking.best_first(ranking.eligible)[:10]]
    assert topics(sieve, best).count(topic) >= 8
    for interest in sieve.interests():
        ranking = sieve.rank(interest)
        assert set(ranking.candidates.ids[ranking.offered]) <= news


def test_importing_again_adds_nothing_and_keeps_the_readers_labels(sieve):
    episodes = [star(f"Episode {n}", "https://pod.example/") for n in (1, 2)]
    file = feedbin(*episodes, *episodes, star("No link", text="Words."))
    first = sieve.import_starred(file)
    assert (first.created, first.ticked) == (False, 3)
    sieve.label(1, [1], Kind.REJECTION)
    before = sieve.feedback(first.interest).labels, list(sieve.store.articles.all())
    again = sieve.import_starred(file, "my NEWS")
    assert (again.ticked, again.present, again.action) == (0, 3, None)
    assert (sieve.feedback(first.interest).labels, list(sieve.store.articles.all())) == before
    assert sieve.import_starred(file, "Other").ticked == len(list(sieve.store.articles.all())) == 3


def test_a_stored_article_is_ticked_where_it_is_and_an_import_can_be_undone(sieve):
    deliver(sieve, [star("Bridge reopens", "https://echo.example/bridge")])
    bookmark = star("Bridge reopens | Valley Echo", "https://echo.example/bridge?utm_source=x")
    imported = sieve.import_starred(feedbin(bookmark))
    assert list(sieve.feedback(imported.interest).ticks) == [1]
    sieve.undo(imported.action.key)
    assert not sieve.feedback(imported.interest).labels


def test_only_the_newest_stars_teach(sieve, monkeypatch):
    monkeypatch.setattr(history, "MOST_TICKED", 2)
    day = timedelta(days=1)
    stars = (star(f"Day {n}", f"https://a.example/{n}", sieve.clock() - n * day) for n in (2, 3, 1))
    imported = sieve.import_starred(feedbin(*stars))
    ticks = sieve.articles(sieve.feedback(imported.interest).ticks).values()
    assert ([each.title for each in ticks], imported.retired) == (["Day 1", "Day 2"], 1)


def test_a_refusal_changes_nothing(sieve):
    for file, name in ((b"{", "New"), (feedbin(star("A", "https://a.example/")), " ")):
        with pytest.raises(NewsieveError):
            sieve.import_starred(file, name)
    assert (len(sieve.interests()), sieve.has_articles()) == (1, False)


@pytest.mark.parametrize("feeds_first", [False, True])
def test_a_bookmark_and_its_feeds_copies_are_one_story_whatever_their_dates(sieve, feeds_first):
    def collect():
        published = sieve.clock() - timedelta(days=3)
        deliver(sieve, [star("Bridge reopens", "https://post.example/bridge/", published)], "Post")
        deliver(sieve, [star("A bridge", "https://post.example/bridge", published)], "Links")

    bookmarks = feedbin(star("The Post | Harbour", "http://www.post.example/bridge", sieve.clock()))
    if feeds_first:
        collect()
    assert sieve.import_starred(bookmarks).ticked == 1
    collect()
    assert len({article.story for article in sieve.store.articles.all()}) == 1
    assert sieve.import_starred(bookmarks).ticked == 0


def test_a_bookmark_of_a_show_does_not_swallow_its_later_episodes(sieve):
    show = "https://radio.example/show"
    sieve.import_starred(feedbin(star("The show", show)))
    for title in ("Owls at dusk", "Tides explained", "A year of bees"):
        sieve.clock.advance(days=7)
        deliver(sieve, [star(title, show, sieve.clock())])
    assert len({a.story for a in sieve.store.articles.all() if not a.backlog}) == 3
