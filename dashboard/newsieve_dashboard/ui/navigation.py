"""Going from one page to another by name, so that no page has to import another."""

from collections.abc import Sequence

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from newsieve_dashboard.ui import state


def choose_page(pages: Sequence[StreamlitPage]) -> StreamlitPage:
    state.session().pages = {page.title: page for page in pages}
    return st.navigation(pages)


def link_to(title: str, label: str) -> None:
    page = state.session().pages[title]
    st.page_link(page, label=label, icon=page.icon)


def inspect_article(article: int, interest: int) -> None:
    """Open the cluster that holds an article, or the nearest one."""
    state.session().choose_interest(interest)
    go_to("Clusters", article=str(article))


def go_to(title: str, **query: str) -> None:
    st.switch_page(state.session().pages[title], query_params=query)
