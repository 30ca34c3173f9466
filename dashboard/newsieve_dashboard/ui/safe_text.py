"""Showing text that came from a feed or from the reader.

Streamlit reads labels, captions, toasts and alerts as Markdown, which fetches images and turns
dollar signs into mathematics. Such text goes through this module, ``st.text`` or a component.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st

from newsieve.errors import NewsieveError
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.state import Tone

_COLOURS = {
    "info": "28,131,225",
    "success": "33,160,100",
    "warning": "230,160,0",
    "error": "230,60,60",
}


NOTICE_SECONDS = 12


def notice(text: str, tone: Tone = "info") -> None:
    st.html(_box(text, tone))


def _box(text: str, tone: Tone) -> str:
    role = "alert" if tone == "error" else "status"
    style = (
        f"background: rgba({_COLOURS[tone]}, .14); border-radius: .5rem; padding: .6rem .9rem; "
        "font-size: .92rem; overflow-wrap: anywhere; white-space: pre-line"
    )
    return f'<div role="{role}" style="{style}">{escape(text)}</div>'


def caption(text: str, *, centred: bool = False) -> None:
    style = "opacity: .72; font-size: .875rem; overflow-wrap: anywhere"
    style += "; text-align: center" * centred
    st.html(f'<div style="{style}">{escape(text)}</div>')


def heading(text: str) -> None:
    style = (
        "margin: 0; padding: .4rem 0; font-size: 1.3rem; line-height: 1.25; overflow-wrap: anywhere"
    )
    st.html(f'<h2 dir="auto" style="{style}">{escape(text)}</h2>')


def notice_later(text: str, tone: Tone = "success") -> None:
    """Leave a notice for the next run, as a callback or a rerun has to."""
    state.session().notices[text, tone] = None


def show_pending_notices() -> None:
    session, now = state.session(), time.monotonic()
    since = {each: shown or now for each, shown in session.notices.items()}
    session.notices = {each: t for each, t in since.items() if now - t < NOTICE_SECONDS}
    boxes = "".join(f"<div>{_box(*each)}</div>" for each in session.notices)
    st.html(f'<div class="notices" style="--lifetime: {NOTICE_SECONDS}s">{boxes}</div>')


@contextmanager
def errors_shown() -> Iterator[None]:
    """Show the product's own errors where they happen, and go on with the page."""
    try:
        yield
    except NewsieveError as error:
        notice(str(error), "error")
