import numpy as np
import pytest

from newsieve.learning.ranking.skip_decay import LEAST_LEFT, LEAST_TOGETHER, Session, weights_left


def left_after(first, *days):
    """Each letter is an article of that topic, and each day is its picks and then its ticks."""
    ticks = first + "".join(ticked for _, ticked in days)
    topics = np.array([*ticks, *"".join(picks for picks, _ in days)])
    sessions, tick, pick = [], len(first), len(ticks)
    for picks, ticked in days:
        rows = tick + np.arange(len(ticked)), np.arange(tick), pick + np.arange(len(picks))
        sessions.append(Session(*rows))
        tick, pick = tick + len(ticked), pick + len(picks)
    return weights_left(0.2 * (topics[: len(ticks), None] == topics), sessions)


def test_ticking_what_is_offered_costs_nothing():
    assert left_after("aabb", ("abab", "ab"), ("aaaa", "a")) == pytest.approx(1)


def test_a_topic_that_is_offered_and_passed_over_gives_way():
    left = left_after("a" * 20, ("aaaa", "bbb"), ("aabb", "bbb"), ("abbb", "bbb"))
    assert left[:20] == pytest.approx(LEAST_LEFT)
    assert left[20:] == pytest.approx(1)


def test_a_topic_with_no_picks_loses_nothing():
    assert left_after("aaqq", *[("aaaa", "aaa")] * 30)[2:4] == pytest.approx(1)


def test_one_sitting_on_a_new_topic_leaves_the_old_one_in_view():
    assert left_after("a" * 20, ("aaaa", "b" * 10))[:20].sum() == pytest.approx(LEAST_TOGETHER)


def test_ticking_a_topic_again_restores_its_old_ticks():
    days = [("aaaa", "bbb"), ("aabb", "bbb"), ("bbbb", "aaa")]
    assert left_after("a" * 20, *days)[:20] == pytest.approx(1)
