import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from news import WEEK_START, deliver, entry, titles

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
        ("wind", [4, 5]),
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
        ('"wind farm" appr', [4]),
        ('"wind farm', [4]),
        ('"c++ gets"', [0]),
        ('""', []),
        ("(again", [13]),
        ("wind*", []),
        ("_", []),
        (" ", []),
    ],
)
def test_what_is_typed_is_looked_for(stored, query, found):
    assert titles(stored, stored.store.search.find(query)) == [HEADLINES[n] for n in found]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(max_size=12) | st.text('"*^:(){}+-\\\0 aNOTR', max_size=12))
def test_no_characters_are_syntax(stored, query):
    assert set(titles(stored, stored.store.search.find(query))) <= set(HEADLINES)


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


def test_a_rule_needs_whole_words_in_order(stored):
    after = WEEK_START.replace(year=2020)
    assert titles(stored, stored.store.search.holding("wind", after)) == ["Wind farm approved"]
    assert stored.store.search.holding("farm wind", after) == []
