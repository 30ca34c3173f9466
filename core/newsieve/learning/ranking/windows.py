"""Rolling windows. They are measured from the newest article, never from the clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice, pairwise

from newsieve.store.articles import Articles

FEWEST_ARTICLES = 100
# A window with few articles is not extended across a longer gap, which suggests a wrong date.
LONGEST_SILENCE = timedelta(days=365)
_SECOND = timedelta(seconds=1)


@dataclass(frozen=True)
class Window:
    """The period that starts just after ``after`` and includes ``until``."""

    after: datetime
    until: datetime


def windows(articles: Articles, length: timedelta) -> Iterator[Window]:
    """Yield the current window and each one before it."""
    end = None
    while times := articles.latest_times(end, FEWEST_ARTICLES):
        until = end if end and end - times[0] <= LONGEST_SILENCE else times[0]
        silences = (
            later for later, earlier in pairwise(times) if later - earlier > LONGEST_SILENCE
        )
        end = min(until - length, next(silences, times[-1]) - _SECOND)
        yield Window(end, until)


def window_pair(
    articles: Articles, length: timedelta, steps_back: int = 0
) -> tuple[Window | None, Window | None]:
    """Return a window and the one before it, or None for either if there is no such window."""
    found = islice(windows(articles, length), steps_back, steps_back + 2)
    return next(found, None), next(found, None)
