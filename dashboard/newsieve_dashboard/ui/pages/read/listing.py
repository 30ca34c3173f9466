"""The full lists: an interest's picks or all interests', the other views, and searches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import streamlit as st

from newsieve.selection.lists import ListItem, Query, View
from newsieve.store.search import MOST_RESULTS
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.components import article_list, question
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import adjust, controls, export, watching

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# More lines than any store has.
_ALL = 10**9
_SYNTAX = (
    "Words match whole, so try a prefix, as in turbin*. A search also takes OR, -word, “a phrase”, "
    "feed:, author:, category:, since:2025-03-01 and until:."
)


def show(context: PageContext) -> None:
    sieve, feeds = context.sieve, context.sieve.feeds()
    query = controls.query_at(context.address, feeds)
    if context.combined:
        name, rankings = "All interests", [sieve.rank(each) for each in context.interests]
    else:
        name, rankings = context.interest.name, [context.ranking]
    select = partial(sieve.select, rankings, query)
    lead = next((ranking for ranking in rankings if ranking.fit), rankings[0])
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        controls.show_scope(feeds, searching=bool(query.search))
        if query.search:
            watching.show_button(context, feeds)
        if not context.combined:
            adjust.show(context, feeds)
        export.show(context, lambda: rankings, name, partial(select, _ALL))
    with st.container():
        if not context.combined:
            _guidance(context, query)
    is_cut = bool(query.search) and sieve.has_more(query.search, query.feeds)
    of_picks = query.view is View.PICKS and not query.search and lead.fit is not None
    article_list.show(
        sieve,
        rankings,
        repr((context.address, state.session().read.fresh_starts, *map(_arrangement, rankings))),
        select,
        bar=article_list.Bar(name, partial(_heading, query, lead, is_cut), of_picks),
        empty=_empty(query, lead),
        name_interests=context.combined,
        of_picks=of_picks,
    )


def _arrangement(ranking: Ranking) -> object:
    """Return what of a ranking starts the list afresh when it changes.

    A word is ignored from a card, so like a tick it must leave the cards in place.
    """
    settings = replace(ranking.interest.settings, ignored_words=())
    return ranking.interest.id, ranking.steps_back, settings, ranking.feedback.rules


def _guidance(context: PageContext, query: Query) -> None:
    """Tell the reader how to start, and when they are looking back."""
    # Once shown, the prompt stays for this list: taking it away would move the cards below it.
    memory = state.session().read
    listing = (context.interest.id, query, memory.fresh_starts)
    if context.ranking.fit is None:
        memory.prompting_at = listing
    starting = memory.prompting_at == listing
    if query.view is View.PICKS and not query.search:
        if starting:
            _start(context)
        else:
            question.show(context.sieve, context.sieve.question([context.ranking]))
    if context.steps_back and (window := context.ranking.window):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(f"Looking back at {wording.period(window.after, window.until)}.")
            st.button("Back to now", type="tertiary", on_click=state.session().look_back, args=(0,))


def _start(context: PageContext) -> None:
    with st.form("describe", clear_on_submit=True):
        st.markdown(
            "**Tick a few articles that you like**, from the list or from a search. "
            "Five is a good start."
        )
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            sentence = st.text_input(
                "Describe this interest",
                placeholder="Or describe the interest in a sentence",
                label_visibility="collapsed",
            )
            if st.form_submit_button("Find articles"):
                with safe_text.errors_shown():
                    context.sieve.edit_interest(context.interest.id, sentence=sentence)
                    state.session().read.fresh_starts += 1
                    st.rerun()
        if st.form_submit_button("Done ticking", type="tertiary", disabled=not context.ranking.fit):
            state.session().read.fresh_starts += 1
            st.rerun()


def _heading(query: Query, ranking: Ranking, is_cut: bool, lines: Sequence[ListItem]) -> str:
    number = sum(not line.exploring for line in lines)
    stories = wording.count(number, "story", "stories")
    if query.search:
        return f"{stories} found" + f" in the newest {MOST_RESULTS:,} reports" * is_cut
    if query.view is View.EVERYTHING:
        return "Everything in this window" if ranking.steps_back else "Everything"
    if query.view is View.TICKED:
        return f"{stories} ticked"
    if query.view is View.SAVED:
        return f"{stories} saved"
    if query.view is View.BELOW:
        return f"{stories} below the cut"
    if ranking.fit is None:
        return "A spread of topics to start from"
    return wording.count(number, "pick" if ranking.steps_back else "unread pick")


def _empty(query: Query, ranking: Ranking) -> str:
    if query.search:
        among = "saved" if query.view is View.SAVED else "stored"
        return f"No {among} article{' of these feeds' * bool(query.feeds)} matches. {_SYNTAX}"
    if query.feeds is not None:
        return "Nothing more here comes from this feed or folder."
    if query.view is View.SAVED:
        return "Nothing is saved. Save keeps an article for later."
    if query.view is View.TICKED:
        return "Nothing is ticked yet. Tick a few articles that you like."
    if query.view is View.PICKS and ranking.fit:
        return "You are all caught up. For more, look below the cut, or ask for more under Adjust."
    return "Nothing here."
