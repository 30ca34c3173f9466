"""Subscribing by address, from an OPML file, or to the starter list."""

import re
from collections.abc import Sequence
from functools import partial

import streamlit as st

from newsieve.errors import FeedError
from newsieve.feeds.opml import read_opml
from newsieve.jobs import spawn
from newsieve.store.feeds import Feed
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.state import AddReport
from newsieve_samples import STARTER_LIST

TAB, TABS_KEY = "Add feeds", "feeds_tab"
FETCHING = "Fetching… A slow site can take half a minute, and you need not wait here."
# More lines than this get a box that scrolls.
LINES_SHOWN = 6

_TYPED = "feeds_typed"
# A file's name may hold spaces, so on one line only web addresses are told apart.
_BETWEEN_ADDRESSES = re.compile(r"[,;]?(?:\n|\s+(?=https?://))", re.I)


def show(context: PageContext, feeds: Sequence[Feed]) -> None:
    with st.container():
        _show_progress_or_report()
    _addresses(context)
    own_list, starter = st.columns(2, border=True)
    with own_list:
        _upload(context)
    with starter:
        _starter(context, feeds)


def open_tab() -> None:
    """Switch to this tab. It is for callbacks, which run before the tabs are drawn."""
    state.set_widget(TABS_KEY, TAB)


def _addresses(context: PageContext) -> None:
    with st.form("add_feeds", clear_on_submit=True):
        st.text_area(
            "**Addresses**, one on each line",
            placeholder="https://example.org/feed.xml\nexample.com",
            key=_TYPED,
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            st.form_submit_button("Add", type="primary", on_click=_add, args=(context,))
            st.caption("A feed, a site that has one, or a file on this computer.")


def _upload(context: PageContext) -> None:
    st.markdown("**Coming from another reader?**")
    st.caption("Export your subscriptions from it as OPML. Folders come along.")
    # A new key empties the uploader.
    key = f"feeds_upload-{state.session().uploads}"

    def take_file() -> None:
        if file := state.widget(key):
            state.session().uploads += 1
            _import(context, file.getvalue(), file.name)

    st.file_uploader("OPML file", key=key, on_change=take_file, label_visibility="collapsed")


def _starter(context: PageContext, feeds: Sequence[Feed]) -> None:
    listed = read_opml(STARTER_LIST.read_bytes()).subscriptions
    st.markdown("**New to feeds?**")
    st.caption(
        f"Start with {len(listed)} well-known ones, from world news to sport. "
        "None is contacted unless you add them."
    )
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            "Add the starter feeds",
            disabled={each.url for each in listed} <= {feed.url for feed in feeds},
            on_click=lambda: _import(context, STARTER_LIST.read_bytes(), "The starter list"),
        )
        with st.popover("See them"):
            st.text("\n".join(f"{each.folder}: {each.title}" for each in listed))


def _add(context: PageContext) -> None:
    typed = _BETWEEN_ADDRESSES.split(state.widget(_TYPED))
    if addresses := [address.strip() for address in typed if address.strip()]:
        _leave_demo(context)
        # On a thread that waits for no refresh, and that no click interrupts.
        state.session().adding.append(spawn(partial(context.active.sieve.add_feeds, addresses)))
    else:
        state.session().add_report = AddReport(problems=["Type or paste an address first."])


def _import(context: PageContext, opml: bytes, name: str) -> None:
    try:
        # A wrong file should not cost the reader the demo.
        read_opml(opml)
    except FeedError as error:
        state.session().add_report = AddReport(problems=[f"{name}: {error}"])
        return
    _leave_demo(context)
    imported = context.active.sieve.import_opml(opml)
    fetching = " Their articles are on the way." if imported.new else ""
    problems = [f"{name}: {problem}" for problem in imported.problems]
    state.session().add_report = AddReport([wording.imported(imported) + fetching], problems)


def _leave_demo(context: PageContext) -> None:
    if context.active.in_demo:
        context.active.leave_demo()
        # Changing stores clears the session, which must happen before a report is left in it.
        state.enter_store(context.active.sieve.uid)
        open_tab()


def _show_progress_or_report() -> None:
    adding = state.session().adding
    if not all(each.done() for each in adding):
        safe_text.notice(FETCHING)
        navigation.rerun_when(lambda: all(each.done() for each in adding))
        return
    if adding:
        state.session().adding = []
        results = [result for each in adding for result in each.result()]
        state.session().add_report = AddReport(
            [wording.added(result) for result in results if not result.cause],
            [f"{result.address}: {result.cause}" for result in results if result.cause],
        )
    report = state.session().add_report
    _notice(report.done, "success")
    _notice(report.problems, "error")
    if report.done:
        navigation.link_to("Read", "Go on to Read, and tick what you like")


def _notice(lines: Sequence[str], tone: state.Tone) -> None:
    if lines:
        with st.container(height=180 if len(lines) > LINES_SHOWN else "content", border=False):
            safe_text.notice("\n".join(lines), tone)
