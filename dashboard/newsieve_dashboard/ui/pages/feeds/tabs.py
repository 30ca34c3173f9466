"""Which of the page's tabs is open."""

from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from newsieve_dashboard.ui import state

LIST, ADD, SETTINGS = "Your feeds", "Add feeds", "Settings"
_OPEN = "feeds_tab"


def show(*, has_feeds: bool) -> Sequence[DeltaGenerator]:
    state.set_widget(_OPEN, state.widget(_OPEN, LIST if has_feeds else ADD))
    return st.tabs([LIST, ADD, SETTINGS], key=_OPEN, on_change="rerun")


def switch_to(tab: str) -> None:
    """For callbacks, which run before the tabs are drawn."""
    state.set_widget(_OPEN, tab)
