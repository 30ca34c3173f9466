"""What a reader needs to be told above the list: how to start, and when they are looking back."""

import streamlit as st

from newsieve.reading.lists import Query, View
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext


def show(context: PageContext, query: Query, combined: bool) -> None:
    # Once shown, the prompt stays for this list: taking it away would move the cards below it.
    session = state.session()
    place = (context.interest.id, query, session.fresh_starts)
    if context.ranking.fit is None:
        session.prompting_at = place
    starting = session.prompting_at == place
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
