"""Advice on subscriptions: sites worth following, and feeds that their language keeps out.

It comes from the store alone, and makes no request.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from newsieve.base.addresses import host_of
from newsieve.store.feeds import Feed, Yield
from newsieve.store.store import Store
from newsieve.text.folding import tokens

# A site is suggested once the reader has chosen this many of its stories.
OFTEN = 3
MOST_SUGGESTED = 10

# The commonest words of a language, such as "the" and "of", make up a fifth or more of most text
# in it, and under a tenth of text in another.
COMMON_WORDS = 20
LEAST_SHARE = 0.12
FEWEST_WORDS = 100

# Twin feeds share most of their newest headlines. One may have been polled an item or two later.
NEWEST_COMPARED, FEWEST_SHARED, TWINS_SHARE = 20, 2, 0.8


@dataclass(frozen=True)
class Suggestion:
    """A site, the address at which to look for its feed, and how many stories were chosen."""

    site: str
    address: str
    stories: int


@dataclass(frozen=True)
class FeedReport:
    """Each feed's yield, the pairs that carry the same items, and those in another language."""

    yields: dict[int, Yield]
    twins: list[tuple[Feed, Feed]]
    foreign: set[int]


def feed_report(store: Store) -> FeedReport:
    yields = store.feeds.yields()
    unpicked = [feed for feed, got in yields.items() if not (got.picks or got.ticks)]
    return FeedReport(yields, _twins(store), in_another_language(store, unpicked))


def suggested_sites(store: Store) -> list[Suggestion]:
    """Return the sites that the reader often chooses and does not follow, the most chosen first."""
    links = defaultdict(list)
    for link in store.sites.chosen_links():
        links[_site(link)].append(link)
    known = _followed(store) | set(store.preferences().declined_sites)
    found = [
        Suggestion(site, f"{own[-1].partition(':')[0]}://{host_of(own[-1])}/", len(own))
        for site, own in links.items()
        if len(own) >= OFTEN and site not in known
    ]
    return sorted(found, key=lambda each: -each.stories)[:MOST_SUGGESTED]


def in_another_language(store: Store, feeds: Iterable[int]) -> set[int]:
    """Return those of the feeds that are in no language of the reader's ticks."""
    samples = [_words(store, feed) for feed in store.sites.ticked_feeds()]
    common = {
        word
        for words in samples
        if len(words) >= FEWEST_WORDS
        for word, _ in Counter(words).most_common(COMMON_WORDS)
    }

    def is_other(words: list[str]) -> bool:
        shared = sum(word in common for word in words)
        return len(words) >= FEWEST_WORDS and shared < LEAST_SHARE * len(words)

    return {feed for feed in feeds if common and is_other(_words(store, feed))}


def _twins(store: Store) -> list[tuple[Feed, Feed]]:
    """Return the pairs of subscriptions whose newest headlines are the same, the older first."""
    feeds = {feed.id: feed for feed in store.feeds.subscribed() if not feed.paused}
    headlines = {feed: store.sites.newest_headlines(feed, NEWEST_COMPARED) for feed in feeds}
    carriers = defaultdict(list)
    for feed in sorted(feeds):
        for title in headlines[feed]:
            carriers[title].append(feed)
    pairs = sorted({pair for each in carriers.values() for pair in combinations(each, 2)})
    return [(feeds[a], feeds[b]) for a, b in pairs if _same(headlines[a], headlines[b])]


def _same(one: dict[str, int], other: dict[str, int]) -> bool:
    """Compare two feeds' headlines, over the time for which both are known."""
    shared = len(one.keys() & other.keys())
    since = max(min(one.values()), min(other.values()))
    apart = sum((one.get(title) or other[title]) >= since for title in one.keys() ^ other.keys())
    return shared >= max(FEWEST_SHARED, TWINS_SHARE * (shared + apart))


def _followed(store: Store) -> set[str]:
    """Return the site of each feed, and any site that most of its links lead to."""
    followed = set()
    for feed in store.feeds.subscribed():
        sites = Counter(map(_site, store.sites.newest_links(feed.id)))
        followed |= {_site(feed.url), *(x for x in sites if 2 * sites[x] > sites.total())}
    return followed


def _site(url: str) -> str:
    return host_of(url).removeprefix("www.")


def _words(store: Store, feed: int) -> list[str]:
    """Return the words of a feed's newest articles, without numbers and addresses."""
    prose = [x for text in store.sites.newest_texts(feed) for x in text.split() if "/" not in x]
    return [word for word in tokens(" ".join(prose)) if word.isalpha()]
