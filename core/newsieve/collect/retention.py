"""Deleting old articles and their embeddings. One that is labelled or saved always stays."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from newsieve.base.files import delete_abandoned_drafts
from newsieve.learning.embedding.cache import forget_texts
from newsieve.learning.ranking.windows import window_pair
from newsieve.store.store import Store

# Each deletion holds the store's write lock, so a tick waits for at most this many.
DELETED_AT_ONCE = 500
# A removed feed's articles wait this long for an undo.
REMOVAL_DELAY = timedelta(minutes=10)


def expired(store: Store, days: int) -> list[int]:
    """Return the articles from before the last so many days of collecting.

    Days are counted by arrivals and not by the clock. Any interest's last two windows are kept.
    """
    oldest_kept = store.chronology.start_of_last(timedelta(days=days))
    if oldest_kept is None:
        return []
    pairs = [window_pair(store.articles, each.settings.window) for each in store.interests.all()]
    starts = [window.after for pair in pairs for window in pair if window]
    return store.writer.expired(oldest_kept, min(starts, default=None))


def delete_expired(store: Store) -> None:
    ids = expired(store, store.preferences().retention_days)
    for start in range(0, len(ids), DELETED_AT_ONCE):
        batch = ids[start : start + DELETED_AT_ONCE]
        forget_texts(store.articles.contents(batch))
        store.erasure.count(len(batch))
        store.writer.remove(batch)
    if store.erasure.is_due():
        store.erasure.erase()
    delete_abandoned_drafts(store.database.path.parent)


def finish_removals(store: Store, now: datetime) -> None:
    removed = store.feeds.removed()
    if due := [feed for feed in removed if abs(now - removed[feed]) > REMOVAL_DELAY]:
        remove_feeds(store, due)


def remove_feeds(store: Store, feeds: Iterable[int]) -> None:
    """End subscriptions for good, and erase their articles."""
    for feed in feeds:
        forget_texts(store.articles.contents(store.writer.unlabelled_of(feed)))
        with store.database.transaction():
            store.writer.remove(store.writer.unlabelled_of(feed))
            store.writer.forget_sightings(feed)
            store.feeds.unsubscribe(feed)
            store.actions.forget("feeds", feed)
    store.erasure.erase()


def delete_interest(store: Store, interest: int) -> None:
    """Delete an interest, and erase the texts that were kept only for its labels."""
    with store.database.transaction():
        store.interests.delete(interest)
        store.actions.forget("interests", interest)
    feeds, undoable = store.feeds.by_id().values(), store.feeds.removed()
    remove_feeds(store, [f.id for f in feeds if not (f.subscribed or f.id in undoable)])
