"""The sites that the reader often chooses through link feeds, and does not follow."""

from collections.abc import Callable

import streamlit as st

from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.context import PageContext


def show(context: PageContext, subscribe: Callable[[str], None]) -> None:
    sieve = context.sieve
    if context.active.in_demo or not (suggestions := sieve.suggested_sites()):
        return

    def decline(site: str) -> None:
        sieve.prefer(declined_sites=(*sieve.preferences().declined_sites, site))

    with st.container(border=True, gap="xsmall"):
        st.markdown("**Sites that you often choose, and do not follow**")
        st.caption("None is contacted unless you ask for its feed.")
        for each in suggestions:
            stories = wording.count(each.stories, "story", "stories")
            row = safe_text.entry(each.site, f"{stories} ticked, saved or opened")
            row.button("Follow", f"site-{each.site}", on_click=subscribe, args=[each.address])
            row.button("No", f"no-{each.site}", on_click=decline, args=[each.site])
