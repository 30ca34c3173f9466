"""The events of the list of feeds. Each leaves a report of what it did."""

from collections.abc import Sequence
from dataclasses import replace

from newsieve.errors import NewsieveError
from newsieve.sieve import Sieve
from newsieve.store.actions import Action
from newsieve.store.feeds import Feed, FeedEdit
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.events.channel import ActionKey, Id, event
from newsieve_dashboard.ui.state import FeedsChanged


@event
def edit_feeds(
    sieve: Sieve,
    feeds: list[Id],
    folder: str,
    title: str | None = None,
    full_text: bool | None = None,
    user_agent: str | None = None,
) -> None:
    found, ids = _find(sieve, feeds)
    action = sieve.edit_feeds(ids, FeedEdit(folder, title, full_text, user_agent))
    where = f"to {folder}" if folder else "out of any folder"
    only_moved = title is None and full_text is None and user_agent is None
    _report(f"Moved {found} {where}." if only_moved else f"Changed {found}.", action)


@event
def pause_feeds(sieve: Sieve, feeds: list[Id]) -> None:
    found, ids = _find(sieve, feeds)
    _report(f"Paused {found}.", sieve.edit_feeds(ids, FeedEdit(paused=True)))


@event
def resume_feeds(sieve: Sieve, feeds: list[Id]) -> None:
    found, ids = _find(sieve, feeds)
    _report(f"Resumed {found}.", sieve.edit_feeds(ids, FeedEdit(paused=False)))


@event
def remove_feeds(sieve: Sieve, feeds: list[Id]) -> None:
    found, ids = _find(sieve, feeds)
    _report(f"Removed {found}.", sieve.remove_feeds(ids))


@event
def retry_feeds(sieve: Sieve, feeds: list[Id]) -> None:
    found, ids = _find(sieve, feeds)
    sieve.edit_feeds(ids, FeedEdit(retry=True))
    _report(f"Trying {found} again.")


@event
def undo_feeds(sieve: Sieve, key: ActionKey) -> None:
    try:
        sieve.undo(key)
    except NewsieveError as error:
        _report(str(error))
        return
    if earlier := earlier_removal(sieve):
        state.session().feeds.changed = replace(earlier, text=f"Undone. {earlier.text}")
    else:
        _report("Undone.")


def earlier_removal(sieve: Sieve) -> FeedsChanged | None:
    """Return the report of a removal that can still be undone, whichever tab or page made it."""
    if (removal := sieve.last_removal()) is None:
        return None
    action, feeds = removal
    return FeedsChanged(f"You removed {_name(feeds)}.", action.key)


def _find(sieve: Sieve, ids: Sequence[int]) -> tuple[str, list[int]]:
    """Return what to call those of the feeds that are still subscribed to, and their ids."""
    feeds = [feed for feed in sieve.feeds() if feed.id in ids]
    return _name(feeds), [feed.id for feed in feeds]


def _name(feeds: Sequence[Feed]) -> str:
    return f"“{feeds[0].title}”" if len(feeds) == 1 else wording.count(len(feeds), "feed")


def _report(text: str, action: Action | None = None) -> None:
    state.session().feeds.changed = FeedsChanged(text, action.key if action else None)
