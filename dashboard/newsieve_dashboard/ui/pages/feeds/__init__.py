"""The Feeds page: what am I subscribed to, what is broken, and what is worth keeping?"""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from newsieve.store.feeds import Feed
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import adding, history, listing, preferences, sending

WIDTH = 1000
TABS = {
    "Your feeds": listing.show,
    adding.TAB: adding.show,
    "Import stars": history.show,
    "Alerts": sending.show,
    "Settings": preferences.show,
}


def show(context: PageContext) -> None:
    feeds = context.sieve.feeds()
    with st.container(horizontal_alignment="center"), st.container(width=WIDTH, gap="xsmall"):
        _heading(context, feeds)
        key = adding.TABS_KEY
        state.set_widget(key, state.widget(key, "Your feeds" if feeds else adding.TAB))
        for name, tab in zip(TABS, st.tabs(list(TABS), key=key, on_change="rerun"), strict=True):
            # A hidden tab is not drawn, unless that would lose addresses that are being typed.
            if tab.open or name == adding.TAB:
                with tab:
                    TABS[name](context)


def _heading(context: PageContext, feeds: Sequence[Feed]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.title("Feeds", anchor=False, width="stretch")
        if feeds and not context.active.in_demo:
            _export(context, feeds)
            st.button("Refresh now", icon=":material/refresh:", on_click=_refresh, args=(context,))
    st.caption(_summary(context, feeds))


def _export(context: PageContext, feeds: Sequence[Feed]) -> None:
    with st.popover("Export", icon=":material/download:"), st.container(width=380):
        st.write("OPML takes your feeds to another reader: their names, folders and addresses.")
        notice = wording.passwords_left_out(feeds)
        passwords = bool(notice) and st.checkbox("Include passwords and keys")
        if notice and not passwords:
            safe_text.caption(notice)
        st.download_button(
            "Download OPML",
            partial(context.sieve.exports.opml, passwords=passwords),
            "newsieve-feeds.opml",
            "text/x-opml",
            type="primary",
            on_click="ignore",
        )
        st.write(
            "It leaves out articles, ticks, interests, settings and which feeds are paused. "
            "To keep everything, run `newsieve backup FILE`."
        )


def _refresh(context: PageContext) -> None:
    if feeds := context.sieve.due_feeds(force=True):
        context.sieve.jobs.refresh_now()
        st.toast(f"Checking {wording.count(len(feeds), 'feed')}.")
    else:
        st.toast("Nothing to check: every feed is paused, gone, or has asked for a wait.")


def _summary(context: PageContext, feeds: Sequence[Feed]) -> str:
    if not feeds:
        return "Add the sites that you follow. Newsieve collects their articles as they appear."
    if context.active.in_demo:
        return f"{wording.count(len(feeds), 'fictional sample feed')}, which are never fetched."
    broken = sum(feed.is_broken for feed in feeds)
    summary = wording.count(len(feeds), "feed") + (f", {broken:,} broken." if broken else ".")
    if checks := [feed.health.checked for feed in feeds if feed.health.checked]:
        summary += f" Last checked {wording.age(max(checks), context.sieve.clock())}."
    return summary
