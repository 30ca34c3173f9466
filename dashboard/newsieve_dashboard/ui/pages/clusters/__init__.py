"""The Clusters page: how the filter labelled the window, and how each micro-cluster voted."""

import streamlit as st

from newsieve.inspection.clusters import closest_first, summaries
from newsieve.inspection.flow import count_sentences
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.clusters import detail, listing, overview, selection


def show(context: PageContext) -> None:
    st.title("Clusters")
    fit = context.ranking.fit
    if not context.sieve.has_articles():
        st.write("Once you have some news, this page shows how the filter sorted it.")
        navigation.link_to("Feeds", "Add feeds")
    elif fit is None:
        st.write("The filter groups articles and lets each group vote. It needs a tick to start.")
        navigation.link_to("Read", "Tick a few articles that you like")
    elif not (clusters := closest_first(summaries(context.sieve, fit))):
        st.write(
            "There is nothing to sort: these windows hold no article that you have not labelled."
        )
        if context.steps_back:
            st.button("Back to now", on_click=state.session().look_back, args=(0,))
        else:
            navigation.link_to("Feeds", "Add feeds")
    else:
        stories = wording.count(sum(len(each.articles) for each in clusters), "story", "stories")
        st.caption(
            f"The filter put {stories} in groups. Those that are not plainly unlike your "
            "ticks voted, and the filter learned from the result."
        )
        opened, cluster = selection.current(context, fit, clusters)
        overview.show(fit, count_sentences(context.sieve, fit))
        left, right = st.container(key="cluster-panes").columns([2, 3], gap="medium")
        with left:
            listing.show(clusters, cluster, opened.reveal)
        with right, st.container(key="cluster", gap="xsmall"):
            detail.show(context, fit, cluster, opened)
