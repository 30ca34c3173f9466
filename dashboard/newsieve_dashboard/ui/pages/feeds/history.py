"""Bringing the stars of another reader, as ticks."""

import streamlit as st

from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.collect.feeds.stars import read_stars
from newsieve.errors import FeedError, NewsieveError
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import adding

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
    _show_report(context)
    # A new key empties the uploader.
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
        st.form_submit_button("Import", type="primary", on_click=_import, args=(context, key))
    st.markdown(_WHERE)


def _import(context: PageContext, key: str) -> None:
    file, name = state.widget(key), state.widget(_INTEREST)
    if not file:
        state.session().feeds.stars_report = "Choose a file first."
        return
    try:
        if context.active.in_demo:
            # A wrong file should not cost the reader the demo.
            read_stars(file.getvalue(), context.sieve.clock())
            adding.leave_demo(context)
        state.session().feeds.stars_report = context.active.sieve.import_starred(
            file.getvalue(), name
        )
    except FeedError as error:
        state.session().feeds.stars_report = f"{file.name}: {error}. Nothing was imported."
    except NewsieveError as error:
        state.session().feeds.stars_report = str(error)
    state.session().feeds.uploads += 1


def _show_report(context: PageContext) -> None:
    report = state.session().feeds.stars_report
    # Always there, so that the form below keeps its place.
    with st.container():
        if isinstance(report, str):
            safe_text.notice(report, "error")
        elif report:
            safe_text.notice("\n".join([wording.starred(report), *report.notes]), "success")
            if report.action:
                with st.container(horizontal=True, vertical_alignment="center"):
                    st.button("Undo the import", on_click=_undo, args=(context, report.action.key))
                    navigation.link_to("Read", "Go on to Read")


def _undo(context: PageContext, key: str) -> None:
    with safe_text.errors_shown():
        context.sieve.undo(key)
        state.session().feeds.stars_report = None
        st.toast("The imported ticks were taken off.")
