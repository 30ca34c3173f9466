"""One run of the dashboard: take in the reader's clicks, then draw the sidebar and a page."""

import threading
from importlib import import_module

import streamlit as st

from newsieve.errors import NewsieveError
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.ui import dialogs, events, navigation, safe_text, sidebar, state
from newsieve_dashboard.ui.components import assets, sections
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages import feeds, read
from newsieve_dashboard.ui.pages.feeds import adding

# Packages with circular imports, such as scikit-learn, break if two threads enter them at once.
_importing = threading.Lock()


def main(active: ActiveStore) -> None:
    sieve = active.sieve
    session = state.enter_store(sieve.uid)
    before = session.drawn_from
    with sieve.jobs.clicks.claim():
        _draw(active, session)
    # A command may have ticked, and its verdicts should not wait for the next round.
    if session.drawn_from != before:
        sieve.jobs.learning.wake()


def _draw(active: ActiveStore, session: state.Session) -> None:
    st.set_page_config(page_title="Newsieve", page_icon=str(sidebar.ICON), layout="wide")
    # Before anything that may fail or be interrupted, and whichever page the reader has gone to.
    events.receive(active.sieve)
    assets.draw_frame()

    pages = {
        title: st.Page(
            lambda: _show_page(context),
            title=title,
            icon=f":material/{icon}:",
            url_path=title.lower(),
            default=title == "Read",
        )
        for title, icon in navigation.ICONS.items()
    }
    # Streamlit's own links would drop the interest from the address.
    page = st.navigation(list(pages.values()), position="hidden")
    context = PageContext.of_session(active, page.title)
    session.pages, session.in_demo = pages, active.in_demo
    in_edition = page.title == "Read" and context.address.is_edition
    if not in_edition:
        session.read.open_edition()
    with st.sidebar:
        sidebar.show(context, with_window=not in_edition and page.title not in ("Trends", "Feeds"))
    # One container, so that the page below keeps its place, and its state, as notices come and go.
    with st.container(gap="xsmall", key="above"):
        sections.show(context, inline=True)
        if active.in_demo:
            _demo_banner(context)
        safe_text.show_pending_notices()
        if session.trial:
            _show_late("tuning.answer", context)
        else:
            dialogs.show(context)
    if context.draft:
        _show_late("tuning.preview", context)
    else:
        # The preview is two elements. These keep the page in the same place without it.
        st.empty()
        st.empty()
    page.run()


def _show_page(context: PageContext) -> None:
    if context.page in navigation.INSPECTORS:
        _show_late(f"pages.{context.page.lower()}", context)
    else:
        {"Read": read, "Feeds": feeds}[context.page].show(context)


def _show_late(module: str, context: PageContext) -> None:
    """Draw a part that needs the learner, which the edition should not have to wait for."""
    with _importing:
        _ = context.sieve.inspector
        part = import_module(f"newsieve_dashboard.ui.{module}")
    part.show(context)


def _demo_banner(context: PageContext) -> None:
    with st.container(border=True, horizontal=True, vertical_alignment="center", key="demo"):
        st.markdown(
            "**This is a demo**, on a week of fictional, model-written news.", width="stretch"
        )
        if st.button("Use my own feeds", type="primary"):
            context.active.leave_demo()
            adding.open_tab()
            navigation.go_to("Feeds")


def show_error(error: Exception) -> bool:
    """Show the product's own errors in plain words. Any other is a bug, and keeps its trace."""
    if isinstance(error, NewsieveError):
        safe_text.notice(str(error), "error")
    return isinstance(error, NewsieveError)
