"""The settings that hold for all interests: how often to fetch, what to keep, which model."""

from collections.abc import Mapping

import streamlit as st

from newsieve.settings import RANGES, Preferences
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import language_model

INTERVALS = {
    5: "Every 5 minutes",
    15: "Every 15 minutes",
    30: "Every 30 minutes",
    60: "Every hour",
    3 * 60: "Every 3 hours",
    6 * 60: "Every 6 hours",
    24 * 60: "Once a day",
}
RETENTIONS = {
    7: "A week",
    30: "30 days",
    90: "90 days",
    180: "180 days",
    365: "A year",
    int(RANGES["retention_days"][1]): "For ever",
}


def show(context: PageContext) -> None:
    current = context.sieve.preferences()
    if context.active.in_demo:
        st.caption("These settings are the demo's. Your own feeds have theirs.")
    with st.form("preferences", border=False, width=520):
        chosen = _ask(current)
        saved = st.form_submit_button("Save settings", type="primary")
    if saved:
        with safe_text.errors_shown():
            context.sieve.prefer(**chosen)
            st.toast("Settings saved.")
    language_model.show(context)
    safe_text.caption(f"Everything is stored in {context.sieve.path.parent}")


def _ask(current: Preferences) -> dict[str, object]:
    minutes = _choice("Check feeds", INTERVALS, current.refresh_minutes, "Every {:,} minutes")
    days = _choice("Keep articles for", RETENTIONS, current.retention_days, "{:,} days")
    st.caption(
        "A shorter time deletes older articles as soon as you save. Those that you ticked or "
        "marked “Not this” are always kept, and so are the last two windows."
    )
    return {"refresh_minutes": minutes, "retention_days": days}


def _choice(label: str, usual: Mapping[int, str], current: int, otherwise: str) -> int:
    names = {current: otherwise.format(current), **usual}
    values = sorted(names)
    return st.selectbox(label, values, values.index(current), names.__getitem__)
