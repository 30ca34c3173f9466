"""How widely and how quickly the reader's own feeds report an event."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING

from newsieve.store.articles import Article
from newsieve.stories.copies import TELLING_WORDS
from newsieve.stories.headlines import wording

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

# A publisher that reports an event this long after the first counts half.
HALF_LIFE = timedelta(hours=12)
# A reprint may have its own headline and ending, but it opens with the wire's words.
LEDE_WORDS = 12


def publisher(report: Article) -> str:
    """Return the registered domain that a report links to, or else the number of its feed."""
    site = report.document.site
    return _suffixes().privatesuffix(site) or site or str(report.feed)


def independent(reports: Iterable[Article]) -> list[Article]:
    """Return each publisher's first report, unless it reprints an earlier one."""
    first: dict[str, Article] = {}
    printed: set[tuple[str, ...]] = set()
    for report in sorted(reports, key=lambda each: (each.time, each.id)):
        parts = wording(report.document.title), wording(report.document.text)[:LEDE_WORDS]
        telling = {words for words in parts if len(words) >= TELLING_WORDS}
        if printed.isdisjoint(telling):
            first.setdefault(publisher(report), report)
        printed |= telling
    return list(first.values())


def coverage(reports: Sequence[Article]) -> float:
    """Return the number of independent publishers, of which the late ones count less."""
    if len(reports) < 2:
        return len(reports)
    firsts = independent(reports)
    return sum(0.5 ** ((each.time - firsts[0].time) / HALF_LIFE) for each in firsts)


@cache
def _suffixes() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList(accept_unknown=False)
