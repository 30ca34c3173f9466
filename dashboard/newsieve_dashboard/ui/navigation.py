"""Going from one page to another by name, so that no page has to import another."""

from collections.abc import Callable

import streamlit as st

from newsieve_dashboard.ui import state


def link_to(title: str, label: str) -> None:
    page = state.session().pages[title]
    st.page_link(page, label=label, icon=page.icon)


def go_to(title: str, **query: str) -> None:
    st.switch_page(state.session().pages[title], query_params=query)


@st.fragment(run_every=0.5)
def rerun_when(done: Callable[[], bool]) -> None:
    """Draw the page again once some background work is done."""
    if done():
        st.rerun()
