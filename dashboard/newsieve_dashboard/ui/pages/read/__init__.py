"""The Read page: what is new that I care about?"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from newsieve.ranking.ranking import Ranking
from newsieve.reading import lists
from newsieve.reading.lists import ListItem, Query, View
from newsieve.store.search import MOST_RESULTS
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import controls

WIDTH = 900


def show(context: PageContext) -> None:
    with st.container(horizontal_alignment="center"), st.container(width=WIDTH, gap="xsmall"):
        if not context.sieve.has_articles():
            _welcome(context)
            return
        query, combined = controls.show(context)
        rankings = [context.ranking]
        if combined:
            others = (each for each in context.interests if each.id != context.interest.id)
            rankings += [context.sieve.rank(each, context.steps_back) for each in others]
            rankings = [ranking for ranking in rankings if ranking.fit] or rankings[:1]
        with st.container():
            _guidance(context, query, combined)
        starts = state.session().fresh_starts
        article_list.show(
            context.sieve,
            rankings,
            str(hash((query, context.steps_back, starts, *map(_arrangement, rankings)))),
            partial(lists.select, context.sieve, rankings, query),
            heading=partial(_heading, query, rankings[0]),
            empty=_empty(query, rankings[0]),
            name_interests=combined,
        )


def _arrangement(ranking: Ranking) -> Hashable:
    """Return what of an interest starts the list afresh when it changes.

    A word is ignored from a card, so like a tick it must leave the cards and their undo in place.
    """
    settings = replace(ranking.interest.settings, ignored_words=())
    return ranking.interest.id, settings, ranking.feedback.rules


def _welcome(context: PageContext) -> None:
    st.title("Nothing to read yet")
    if context.sieve.feeds():
        st.write("Articles appear here as your feeds are fetched.")
        navigation.link_to("Feeds", "See how your feeds are doing")
    else:
        st.write("Add some feeds, tick a few articles that you like, and Newsieve finds more.")
        navigation.link_to("Feeds", "Add feeds, or import an OPML list")


def _guidance(context: PageContext, query: Query, combined: bool) -> None:
    """Tell the reader how to start, and when they are looking back."""
    # Once shown, the prompt stays for this list: taking it away would move the cards below it.
    session = state.session()
    listing = (context.interest.id, query, session.fresh_starts)
    if context.ranking.fit is None:
        session.prompting_at = listing
    starting = session.prompting_at == listing
    if starting and query.view is View.PICKS and not query.search and not combined:
        _start(context)
    if context.steps_back and (window := context.ranking.window):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(f"Looking back at {wording.period(window.after, window.until)}.")
            st.button(
                "Back to now", type="tertiary", on_click=state.change, kwargs={"steps_back": 0}
            )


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
                    context.sieve.describe(context.interest, sentence)
                    state.session().fresh_starts += 1
                    st.rerun()


def _heading(query: Query, ranking: Ranking, lines: Sequence[ListItem]) -> str:
    number = sum(not line.exploring for line in lines)
    stories = wording.count(number, "story", "stories")
    if query.search:
        return f"{stories} found" if number < MOST_RESULTS * 0.9 else f"The newest {stories} found"
    if query.view is View.EVERYTHING:
        return "Everything in this window" if ranking.steps_back else "Everything"
    if query.view is View.TICKED:
        return f"{stories} ticked"
    if query.view is View.BELOW:
        return f"{stories} below the cut"
    if ranking.fit is None:
        return "A spread of topics to start from"
    return wording.count(number, "pick" if ranking.steps_back else "unread pick")


def _empty(query: Query, ranking: Ranking) -> str:
    if query.search:
        return "No stored article has all of those words."
    if query.feeds is not None:
        return "Nothing here comes from this feed or folder."
    if query.view is View.TICKED:
        return "Nothing is ticked yet. Tick a few articles that you like."
    if query.view is View.PICKS and ranking.fit:
        return "You are all caught up. For more, look below the cut, or ask for more under Adjust."
    return "Nothing here."
