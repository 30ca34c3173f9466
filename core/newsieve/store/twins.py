"""Finding subscriptions that carry the same items under different addresses."""

from collections import defaultdict
from itertools import combinations

from newsieve.store.database import Database

NEWEST_COMPARED = 20
FEWEST_SHARED = 2
# Two polls are never at the same moment, so one feed may be an item or two ahead.
LEAST_SHARE = 0.8


def twin_feeds(database: Database) -> list[tuple[int, int]]:
    """Return the pairs of subscriptions whose newest headlines are the same, the older first."""
    rows = database.rows(
        """SELECT feeds.id, title, time FROM feeds JOIN articles ON articles.id IN (
               SELECT id FROM articles WHERE feed = feeds.id ORDER BY time DESC LIMIT ?
           ) WHERE subscribed AND NOT paused""",
        NEWEST_COMPARED,
    )
    times: dict[int, dict[str, int]] = defaultdict(dict)
    carriers: dict[str, set[int]] = defaultdict(set)
    for feed, title, time in rows:
        times[feed][title] = time
        carriers[title].add(feed)
    pairs = {pair for feeds in carriers.values() for pair in combinations(sorted(feeds), 2)}
    return sorted((one, other) for one, other in pairs if _same(times[one], times[other]))


def _same(one: dict[str, int], other: dict[str, int]) -> bool:
    """Compare two feeds' headlines, over the time for which both are known."""
    since = max(min(one.values()), min(other.values()))
    shared = len(one.keys() & other.keys())
    apart = sum((one.get(title) or other[title]) >= since for title in one.keys() ^ other.keys())
    return shared >= max(FEWEST_SHARED, LEAST_SHARE * (shared + apart))
