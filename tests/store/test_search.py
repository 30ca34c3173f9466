from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from news import WEEK_START, deliver, entry, titles
from newsieve.collect.retention import remove_feeds
from newsieve.store.feeds import FeedEdit
from newsieve.text.query import Term, literal, parse, within

HEADLINES = [
    "C++ gets a new standard",
    "Vitamin C is NOT a cure",
    "Shares of $ACME up 100%",
    "Café owners’ plea",
    "Wind farm approved",
    "Windows replaced at the library",
    "北京发布新的气候政策",
    "東京で桜が満開に",
    "Новый мост открыт",
    "รถไฟฟ้าสายใหม่เปิดแล้ว",
    "नई रेल सेवा शुरू",
    "서울에서 열린 축제",
    "Library turns 100 🎉",
    'He said "wait" (again)',
]

PIECES = [*'"“*^:(){}+-\0 a', "wind", "note:", "feed:", "since:", "0001-01-01", "9d"]
PIECES += [" OR ", " AND ", " NOT "]


@pytest.fixture
def stored(sieve):
    deliver(sieve, [entry(title, WEEK_START) for title in HEADLINES])
    return sieve


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("c++", [0]),
        ("NOT cure", [1]),
        ("$acme", [2]),
        ("100%", [2]),
        ("%", [2]),
        ("CAFE owners'", [3]),
        ("wind", [4]),
        ("approved wind", [4]),
        ("气候", [6]),
        ("候气", []),
        ("桜", [7]),
        ("МОСТ", [8]),
        ("รถไฟ", [9]),
        ("रेल", [10]),
        ("서울", [11]),
        ("🎉", [12]),
        ('"wait"', [13]),
        ('"wind farm"', [4]),
        ("approved “WIND  farm”", [4]),
        ("„farm wind“", []),
        ('"wind"', [4]),
        ('"wind farm" appr*', [4]),
        ('"wind farm', [4]),
        ('"c++ gets"', [0]),
        ('""', []),
        ("(again", [13]),
        ("wind*", [4, 5]),
        ('"wind fa"*', [4]),
        ("wind OR windows", [4, 5]),
        ("wind or windows", []),
        ("library -windows", [12]),
        ('library -"turns 100"', [5]),
        ("approved wind OR library", [4]),
        ("(wind farm) OR (new c++)", [0, 4]),
        ("wind* -(farm OR mill)", [5]),
        ("wind AND approved", [4]),
        ("library NOT windows", [12]),
        ("wind* AND NOT (farm OR mill)", [5]),
        ("c -c++", [1]),
        ("🎉 OR $acme", [2, 12]),
        ("title:wind", [4]),
        ("author:wind", []),
        # These are no queries, and are looked for as typed.
        ("-wind", []),
        ("wind OR", []),
        ("wind AND", []),
        ("again)", [13]),
        ("wind since:then", []),
        ("_", []),
        (" ", []),
    ],
)
def test_what_is_typed_is_looked_for(stored, query, found):
    assert titles(stored, stored.store.search.find(query)) == [HEADLINES[n] for n in found]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_can_be_searched_for(stored, query):
    found = stored.store.search.find(query)
    hits = stored.store.search.by_event(query, found)
    assert {article for hit in hits for article in hit.articles} == set(found)
    assert parse(literal(query)) == Term(" ".join(query.split()))


def test_an_interests_sentence_is_never_found(stored):
    stored.create_interest("Energy", "Wind farm news")
    assert titles(stored, stored.store.search.find("wind farm")) == ["Wind farm approved"]


def test_an_edit_moves_the_index_along(sieve):
    deliver(sieve, [entry("Bridge", WEEK_START, "It opens on Monday.")])
    deliver(sieve, [entry("Bridge", WEEK_START, "It opens on Tuesday.")])
    assert (len(sieve.store.search.find("monday")), len(sieve.store.search.find("tuesday"))) == (
        0,
        1,
    )


def test_a_rule_needs_whole_words_and_a_phrase_their_order(stored):
    after = WEEK_START.replace(year=2020)
    assert titles(stored, stored.store.search.holding("wind", after)) == ["Wind farm approved"]
    assert stored.store.search.holding('"farm wind"', after) == []


def found_in(sieve, file, query):
    sieve.add_feeds([str(Path(__file__).parent / "feeds" / file)])
    held = sieve.store.search.holding(query, WEEK_START)
    assert held == sieve.store.search.find(query)
    return [article.link.rpartition("/")[2] for article in sieve.articles(held).values()]


def test_case_and_accents_do_not_matter_in_any_script(sieve):
    expected = {
        "ΠΑΤΡΑ": "gr",
        "Lodz": "pl",
        "Tromso": "no",
        "Strasse": "de",
        "STRAẞE": "de",
        "елка": "ru",
        "اخبار": "ar",
        "محمد": "ar",
        "izmir": "tr",
        "isik": "tr",
        "l'ete": "fr",
    }
    for query, page in expected.items():
        assert found_in(sieve, "search_accents.xml", query) == [page], query


@pytest.mark.parametrize(
    ("query", "pages"),
    [
        ("Quillfeather", ["p1"]),
        ('author:"bo sample" salt', ["p1"]),
        ("Sponsored", ["p2"]),
        ('"Partner Studio"', ["p2"]),
        ("category:sponsored", ["p2"]),
        ("category:kettles", []),
        ("feed:papers -category:sponsored", ["p1"]),
    ],
)
def test_authors_and_categories_are_searched_and_muted(sieve, query, pages):
    assert found_in(sieve, "authors.xml", query) == pages


def test_feeds_folders_and_days_narrow_a_search(sieve):
    noon = datetime(2025, 3, 4, 12).astimezone()
    deliver(sieve, [entry("Ferry sold", noon), entry("Ferry late", noon + timedelta(3))], "Le Quai")
    deliver(sieve, [entry("Ferry strike", noon + timedelta(1))], "Harbour Times")
    harbour, _ = sieve.feeds()
    sieve.store.feeds.edit([harbour.id], FeedEdit("Local/Sea"))

    def found(query, feeds=None):
        return [title.split()[1] for title in titles(sieve, sieve.store.search.find(query, feeds))]

    assert found("ferry feed:quai") == found("ferry -folder:local") == ["late", "sold"]
    assert found("ferry", [harbour.id]) == found('feed:"harbour times"') == ["strike"]
    assert found("ferry since:2025-03-05") == found("ferry since:2d") == ["late", "strike"]
    assert found("ferry until:2025-03-05") == ["strike", "sold"]
    assert found("feed:qua") == []


def test_results_are_events_by_relevance_or_date(sieve):
    text = "The harbour board voted on Monday to dredge the inner basin before the winter."
    deliver(sieve, [entry("Board votes", WEEK_START + timedelta(1), text)], "A")
    deliver(sieve, [entry("Board votes", WEEK_START + timedelta(1), text)], "B")
    deliver(
        sieve,
        [
            entry("Basin floods", WEEK_START),
            entry("Fair", WEEK_START + timedelta(2), "By the basin."),
        ],
    )
    search = sieve.store.search

    def events(**order):
        hits = search.by_event("basin", search.find("basin"), **order)
        return [titles(sieve, hit.articles) for hit in hits]

    assert events() == [["Basin floods"], ["Board votes"] * 2, ["Fair"]]
    assert events(by_date=True) == [["Fair"], ["Board votes"] * 2, ["Basin floods"]]


def test_nothing_stays_in_the_index_of_an_edited_and_deleted_article(sieve):
    first = replace(entry("Łódź", WEEK_START, "Old."), author="Ann", categories=("Rail",))
    deliver(sieve, [first])
    deliver(sieve, [replace(first, text="New.", author="Bo", categories=("Sea",))])
    assert [bool(sieve.store.search.find(x)) for x in ("ann OR rail", "bo sea")] == [False, True]
    remove_feeds(sieve.store, [sieve.feeds()[0].id])
    words = "lodz OR old OR new OR ann OR bo OR rail OR sea"
    assert not sieve.store.database.rows("SELECT rowid FROM search WHERE search MATCH ?", words)


@pytest.mark.parametrize("query", ["wind OR c++", '"wind farm', "(again", "cure -wind", "-wind"])
def test_a_further_term_leaves_the_meaning_of_any_query(stored, query):
    search = stored.store.search
    assert search.find(within(query, "feed:wire")) == search.find(query)
    assert search.find(within(query, "feed:other")) == []
