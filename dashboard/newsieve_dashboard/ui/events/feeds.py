"""The events of the list of feeds. Each leaves a report of what it did."""

from collections.abc import Sequence

from newsieve.errors import NewsieveError
from newsieve.sieve import Sieve
from newsieve.store.feeds import Feed, FeedEdit
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.events.channel import ActionKey, Id, event
from newsieve_dashboard.ui.state import Report


@event
def edit_feeds(sieve: Sieve, feeds: list[Id], edit: FeedEdit) -> None:
    found = [feed for feed in sieve.feeds() if feed.id in feeds]
    action, name = sieve.edit_feeds([feed.id for feed in found], edit), _name(found)
    if edit.retry:
        text = f"Trying {name} again."
    elif edit.paused is not None:
        text = f"{'Paused' if edit.paused else 'Resumed'} {name}."
    elif edit == FeedEdit(edit.folder):
        text = f"Moved {name} {f'to {edit.folder}' if edit.folder else 'out of any folder'}."
    else:
        text = f"Changed {name}."
    state.session().feeds.changed = Report(text, action.key if action else None)


@event
def remove_feeds(sieve: Sieve, feeds: list[Id]) -> None:
    found = [feed for feed in sieve.feeds() if feed.id in feeds]
    action = sieve.remove_feeds([feed.id for feed in found])
    state.session().feeds.changed = Report(f"Removed {_name(found)}.", action.key)


@event
def undo_feeds(sieve: Sieve, key: ActionKey) -> None:
    try:
        sieve.undo(key)
        earlier = earlier_removal(sieve)
        report = Report(f"Undone. {earlier.text}", earlier.key) if earlier else Report("Undone.")
    except NewsieveError as error:
        report = Report(str(error))
    state.session().feeds.changed = report


def earlier_removal(sieve: Sieve) -> Report | None:
    """Return the report of a removal that can still be undone, whichever tab or page made it."""
    if (removal := sieve.last_removal()) is None:
        return None
    action, feeds = removal
    return Report(f"You removed {_name(feeds)}.", action.key)


def _name(feeds: Sequence[Feed]) -> str:
    return f"“{feeds[0].title}”" if len(feeds) == 1 else wording.count(len(feeds), "feed")
