"""The tuning panel. Its controls only ever set a draft, which the preview keeps or discards."""

from dataclasses import replace
from typing import Any

import streamlit as st

from newsieve.inspection.suggest import FEWEST_TICKS, Suggestion, suggest
from newsieve.settings import Settings
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.tuning.controls import MODE, SLIDERS, Control, differences, with_defaults


def show_sliders(context: PageContext) -> None:
    """Draw the sliders in the sidebar."""
    with st.expander("Tuning", icon=":material/tune:", key="tuning"):
        st.caption("The defaults suit most interests. Nothing is saved until you keep it.")
        for control in (MODE, *SLIDERS):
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
        _suggestion(context)


def _control(context: PageContext, control: Control) -> None:
    key, value = f"control-{control.field}", control.of(context.settings)
    # A saved or suggested value may lie between the stops.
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


def _suggestion(context: PageContext) -> None:
    interest = context.interest
    asked_on = (interest, context.sieve.feedback(interest).labels)
    # Above the button, which is at the foot of the screen when it is pressed.
    answer = st.container()
    if st.button("Suggest settings", width="stretch"):
        bar = answer.empty()
        found = suggest(
            context.sieve,
            interest,
            lambda done, total: bar.progress(done / total, "Testing on held-out ticks"),
        )
        bar.empty()
        state.session().suggestion = asked_on, found
    if (latest := state.session().suggestion) and latest[0] == asked_on:
        found = latest[1]
        answer.info(_advice(found, interest.settings))
        if found.settings:
            answer.button(
                "Preview it",
                width="stretch",
                on_click=state.change,
                kwargs={"draft": found.settings},
            )


def _advice(found: Suggestion, saved: Settings) -> str:
    ticks = wording.count(found.ticks, "tick")
    if found.ticks < FEWEST_TICKS:
        return f"Too few ticks to tell. It takes {FEWEST_TICKS}, and the filter has {found.ticks}."
    if not found.tried:
        return "Too few articles to tell. Try again when more have arrived."
    if found.settings is None:
        return f"Keep what you have. None of {found.tried} others did clearly better on {ticks}."
    return (
        f"{differences(saved, found.settings)}. Held out in turn, your {ticks} ranked "
        f"{found.gain:.1f} times nearer the top."
    )
