"""Carrying out what the reader does in the list of feeds."""

from typing import Any

from newsieve.base.limits import MAX_TITLE
from newsieve.sieve import Sieve
from newsieve_dashboard import wording
from newsieve_dashboard.ui.state import FeedList, FeedsChanged


def apply(sieve: Sieve, memory: FeedList, event: dict[str, Any]) -> None:
    """Carry out an event, and remember what to report."""
    memory.changed = (_undo if event["kind"] == "undo" else _change)(sieve, event)


def _undo(sieve: Sieve, event: dict[str, Any]) -> FeedsChanged:
    sieve.undo(event["key"])
    if lost := set(event["feeds"]) - sieve.sources().keys():
        return FeedsChanged(f"It is too late to bring back {wording.count(len(lost), 'feed')}.")
    return FeedsChanged("Undone.")


def _change(sieve: Sieve, event: dict[str, Any]) -> FeedsChanged:
    feeds = [feed for feed in sieve.feeds() if feed.id in event["feeds"]]
    ids = [feed.id for feed in feeds]
    what = f"“{feeds[0].title}”" if len(feeds) == 1 else wording.count(len(feeds), "feed")
    match event:
        case {"kind": "edit", "folder": folder} if event.keys() & {"title", "full_text"}:
            title = event["title"][:MAX_TITLE] if "title" in event else None
            action = sieve.edit_feeds(ids, folder, title, event.get("full_text"))
            text = f"Changed {what}."
        case {"kind": "edit" | "move", "folder": folder}:
            where = f"to {folder}" if folder else "out of any folder"
            text, action = f"Moved {what} {where}.", sieve.edit_feeds(ids, folder)
        case {"kind": "pause"}:
            text, action = f"Paused {what}.", sieve.pause_feeds(ids)
        case {"kind": "resume"}:
            text, action = f"Resumed {what}.", sieve.pause_feeds(ids, paused=False)
        case {"kind": "remove"}:
            text, action = f"Removed {what}.", sieve.remove_feeds(ids)
        case _:
            sieve.retry_feeds(ids)
            return FeedsChanged(f"Trying {what} again.")
    return FeedsChanged(text, action.key, ids)
