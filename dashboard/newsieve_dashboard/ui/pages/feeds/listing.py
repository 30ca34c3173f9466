"""The subscriptions, with their health and yield. The browser filters, sorts and selects them."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import streamlit as st

from newsieve.base.addresses import redact
from newsieve.collect.retention import REMOVAL_DELAY
from newsieve.store.feeds import RECENT, Feed, Yield
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.components import outbox
from newsieve_dashboard.ui.components.assets import component
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import actions, adding

_KEY = "feed_list"


def show(context: PageContext, feeds: Sequence[Feed]) -> None:
    sieve, memory, yields = context.sieve, state.session().feed_list, context.sieve.yields()
    # After the last feed has been removed, the list stays for its Undo.
    if feeds or memory.changed:
        data = {
            "rows": [_row(context, feed, yields.get(feed.id, Yield())) for feed in feeds],
            "fetched": not context.active.in_demo,
            "changed": memory.changed and asdict(memory.changed),
            "delay": wording.duration(REMOVAL_DELAY),
            "session": memory.session,
            "acknowledged": memory.acknowledged,
        }
        apply = partial(actions.apply, sieve, memory)
        component(_KEY, "outbox", "feed_dialog")(
            key=_KEY,
            data=data,
            on_outbox_change=partial(outbox.receive, _KEY, memory, apply),
        )
    if feeds:
        st.caption(
            f"A day is the average of the last {RECENT.days} days. Picks are the stored articles "
            "that the filter chose, and ticks those that you did, for any interest."
        )
    else:
        st.write("You have no feeds yet.")
        st.button("Add some", type="primary", on_click=adding.open_tab)


def _row(context: PageContext, feed: Feed, got: Yield) -> dict[str, object]:
    fetched = not context.active.in_demo
    return asdict(got) | {
        "id": feed.id,
        "title": feed.title,
        "folder": feed.folder or "",
        "full_text": feed.fetch_full_text,
        "address": redact(feed.url) if fetched else "",
        "status": feed.status if fetched else "ok",
        "health": wording.health(feed, context.sieve.clock()) if fetched else "",
    }
