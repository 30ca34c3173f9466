import numpy as np
import pytest

from newsieve.learning.pu.rows import Rows
from newsieve.learning.ranking.drift import LEAST_LEFT, weight_factors


def left_after(*days):
    """Each letter is a story of that topic: a capital was taken, and the others passed by."""
    stories = "".join(days)
    ages = np.repeat(np.arange(len(days))[::-1], [len(day) for day in days])
    topics = Rows.of(np.array([[x.lower() == topic for topic in "abq"] for x in stories], float))
    taken = np.array([story.isupper() for story in stories])
    return weight_factors(topics, taken, ~taken, ages)


def test_taking_a_usual_share_of_what_is_shown_costs_nothing():
    assert left_after("AABB", *["AaaBbb"] * 20) == pytest.approx(1)


def test_a_topic_that_is_shown_and_passed_by_gives_way():
    left = left_after("A" * 20, "aaaaaaaaBBB", "aabbBBB")
    assert left[:20] == pytest.approx(LEAST_LEFT)
    assert left[20:] == pytest.approx(1)


def test_a_topic_with_no_news_loses_nothing():
    assert left_after("AAQQ", *["AAaaaa"] * 30)[2:4] == pytest.approx(1)


def test_taking_a_topic_up_again_restores_its_old_ticks():
    assert left_after("A" * 20, "aaaaBBB", "bbAAA")[:20] == pytest.approx(1)


def test_a_reader_who_only_reads_headlines_keeps_the_ticks_in_proportion():
    left = left_after("AABB", *["ab" * 10] * 30)
    assert left[:4] == pytest.approx(left[0])
