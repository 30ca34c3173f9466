"""The subscriptions, with their health and yield. The browser filters, sorts and selects them."""

from collections.abc import Sequence
from dataclasses import asdict

import streamlit as st

from newsieve.base.addresses import redact
from newsieve.collect.retention import REMOVAL_DELAY
from newsieve.store.feeds import RECENT, Feed, Yield
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import adding


def show(context: PageContext, feeds: Sequence[Feed]) -> None:
    memory, yields = state.session().feeds, context.sieve.yields()
    # After the last feed has been removed, the list stays for its Undo.
    if feeds or memory.changed:
        data = {
            "rows": [_row(context, feed, yields.get(feed.id, Yield())) for feed in feeds],
            "fetched": not context.active.in_demo,
            "changed": memory.changed and asdict(memory.changed),
            "delay": wording.duration(REMOVAL_DELAY),
        }
        assets.draw("feed_list", data)
    if feeds:
        st.caption(
            f"A day is the average of the last {RECENT.days} days. Picks are the stored articles "
            "that the filter chose, and ticks those that you did, for any interest."
        )
    else:
        st.write("You have no feeds yet.")
        st.button("Add some", type="primary", on_click=adding.open_tab)


def _row(context: PageContext, feed: Feed, got: Yield) -> dict[str, object]:
    fetched, now = not context.active.in_demo, context.sieve.clock()
    status = "missed" if feed.status == "ok" and feed.recent_loss(now) else feed.status
    return asdict(got) | {
        "id": feed.id,
        "title": feed.title,
        "folder": feed.folder or "",
        "full_text": feed.fetch_full_text,
        "address": redact(feed.url) if fetched else "",
        "status": status if fetched else "ok",
        "health": wording.health(feed, now) if fetched else "",
    }
