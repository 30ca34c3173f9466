"""Exporting the list on the page, as a briefing, a file or a feed."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from newsieve.selection.lists import ListItem, View, distinct
from newsieve.store.labels import Kind
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.atom_address import atom_address
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import brief

FILES = (
    ("Markdown digest", "md", "text/markdown"),
    ("CSV", "csv", "text/csv"),
    ("JSON Lines", "jsonl", "application/jsonl"),
)


def show(context: PageContext, title: str, lines: Callable[[], Sequence[ListItem]]) -> None:
    """Draw the buttons at the end of a list's controls."""
    sieve, memory, place = context.sieve, state.session().cards, context.address

    def headings() -> dict[int, str]:
        return sieve.beats(line.article for line in _exported(context, memory.on_screen, lines()))

    week = not (context.combined or context.steps_back or place.search or place.is_edition)
    brief.show_button(context, place.search or title, headings, week=week)
    popover = st.popover("Export", icon=":material/download:", key="export", on_change="rerun")
    if not popover.open:
        return

    def file(format: str) -> bytes:
        listed = _exported(context, memory.on_screen, lines())
        text = sieve.exports.listing(context.rankings, listed, title, format)
        # Without the byte-order mark, spreadsheets read a CSV file in a legacy encoding.
        return text.encode("utf-8-sig" if format == "csv" else "utf-8")

    with popover:
        st.write("Download the whole of this list, in its order:")
        with st.container(horizontal=True, gap="xsmall"):
            for label, format, kind in FILES:
                data = partial(file, format)
                st.download_button(label, data, f"newsieve.{format}", kind, on_click="ignore")
        if not context.combined:
            st.write("Or follow this interest's unread picks in a feed reader:")
            st.code(atom_address(context.interest), None, wrap_lines=True)


def _exported(
    context: PageContext, on_screen: Sequence[ListItem], lines: Sequence[ListItem]
) -> list[ListItem]:
    """Return the list in the order on screen, without the stories that the reader has put aside.

    A pick that has just been read or ticked is still on screen, and is exported. A story that was
    marked “Not this”, or taken out of Saved or Ticked, is not.
    """
    if context.address.view in (View.SAVED, View.TICKED):
        listed = {line.story for line in lines}
        on_screen = [line for line in on_screen if line.story in listed]
    rejected = {
        (interest.id, label.story)
        for interest in context.interests
        for label in context.sieve.feedback(interest).labels
        if label.kind is Kind.REJECTION
    }
    return [x for x in distinct([*on_screen, *lines]) if (x.interest, x.story) not in rejected]
