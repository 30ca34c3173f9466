"""What was picked and ticked, window by window.

Past windows are read from the stored verdicts. The current one comes from the ranking that the
other pages show, which a setting or a rule may have changed since its verdicts were stored.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import NamedTuple

import numpy as np

from newsieve.learning.pu.rows import Indices
from newsieve.learning.pu.trace import Set
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.windows import Window, windows
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.articles import Metadata
from newsieve.store.database import seconds
from newsieve.store.interests import Rule
from newsieve.store.store import Store
from newsieve.store.verdicts import SetSizes
from newsieve.text.keywords import Keywords

MOST_WINDOWS = 90
# The history is cut into this many stretches, and each nominates words, so that a past interest
# keeps its own.
STRETCHES = 6
# Among fewer stories, any word would stand out.
FEWEST_IN_STRETCH = 12
MOST_WORDS = 12
# Any word of a lone tick would stand out, and say nothing of the interest.
FEWEST_HOLDERS = 3
TEXTS_A_STRETCH = 120
BACKGROUND_TEXTS = 600


@dataclass(frozen=True)
class WindowSummary:
    """One window. Picks and ticks count stories; a labelled or muted one is not a pick.

    A window that was never ``judged`` has no verdicts, which is not the same as having no picks.
    ``sizes`` are the last that were recorded while the window was filling.
    """

    window: Window
    articles: int
    picks: int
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
    ticked: bool = False

    @classmethod
    def of(cls, article: Metadata, *, ticked: bool = False) -> "_Liked":
        return cls(article.id, article.story, article.seconds, ticked=ticked)


def history(sieve: Sieve, ranking: Ranking) -> History:
    """Return the newest windows of an interest, given its ranking of the current one."""
    store = sieve.store
    judged_on = store.verdicts.judged_on(ranking.interest.id)
    return ranking.derive((history, judged_on), lambda: _read(store, ranking))


def window_picks(ranking: Ranking) -> Indices:
    """Return the rows of the picks in the ranking's own window, read or not, one for each story."""
    return ranking.best_first(ranking.picked & ranking.recent)


def set_sizes(ranking: Ranking) -> SetSizes | None:
    """Return the sizes of the sets that the ranking was learned from, if it has a fit."""
    if ranking.fit is None or ranking.window is None:
        return None
    counts = Counter(ranking.fit.trace.sets.tolist())
    return SetSizes(ranking.window.until, *(counts[s] for s in (Set.P, Set.RN, Set.LP, Set.LN)))


def _read(store: Store, ranking: Ranking) -> History:
    interest = ranking.interest
    periods = list(islice(windows(store.articles, interest.settings.window), MOST_WINDOWS))[::-1]
    if not periods:
        return History((), ())
    judged = [store.verdicts.exist(interest.id, each.after, each.until) for each in periods]
    recorded = store.verdicts.sizes(interest.id)
    sizes: dict[int, SetSizes | None] = dict(
        zip(_indices(periods, [seconds(x.time) for x in recorded]), recorded, strict=True)
    )
    judged[-1] |= ranking.fit is not None
    sizes[len(periods) - 1] = set_sizes(ranking)
    liked = _liked(store, ranking, periods)
    summaries = (
        _summary(store, period, liked[index], judged[index], sizes.get(index))
        for index, period in enumerate(periods)
    )
    articles = [[each.article for each in stories] for stories in liked]
    return History(tuple(summaries), _leading_words(store, periods, articles))


def _liked(store: Store, ranking: Ranking, periods: Sequence[Window]) -> list[list[_Liked]]:
    """Return each window's picks and ticks. Of a story's copies, the last stands for it."""
    ticks = ranking.feedback.ever_ticked
    current = ranking.candidates.ids[window_picks(ranking)].tolist()
    liked = [
        *_past_picks(store, ranking.feedback, periods[0].after, periods[-1].after),
        *map(_Liked.of, store.articles.metadata_of(current)),
        *(_Liked.of(m, ticked=True) for m in store.articles.metadata_of(ticks) if not m.backlog),
    ]
    stories: dict[int, dict[int, _Liked]] = defaultdict(dict)
    for index, each in zip(_indices(periods, [x.seconds for x in liked]), liked, strict=True):
        stories[index][each.story] = each
    return [list(stories[index].values()) for index in range(len(periods))]


def _past_picks(store: Store, feedback: Feedback, after: datetime, until: datetime) -> list[_Liked]:
    """Return the stored picks with today's labels and rules laid over them, as a ranking has."""
    muted, forced = (
        _matching(store, [rule for rule in feedback.rules if rule.action == action], after)
        for action in ("mute", "always")
    )
    left_out = {*(x.story for x in feedback.labels), *(x.story for x in muted), *feedback.refused}
    stored = store.verdicts.picks(feedback.interest.id)
    picks = [*(_Liked(*each) for each in stored), *map(_Liked.of, forced)]
    return [x for x in picks if x.seconds <= seconds(until) and x.story not in left_out]


def _matching(store: Store, rules: Sequence[Rule], after: datetime) -> list[Metadata]:
    holders = {x for rule in rules if rule.words for x in store.search.holding(rule.words, after)}
    feeds = {rule.feed for rule in rules}
    news = list(store.articles.metadata(after)) if rules else []
    return [x for x in news if not x.backlog and (x.id in holders or x.feed in feeds)]


def _indices(periods: Sequence[Window], times: Sequence[int]) -> list[int]:
    """Return each time's window, as an index that is out of range if it has none."""
    edges = [seconds(periods[0].after), *(seconds(period.until) for period in periods)]
    return [int(index) - 1 for index in np.searchsorted(edges, times)]


def _summary(
    store: Store, window: Window, liked: Sequence[_Liked], judged: bool, sizes: SetSizes | None
) -> WindowSummary:
    articles = len(store.articles.in_period(window.after, window.until))
    ticks = sum(x.ticked for x in liked)
    return WindowSummary(window, articles, len(liked) - ticks, ticks, judged, sizes)


def _leading_words(
    store: Store, periods: Sequence[Window], liked: Sequence[Sequence[int]]
) -> tuple[Word, ...]:
    found: list[Word] = []
    for word in _nominated(store, periods, [articles for articles in liked if articles]):
        holders = set(store.search.holding(word, periods[0].after))
        counts = [len(holders.intersection(ids)) for ids in liked]
        if sum(counts) >= FEWEST_HOLDERS:
            shares = (n / len(ids) if ids else None for n, ids in zip(counts, liked, strict=True))
            found.append(Word(word, tuple(shares)))
        if len(found) == MOST_WORDS:
            break
    return tuple(sorted(found, key=_centre_in_time))


def _nominated(
    store: Store, periods: Sequence[Window], liked: Sequence[Sequence[int]]
) -> Iterable[str]:
    if not liked:
        return ()
    news = store.articles.in_period(periods[0].after, periods[-1].until)
    background = store.articles.texts(_evenly(news, BACKGROUND_TEXTS))
    nominees, keywords = [], Keywords()
    enough = max(sum(map(len, liked)) // FEWEST_IN_STRETCH, 1)
    for stretch in np.array_split(np.arange(len(liked)), min(STRETCHES, len(liked), enough)):
        ids = _evenly([article for index in stretch for article in liked[index]], TEXTS_A_STRETCH)
        # One at a time: beside the other stretches, a lasting interest would not stand out.
        (words,) = keywords.of([store.articles.texts(ids)], MOST_WORDS, background)
        nominees += [(rank, word) for rank, word in enumerate(words)]
    spellings: dict[str, str] = {}
    for _, word in sorted(nominees):
        spellings.setdefault(word.casefold().removesuffix("s"), word)
    return spellings.values()


def _evenly(ids: Sequence[int], most: int) -> Sequence[int]:
    return ids[:: len(ids) // most + 1]


def _centre_in_time(word: Word) -> float:
    shares = [share or 0 for share in word.shares]
    return float(np.average(range(len(shares)), weights=shares))
