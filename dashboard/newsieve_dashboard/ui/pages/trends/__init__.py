"""The Trends page: whether the filter is working, and how the interest has moved."""

import streamlit as st

from newsieve_dashboard.ui import navigation
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.trends import over_time, scorecard

WIDTH = 1000


def show(context: PageContext) -> None:
    with st.container(horizontal_alignment="center"), st.container(width=WIDTH):
        st.title("Trends", anchor=False)
        if not context.sieve.has_articles():
            st.write("Once you have some news, this page shows how well the filter is working.")
            navigation.link_to("Feeds", "Add feeds")
            return
        # Only the open tab is drawn, since the scorecard has models to fit.
        timeline, scores = st.tabs(["Over time", "Scorecard"], key="trends", on_change="rerun")
        if scores.open:
            with scores:
                scorecard.show(context)
        else:
            with timeline:
                over_time.show(context)
