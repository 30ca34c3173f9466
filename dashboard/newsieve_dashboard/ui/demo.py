"""The banner that says that the demo is on show, and leads out of it."""

import streamlit as st

from newsieve_dashboard.ui import navigation
from newsieve_dashboard.ui.context import PageContext


def show_banner(context: PageContext) -> None:
    if not context.active.in_demo:
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.markdown(
            "**This is a demo**, on a week of fictional, model-written news.", width="stretch"
        )
        if st.button("Use my own feeds", type="primary"):
            context.active.leave_demo()
            navigation.go_to("Feeds")
