"""Letting articles go, with their embeddings. One that the reader has labelled always stays."""

from datetime import datetime, timedelta

from newsieve.embedding.cache import forget_texts
from newsieve.ranking.windows import window_pair
from newsieve.store.store import Store

# Each deletion holds the store's write lock, so a tick waits for at most this many.
DELETED_AT_ONCE = 500


def delete_expired(store: Store, now: datetime) -> None:
    """Delete the articles that have had their time, except any interest's last two windows."""
    pairs = [window_pair(store.articles, each.settings.window) for each in store.interests.all()]
    starts = [window.after for pair in pairs for window in pair if window]
    oldest_kept = now - timedelta(days=store.preferences().retention_days)
    ids = store.writer.expired(oldest_kept, min(starts, default=None))
    for start in range(0, len(ids), DELETED_AT_ONCE):
        batch = ids[start : start + DELETED_AT_ONCE]
        forget_texts(store.articles.contents(batch))
        store.writer.remove(batch)


def remove_feed(store: Store, feed: int) -> None:
    """End a subscription, and delete its articles."""
    forget_texts(store.articles.contents(store.writer.unlabelled_of(feed)))
    with store.database.transaction():
        store.writer.remove(store.writer.unlabelled_of(feed))
        store.writer.forget_sightings(feed)
        store.feeds.unsubscribe(feed)
