"""What was picked and ticked, window by window, read from the stored verdicts and labels."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from newsieve.ranking.ranking import Ranking
from newsieve.ranking.windows import Window, windows
from newsieve.sieve import Sieve
from newsieve.store.database import seconds
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve.store.verdicts import SetSizes
from newsieve.text.keywords import Keywords

MOST_WINDOWS = 90
# The history is cut into this many stretches, and each nominates words, so that a past interest
# keeps its own.
STRETCHES = 6
MOST_WORDS = 12
TEXTS_A_STRETCH = 120
BACKGROUND_TEXTS = 600


@dataclass(frozen=True)
class WindowSummary:
    """One window. Picks and ticks count stories; a ticked or rejected one is not a pick.

    A ``provisional`` pick was decided after its window had passed. A window that was never
    ``judged`` has no verdicts, which is not the same as having no picks. ``sizes`` are the last
    that were recorded while the window was filling.
    """

    window: Window
    articles: int
    picks: int
    provisional: int
    ticks: int
    judged: bool
    sizes: SetSizes | None


@dataclass(frozen=True)
class Word:
    """A word, and the share of each window's picks and ticks that hold it, if there are any."""

    word: str
    shares: tuple[float | None, ...]


@dataclass(frozen=True)
class History:
    """The windows, oldest first, and the words in the order in which they came to lead."""

    summaries: tuple[WindowSummary, ...]
    words: tuple[Word, ...]


class _Liked(NamedTuple):
    article: int
    story: int
    seconds: int
    ticked: bool
    provisional: bool


def history(sieve: Sieve, ranking: Ranking) -> History:
    """Return the newest windows of the ranking's interest, whichever window the ranking is of."""
    store = sieve.store
    judged_on = store.verdicts.judged_on(ranking.interest.id)
    return ranking.derive((history, judged_on), lambda: _read(store, ranking))


def _read(store: Store, ranking: Ranking) -> History:
    interest = ranking.interest
    periods = list(islice(windows(store.articles, interest.settings.window), MOST_WINDOWS))[::-1]
    if not periods:
        return History((), ())
    liked = _liked(store, ranking, periods)
    recorded = store.verdicts.sizes(interest.id)
    sizes = dict(zip(_indices(periods, [seconds(x.time) for x in recorded]), recorded, strict=True))
    summaries = (
        _summary(store, interest.id, period, liked[index], sizes.get(index))
        for index, period in enumerate(periods)
    )
    articles = [[each.article for each in stories] for stories in liked]
    return History(tuple(summaries), _leading_words(store, periods, articles))


def _liked(store: Store, ranking: Ranking, periods: Sequence[Window]) -> list[list[_Liked]]:
    """Return each window's picks and ticks. Of a story's copies, the last stands for it."""
    labels = ranking.feedback.labels
    labelled = {label.story for label in labels}
    picks = store.verdicts.picks(ranking.interest.id)
    ticks = store.articles.metadata_of([x.article for x in labels if x.kind is not Kind.REJECTION])
    liked = [
        *(_Liked(a, s, t, False, guess) for a, s, t, guess in picks if s not in labelled),
        *(_Liked(m.id, m.story, m.seconds, True, False) for m in ticks if not m.backlog),
    ]
    stories: dict[int, dict[int, _Liked]] = defaultdict(dict)
    for index, each in zip(_indices(periods, [x.seconds for x in liked]), liked, strict=True):
        stories[index][each.story] = each
    return [list(stories[index].values()) for index in range(len(periods))]


def _indices(periods: Sequence[Window], times: Sequence[int]) -> list[int]:
    """Return each time's window, as an index that is out of range if it has none."""
    edges = [seconds(periods[0].after), *(seconds(period.until) for period in periods)]
    return [int(index) - 1 for index in np.searchsorted(edges, times)]


def _summary(
    store: Store, interest: int, window: Window, liked: Sequence[_Liked], sizes: SetSizes | None
) -> WindowSummary:
    articles = len(store.articles.in_period(window.after, window.until))
    judged = store.verdicts.exist(interest, window.after, window.until)
    ticks, guesses = sum(x.ticked for x in liked), sum(x.provisional for x in liked)
    picks = len(liked) - ticks - guesses
    return WindowSummary(window, articles, picks, guesses, ticks, judged, sizes)


def _leading_words(
    store: Store, periods: Sequence[Window], liked: Sequence[Sequence[int]]
) -> tuple[Word, ...]:
    found = []
    for word in _nominated(store, periods, [articles for articles in liked if articles]):
        holders = set(store.search.holding(word, periods[0].after))
        shares = (len(holders.intersection(ids)) / len(ids) if ids else None for ids in liked)
        found.append(Word(word, tuple(shares)))
    return tuple(sorted((word for word in found if any(word.shares)), key=_centre_in_time))


def _nominated(
    store: Store, periods: Sequence[Window], liked: Sequence[Sequence[int]]
) -> Iterable[str]:
    if not liked:
        return ()
    news = store.articles.in_period(periods[0].after, periods[-1].until)
    background = store.articles.texts(_evenly(news, BACKGROUND_TEXTS))
    nominees, keywords = [], Keywords()
    for stretch in np.array_split(np.arange(len(liked)), min(STRETCHES, len(liked))):
        ids = _evenly([article for index in stretch for article in liked[index]], TEXTS_A_STRETCH)
        # One at a time: beside the other stretches, a lasting interest would not stand out.
        (words,) = keywords.of([store.articles.texts(ids)], MOST_WORDS, background)
        nominees += [(rank, word) for rank, word in enumerate(words)]
    spellings: dict[str, str] = {}
    for _, word in sorted(nominees):
        spellings.setdefault(word.casefold().removesuffix("s"), word)
    return islice(spellings.values(), MOST_WORDS)


def _evenly(ids: Sequence[int], most: int) -> Sequence[int]:
    return ids[:: len(ids) // most + 1]


def _centre_in_time(word: Word) -> float:
    shares = [share or 0 for share in word.shares]
    return float(np.average(range(len(shares)), weights=shares))
