"""The open cluster: its vote, the reader's say in it, and its articles."""

from html import escape
from uuid import uuid4

import streamlit as st

from newsieve.inspection.clusters import ClusterSummary, summaries, votes_of
from newsieve.inspection.preview import effect_of
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.lists import ListItem
from newsieve.store.overrides import Override
from newsieve_dashboard import wording
from newsieve_dashboard.ui import pick_counts, safe_text, state
from newsieve_dashboard.ui.components import article_list, headlines
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.clusters import words
from newsieve_dashboard.ui.state import OpenCluster

_THUMBS = {True: ":material/thumb_up:", False: ":material/thumb_down:"}


def show(context: PageContext, fit: Fit, cluster: ClusterSummary, opened: OpenCluster) -> None:
    # In a container, so that the list below keeps its state as lines come and go.
    with st.container(gap="xsmall"):
        if opened.notice:
            safe_text.notice(opened.notice)
        style = "margin: 0; padding: 0; font-size: 1.3rem; overflow-wrap: anywhere"
        st.html(f'<h2 dir="auto" style="{style}">{escape(str(cluster.name))}</h2>')
        # Above the lines that change, so that the second half of a double click meets no other.
        with st.container(horizontal=True, gap="xsmall"):
            if cluster.override:
                _offer_undo(context, fit, cluster.override)
            else:
                _offer_override(context, cluster)
        st.text(words.outcome(cluster))
        if cluster.override:
            _report(context, cluster.override)
        _ignored_words(context, cluster)
        if moved := len(set(opened.articles) - set(cluster.articles)):
            left = wording.count(moved, "story below is", "stories below are")
            st.caption(f"A tick or new articles regrouped the stories: {left} no longer in it.")
    _articles(context, fit, cluster, opened)


def _offer_override(context: PageContext, cluster: ClusterSummary) -> None:
    def answer(positive: bool) -> None:
        decision = Override(uuid4().hex, positive, (cluster.yes, cluster.no))
        context.sieve.override(context.interest.id, cluster.articles, decision)

    for positive in (True, False):
        st.button(
            f"Count as {words.side(positive)}",
            icon=_THUMBS[positive],
            # A late click must not land on whichever cluster is open by then.
            key=f"override-{hash((context.interest.id, cluster.articles, positive))}",
            on_click=answer,
            args=(positive,),
        )


def _offer_undo(context: PageContext, fit: Fit, decision: Override) -> None:
    def withdraw(decisions: set[Override]) -> None:
        context.sieve.withdraw_overrides(context.interest.id, decisions)

    label, key = f"Counted as {words.side(decision.positive)}", f"withdraw-{decision.key}"
    st.button(label, icon=_THUMBS[bool(decision.positive)], disabled=True)
    st.button("Undo", icon=":material/undo:", key=key, on_click=withdraw, args=({decision},))
    if len(every := set(fit.training.decisions.values())) > 1:
        st.button(f"Undo all {len(every):,} answers", on_click=withdraw, args=(every,))


def _report(context: PageContext, decision: Override) -> None:
    effect = effect_of(context.sieve, context.ranking, decision)
    with st.container(border=True, gap="xsmall", key="override-effect"):
        st.text(
            f"{pick_counts.name(context.ranking)}: {effect.before:,} without your answer, "
            f"{effect.after:,} with it."
        )
        headlines.show(context.sieve, effect)


def _ignored_words(context: PageContext, cluster: ClusterSummary) -> None:
    interest, ignored = context.interest.id, context.interest.settings.ignored_words
    key = f"ignore-{hash((interest, ignored, cluster.name.words))}"

    def save() -> None:
        for word in set(ignored).symmetric_difference(state.widget(key)):
            context.sieve.ignore_word(interest, word, word not in ignored)

    st.multiselect(
        "Words that this interest ignores",
        list(dict.fromkeys([*cluster.name.words, *ignored])),
        ignored,
        placeholder="Ignore a word of this cluster",
        key=key,
        on_change=save,
        help="They do not count in a score. Remove one to let it count again.",
    )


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
