"""The subscriptions, with their health and what they have yielded."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from math import ceil
from pathlib import Path

import streamlit as st

from newsieve.addresses import redact
from newsieve.store.feeds import Feed, Yield
from newsieve_dashboard import wording
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import actions, adding

# Each row has a menu, and a few hundred of those would slow every click.
ROWS_A_PAGE = 25
# A shorter list needs no search or sorting.
FEW = 8

_STYLE = Path(__file__).with_name("listing.css")
_KINDS: dict[str, Callable[[Feed], bool]] = {
    "All": lambda _: True,
    "Broken": lambda feed: feed.is_broken,
    "Paused": lambda feed: feed.paused,
}
_ORDERS: dict[str, Callable[[Feed, Yield], tuple[int, ...]]] = {
    "By folder": lambda *_: (),
    "Broken first": lambda feed, _: (not feed.is_broken,),
    "Most ticks": lambda _, got: (-got.ticks, -got.picks),
    "Most picks": lambda _, got: (-got.picks, -got.ticks),
    "Fewest picks": lambda _, got: (got.picks + got.ticks, -got.articles),
    "Most articles": lambda _, got: (-got.articles,),
}


def show(context: PageContext, feeds: Sequence[Feed]) -> None:
    if not feeds:
        st.write("You have no feeds yet.")
        st.button("Add some", type="primary", on_click=adding.open_tab)
        return
    stored = context.sieve.yields()
    yields = {feed.id: stored.get(feed.id, Yield()) for feed in feeds}
    chosen, query = _choose(feeds, yields) if len(feeds) > FEW else (feeds, "")
    if not chosen:
        st.caption("No feed matches.")
        return
    st.html(_STYLE)
    rows = st.container(gap=None, key="feed-rows")
    pages = ceil(len(chosen) / ROWS_A_PAGE)
    with st.container(horizontal_alignment="center"):
        page = st.pagination(pages, key=f"feeds_page-{hash(query)}-{pages}") if pages > 1 else 1
    with rows:
        _header(context, chosen)
        for feed in chosen[(page - 1) * ROWS_A_PAGE : page * ROWS_A_PAGE]:
            _row(context, feed, yields[feed.id])
    st.caption(
        "Picks are the articles that the filter chose, and ticks those that you did, for any "
        "interest. A busy feed with neither may not be worth keeping."
    )


def _choose(feeds: Sequence[Feed], yields: Mapping[int, Yield]) -> tuple[list[Feed], str]:
    """Return the feeds that the reader asks to see, and a text that changes with the request."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        search = st.text_input(
            "Find a feed",
            placeholder="Name, folder or address",
            icon=":material/search:",
            label_visibility="collapsed",
            key="feeds_search",
            type="search",
            live=True,
        )
        kind = st.segmented_control(
            "Show",
            list(_KINDS),
            default="All",
            required=True,
            label_visibility="collapsed",
            key="feeds_kind",
        )
        order = st.selectbox(
            "Order", list(_ORDERS), label_visibility="collapsed", key="feeds_order", width=160
        )
    words = search.casefold().split()
    chosen = [feed for feed in feeds if _KINDS[kind](feed) and _holds(feed, words)]
    chosen.sort(key=lambda feed: _ORDERS[order](feed, yields[feed.id]))
    return chosen, f"{search} {kind} {order}"


def _holds(feed: Feed, words: Sequence[str]) -> bool:
    text = f"{feed.title} {feed.folder or ''} {redact(feed.url)}".casefold()
    return all(word in text for word in words)


def _header(context: PageContext, feeds: Sequence[Feed]) -> None:
    number = wording.count(len(feeds), "feed")
    columns = "".join(f"<span>{name}</span>" for name in ("Articles", "Picks", "Ticks"))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="feed-header"):
        st.html(f'<div class="feed head"><b>{number}</b><div class="counts">{columns}</div></div>')
        actions.show_menu(context, feeds, "Edit all", "all")


def _row(context: PageContext, feed: Feed, got: Yield) -> None:
    counts = "".join(
        f'<span class="{"" if number else "none"}">{number:,}'
        f"<small> {noun if number == 1 else noun + 's'}</small></span>"
        for number, noun in ((got.articles, "article"), (got.picks, "pick"), (got.ticks, "tick"))
    )
    folder = f'<span class="folder">{escape(feed.folder)}</span>' if feed.folder else ""
    details = ""
    if not context.active.in_demo:
        address = "" if feed.title == redact(feed.url) else redact(feed.url)
        details = (
            f'<div class="address">{escape(address)}</div>'
            f'<div class="health">{escape(wording.health(feed, context.sieve.clock()))}</div>'
        )
    key = f"feed-{feed.id}"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=key):
        st.html(
            f'<div class="feed {feed.status}"><div class="about">'
            f'<div><b dir="auto">{escape(feed.title)}</b> {folder}</div>{details}</div>'
            f'<div class="counts">{counts}</div></div>'
        )
        actions.show_menu(context, [feed], "Edit", str(feed.id))
