"""The settings that hold for all interests: how often to fetch, what to keep and to load."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from newsieve.base.settings import RANGES
from newsieve.sieve import Sieve
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import language_model, phone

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
    if context.active.in_demo:
        st.caption("These settings are the demo's. Your own feeds have theirs.")
    with st.container(width=520):
        _collecting(context.sieve)
        _images(context.sieve)
        language_model.show(context.sieve)
    safe_text.caption(f"Everything is stored in {context.sieve.path.parent}")
    phone.show(context.interest)


def _collecting(sieve: Sieve) -> None:
    current = sieve.preferences()
    minutes = _choice("Check feeds", INTERVALS, current.refresh_minutes, "Every {:,} minutes")
    days = _choice("Keep articles for", RETENTIONS, current.retention_days, "{:,} days")
    st.caption(
        "Only days on which news was collected count. Articles that you ticked, saved or "
        "marked “Not this” are always kept, and so are the last two windows."
    )
    doomed = sieve.count_expired(days) if days < current.retention_days else 0
    articles = wording.count(doomed, "article")
    if doomed:
        safe_text.notice(f"This deletes {articles}, and cannot be undone.", "warning")

    def save() -> None:
        with safe_text.errors_shown():
            sieve.prefer(refresh_minutes=minutes, retention_days=days)
            st.toast("Settings saved.")

    # Each choice has its own button, so that only what the reader has been shown is saved.
    label = f"Save, and delete {articles}" if doomed else "Save settings"
    is_saved = (minutes, days) == (current.refresh_minutes, current.retention_days)
    st.button(label, f"save-{minutes}-{days}", on_click=save, type="primary", disabled=is_saved)


def _images(sieve: Sieve) -> None:
    st.subheader("Images", anchor=False)
    on = sieve.preferences().load_images
    change = partial(sieve.prefer, load_images=not on)
    st.toggle("Load images in articles", on, f"load_images-{on}", on_change=change)
    st.caption(
        "An image tells its host your IP address, and when you read the article. "
        + ("Reload this tab if you have just turned them on." if on else "Until then it is a link.")
    )


def _choice(label: str, usual: Mapping[int, str], current: int, otherwise: str) -> int:
    names = {current: otherwise.format(current), **usual}
    values = sorted(names)
    return st.selectbox(label, values, values.index(current), names.__getitem__)
