"""The controls that all pages share, and what the background is doing."""

from pathlib import Path

import streamlit as st

from newsieve.sieve import Sieve
from newsieve_dashboard import wording
from newsieve_dashboard.ui import interests, safe_text, state, tuning
from newsieve_dashboard.ui.context import PageContext

ICON = Path(__file__).with_name("icon.svg")
POLL_SECONDS = 2


def show(context: PageContext) -> None:
    st.logo(str(ICON.with_name("logo.svg")), size="large", icon_image=str(ICON))
    _interest(context)
    _window(context)
    tuning.show(context)
    state.session().drawn_from = _progress_of(context.sieve)
    _activity(context)


def _interest(context: PageContext) -> None:
    names = {interest.id: interest.name for interest in context.interests}
    # A new name or a choice made elsewhere makes a new widget, which starts at the right value.
    key = f"interest-{hash((context.interest.id, *names.values()))}"
    st.selectbox(
        "Interest",
        names,
        index=list(names).index(context.interest.id),
        format_func=names.__getitem__,
        key=key,
        on_change=lambda: state.session().choose_interest(state.widget(key)),
    )
    interests.show_buttons(context)


def _window(context: PageContext) -> None:
    steps = context.steps_back
    window, previous = context.sieve.windows(context.settings, steps)
    if window is None and not steps:
        return
    with st.container(gap="xsmall"):
        st.markdown(f"**{wording.count(steps, 'window')} back**" if steps else "**Current window**")
        if window:
            st.caption(wording.period(window.after, window.until))
        with st.container(horizontal=True, gap="xsmall"):
            for label, icon, target, possible in (
                ("Earlier", ":material/chevron_left:", steps + 1, previous is not None),
                ("Later", ":material/chevron_right:", steps - 1, steps > 0),
            ):
                st.button(
                    label,
                    icon=icon,
                    width="stretch",
                    disabled=not possible,
                    on_click=state.change,
                    kwargs={"steps_back": target},
                )


def _progress_of(sieve: Sieve) -> object:
    """Return a token that changes when the background has done something that a page would show."""
    return sieve.revision(), sieve.jobs.refreshes


@st.fragment(run_every=POLL_SECONDS)
def _activity(context: PageContext) -> None:
    sieve = context.active.sieve
    for job in sieve.jobs:
        if activity := job.activity:
            share = min(activity.done / max(activity.total, 1), 1)
            st.progress(share, f"{activity.task}: {share:.0%}")
        elif job.notice:
            safe_text.notice(job.notice, "warning")
    if state.session().drawn_from != _progress_of(sieve):
        st.rerun()
