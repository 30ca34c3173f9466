"""Bringing the stars of another reader, as ticks."""

import streamlit as st

from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.collect.feeds.stars import read_stars
from newsieve.errors import FeedError, NewsieveError
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import adding
from newsieve_dashboard.ui.state import Report

_INTEREST = "stars_interest"
_WHERE = """
- **FreshRSS, Inoreader, Feedbin, NewsBlur, Tiny Tiny RSS, wallabag:** export your articles, and \
give the file or zip as it comes. The starred ones count.
- **Pocket, Instapaper, Raindrop, Pinboard:** export your links. All of them count.
- **Miniflux:** save the answer of its API to `/v1/entries?starred=true&limit=1000&direction=desc`.
- **A browser:** export bookmarks as HTML. All of them count, so keep only articles in the file.
"""


def show(context: PageContext) -> None:
    st.write(
        "What you starred in another reader becomes ticks, so that your first morning here is "
        "already good. Old stars teach the filter, and never show up as news."
    )
    # Always there, so that the form below keeps its place.
    with st.container():
        if report := state.session().feeds.starred:
            _show_report(context, report)
    key = f"stars_upload-{state.session().feeds.uploads}"
    # The demo's interests are not the reader's.
    names = [] if context.active.in_demo else [each.name for each in context.interests]
    with st.form("import_stars"):
        label = "File of starred articles or bookmarks"
        st.file_uploader(label, key=key, max_upload_size=MAX_STARS_BYTES // MEGABYTE)
        st.selectbox(
            "Interest to tick them for. Type a name to start a new one.",
            names,
            context.interests.index(context.interest) if names else None,
            placeholder="Your first interest",
            accept_new_options=True,
            key=_INTEREST,
        )
        if st.form_submit_button("Import", type="primary"):
            with st.spinner("Importing"):
                _import(context, key)
            st.rerun()
    st.markdown(_WHERE)


def _import(context: PageContext, key: str) -> None:
    report = Report("Choose a file first.", tone="error")
    if file := state.widget(key):
        try:
            # A wrong file should not cost the reader the demo.
            if context.active.in_demo:
                read_stars(file.getvalue(), context.sieve.clock())
                adding.leave_demo(context)
            stars = context.active.sieve.import_starred(file.getvalue(), state.widget(_INTEREST))
            text = "\n".join([wording.starred(stars), *stars.notes])
            report = Report(text, stars.action.key if stars.action else None)
        except FeedError as error:
            report = Report(f"{file.name}: {error}. Nothing was imported.", tone="error")
        except NewsieveError as error:
            report = Report(str(error), tone="error")
        state.session().feeds.uploads += 1
    state.session().feeds.starred = report


def _show_report(context: PageContext, report: Report) -> None:
    def undo(key: str) -> None:
        with safe_text.errors_shown():
            context.sieve.undo(key)
            state.session().feeds.starred = Report("The imported ticks were taken off.")

    safe_text.notice(report.text, report.tone)
    if report.key:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Undo the import", on_click=undo, args=[report.key])
            navigation.link_to("Read", "Go on to Read")
