"""Showing text that came from a feed or from the reader.

Streamlit reads labels, captions, toasts and alerts as Markdown, which fetches images and turns
dollar signs into mathematics. Such text goes through this module, ``st.text`` or a component.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from newsieve.errors import NewsieveError
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.state import Tone

NOTICE_SECONDS = 12


def notice(text: str, tone: Tone = "info") -> None:
    st.html(_box(text, tone))


def _box(text: str, tone: Tone) -> str:
    role = "alert" if tone == "error" else "status"
    return f'<div role="{role}" class="notice {tone}">{escape(text)}</div>'


def caption(text: str) -> None:
    st.html(f'<div class="small-print">{escape(text)}</div>')


def heading(text: str) -> None:
    st.html(f'<h2 dir="auto" class="feed-heading">{escape(text)}</h2>')


def entry(title: str | None, detail: str) -> DeltaGenerator:
    """Draw a row with a title above a caption. Return it, for buttons at its end."""
    row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False)
    row.html(f'<div>{escape(title or "")}</div><div class="small-print">{escape(detail)}</div>')
    return row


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
