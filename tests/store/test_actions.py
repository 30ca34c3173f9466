from contextlib import closing

import pytest

from newsieve.errors import NewsieveError
from newsieve.store.actions import ACTIONS_KEPT
from newsieve.store.labels import Kind
from sieves import Sieve


def labels(sieve):
    return sieve.feedback(sieve.interest()).labels


def test_undo_brings_back_a_label_with_its_own_time_even_after_a_restart(week, clock):
    interest = week.interest().id
    week.label(interest, [1, 2], Kind.TICK)
    before = labels(week)
    clock.advance(days=3)
    action = week.label(interest, [2, 3], Kind.REJECTION)
    with closing(Sieve()) as restarted:
        restarted.undo(action.key)
    assert labels(week) == before


def test_undoing_a_bulk_read_leaves_what_was_read_before(week):
    week.mark([1], read=True)
    before = week.store.labels.read_stories(range(500))
    week.undo(week.mark(range(1, 100), read=True).key)
    assert week.store.labels.read_stories(range(500)) == before


def test_an_action_or_an_undo_that_arrives_twice_counts_once(week):
    interest = week.interest().id
    week.label(interest, [1], Kind.TICK, key="first")
    week.undo("first")
    week.label(interest, [1], Kind.TICK, key="first")
    assert not labels(week)
    week.label(interest, [1], Kind.REJECTION)
    week.undo("first")
    assert [label.kind for label in labels(week)] == [Kind.REJECTION]


def test_undo_neither_offers_nor_claims_what_was_done_to_a_deleted_interest(week):
    kept, other = week.mark([2], read=True), week.create_interest("Other").id
    week.label(other, [1], Kind.TICK)
    week.ignore_word(other, "ferry")
    week.change_rules([other])
    action = week.label(other, [1], None)
    week.delete_interest(other)
    assert week.undoable(1) == [kept]
    with pytest.raises(NewsieveError, match="too late"):
        week.undo(action.key)
    assert not week.store.database.rows("SELECT * FROM labels")


def test_the_log_is_bounded_and_says_when_an_action_has_left_it(week):
    first = week.label(week.interest().id, [1], Kind.TICK)
    with week.store.database.transaction():
        for _ in range(ACTIONS_KEPT + 5):
            week.mark([1], read=True)
    assert week.store.database.value("SELECT count(*) FROM actions") == ACTIONS_KEPT
    with pytest.raises(NewsieveError, match="last 200 actions"):
        week.undo(first.key)
