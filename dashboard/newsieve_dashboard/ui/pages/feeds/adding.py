"""Subscribing by address, from an OPML file, or to the starter list."""

import re
from collections.abc import Sequence
from functools import partial

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from newsieve.base.addresses import feed_key, redact
from newsieve.base.jobs import spawn
from newsieve.base.limits import MAX_BYTES, MEGABYTE
from newsieve.collect.collector import Polled
from newsieve.collect.feeds.opml import read_opml
from newsieve.collect.net.agents import BROWSER, may_refuse_agent
from newsieve.errors import FeedError
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import suggestions
from newsieve_dashboard.ui.state import Report
from newsieve_samples import STARTER_LIST

TAB, TABS_KEY = "Add feeds", "feeds_tab"
FETCHING = "Fetching… A slow site can take half a minute, and you need not wait here."
# More lines than this get a box that scrolls.
LINES_SHOWN = 6

_TYPED = "feeds_typed"
# A file's name may hold spaces, so on one line only web addresses are told apart.
_BETWEEN_ADDRESSES = re.compile(r"[,;]?(?:\n|\s+(?=https?://))", re.I)


def show(context: PageContext) -> None:
    with st.container():
        results = _show_progress_or_report(context)
    _addresses(context, refused=any(may_refuse_agent(result.cause) for result in results))
    if state.widget(TABS_KEY) != TAB:
        return
    suggestions.show(context, partial(_add_one, context))
    own_list, starter = st.columns(2, border=True)
    with own_list:
        _upload(context)
    with starter:
        _starter(context)


def open_tab() -> None:
    """Switch to this tab. Call it before the tabs are drawn, as a callback is."""
    state.set_widget(TABS_KEY, TAB)


def add_from_elsewhere(context: PageContext, address: str) -> None:
    """Start adding an address, and go to this tab, where the result is shown."""
    _add_one(context, address)
    open_tab()
    navigation.go_to("Feeds")


def bring_in(context: PageContext, address: str) -> None:
    """Start fetching one article, which Read shows when its address is searched for."""
    fetch = spawn(partial(context.sieve.bring_in, address))
    state.session().read.brought_in[redact(address)] = fetch


def _add_one(context: PageContext, address: str) -> None:
    _report()
    _start_adding(context, [address])


def _addresses(context: PageContext, *, refused: bool) -> None:
    # The box is rewritten when the answers are in, which must not catch the reader typing.
    waiting = bool(state.session().feeds.addresses_sent)
    with st.form("add_feeds"):
        st.text_area(
            "**Addresses**, one on each line",
            placeholder="https://example.org/feed.xml\nexample.com",
            key=_TYPED,
            disabled=waiting,
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            add = partial(_add, context)
            st.form_submit_button("Add", type="primary", disabled=waiting, on_click=add)
            if refused:
                hint = "Some sites refuse feed readers. This sends a browser's user agent."
                st.form_submit_button("Try as a browser", hint, on_click=add, args=[BROWSER])
            st.caption("A feed, a site that has one, one article, or a file on this computer.")


def _upload(context: PageContext) -> None:
    st.markdown("**Coming from another reader?**")
    st.caption(
        "Export your subscriptions from it as OPML. Folders come along. A zip, or a list of "
        "addresses, works too."
    )
    memory = state.session().feeds
    uploads = memory.uploads

    def take(file: UploadedFile | None) -> None:
        # Until the page is drawn again, the browser may report the same file more than once.
        if file and uploads == memory.uploads:
            memory.uploads += 1
            _import(context, file.getvalue(), file.name)

    saving, limit = state.saving(f"feeds_upload-{uploads}", take), MAX_BYTES // MEGABYTE
    st.file_uploader("OPML file", label_visibility="collapsed", max_upload_size=limit, **saving)


def _starter(context: PageContext) -> None:
    listed = read_opml(STARTER_LIST.read_bytes()).subscriptions
    st.markdown("**New to feeds?**")
    st.caption(
        f"Start with {len(listed)} well-known ones, from world news to sport. "
        "None is contacted unless you add them."
    )
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            "Add the starter feeds",
            disabled={each.url for each in listed} <= {feed.url for feed in context.sieve.feeds()},
            on_click=lambda: _import(context, STARTER_LIST.read_bytes(), "The starter list"),
        )
        with st.popover("See them"):
            st.text("\n".join(f"{each.folder}: {each.title}" for each in listed))


def _add(context: PageContext, agent: str = "") -> None:
    typed = _BETWEEN_ADDRESSES.split(state.widget(_TYPED))
    if addresses := [address.strip() for address in typed if address.strip()]:
        leave_demo(context)
        _report()
        state.session().feeds.addresses_sent = addresses
        _start_adding(context, addresses, agent)
    else:
        _report(Report("Type or paste an address first.", tone="error"))


def _start_adding(context: PageContext, addresses: list[str], agent: str = "") -> None:
    # A thread of its own does not wait for a refresh, and is not interrupted by a click.
    adding = spawn(partial(context.active.sieve.add_feeds, addresses, agent))
    state.session().feeds.adding.append(adding)


def _report(*reports: Report) -> None:
    """Replace the last report, and with it the additions that have been reported."""
    state.session().feeds.added = reports
    if all(each.done() for each in state.session().feeds.adding):
        state.session().feeds.adding = []


def _import(context: PageContext, opml: bytes, name: str) -> None:
    try:
        # A wrong file should not cost the reader the demo.
        read_opml(opml)
    except FeedError as error:
        _report(Report(f"{name}: {error}", tone="error"))
        return
    leave_demo(context)
    imported = context.active.sieve.import_opml(opml)
    fetching = " Their articles are on the way." if imported.new else ""
    problems = [Report(f"{name}: {problem}", tone="error") for problem in imported.problems]
    _report(Report(wording.imported(imported) + fetching), *problems)


def leave_demo(context: PageContext) -> None:
    """Change to the reader's own store if the demo is on show."""
    if context.active.in_demo:
        context.active.leave_demo()
        # Changing stores starts a new session, which must happen before a report is left in it.
        state.enter_store(context.active.sieve.uid)


def _show_progress_or_report(context: PageContext) -> list[Polled]:
    """Show how the last additions went, and return those that are finished."""
    memory = state.session().feeds
    adding = memory.adding
    if not all(each.done() for each in adding):
        safe_text.notice(FETCHING)
        navigation.rerun_when(lambda: all(each.done() for each in adding))
        return []
    # An error is shown once, so that it does not hold up the page for good.
    memory.adding = [each for each in adding if not each.exception()]
    sent, memory.addresses_sent = memory.addresses_sent, ()
    results = [result for each in adding for result in each.result()]
    failed = {x.address: x.cause for x in results if x.cause and not (x.choices or x.article)}
    if sent:
        state.set_widget(_TYPED, "\n".join(each for each in sent if redact(each) in failed))
    done = [each.text for each in memory.added if each.tone == "success"]
    done += [wording.added(result) for result in results if not result.cause]
    problems = [each.text for each in memory.added if each.tone == "error"]
    _notice(done, "success")
    _notice(problems + [f"{address}: {cause}" for address, cause in failed.items()], "error")
    for number, result in enumerate(results):
        if result.choices or result.article:
            _offer_choices(context, result, f"feeds_choice-{number}")
    if done:
        navigation.link_to("Read", "Go on to Read, and tick what you like")
    return results


def _offer_choices(context: PageContext, page: Polled, key: str) -> None:
    present = {feed_key(feed.url) for feed in context.sieve.feeds()}
    with st.container(border=True, gap="xsmall"):
        if page.article:
            follow = " Or follow its whole site, below." if page.choices else ""
            safe_text.notice(f"{page.address} is one article. Do you want just that?{follow}")
            if st.button("Read this article", f"{key}-article"):
                bring_in(context, page.article)
                navigation.go_to("Read", q=redact(page.article))
        else:
            safe_text.notice(f"Which of the feeds on {page.address} do you want?")
        for number, choice in enumerate(page.choices):
            added = feed_key(choice.url) in present
            safe_text.entry(choice.title, redact(choice.url)).button(
                "Subscribed" if added else "Subscribe",
                key=f"{key}-{number}",
                disabled=added,
                on_click=partial(_start_adding, context, [choice.url]),
            )


def _notice(lines: Sequence[str], tone: state.Tone) -> None:
    if lines:
        with st.container(height=180 if len(lines) > LINES_SHOWN else "content", border=False):
            safe_text.notice("\n".join(lines), tone)
