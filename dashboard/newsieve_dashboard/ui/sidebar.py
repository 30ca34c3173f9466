"""The controls that all pages share, and what the background is doing."""

import time
from functools import partial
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
    with st.container(gap="xsmall"):
        if not context.combined:
            tuning.show(context)
            if with_window:
                _window(context)
    state.session().drawn_from = _progress_of(context.sieve)
    _keep_current(context, links, time.monotonic())


def _window(context: PageContext) -> None:
    steps, look_back = context.steps_back, state.session().look_back
    window, previous = context.sieve.windows(context.settings, steps)
    if window is None:
        return
    st.markdown(f"**{wording.count(steps, 'window')} back**" if steps else "**Current window**")
    st.caption(f"{wording.period(window.after, window.until)}. {WINDOW_MEANING}")
    with st.container(horizontal=True, gap="xsmall"):
        step = partial(st.button, width="stretch", on_click=look_back)
        step("Earlier", icon=":material/chevron_left:", disabled=not previous, args=[steps + 1])
        step("Later", icon=":material/chevron_right:", disabled=not steps, args=[steps - 1])


def _progress_of(sieve: Sieve) -> object:
    """Return a token that changes when the background, or another tab, has done something."""
    return sieve.revision(), sieve.jobs.refreshes, sieve.undoable(1)


def show_work(sieve: Sieve) -> None:
    """Draw the progress of each background job, or else its warning."""
    for job in sieve.jobs:
        if activity := job.activity:
            share = min(activity.done / max(activity.total, 1), 1)
            st.progress(share, f"{activity.task}: {share:.0%}")
        elif job.notice:
            safe_text.notice(job.notice, "warning")


# ``poll.js`` sets the pace. Streamlit reruns a tab after a restart only if it has a timer too.
@st.fragment(run_every=600)
def _keep_current(context: PageContext, links: DeltaGenerator, drawn_at: float) -> None:
    """Draw the counts and the background's progress, often at first and seldom once all is idle."""
    with links:
        sections.show(context)
    sieve = context.active.sieve
    show_work(sieve)
    assets.draw("poll", {"drawn_at": drawn_at, "work": str([job.activity for job in sieve.jobs])})
    if state.session().drawn_from != _progress_of(sieve):
        navigation.redraw()
