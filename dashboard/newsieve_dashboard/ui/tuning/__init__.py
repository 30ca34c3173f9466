"""The tuning panel. Its controls only ever change a draft, which the preview keeps or discards."""

from typing import Any

import streamlit as st

from newsieve.base.settings import Settings
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.tuning.controls import CONTROLS, MODE, Control, differing


def show(context: PageContext) -> None:
    """Draw the controls in the sidebar."""
    settings, saved = context.settings, context.interest.settings
    paper, drafted = settings.mode == "paper", differing(saved, settings)
    memory = state.session().tuning
    state.set_widget("tuning", state.widget("tuning", memory.is_open))
    panel = st.expander("Tuning", icon=":material/tune:", key="tuning", on_change="rerun")
    memory.is_open = bool(panel.open)
    # The browser would go through the hidden controls at every click on the page.
    if not panel.open:
        return
    with panel:
        for control in CONTROLS:
            with st.container(gap="xxsmall"):
                with st.container(key=f"control-{control.field}"):
                    _control(context, control)
                meaning = control.paper_help if paper and control.paper_help else control.help
                mark = f":orange-badge[Draft; was {control.spell(control.of(saved))}] "
                st.caption(mark + meaning if control in drafted else meaning)
        st.button(
            "Reset to defaults",
            width="stretch",
            disabled=not differing(settings, Settings()),
            on_click=_draft,
            args=(context, {control: control.of(Settings()) for control in CONTROLS}),
        )


def _control(context: PageContext, control: Control) -> None:
    memory, value = state.session().tuning, control.of(context.settings)
    # Only the browser sets a control. When Reset or Discard changes the value, a new
    # control takes its place, so that a late message about the old one cannot pass for a click.
    shown, version = memory.shown.get(control.field, (value, 0))
    version += shown != value
    memory.shown[control.field] = value, version
    # The demo's interest has the same id as the reader's first, and other settings.
    key = f"tuning-{control.field}-{context.sieve.uid}-{context.interest.id}-{version}"

    def move() -> None:
        # Streamlit also calls this for a replaced control, if the browser still reports it.
        if memory.shown[control.field][1] == version:
            memory.shown[control.field] = state.widget(key), version
            _draft(context, {control: state.widget(key)})

    shared: dict[str, Any] = {"key": key, "on_change": move}
    if isinstance(value, bool):
        st.toggle(control.label, value, **shared)
        return
    shared["format_func"] = control.spell
    if control is MODE:
        st.segmented_control(
            control.label, control.stops, default=value, required=True, width="stretch", **shared
        )
    else:
        # A saved or imported value may lie between the stops.
        stops = {*control.stops, control.of(context.interest.settings), value}
        st.select_slider(control.label, sorted(stops), value, **shared)


def _draft(context: PageContext, values: dict[Control, Any]) -> None:
    """Put values in the draft. One that is saved already drops out of it."""
    changes = state.session().tuning.draft(context.interest.id)
    for control, value in values.items():
        if value == control.of(context.interest.settings):
            changes.pop(control.field, None)
        else:
            changes[control.field] = None if value == control.unset else value
