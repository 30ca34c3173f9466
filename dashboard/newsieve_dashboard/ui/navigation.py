"""Going from one page to another by name, so that no page has to import another."""

from collections.abc import Callable

import streamlit as st

from newsieve_dashboard.ui import address, state

ICONS = {
    "Read": "newspaper",
    "Clusters": "how_to_vote",
    "Map": "explore",
    "Trends": "trending_up",
    "Feeds": "rss_feed",
}
# The pages that show one interest at a time.
INSPECTORS = ("Clusters", "Map", "Trends")


def link_to(title: str, label: str) -> None:
    """Draw a link to a page, which stays with the interest that is chosen."""
    page, interest = state.session().pages[title], address.parameters()["interest"]
    query = {"interest": interest} if interest else None
    st.page_link(page, label=label, icon=page.icon, query_params=query)


def go_to(title: str, **query: str) -> None:
    st.switch_page(state.session().pages[title], query_params=query)


@st.fragment(run_every=0.5)
def rerun_when(done: Callable[[], bool]) -> None:
    """Draw the page again once some background work is done."""
    if done():
        redraw()


def redraw() -> None:
    """Draw the page again, unless a dialog is open. That would lose what was put into it."""
    if not (state.session().dialog or state.session().trial):
        st.rerun()
