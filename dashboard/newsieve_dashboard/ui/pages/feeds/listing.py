"""The subscriptions, with their health and yield. The browser filters, sorts and selects them."""

from dataclasses import asdict

import streamlit as st

from newsieve.base.addresses import redact
from newsieve.collect.retention import REMOVAL_DELAY
from newsieve.store.feeds import RECENT, Feed, Yield
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.events.feeds import earlier_removal, remove_feeds
from newsieve_dashboard.ui.pages.feeds import adding

TWINS_SHOWN = 3


def show(context: PageContext) -> None:
    sieve, memory, feeds = context.sieve, state.session().feeds, context.sieve.feeds()
    # A refresh redraws the page several times, and making the report at each would slow it down.
    news = any(job.activity for job in sieve.jobs) or sieve.revision()
    occasion = news, sieve.jobs.refreshes, sieve.undoable(1), len(feeds)
    report = state.remember("report", occasion, sieve.feed_report)
    yields, foreign = report.yields, report.foreign
    # Always there, so that the list below keeps its place.
    with st.container():
        for pair in report.twins[:TWINS_SHOWN]:
            _offer_to_keep_one(context, pair)
    changed = memory.changed or earlier_removal(context.sieve)
    # After the last feed has been removed, the list stays for its Undo.
    if feeds or changed:
        data = {
            "rows": [
                _row(context, feed, yields.get(feed.id, Yield())) | {"foreign": feed.id in foreign}
                for feed in feeds
            ],
            "fetched": not context.active.in_demo,
            "changed": changed and asdict(changed),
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


def _offer_to_keep_one(context: PageContext, twins: tuple[Feed, Feed]) -> None:
    with st.container(border=True, gap="xsmall"):
        st.write("These two feeds carry the same items. Keep one, and the other is removed.")
        for kept, other in (twins, twins[::-1]):
            key, removal = f"keep-{kept.id}-{other.id}", (context.sieve, [other.id])
            row = safe_text.entry(kept.title, redact(kept.url))
            row.button("Keep this one", key, on_click=remove_feeds, args=removal)


def _row(context: PageContext, feed: Feed, got: Yield) -> dict[str, object]:
    fetched, now = not context.active.in_demo, context.sieve.clock()
    status = "missed" if feed.status == "ok" and feed.recent_loss(now) else feed.status
    return asdict(got) | {
        "id": feed.id,
        "title": feed.title,
        "folder": feed.folder or "",
        "fetch_full_text": feed.fetch_full_text,
        "user_agent": feed.user_agent or "",
        "address": redact(feed.url) if fetched else "",
        "status": status if fetched else "ok",
        "health": wording.health(feed, now) if fetched else "",
    }
