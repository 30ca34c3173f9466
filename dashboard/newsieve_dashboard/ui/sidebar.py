"""The controls that all pages share, and what the background is doing."""

import time
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from newsieve.sieve import Sieve
from newsieve_dashboard import wording
from newsieve_dashboard.ui import interests, navigation, safe_text, state, tuning
from newsieve_dashboard.ui.components import assets, sections
from newsieve_dashboard.ui.context import PageContext

ICON = Path(__file__).with_name("icon.svg")
WINDOW_MEANING = "A window is the stretch of news that the filter sorts at one go."


def show(context: PageContext, *, with_window: bool) -> None:
    st.logo(str(ICON.with_name("logo.svg")), size="large", icon_image=str(ICON))
    links = st.container()
    interests.show_buttons(context)
    with st.container():
        if with_window and not context.combined:
            _window(context)
    with st.container():
        if not context.combined:
            tuning.show(context)
    state.session().drawn_from = _progress_of(context.sieve)
    _keep_current(context, links, time.monotonic())


def _window(context: PageContext) -> None:
    steps = context.steps_back
    window, previous = context.sieve.windows(context.settings, steps)
    if window is None and not steps:
        return
    with st.container(gap="xsmall"):
        st.markdown(f"**{wording.count(steps, 'window')} back**" if steps else "**Current window**")
        if window:
            period = wording.period(window.after, window.until)
            st.caption(f"{period}. {WINDOW_MEANING}")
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
                    on_click=state.session().look_back,
                    args=(target,),
                )


def _progress_of(sieve: Sieve) -> object:
    """Return a token that changes when the background, or another tab, has done something."""
    return sieve.revision(), sieve.jobs.refreshes, sieve.undoable(1)


@st.fragment
def _keep_current(context: PageContext, links: DeltaGenerator, drawn_at: float) -> None:
    """Draw the counts and the background's progress, often at first and seldom once all is idle."""
    with links:
        sections.show(context)
    sieve = context.active.sieve
    for job in sieve.jobs:
        if activity := job.activity:
            share = min(activity.done / max(activity.total, 1), 1)
            st.progress(share, f"{activity.task}: {share:.0%}")
        elif job.notice:
            safe_text.notice(job.notice, "warning")
    assets.draw("poll", {"drawn_at": drawn_at, "work": str([job.activity for job in sieve.jobs])})
    if state.session().drawn_from != _progress_of(sieve):
        navigation.redraw()
