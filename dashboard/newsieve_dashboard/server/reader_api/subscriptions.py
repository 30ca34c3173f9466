"""The calls on subscriptions. An app lists interests, and what it adds becomes a source."""

import threading

from cachetools import TTLCache

from newsieve.base.addresses import redact, web_address
from newsieve.base.limits import MAX_TITLE
from newsieve.errors import FeedError, NewsieveError
from newsieve.sieve import Sieve
from newsieve.store.feeds import Feed
from newsieve.store.interests import tidy_name
from newsieve_dashboard.server.paths import ATOM, TODAY_ATOM
from newsieve_dashboard.server.reader_api.call import (
    FOLDER,
    FOLDER_NAME,
    LABEL,
    TODAY,
    Call,
    Json,
    tag_name,
)
from newsieve_dashboard.server.reader_api.entries import literal

# NetNewsWire reports a failure unless it finds a feed that it has just added in the list.
ADDED_LISTED_SECONDS = 60
# Read You files a new feed under its own default group, which the reader did not choose.
_DEFAULT_GROUP = "_app_default_group"


def _name(feed: Feed) -> str:
    return f"feed/source-{feed.id}"


def _subscription(call: Call, name: str, title: str, url: str) -> Json:
    folders = [{"id": FOLDER, "label": FOLDER_NAME}] if name in call.interests else []
    # NewsFlash requires an icon's address, but takes an empty one.
    addresses = {"url": url, "htmlUrl": call.home, "iconUrl": ""}
    return {"id": name, "title": literal(title), "categories": folders, **addresses}


def _folder(call: Call) -> str | None:
    """Return the folder that a call moves a feed to, which is "" for none, or else None."""
    label = tidy_name(tag_name(call.fields.get("a", "")).removeprefix(LABEL))[:MAX_TITLE]
    if label and label != FOLDER_NAME and not label.endswith(_DEFAULT_GROUP):
        return label
    return "" if call.fields.get("r") else None


class Subscriptions:
    def __init__(self) -> None:
        self._added: TTLCache[str, Feed] = TTLCache(100, ADDED_LISTED_SECONDS)
        self._lock = threading.Lock()
        self._adding = threading.Lock()

    def listing(self, call: Call) -> Json:
        listed = [(TODAY, "Today", call.home + TODAY_ATOM)]
        listed += [
            (name, interest.name, f"{call.home}{ATOM}?id={interest.uid.hex}")
            for name, interest in call.interests.items()
        ]
        with self._lock:
            added = dict(self._added)
        listed += [(name, f"{f.title} (added)", redact(f.url)) for name, f in added.items()]
        return {"subscriptions": [_subscription(call, *each) for each in listed]}

    def quick_add(self, call: Call) -> Json:
        address = call.required("quickadd").removeprefix("feed/")
        try:
            feed = self._subscribe(call.sieve, address)
        except FeedError as error:
            return {"numResults": 0, "query": redact(address), "error": str(error)}
        with self._lock:
            self._added[_name(feed)] = feed
        found = {"streamId": _name(feed), "streamName": literal(feed.title)}
        return {"numResults": 1, "query": redact(address), **found}

    def edit(self, call: Call) -> str:
        action, name = call.required("ac"), call.required("s")
        if len(call.fields.getlist("s")) > 1:
            raise NewsieveError("Newsieve changes one subscription in a call.")
        title, folder = tidy_name(call.fields.get("t", ""))[:MAX_TITLE], _folder(call)
        sources = {_name(feed): feed for feed in call.sieve.feeds()}
        if action == "subscribe":
            feed = self._subscribe(call.sieve, name.removeprefix("feed/"))
            call.sieve.sync.edit_feed(feed.id, title, folder)
        elif action != "edit":
            raise NewsieveError("Interests and feeds can be removed only in Newsieve's dashboard.")
        elif name in sources:
            call.sieve.sync.edit_feed(sources[name].id, title, folder)
        elif name == TODAY:
            raise NewsieveError("Today cannot be renamed or moved.")
        elif name not in call.interests:
            raise NewsieveError("There is no such subscription. It may have been deleted.")
        elif folder or not title:
            raise NewsieveError("An interest can be renamed, but not moved to other folders.")
        else:
            call.sieve.edit_interest(call.interests[name].id, name=title)
        return "OK"

    def _subscribe(self, sieve: Sieve, written: str) -> Feed:
        """Subscribe to an address on the web. An app cannot name a file."""
        try:
            address = web_address(written)
        except FeedError as error:
            raise FeedError(f"Cannot add {redact(written):.200}: {error}.") from error
        # An app that imports a list adds several at once, and each has to find its own.
        with self._adding:
            known = {feed.id for feed in sieve.feeds()}
            (polled,) = sieve.add_feeds([address])
            new = next((feed for feed in sieve.feeds() if feed.id not in known), None)
        feed = polled.subscribed_as or new
        if polled.cause or feed is None:
            raise FeedError(f"Cannot add {polled.address}: {polled.cause}.")
        return feed
