"""The controls above the list."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import urlencode, urljoin

import streamlit as st

from newsieve.export import digest
from newsieve.reading.lists import Order, Query, View
from newsieve.store.feeds import Feed
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import adjust

FILES = (
    ("Markdown digest", "md", "text/markdown"),
    ("CSV", "csv", "text/csv"),
    ("JSON Lines", "jsonl", "application/jsonl"),
)


def show(context: PageContext) -> tuple[Query, bool]:
    """Return what the reader asks for, and whether of all interests together."""
    feeds, session = context.sieve.feeds(), state.session()
    session.view = View(state.widget("view") or session.view)
    # No view is lit during a search, so that a click on any of them leads back.
    state.set_widget("view", None if state.widget("search", "").strip() else session.view)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.segmented_control(
            "View",
            list(View),
            required=True,
            key="view",
            on_change=lambda: state.set_widget("search", ""),
            label_visibility="collapsed",
        )
        search = st.text_input(
            "Search",
            placeholder="Search everything",
            type="search",
            key="search",
            label_visibility="collapsed",
        ).strip()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        sources = _sources(feeds)
        source = st.selectbox(
            "Feed or folder",
            sources,
            format_func=lambda choice: sources[choice][0],
            key="source",
            disabled=bool(search),
            label_visibility="collapsed",
            persist_state="session",
        )
        order = st.selectbox(
            "Order",
            list(Order),
            key="order",
            disabled=bool(search) or session.view == View.TICKED,
            label_visibility="collapsed",
            width=170,
            persist_state="session",
        )
        adjust.show(context, feeds)
        _export(context)
        combined = len(context.interests) > 1 and st.toggle(
            "All interests", key="combined", persist_state="session"
        )
    query = Query(session.view, Order(order or Order.BY_DAY), sources[source][1], search)
    return query, combined and not search and query.view is not View.EVERYTHING


def _sources(feeds: Sequence[Feed]) -> dict[str, tuple[str, frozenset[int] | None]]:
    """Return each choice with its name and its feeds. A folder includes the folders inside it."""
    paths = [feed.folder.split("/") for feed in feeds if feed.folder]
    folders = {"/".join(path[:depth]) for path in paths for depth in range(1, len(path) + 1)}
    sources: dict[str, tuple[str, frozenset[int] | None]] = {"all": ("All feeds", None)}
    for folder in sorted(folders, key=str.casefold):
        inside = frozenset(feed.id for feed in feeds if feed.is_in(folder))
        sources[f"folder {folder}"] = f"Folder: {folder}", inside
    for feed, name in wording.feed_names(feeds).items():
        sources[f"feed {feed}"] = name, frozenset([feed])
    return sources


def _export(context: PageContext) -> None:
    popover = st.popover("Export", icon=":material/download:", key="export", on_change="rerun")
    if not popover.open:
        return
    with popover:
        st.write("Download this interest's unread picks:")
        with st.container(horizontal=True, gap="xsmall"):
            for label, format, kind in FILES:
                data = partial(_file, context, format)
                st.download_button(label, data, f"picks.{format}", kind, on_click="ignore")
        st.write("Or follow them in a feed reader on this computer:")
        query = urlencode({"interest": context.interest.name})
        st.code(urljoin(st.context.url or "", f"/picks.atom?{query}"), None, wrap_lines=True)


def _file(context: PageContext, format: str) -> bytes:
    text = digest.of_picks(context.sieve, context.interest, format)
    # Without the byte-order mark, spreadsheets read a CSV file in a legacy encoding.
    return text.encode("utf-8-sig" if format == "csv" else "utf-8")
