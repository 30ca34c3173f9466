"""The Clusters page: how the filter labelled the window, and how each micro-cluster voted."""

import streamlit as st

from newsieve_dashboard import wording
from newsieve_dashboard.ui import address, navigation, state
from newsieve_dashboard.ui.components import cluster_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.clusters import detail, overview


def show(context: PageContext) -> None:
    st.title("Clusters", anchor=False)
    fit = context.ranking.fit
    if not context.sieve.has_articles():
        st.write("Once you have some news, this page shows how the filter sorted it.")
        navigation.link_to("Feeds", "Add feeds")
    elif fit is None:
        st.write("The filter groups articles and lets each group vote. It needs a tick to start.")
        navigation.link_to("Read", "Tick a few articles that you like")
    elif not (clusters := context.sieve.inspector.clusters(context.ranking)):
        st.write(
            "There is nothing to sort: these windows hold no article that you have not labelled."
        )
        if context.steps_back:
            st.button("Back to now", on_click=state.session().look_back, args=(0,))
        else:
            navigation.link_to("Feeds", "Add feeds")
    elif article := address.article():
        detail.show(context, fit, clusters, article)
    else:
        stories = wording.count(sum(len(each.articles) for each in clusters), "story", "stories")
        made = wording.count(len(fit.trace.clusters), "cluster")
        st.caption(
            f"The filter sorted {stories} into {made}, and each "
            "story voted on whether it is like your ticks. Say Yes or No where it got one wrong."
        )
        how = st.expander("How they were sorted", key="how-sorted", on_change="rerun")
        if how.open:
            with how:
                overview.show(fit)
        cluster_list.show(context.interest.id, clusters)
