"""Taking the picks elsewhere."""

from functools import partial
from urllib.parse import urlencode, urljoin

import streamlit as st

from newsieve.export import digest
from newsieve_dashboard.ui.context import PageContext

FILES = (
    ("Markdown digest", "md", "text/markdown"),
    ("CSV", "csv", "text/csv"),
    ("JSON Lines", "jsonl", "application/jsonl"),
)


def show(context: PageContext) -> None:
    popover = st.popover("Export", icon=":material/download:", key="export", on_change="rerun")
    if not popover.open:
        return
    with popover:
        st.write("Download this interest's unread picks:")
        with st.container(horizontal=True, gap="xsmall"):
            for label, format, kind in FILES:
                data = partial(_file, context, format)
                st.download_button(label, data, f"picks.{format}", kind, on_click="ignore")
        st.write("Or follow them in a feed reader on this computer:")
        query = urlencode({"interest": context.interest.name})
        st.code(urljoin(st.context.url or "", f"/picks.atom?{query}"), None, wrap_lines=True)


def _file(context: PageContext, format: str) -> bytes:
    text = digest.of_picks(context.sieve, context.interest, format)
    # Without the byte-order mark, spreadsheets read a CSV file in a legacy encoding.
    return text.encode("utf-8-sig" if format == "csv" else "utf-8")
