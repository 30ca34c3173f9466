"""One cluster, found by an article in the address: its vote, its stories and its words."""

from collections.abc import Sequence

import streamlit as st

from newsieve.inspection.clusters import ClusterSummary, Vote, locate, votes_of
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.items import ListItem
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.components import article_list, cluster_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import adjust


def show(context: PageContext, fit: Fit, clusters: Sequence[ClusterSummary], asked: int) -> None:
    article = context.sieve.articles([asked]).get(asked)
    if article is None or (found := locate(context.ranking, article)) is None:
        safe_text.notice("The article that you asked about is not stored.")
        cluster_list.show(context.interest.id, clusters)
        return
    cluster = clusters[found.cluster]
    # In a container, so that the list below keeps its state as lines come and go.
    with st.container(gap="xsmall", key="cluster"):
        cluster_list.show(context.interest.id, [cluster], alone=True)
        if found.member is None:
            safe_text.notice(f"“{article.title}” is in no cluster. This one is the nearest.")
        adjust.show_ignored_words(context, "Words that this interest ignores", cluster.name.words)
    ids = sorted(cluster.articles, key=lambda each: each != found.member)
    articles = context.sieve.articles(ids).values()
    article_list.show(
        context.sieve,
        [context.ranking],
        f"cluster {context.interest.id} {context.steps_back} {context.settings} {asked}",
        lambda _: [ListItem(each.id, each.story, context.interest.id) for each in articles],
        notes={each: _ballot(vote) for each, vote in votes_of(fit, ids).items()},
    )


def _ballot(vote: Vote) -> str:
    old = {True: " You opened it.", False: " You passed it by.", None: ""}[vote.old_label]
    return f"Voted {'yes' if vote.yes else 'no'}{', and was outvoted' * vote.outvoted}.{old}"
