"""The receiving end of ``outbox.js``, which sends each event until it is acknowledged."""

from collections.abc import Callable
from typing import Any

from newsieve.base.errors import NewsieveError, StoreError
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.state import Receipts


def receive(key: str, receipts: Receipts, apply: Callable[[dict[str, Any]], None]) -> None:
    """Apply those of a component's events that have not been acknowledged yet, in order."""
    outbox = state.widget(key, {}).get("outbox")
    # A browser that reconnects hands a new session its last outbox, acknowledged or not.
    if not outbox or outbox["session"] != receipts.session:
        return
    for event in outbox["events"]:
        if event["number"] <= receipts.acknowledged.get(outbox["sender"], 0):
            continue
        try:
            apply(event)
        except StoreError as error:
            # Left unacknowledged, the click is sent again until the store takes it.
            safe_text.notice_later(f"{error} Your last click is not saved yet.", "error")
            return
        except NewsieveError as error:
            safe_text.notice_later(str(error), "error")
        receipts.acknowledged[outbox["sender"]] = event["number"]
