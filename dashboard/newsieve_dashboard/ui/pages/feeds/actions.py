"""What can be done to one feed, or to all that are listed."""

from collections.abc import Sequence
from enum import StrEnum

import streamlit as st

from newsieve.addresses import redact
from newsieve.limits import MAX_TITLE
from newsieve.store.feeds import Feed
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext

NAMES_LISTED = 8


class Action(StrEnum):
    RETRY = "Try again"
    EDIT = "Rename or move…"
    MOVE = "Move to a folder…"
    PAUSE = "Pause"
    RESUME = "Resume"
    REMOVE = "Remove…"


def show_menu(context: PageContext, feeds: Sequence[Feed], label: str, name: str) -> None:
    key = f"feed_menu-{name}"
    fetched = [] if context.active.in_demo else feeds
    possible = {
        Action.RETRY: any(feed.is_broken for feed in fetched),
        Action.EDIT: len(feeds) == 1,
        Action.MOVE: len(feeds) > 1,
        Action.PAUSE: any(not feed.paused for feed in fetched),
        Action.RESUME: any(feed.paused for feed in fetched),
        Action.REMOVE: True,
    }
    st.menu_button(
        label,
        [action for action in Action if possible[action]],
        key=key,
        type="tertiary",
        on_click=lambda: _act(context, feeds, Action(state.widget(key))),
    )


def show_dialog(context: PageContext, feeds: Sequence[Feed]) -> None:
    action, ids = state.session().feeds_dialog or ("", ())
    chosen = [feed for feed in feeds if feed.id in ids]
    if not chosen:
        return
    if action == Action.REMOVE:
        title = "Remove this feed?" if len(chosen) == 1 else f"Remove {len(chosen):,} feeds?"
        st.dialog(title, on_dismiss=_close)(_remove)(context, chosen)
    else:
        title = "Edit this feed" if len(chosen) == 1 else f"Move {len(chosen):,} feeds"
        folders = sorted({feed.folder for feed in feeds if feed.folder}, key=str.casefold)
        st.dialog(title, on_dismiss=_close)(_edit)(context, chosen, folders)


def _act(context: PageContext, feeds: Sequence[Feed], action: Action) -> None:
    ids = frozenset(feed.id for feed in feeds)
    if action is Action.RETRY:
        context.sieve.retry_feeds(feed.id for feed in feeds if feed.is_broken)
    elif action in (Action.PAUSE, Action.RESUME):
        context.sieve.pause_feeds(ids, paused=action is Action.PAUSE)
    else:
        state.session().feeds_dialog = action, ids


def _close() -> None:
    state.session().feeds_dialog = None


def _edit(context: PageContext, feeds: Sequence[Feed], folders: list[str]) -> None:
    first = feeds[0]
    shared = first.folder if all(feed.folder == first.folder for feed in feeds) else None
    with st.form("edit_feeds", border=False):
        title = first.title
        if len(feeds) == 1:
            safe_text.caption(redact(first.url))
            title = st.text_input(
                "Name", title, max_chars=MAX_TITLE, placeholder="The feed's own name"
            )
        # A selectbox can be emptied only if it has no index, so it gets its value by its key.
        key = f"feeds_folder-{[feed.id for feed in feeds]}"
        state.set_widget(key, state.widget(key, shared))
        folder = st.selectbox(
            "Folder",
            folders,
            index=None,
            placeholder="Choose one, or type a new name",
            accept_new_options=True,
            key=key,
            help="A slash puts one folder inside another, as in News/Europe.",
        )
        if st.form_submit_button("Save", type="primary"):
            with safe_text.errors_shown():
                renamed = title if title != first.title else None
                context.sieve.edit_feeds([feed.id for feed in feeds], folder or "", renamed)
                _close()
                st.rerun()


def _remove(context: PageContext, feeds: Sequence[Feed]) -> None:
    names = [feed.title for feed in feeds[:NAMES_LISTED]]
    if more := len(feeds) - len(names):
        names.append(f"and {more:,} more")
    st.text("\n".join(names))
    its = "Its" if len(feeds) == 1 else "Their"
    st.write(f"{its} articles are deleted, except those that you ticked or marked “Not this”.")
    with st.container(horizontal=True, gap="xsmall"):
        confirmed = st.button("Remove", type="primary", icon=":material/delete:")
        cancelled = st.button("Cancel")
    with safe_text.errors_shown():
        if confirmed:
            for feed in feeds:
                context.sieve.unsubscribe(feed.id)
            what = f"“{names[0]}”" if len(feeds) == 1 else wording.count(len(feeds), "feed")
            safe_text.notice_later(f"Removed {what}.")
        if confirmed or cancelled:
            _close()
            st.rerun()
