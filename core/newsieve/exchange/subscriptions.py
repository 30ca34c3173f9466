"""The subscriptions as an OPML list, in and out."""

from dataclasses import dataclass

from newsieve.base.addresses import feed_key, without_passwords
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.opml import read_opml, write_opml
from newsieve.store.store import Store


@dataclass(frozen=True)
class Imported:
    """How many feeds of a list were new, how many were not, and what could not be read."""

    new: int
    present: int
    problems: tuple[str, ...]


def import_opml(store: Store, opml: bytes) -> Imported:
    listed = read_opml(opml)
    known = {feed_key(feed.url) for feed in store.feeds.subscribed()}
    new = store.feeds.subscribe(x for x in listed.subscriptions if feed_key(x.url) not in known)
    return Imported(new, len(listed.subscriptions) - new, listed.problems)


def export_opml(store: Store, passwords: bool) -> str:
    return write_opml(
        Subscription(
            feed.url if passwords else without_passwords(feed.url),
            feed.title if feed.has_title else None,
            feed.folder,
        )
        for feed in store.feeds.subscribed()
    )
