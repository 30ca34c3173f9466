"""Keeping a search as a watch, and the list of what is watched and followed."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from newsieve.store.feeds import Feed
from newsieve.text.query import literal, within
from newsieve_dashboard.ui import navigation, safe_text
from newsieve_dashboard.ui.context import PageContext


def show_button(context: PageContext, feeds: Sequence[Feed]) -> None:
    """Draw the button that watches the search on screen, within its feed or folder."""
    place, sieve = context.address, context.sieve
    query = " ".join(place.search.split())
    if feed := next((each for each in feeds if each.id == place.feed), None):
        query = within(query, f"feed:{literal(feed.title)}")
    elif place.folder:
        query = within(query, f"folder:{literal(place.folder)}")
    watched = any(each.query == query for each in sieve.watching().searches)

    def toggle() -> None:
        with safe_text.errors_shown():
            sieve.watch(query, on=not watched)
        if not watched:
            safe_text.notice_later("New matches of this search will lead Today.")

    label = "Stop watching" if watched else "Watch"
    icon = ":material/visibility_off:" if watched else ":material/visibility:"
    st.button(label, "watch", icon=icon, on_click=toggle)


def show(context: PageContext) -> None:
    """Draw the list, if anything is watched or followed."""
    sieve, watching = context.sieve, context.sieve.watching()
    watches, follows = watching.searches, watching.threads
    if not (watches or follows):
        return
    label = f"Watching {len(watches) + len(follows)}"
    popover = st.popover(label, icon=":material/visibility:", key="watching")
    with popover, st.container(width=420, gap="xsmall"):
        for watch in watches:
            _row(watch.query, "Search", watch.query, partial(sieve.watch, watch.query, on=False))
        for each in follows:
            stop = partial(sieve.watch, each.article, on=False)
            _row(each.headline, "Thread", f"thread:{each.article}", stop)


def _row(name: str, kind: str, query: str, stop: Callable[[], None]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        st.text(name, width="stretch")
        if st.button(kind, f"open-{query}"):
            navigation.go_to("Read", q=query)
        if st.button("Stop", f"stop-{query}"):
            with safe_text.errors_shown():
                stop()
                st.rerun()
