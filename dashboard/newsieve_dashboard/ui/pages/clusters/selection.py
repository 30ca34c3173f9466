"""Which cluster is open. Every refit numbers them anew, so it is remembered by its articles."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

import streamlit as st

from newsieve.inspection.clusters import ClusterSummary, locate, successor, summaries
from newsieve.learning.ranking.fit import Fit
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.state import OpenCluster

_LARGEST_ID_DIGITS = 18


def current(
    context: PageContext, fit: Fit, clusters: Sequence[ClusterSummary]
) -> tuple[OpenCluster, ClusterSummary]:
    """Return what the reader opened and the cluster that it now is, or else the first one."""
    view = (context.interest.id, context.steps_back, context.settings)
    by_number = summaries(context.sieve, fit)
    memory = state.session().clusters
    opened = memory.opened or OpenCluster((), view)
    if linked := st.query_params.pop("article", None):
        opened = _linked(
            context, by_number, linked, OpenCluster(clusters[0].articles, view, uuid4().hex)
        )
    number = successor(fit, opened.articles)
    cluster = clusters[0] if number is None else by_number[number]
    if number is None or opened.view != view or not (linked or memory.on_screen):
        opened = OpenCluster(cluster.articles, view, opened.reveal)
    memory.opened, memory.on_screen = opened, True
    return opened, cluster


def _linked(
    context: PageContext, by_number: Sequence[ClusterSummary], id_: str, fallback: OpenCluster
) -> OpenCluster:
    ids = [int(id_)] if id_.isdecimal() and len(id_) <= _LARGEST_ID_DIGITS else []
    article = next(iter(context.sieve.articles(ids).values()), None)
    found = locate(context.ranking, article) if article else None
    if article is None or found is None:
        return replace(fallback, notice="The article that you asked about is not stored.")
    articles = sorted(by_number[found.cluster].articles, key=lambda each: each != found.member)
    if found.member is None:
        notice = (
            f"“{article.title}” is in no cluster, as it is labelled or was not among the stories "
            "sorted. This one is the nearest."
        )
    elif found.member == article.id:
        notice = f"“{article.title}” is in this cluster."
    else:
        notice = f"Another copy of “{article.title}” stands for it in this cluster."
    return replace(fallback, articles=tuple(articles), notice=notice)
