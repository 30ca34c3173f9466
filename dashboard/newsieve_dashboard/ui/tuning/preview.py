"""The bar above every page that marks a draft, and says what it would change."""

import streamlit as st

from newsieve.inspection.preview import FIRST_PICKS, Preview, compare
from newsieve.inspection.trends.history import window_picks
from newsieve.selection.ranking import Ranking
from newsieve_dashboard import wording
from newsieve_dashboard.ui import pick_counts, safe_text, state
from newsieve_dashboard.ui.components import headlines
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.clusters.words import LABELS
from newsieve_dashboard.ui.tuning.controls import differences


def show(context: PageContext) -> None:
    """Draw the bar and the headlines, as two elements."""
    if context.draft is None:
        return
    saved = context.sieve.rank(context.interest, context.steps_back)
    preview = compare(context.sieve, saved, context.ranking)
    with st.container(horizontal=True, vertical_alignment="center", key="preview-bar"):
        with st.container(gap=None):
            changed = differences(context.interest.settings, context.draft)
            st.html(f"<b>Draft, not kept.</b> {changed}")
            period = _period(saved, context.ranking)
            safe_text.caption(f"{period} {_summary(preview, saved, context.ranking)}")
        with st.container(horizontal=True, width="content", gap="xsmall"):
            st.button("Discard", on_click=state.session().tuning.draft(context.interest.id).clear)
            st.button("Keep", type="primary", on_click=_keep, args=(context,))
    with st.expander("What comes and goes", expanded=True, key="what-changes"):
        if preview:
            _details(context, preview)
        else:
            st.caption("Tick a few articles first.")


def _keep(context: PageContext) -> None:
    changes = state.session().tuning.draft(context.interest.id)
    context.sieve.configure(context.interest.id, **changes)
    changes.clear()


def _period(saved: Ranking, tried: Ranking) -> str:
    steps = tried.steps_back
    which = f"{wording.count(steps, 'window')} back" if steps else "Current window"
    periods = dict.fromkeys(
        wording.period(window.after, window.until) if window else "no dated news"
        for window in (saved.window, tried.window)
    )
    return f"{which} ({' → '.join(periods)})."


def _summary(preview: Preview | None, saved: Ranking, tried: Ranking) -> str:
    if preview is None:
        return "Nothing is ticked yet, so there are no picks to compare."
    first, picks = preview.first, preview.picks
    in_window = f"Its picks: {len(window_picks(saved)):,} → {len(window_picks(tried)):,}. "
    return (
        f"{'' if tried.steps_back else in_window}"
        f"First {FIRST_PICKS}: {len(first.entering)} in, {len(first.leaving)} out. "
        f"{pick_counts.name(tried)}: {picks.before:,} → {picks.after:,} "
        f"({len(picks.entering):,} in, {len(picks.leaving):,} out)."
    )


def _details(context: PageContext, preview: Preview) -> None:
    tabs = [f"First {FIRST_PICKS}", pick_counts.name(context.ranking), "Clusters and ticks"]
    first, picks, clusters = st.tabs(tabs)
    with first:
        headlines.show(context.sieve, preview.first)
    with picks:
        headlines.show(context.sieve, preview.picks)
    with clusters:
        flips = [f"To {LABELS[each.label]}: {each.name}" for each in preview.flipping]
        heading = wording.count(len(flips), "cluster flips", "clusters flip")
        st.text("\n".join([f"{heading}.", *flips]))
        if ranks := preview.ranks:
            st.caption(
                f"Typical rank of a held-out tick: {ranks.before:,} → {ranks.after:,} among "
                f"{ranks.stories:,}; lower is better. It is the median of {ranks.ticks:,} ticks, "
                "each scored by the same model fitted without it, and only a rough guide."
            )
