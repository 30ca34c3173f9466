"""The tuning panel. Its controls only ever set a draft, which the preview keeps or discards."""

from dataclasses import replace
from typing import Any

import streamlit as st

from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.tuning.controls import (
    CONTROLS,
    MODE,
    Control,
    with_defaults,
)


def show(context: PageContext) -> None:
    """Draw the sliders in the sidebar."""
    with st.expander("Tuning", icon=":material/tune:", key="tuning"):
        st.caption("The defaults suit most interests. Nothing is saved until you keep it.")
        for control in CONTROLS:
            with st.container(gap="xxsmall"):
                _control(context, control)
                st.caption(control.help)
        defaults = with_defaults(context.settings)
        st.button(
            "Reset to defaults",
            width="stretch",
            disabled=defaults == context.settings,
            on_click=state.change,
            kwargs={"draft": defaults},
        )


def _control(context: PageContext, control: Control) -> None:
    key, value = f"control-{control.field}", control.of(context.settings)
    # A saved or imported value may lie between the stops.
    stops = {*control.stops, control.of(context.interest.settings), value}
    order = control.stops if control is MODE else sorted(stops, key=lambda stop: stop or 0)
    # The widget holds words, since to Streamlit a value of None means no choice.
    values: dict[str, Any] = {control.spell(stop): stop for stop in order}

    def move() -> None:
        # Several controls may have moved since the last run, so each builds on the latest draft.
        latest = PageContext.of_session(context.active).settings
        if (chosen := state.widget(key)) in values:
            state.change(draft=replace(latest, **{control.field: values[chosen]}))

    # The draft also changes by Reset, Discard and a change of interest.
    state.set_widget(key, control.spell(value))
    if control is MODE:
        st.segmented_control(
            control.label, list(values), required=True, width="stretch", key=key, on_change=move
        )
    else:
        st.select_slider(control.label, list(values), key=key, on_change=move)
