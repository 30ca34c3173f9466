"""What Python makes of the events that a tab sends."""

from contextlib import closing

import pytest

from news import deliver, entry
from newsieve.errors import NewsieveError
from newsieve_dashboard.ui.events.channel import Event, carry_out
from read_page import labels
from sieves import Sieve

TICK = {"interest": 1, "article": 1, "value": "tick", "key": "a"}


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        deliver(sieve, [entry("Wind farm doubles its turbines", sieve.clock())])
        yield sieve


def send(sieve, kind, fields, store=None):
    carry_out(sieve, Event(number=1, store=store or sieve.uid.hex, kind=kind, fields=fields))


def test_an_action_counts_once_and_only_in_the_store_that_was_on_screen(sieve):
    send(sieve, "label", TICK, store="another")
    assert not labels(sieve)
    send(sieve, "label", TICK)
    assert len(labels(sieve)) == 1
    send(sieve, "undo", {"key": "a"})
    send(sieve, "label", TICK)
    assert not labels(sieve)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("like", TICK),
        ("label", {"article": 1}),
        ("label", TICK | {"value": "love"}),
        ("label", TICK | {"article": "1"}),
        ("label", TICK | {"article": 2**63}),
        ("label", TICK | {"artcle": 1}),
    ],
)
def test_an_event_that_does_not_fit_is_refused_and_changes_nothing(sieve, kind, fields):
    before = sieve.undoable(1)
    with pytest.raises(NewsieveError, match="not understood"):
        send(sieve, kind, fields)
    assert sieve.undoable(1) == before
