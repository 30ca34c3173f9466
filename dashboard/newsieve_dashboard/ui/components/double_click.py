"""Keeping the second half of a double click off a button that the first half brought up."""

import streamlit as st

# The usual limit of a double click, and less than it takes to read a headline.
MILLISECONDS = 500


def guard(container: str) -> None:
    """Let the buttons in the container of this key take no click just after they appear."""
    st.html(
        f"""<style>
        @keyframes unready {{ from, to {{ pointer-events: none; opacity: .5; }} }}
        .st-key-{container} .stButton button {{ animation: unready {MILLISECONDS}ms; }}
        </style>"""
    )
