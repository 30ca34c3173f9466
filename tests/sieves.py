"""The sieve with its insides open, so that a test can arrange a store and look into it."""

import newsieve.sieve
from newsieve.collect.retention import remove_feeds
from newsieve.selection.items import unread_picks


class Sieve(newsieve.sieve.Sieve):
    store = property(lambda self: self._store)
    collector = property(lambda self: self._collector)
    ranker = property(lambda self: self._ranker)

    def awaits_verdicts(self):
        return self._awaits_verdicts()

    def record_verdicts(self, interest):
        self._ranker.record_verdicts(interest)

    def unsubscribe(self, feed):
        """Remove a feed for good, with no time for an undo."""
        remove_feeds(self._store, [feed])


def picks(sieve, ranking):
    return unread_picks(sieve._store, ranking)
