"""The open cluster: its vote, the reader's say in it, and its articles."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from newsieve.inspection.clusters import ClusterSummary, summaries, votes_of
from newsieve.pu.trace import Set
from newsieve.ranking.fit import Fit
from newsieve.reading.lists import ListItem
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.clusters import words
from newsieve_dashboard.ui.state import OpenCluster


def show(context: PageContext, fit: Fit, cluster: ClusterSummary, opened: OpenCluster) -> None:
    # In a container, so that the list below keeps its state as lines come and go.
    with st.container(gap="xsmall"):
        if opened.notice:
            safe_text.notice(opened.notice)
        style = "margin: 0; padding: 0; overflow-wrap: anywhere"
        st.html(f'<h2 dir="auto" style="{style}">{escape(words.name(cluster))}</h2>')
        st.text(words.outcome(cluster))
        _overrides(context, fit, cluster, opened)
        if context.settings.mode == "tuned":
            st.caption("Besides similarity, a yes takes a good score in a first, rough ranking.")
        if moved := len(set(opened.articles) - set(cluster.articles)):
            left = wording.count(moved, "story has", "stories have")
            st.caption(f"Regrouped since you opened it: {left} left, but will stay listed here.")
    _articles(context, fit, cluster, opened)


def _overrides(
    context: PageContext, fit: Fit, cluster: ClusterSummary, opened: OpenCluster
) -> None:
    session = state.session()

    def decide(positive: bool | None, clusters: Sequence[ClusterSummary] = (cluster,)) -> None:
        articles = [article for each in clusters for article in each.articles]
        action = context.sieve.override(context.interest.id, articles, positive)
        session.last_override = opened, action.key

    def undo() -> None:
        if session.last_override:
            context.sieve.undo(session.last_override[1])
            session.last_override = None

    with st.container(horizontal=True, gap="xsmall"):
        if cluster.label is Set.LP:
            st.button("Count as no", icon=":material/thumb_down:", on_click=decide, args=(False,))
        else:
            st.button("Count as yes", icon=":material/thumb_up:", on_click=decide, args=(True,))
        if session.last_override and session.last_override[0] == opened:
            st.button("Undo", icon=":material/undo:", on_click=undo)
        elif cluster.overridden:
            st.button("Let the vote decide", on_click=decide, args=(None,))
        # Re-clustering can split what was overridden as one cluster into several.
        overridden = [each for each in summaries(context.sieve, fit) if each.overridden]
        if cluster.overridden and len(overridden) > 1:
            label = f"Clear all {len(overridden):,} overrides"
            st.button(label, on_click=decide, args=(None, overridden))


def _articles(context: PageContext, fit: Fit, cluster: ClusterSummary, opened: OpenCluster) -> None:
    # A tick regroups everything. What was listed stays, so no card moves under the pointer.
    ids = list(dict.fromkeys([*opened.articles, *cluster.articles]))
    votes, by_number = votes_of(fit, ids), summaries(context.sieve, fit)
    articles = context.sieve.articles(ids).values()
    article_list.show(
        context.sieve,
        [context.ranking],
        f"cluster-{hash(opened)}",
        lambda _: [ListItem(each.id, each.story, context.interest.id) for each in articles],
        notes={each: words.note(votes.get(each), cluster, by_number) for each in ids},
    )
