"""Keeping a search as a watch, and the list of what is watched and followed."""

from collections.abc import Sequence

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
    watching = context.sieve.watching()
    if not (count := len(watching.searches) + len(watching.threads)):
        return
    popover = st.popover(f"Watching {count}", icon=":material/visibility:", key="watching")
    with popover, st.container(width=420, gap="xsmall"), safe_text.errors_shown():
        for watch in watching.searches:
            _row(context, watch.query, "Search", watch.query)
        for thread in watching.threads:
            _row(context, thread.headline, "Thread", thread.article)


def _row(context: PageContext, name: str, kind: str, subject: str | int) -> None:
    row, query = safe_text.entry(name, ""), f"thread:{subject}" if kind == "Thread" else subject
    if row.button(kind, f"open-{query}"):
        navigation.go_to("Read", q=str(query))
    if row.button("Stop", f"stop-{query}"):
        context.sieve.watch(subject, on=False)
        st.rerun()
