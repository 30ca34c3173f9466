import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.text.keywords import Keywords

FERRIES = [
    "Harbour news: the ferry to Skye is cancelled",
    "Harbour news: why the ferries to Skye are late",
    "Harbour news: a new ferry for Skye",
]
BEES = [
    "Harbour news: bees swarm on the quay",
    "Harbour news: the bees make honey",
    "Harbour news: honey from one bee",
]


def test_a_group_is_named_by_what_sets_it_apart():
    ferries, bees = Keywords().of([FERRIES, BEES], count=2)
    assert set(ferries) == {"ferry", "Skye"}
    assert set(bees) == {"bees", "honey"}


def test_the_background_makes_common_words_uninteresting():
    assert "Harbour" in Keywords().of([FERRIES], count=2)[0]
    assert set(Keywords().of([FERRIES], count=2, background=BEES * 5)[0]) == {"ferry", "Skye"}


@pytest.mark.parametrize(
    "forms", ["ferry ferries", "tax taxes", "case cases", "bus buses", "woman women", "ad ads"]
)
def test_singular_and_plural_are_one_word(forms):
    assert Keywords().of([forms.split()]) == [(forms.split()[0],)]


def test_small_words_numbers_and_addresses_are_no_labels():
    text = "It's what they said they didn't do in 2024, says https://example.org/page of the otter"
    assert Keywords().of([[text]]) == [("otter",)]


@pytest.mark.parametrize(
    "text",
    [
        "EXCLUSIVE: the otter, pictured on Sunday at 30pm BST (AFP)",
        "otter [pdf] [video] otter.org",
        "otter nie jest tak na się",
    ],
)
def test_feed_furniture_and_the_grammar_of_other_languages_are_no_labels(text):
    assert Keywords().of([[text]]) == [("otter",)]


@pytest.mark.parametrize("name", ["NASA", "iPhone", "U.S.", "Covid-19", "AT&T", "O'Brien", "Łódź"])
def test_names_stay_whole_and_keep_their_capitals(name):
    assert Keywords().of([[f"All about {name}", f"More on {name} here"]]) == [(name,)]


def test_a_possessive_is_dropped():
    assert Keywords().of([["Norway’s fjords"]]) == [("Norway", "fjords")]


def test_a_name_of_several_words_is_one_label():
    texts = ["Rents Soar in New York\nFlats in New York cost more.", "The New York rents fall"]
    assert set(Keywords().of([texts], count=2)[0]) == {"New York", "rents"}


def test_title_case_makes_no_names():
    background = ["An old glacier melts"]
    assert Keywords().of([["Glacier Melts"]], background=background) == [("glacier", "melts")]


def test_one_text_is_named_from_its_headline():
    text = (
        "Otters return to Kent\nVolunteers counted tracks along muddy banks near several villages"
    )
    assert Keywords().of([[text]]) == [("Otters", "return", "Kent")]


def test_chinese_words_are_found_without_spaces():
    groups = [
        ["巴基斯坦发生地震", "地震袭击巴基斯坦北部", "救援队抵达巴基斯坦地震灾区"],
        ["基金收益上涨", "新基金发行", "投资者赎回基金"],
    ]
    quake, funds = Keywords().of(groups, count=2)
    assert set(quake) == {"巴基斯坦", "地震"}
    assert funds[0] == "基金"


def test_japanese_particles_are_left_out():
    assert Keywords().of([["東京都でロボットの展示会"]]) == [("東京都", "ロボット", "展示会")]


def test_vowel_signs_do_not_cut_words():
    assert Keywords().of([["चुनाव की तैयारी", "चुनाव आयोग"]], count=1) == [("चुनाव",)]


def test_groups_without_words_have_no_labels():
    assert Keywords().of([]) == []
    assert Keywords().of([[], [""], ["the 12 !"]]) == [(), (), ()]


WORDS = st.sampled_from(["Hong", "Kong", "cat", "cats", "the", "北京", "市", " ", "\n", "-", "'s"])
TEXTS = st.text(max_size=30) | st.lists(WORDS).map("".join) | st.lists(WORDS).map(" ".join)


@given(st.lists(st.lists(TEXTS, max_size=3), max_size=3), st.integers(0, 4))
def test_labels_are_distinct_and_come_from_their_group(groups, count):
    for texts, labels in zip(groups, Keywords().of(groups, count), strict=True):
        assert len(set(labels)) == len(labels) <= count
        assert all(label.casefold() in "\n".join(texts).casefold() for label in labels)
