"""Recognising old items that a feed suddenly lists with no dates, or with new ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from newsieve.collect.feeds.identity import Fingerprint, Match

# More new items than this with no date, or in one hour, are a flood, unless the feed is that busy.
FLOOD = 200
# A daily bulletin may repeat itself. With more repeats than this, the site was rebuilt.
MOST_REPEATS = 20


def archived(matches: Sequence[Match], known: Iterable[bytes], largest_batch: int) -> set[Match]:
    """Return the new entries of a document that only seem to be news.

    ``known`` are the fingerprints of all that the feed has shown, and ``largest_batch`` is the
    most articles that it has brought at once.
    """
    new = [each for each in matches if each.known_id is None]
    if len(new) <= MOST_REPEATS or not largest_batch:
        return set()
    texts = {(old.title, old.text) for old in map(Fingerprint.unpack, known)}
    repeats = {each for each in new if (each.fingerprint.title, each.fingerprint.text) in texts}
    flood = crowded(new, max(FLOOD, 2 * largest_batch))
    # A few new items at the top, above the known ones, are real news.
    leading = list(takewhile(lambda each: each.known_id is None, matches))
    if len(leading) <= FLOOD:
        flood -= set(leading)
    return flood | (repeats if len(repeats) > MOST_REPEATS else set())


def crowded(matches: Sequence[Match], most: int) -> set[Match]:
    """Return the entries of each hour that has more than ``most``. No date counts as one hour."""
    hours = Counter(map(_hour, matches))
    return {each for each in matches if hours[_hour(each)] > most}


def _hour(match: Match) -> int:
    return match.fingerprint.published // 3600
