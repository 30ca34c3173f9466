"""The controls above the list, and the query that the address stands for."""

from collections.abc import Sequence

from newsieve.selection.lists import Order, Query, View
from newsieve.store.feeds import Feed
from newsieve_dashboard import wording
from newsieve_dashboard.ui import address
from newsieve_dashboard.ui.address import Address
from newsieve_dashboard.ui.components import assets

VIEWS = {
    View.PICKS: "Picks",
    View.BELOW: "Below the cut",
    View.EVERYTHING: "Everything",
    View.TICKED: "Ticked",
    View.SAVED: "Saved",
}
ORDERS = {Order.BY_DAY: "Best by day", Order.BEST: "Best first", Order.NEWEST: "Newest first"}
SEARCH_ORDERS = {Order.BY_DAY: "Most relevant", Order.NEWEST: "Newest first"}


def query_at(place: Address, feeds: Sequence[Feed]) -> Query:
    """Return what to list. A feed or folder that is no longer there narrows nothing."""
    inside = frozenset(
        feed.id
        for feed in feeds
        if (feed.id == place.feed if place.feed else place.folder and feed.is_in(place.folder))
    )
    return Query(place.view or View.PICKS, place.order, inside or None, place.search)


def show_views() -> None:
    assets.draw("toolbar", {"views": VIEWS}, key="views")


def redirect(**changes: str) -> None:
    """Change the address, and leave no step in the history for Back to get stuck on."""
    data = {"address": address.parameters(), "redirect": changes}
    assets.draw("toolbar", data, key="redirect")


def show_scope(feeds: Sequence[Feed], *, searching: bool) -> None:
    """Draw the choices of feed and order. A folder includes the folders inside it."""
    paths = [feed.folder.split("/") for feed in feeds if feed.folder]
    folders = {"/".join(path[:depth]) for path in paths for depth in range(1, len(path) + 1)}
    scopes = [
        ({}, "All feeds"),
        *(({"folder": each}, f"Folder: {each}") for each in sorted(folders, key=str.casefold)),
        *(({"feed": str(feed)}, name) for feed, name in wording.feed_names(feeds).items()),
    ]
    data = {"scopes": scopes, "orders": list((SEARCH_ORDERS if searching else ORDERS).items())}
    assets.draw("toolbar", data, key="scope")
