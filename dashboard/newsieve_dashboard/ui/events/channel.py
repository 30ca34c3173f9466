"""The one way by which a component's clicks reach Python: the receiving end of ``outbox.js``."""

import logging
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, validate_call

from newsieve.errors import NewsieveError, StoreError
from newsieve.sieve import Sieve
from newsieve_dashboard.ui import safe_text, state

KEY = "channel"

# The id of a row, within what SQLite can hold.
Id = Annotated[int, Field(strict=True, gt=0, lt=2**63)]
# The browser's name for an action. The store carries out each key once, and undoes it by that key.
ActionKey = Annotated[str, Field(min_length=1, max_length=64)]

_handlers: dict[str, Callable[..., None]] = {}
_log = logging.getLogger(__name__)


class Event(BaseModel, frozen=True):
    number: int
    store: str
    kind: str
    fields: dict[str, Any]


class Sending(BaseModel, frozen=True):
    """The events that a tab, the ``sender``, has not had a receipt for."""

    session: str
    sender: str
    events: list[Event]


def event(handler: Callable[..., None]) -> Callable[..., None]:
    """Make a function a kind of event, which a component sends with ``post(name, fields)``.

    It is called with the sieve and the fields, once these are found to fit its annotations.
    """
    config = ConfigDict(arbitrary_types_allowed=True, defer_build=True)
    _handlers[handler.__name__] = validate_call(config=config)(handler)
    return handler


def receive(sieve: Sieve) -> None:
    """Carry out, in order, the events that this session has not taken yet."""
    if not (sent := state.widget(KEY, {}).get("outbox")):
        return
    sending, receipt = Sending.model_validate(sent), state.session().receipt
    # A browser that reconnects hands a new session its last sending, which may have been taken.
    if sending.session != receipt.session:
        return
    for each in sending.events:
        last = receipt.taken.get(sending.sender, 0)
        if each.number <= last:
            continue
        # Taken first, or an event that meets a bug would stop every later run too.
        receipt.taken[sending.sender] = each.number
        try:
            carry_out(sieve, each)
        except StoreError as error:
            # Without a receipt, the event is sent again until the store takes it.
            receipt.taken[sending.sender] = last
            safe_text.notice_later(f"{error} Your last click is not saved yet.", "error")
            return
        except NewsieveError as error:
            safe_text.notice_later(str(error), "error")


def carry_out(sieve: Sieve, event: Event) -> None:
    # In another store, such as the demo's, the same ids mean other things.
    if event.store != sieve.uid.hex:
        return
    misunderstood = NewsieveError("A click was not understood, and did nothing. Reload the page.")
    if event.kind not in _handlers:
        raise misunderstood
    try:
        _handlers[event.kind](sieve, **event.fields)
    except ValidationError as error:
        _log.warning("Refused an event: %s", error)
        raise misunderstood from error
