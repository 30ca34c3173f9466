"""The bar above every page that marks a draft, and says what it would change."""

from html import escape

import streamlit as st

from newsieve.inspection.preview import tick_ranks
from newsieve.selection.ranking import Ranking
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.tuning import turnover
from newsieve_dashboard.ui.tuning.controls import differences, differing


def show(context: PageContext) -> None:
    """Draw the bar and the headlines, as two elements."""
    sieve, interest = context.sieve, context.interest
    saved, tried = sieve.rank(interest), sieve.rank(interest, preview=context.draft)
    changes = sieve.inspector.turnovers(saved, tried)
    with st.container(horizontal=True, vertical_alignment="center", key="preview-bar"):
        with st.container(gap=None):
            st.html(f"<b>Draft, not kept.</b> {differences(interest.settings, context.settings)}")
            safe_text.caption(" · ".join(turnover.summary(*each) for each in changes.items()))
        with st.container(horizontal=True, width="content", gap="xsmall"):
            st.button("Discard", on_click=state.session().tuning.draft(interest.id).clear)
            st.button("Keep", type="primary", on_click=_keep, args=(context,))
    with st.expander("What comes and goes", expanded=True, key="what-changes"):
        _reweighed(context, saved, tried)
        # Picks come first, since a setting shows best over many stories.
        lists = dict(reversed(changes.items()))
        *tabs, ticks = st.tabs([*lists, "Your ticks"], key="what-changes-in", on_change="rerun")
        for tab, change in zip(tabs, lists.values(), strict=True):
            with tab:
                turnover.show(sieve, tried, change)
        if ticks.open:
            ticks.caption(_held_out(saved, tried))


def _reweighed(context: PageContext, saved: Ranking, tried: Ranking) -> None:
    """Name the words that gain and lose, and what they have in common if one slider has moved."""
    before, after = context.interest.settings, context.settings
    kinds, moved = ("These words", "These words"), differing(before, after)
    if len(moved) == 1 and after.mode == "tuned" and (favours := moved[0].favours):
        kinds = favours if moved[0].of(after) > moved[0].of(before) else favours[::-1]
    changes = zip(
        kinds, ("more", "less"), context.sieve.inspector.reweighed(saved, tried), strict=True
    )
    lines = (
        f"<b>{kind} count for {how}:</b> {escape(', '.join(x))}" for kind, how, x in changes if x
    )
    st.html(f'<p class="reweighed">{"<br>".join(lines)}</p>')


def _keep(context: PageContext) -> None:
    changes = state.session().tuning.draft(context.interest.id)
    context.sieve.edit_interest(context.interest.id, **changes)
    changes.clear()
    turnover.apply(context.sieve, context.interest.id)


def _held_out(saved: Ranking, tried: Ranking) -> str:
    if (ranks := tick_ranks(saved, tried)) is None:
        return "It takes two ticks to hide one from the filter, and see where it would rank."
    return (
        f"Hidden from the filter, a typical one of your {ranks.ticks:,} ticks ranks "
        f"{ranks.before:,} → {ranks.after:,} among {ranks.stories:,} stories. Lower is better. It "
        "moves a lot by chance, so it is only a rough guide."
    )
