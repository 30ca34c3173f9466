"""Picks, ticks, leading words and set sizes, window by window."""

import streamlit as st

from newsieve.inspection.trends.history import MOST_WINDOWS, History, history
from newsieve.pu.trace import Set
from newsieve_dashboard.ui import navigation
from newsieve_dashboard.ui.components import chart
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.trends import charts
from newsieve_dashboard.ui.palette import SETS


def show(context: PageContext) -> None:
    with st.container():
        if context.interest in context.sieve.awaiting_verdicts():
            navigation.rerun_when(lambda: context.interest not in context.sieve.awaiting_verdicts())
    past = history(context.sieve, context.ranking)
    summaries = past.summaries
    if not summaries:
        st.write("There are no windows yet, because none of your articles has a date.")
        return
    if not any(summary.judged or summary.ticks for summary in summaries):
        _heading("Articles", "What arrived in each window. Picks appear here once you tick.")
        chart.show(charts.arrivals(summaries), "trends-arrivals")
        return

    notes = ["The stories that the filter picked in each window, and those that you ticked."]
    if any(summary.provisional for summary in summaries):
        notes.append(
            "Hatched picks are provisional: they were decided after the window had passed."
        )
    if not all(summary.judged for summary in summaries):
        notes.append("A grey cross marks a window that was never ranked.")
    if len(summaries) == MOST_WINDOWS:
        notes.append(f"These are the newest {MOST_WINDOWS} windows.")
    _heading("Picks and ticks", " ".join(notes))
    chart.show(charts.picks_and_ticks(summaries), "trends-picks")

    if past.words:
        _heading(
            "Leading words",
            "What sets your picks and ticks apart from the rest of the news. The stronger the "
            "colour, the more of a window's picks and ticks use the word.",
        )
        chart.show(charts.leading_words(summaries, past.words), "trends-words")

    if any(summary.sizes for summary in summaries):
        _heading("What the filter learned from", "The size of each set when a window was ranked.")
        _set_sizes(past)


def _set_sizes(past: History) -> None:
    for pair in ((Set.P, Set.LP), (Set.LN, Set.RN)):
        for column, each in zip(st.columns(2, gap="medium"), pair, strict=True):
            style = SETS[each]
            with column.container(gap="xxsmall"):
                st.caption(f"{style.glyph} **{style.name}** · {style.meaning}")
                chart.show(charts.set_size(past.summaries, each), f"trends-{each}")


def _heading(title: str, caption: str) -> None:
    with st.container(gap="xxsmall"):
        st.subheader(title, anchor=False)
        st.caption(caption)
