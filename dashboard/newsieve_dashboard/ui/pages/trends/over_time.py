"""Picks, ticks, their words and set sizes, window by window."""

from collections.abc import Sequence

import plotly.graph_objects as go
import streamlit as st

from newsieve.inspection.trends.history import (
    MOST_WINDOWS,
    WindowSummary,
    history,
    set_sizes,
    window_picks,
)
from newsieve.learning.pu.trace import Set
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, pick_counts
from newsieve_dashboard.ui.components import chart
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.trends import charts
from newsieve_dashboard.ui.palette import SETS

_LOOKING_BACK = (
    "You are looking back at the shaded window. Here it is as it was at the time. The other pages "
    "rank it again with today's ticks, and get **{}**."
)


def show(context: PageContext) -> None:
    with st.container():
        if context.interest in context.sieve.awaiting_verdicts():
            navigation.rerun_when(lambda: context.interest not in context.sieve.awaiting_verdicts())
    past = history(context.sieve, context.sieve.rank(context.interest, 0, context.draft))
    summaries = past.summaries
    if not summaries:
        st.write("There are no windows yet, because none of your articles has a date.")
        return
    if not any(summary.judged or summary.ticks for summary in summaries):
        _heading("Articles", "What arrived in each window. Picks appear here once you tick.")
        chart.show(charts.arrivals(summaries), "trends-arrivals")
        return

    _picks(context, summaries)
    if past.words:
        _heading(
            "What your picks were about",
            "Words that are much commoner in your picks and ticks than in the rest of the news. "
            "20% means that a fifth of that window's picks and ticks have the word. These words "
            "describe the picks; the filter does not search for them.",
        )
        chart.show(charts.leading_words(summaries, past.words), "trends-words")

    if any(summary.sizes for summary in summaries):
        _set_sizes(context, summaries)


def _picks(context: PageContext, summaries: Sequence[WindowSummary]) -> None:
    notes = ["The stories that the filter picked in each window, and those that you ticked."]
    if not all(summary.judged for summary in summaries):
        notes.append("A grey cross marks a window that was never ranked.")
    if len(summaries) == MOST_WINDOWS:
        notes.append(f"These are the newest {MOST_WINDOWS} windows.")
    _heading("Picks and ticks", " ".join(notes))
    _show(context, charts.picks_and_ticks(summaries), summaries, "trends-picks")
    if context.steps_back:
        picks = wording.count(len(window_picks(context.ranking)), "pick")
        st.caption(_LOOKING_BACK.format(picks))
    else:
        st.caption(
            f"{pick_counts.explanation(context.ranking)} The bars need not add up to that: an "
            "earlier one keeps what was picked at the time."
        )


def _set_sizes(context: PageContext, summaries: Sequence[WindowSummary]) -> None:
    _heading("What the filter learned from", "The size of each set when a window was last ranked.")
    for pair in ((Set.P, Set.LP), (Set.LN, Set.RN)):
        for column, each in zip(st.columns(2, gap="medium"), pair, strict=True):
            style = SETS[each]
            with column.container(gap="xxsmall"):
                st.caption(f"{style.glyph} **{style.name}** · {style.meaning}")
                _show(context, charts.set_size(summaries, each), summaries, f"trends-{each}")
    if context.steps_back and (now := set_sizes(context.ranking)):
        sizes = f"{wording.count(now.p, 'tick')}, LP {now.lp:,}, LN {now.ln:,} and RN {now.rn:,}"
        st.caption(_LOOKING_BACK.format(sizes))


def _show(
    context: PageContext, figure: go.Figure, summaries: Sequence[WindowSummary], key: str
) -> None:
    if 0 < context.steps_back < len(summaries):
        charts.shade_window(figure, len(summaries) - 1 - context.steps_back)
    chart.show(figure, key)


def _heading(title: str, caption: str) -> None:
    with st.container(gap="xxsmall"):
        st.subheader(title, anchor=False)
        st.caption(caption)
