"""What can be done to one feed, or to all that are listed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import streamlit as st

from newsieve.addresses import redact
from newsieve.limits import MAX_TITLE
from newsieve.store.feeds import Feed
from newsieve_dashboard import literal, wording
from newsieve_dashboard.scene import Scene

NAMES_LISTED = 8

# The open dialog is remembered, since the background may rerun the page at any time.
_QUESTION = "feeds_question"


class Action(StrEnum):
    RETRY = "Try again"
    EDIT = "Rename or move…"
    MOVE = "Move to a folder…"
    PAUSE = "Pause"
    RESUME = "Resume"
    REMOVE = "Remove…"


@dataclass(frozen=True)
class _Question:
    action: Action
    feeds: frozenset[int]


def show_menu(scene: Scene, feeds: Sequence[Feed], label: str, name: str) -> None:
    key = f"feed_menu-{name}"
    fetched = [] if scene.desk.in_demo else feeds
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
        on_click=lambda: _act(scene, feeds, Action(st.session_state[key])),
    )


def show_dialog(scene: Scene, feeds: Sequence[Feed]) -> None:
    question: _Question | None = st.session_state.get(_QUESTION)
    chosen = [feed for feed in feeds if question and feed.id in question.feeds]
    if question is None or not chosen:
        return
    if question.action is Action.REMOVE:
        title = "Remove this feed?" if len(chosen) == 1 else f"Remove {len(chosen):,} feeds?"
        st.dialog(title, on_dismiss=_close)(_remove)(scene, chosen)
    else:
        title = "Edit this feed" if len(chosen) == 1 else f"Move {len(chosen):,} feeds"
        folders = sorted({feed.folder for feed in feeds if feed.folder}, key=str.casefold)
        st.dialog(title, on_dismiss=_close)(_edit)(scene, chosen, folders)


def _act(scene: Scene, feeds: Sequence[Feed], action: Action) -> None:
    ids = frozenset(feed.id for feed in feeds)
    if action is Action.RETRY:
        scene.sieve.feeds.retry(feed.id for feed in feeds if feed.is_broken)
    elif action in (Action.PAUSE, Action.RESUME):
        scene.sieve.feeds.pause(ids, paused=action is Action.PAUSE)
    else:
        st.session_state[_QUESTION] = _Question(action, ids)
    if action in (Action.RETRY, Action.RESUME):
        scene.desk.background.collecting.wake()


def _close() -> None:
    st.session_state.pop(_QUESTION, None)


def _edit(scene: Scene, feeds: Sequence[Feed], folders: list[str]) -> None:
    first, store = feeds[0], scene.sieve.feeds
    shared = first.folder if all(feed.folder == first.folder for feed in feeds) else None
    with st.form("edit_feeds", border=False):
        title = first.title
        if len(feeds) == 1:
            literal.caption(redact(first.url))
            title = st.text_input(
                "Name", title, max_chars=MAX_TITLE, placeholder="The feed's own name"
            )
        folder = st.selectbox(
            "Folder",
            folders,
            index=None,
            placeholder="Choose one, or type a new name",
            accept_new_options=True,
            key=_starting_at(shared, f"feeds_folder-{[feed.id for feed in feeds]}"),
            help="A slash puts one folder inside another, as in News/Europe.",
        )
        if st.form_submit_button("Save", type="primary"):
            with literal.errors_shown():
                if title != first.title:
                    store.rename(first.id, title)
                store.move((feed.id for feed in feeds), folder or "")
                _close()
                st.rerun()


def _starting_at(value: str | None, key: str) -> str:
    """A selectbox can be emptied only if it has no index, so it gets its value by its key."""
    st.session_state.setdefault(key, value)
    return key


def _remove(scene: Scene, feeds: Sequence[Feed]) -> None:
    names = [feed.title for feed in feeds[:NAMES_LISTED]]
    if more := len(feeds) - len(names):
        names.append(f"and {more:,} more")
    st.text("\n".join(names))
    its = "Its" if len(feeds) == 1 else "Their"
    st.write(f"{its} articles are deleted, except those that you ticked or marked “Not this”.")
    with st.container(horizontal=True, gap="xsmall"):
        confirmed = st.button("Remove", type="primary", icon=":material/delete:")
        cancelled = st.button("Cancel")
    with literal.errors_shown():
        if confirmed:
            for feed in feeds:
                scene.sieve.unsubscribe(feed.id)
            what = f"“{names[0]}”" if len(feeds) == 1 else wording.count(len(feeds), "feed")
            literal.notice_later(f"Removed {what}.")
        if confirmed or cancelled:
            _close()
            st.rerun()
