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
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import adjust, asking, controls, export, watching

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# More lines than any store has.
_ALL = 10**9
_SYNTAX = (
    "Words match whole, so try a prefix, as in turbin*. A search also takes OR, -word, “a phrase”, "
    "feed:, author:, category:, since:2025-03-01 and until:."
)


def show(context: PageContext) -> None:
    sieve, memory, feeds = context.sieve, state.session().read, context.sieve.feeds()
    query, rankings = controls.query_at(context.address, feeds), context.rankings
    title = "All interests" if context.combined else context.interest.name
    select = partial(sieve.select, rankings, query)
    lead = next((ranking for ranking in rankings if ranking.fit), rankings[0])
    name = repr((context.address, memory.fresh_starts, *map(_arrangement, rankings)))
    in_picks = query.view is View.PICKS and not query.search
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="controls"):
        controls.show_scope(feeds, searching=bool(query.search))
        if lead.steps_back:
            st.button("Back to now", "now", on_click=state.session().look_back, args=[0])
        if query.search:
            watching.show_button(context, feeds)
        elif not lead.steps_back:
            adjust.show(context)
        export.show(context, title, partial(select, _ALL))
    # The prompt stays after the first tick, since taking it away would move the cards below it.
    is_starting = state.remember("starting", name, lambda: not lead.fit) or not lead.fit
    asked = None
    with st.container():
        if in_picks and not context.combined and is_starting:
            _prompt(context)
        elif in_picks and not (context.combined or context.steps_back):
            asked = asking.question(context, name)
    if lead.steps_back and lead.window:
        title += f", {wording.period(lead.window.after, lead.window.until)}"
    is_cut = bool(query.search) and sieve.has_more(query.search, query.feeds)
    of_picks = in_picks and lead.fit is not None
    article_list.show(
        sieve,
        rankings,
        name,
        select,
        bar=article_list.Bar(title, partial(_heading, query, lead, is_cut), of_picks),
        empty=_empty(query, lead),
        name_interests=context.combined,
        of_picks=of_picks,
        asking=asked,
    )


def _arrangement(ranking: Ranking) -> object:
    """Return the parts of a ranking whose change starts the list afresh.

    A word is ignored from a card, so like a tick it must leave the cards in place.
    """
    settings = replace(ranking.interest.settings, ignored_words=())
    return ranking.interest.id, ranking.steps_back, settings, ranking.feedback.rules


def _prompt(context: PageContext) -> None:
    """Tell the reader of an interest with no ticks how to start."""
    with st.form("describe", clear_on_submit=True), safe_text.errors_shown():
        st.markdown(
            "**Tick a few articles that you like**, from the list or from a search. "
            "Five is a good start."
        )
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            label, hint = "Describe this interest", "Tick five below, or describe it here"
            sentence = st.text_input(label, placeholder=hint, label_visibility="collapsed")
            is_described = st.form_submit_button("Find articles")
            is_done = context.ranking.fit and st.form_submit_button("Done ticking", type="primary")
        if is_described:
            context.sieve.edit_interest(context.interest.id, sentence=sentence)
        if is_described or is_done:
            state.session().read.fresh_starts += 1
            st.rerun()


def _heading(query: Query, ranking: Ranking, is_cut: bool, lines: Sequence[ListItem]) -> str:
    number = sum(not line.exploring for line in lines)
    stories = wording.count(number, "story", "stories")
    if query.search:
        return f"{stories} found" + f" in the newest {MOST_RESULTS:,} reports" * is_cut
    if query.view is View.EVERYTHING:
        return "Everything in this window" if ranking.steps_back else "Everything"
    if query.view is not View.PICKS:
        return f"{stories} {controls.VIEWS[query.view].lower()}"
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
