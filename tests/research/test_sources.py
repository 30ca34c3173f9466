from dataclasses import replace

from news import WEEK_END, deliver, entry, tick_topic
from newsieve.research.sources import in_another_language
from newsieve.store.labels import Kind

POLISH = [
    "Nowy tramwaj pojedzie do portu, a budowa potrwa co najmniej rok",
    "Rada miasta nie zgodziła się na podwyżkę cen biletów w przyszłym roku",
    "To już pewne: most na rzece zostanie zamknięty od poniedziałku",
]


def link_feed(sieve, name, hosts):
    entries = [
        replace(entry(f"{name} {n}", WEEK_END), link=f"https://{host}/{name}/{n}")
        for n, host in enumerate(hosts)
    ]
    deliver(sieve, entries, name)
    return sieve.store.search.find(f"feed:{name}")


def test_sites_that_are_often_chosen_and_not_followed_are_suggested(sieve):
    link_feed(sieve, "paper", ["www.paper.example"] * 4)
    hosts = [*["www.blog.example", "blog.example", "paper.example"] * 3, *["rare.example"] * 2]
    sieve.label(
        sieve.interest().id, link_feed(sieve, "links", [*hosts, "other.example"]), Kind.TICK
    )
    (suggestion,) = sieve.suggested_sites()
    assert (suggestion.site, suggestion.stories) == ("blog.example", 6)
    assert suggestion.address.endswith("blog.example/")
    sieve.prefer(declined_sites=(suggestion.site,))
    opened = link_feed(sieve, "more", ["rare.example", "a.example", "b.example"])
    sieve.note_views(sieve.interest().id, opened)
    assert sieve.suggested_sites() == []
    sieve.note_views(sieve.interest().id, opened, opened=True)
    assert [each.site for each in sieve.suggested_sites()] == ["rare.example"]


def test_a_feed_is_in_another_language_until_the_reader_ticks_in_it(week):
    deliver(week, [entry(f"{x} ({n})", WEEK_END) for n in range(6) for x in POLISH], "Gazeta")
    feeds = {feed.id: feed.title for feed in week.feeds()}
    assert in_another_language(week.store, feeds) == set()
    tick_topic(week, week.interest(), "football")
    assert [feeds[each] for each in in_another_language(week.store, feeds)] == ["Gazeta"]
    week.label(week.interest().id, week.store.search.find("feed:gazeta"), Kind.TICK)
    assert in_another_language(week.store, feeds) == set()
