"""Copies of one article: the same link, or the same headline over the same text.

They fold as they arrive, with no need of the language model. Other reports of the same event join
them later, in ``events.py``.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import timedelta
from functools import lru_cache

from newsieve.collect.feeds.links import page_key
from newsieve.store.articles import Report
from newsieve.stories.headlines import wording

COPY_SPAN = timedelta(hours=48)
# The same words from the same feed after longer than this are a series, not a repost.
REPOST_SPAN = timedelta(hours=4)
# Two texts do not share this many words in a row by chance.
TELLING_WORDS = 7
# Each arrival is compared with two days of headlines, which take long to put into words.
HEADLINES_KEPT = 2**16


def assign_stories(reports: Sequence[Report]) -> dict[int, int]:
    """Return the story of each report that has none: that of an earlier copy, or its own id.

    Pass the new reports with the assigned ones within `COPY_SPAN` of them, in any order.
    """
    new = [report for report in reports if report.story is None]
    headlines, pages = {_headline(x.title) for x in new}, {page_key(x.link) for x in new}
    reports = [x for x in reports if _headline(x.title) in headlines or page_key(x.link) in pages]
    shared_pages, uses = _shared_pages(reports), Counter(_headline(x.title) for x in reports)
    seen: defaultdict[Hashable, list[tuple[Report, int]]] = defaultdict(list)
    assigned = {}
    for report in sorted(reports, key=lambda each: (each.story is None, each.time, each.id)):
        # Most headlines are used once, and then the text need not be read.
        keys = list(_keys(report, uses[_headline(report.title)] > 1, shared_pages))
        story = report.story
        if story is None:
            copies = (its for key in keys for old, its in seen[key] if _is_copy(report, old))
            story = assigned[report.id] = next(copies, report.id)
        for key in keys:
            seen[key].append((report, story))
    return assigned


@lru_cache(HEADLINES_KEPT)
def _headline(title: str) -> str:
    return " ".join(wording(title))


def _keys(report: Report, by_text: bool, shared_pages: set[str]) -> Iterator[Hashable]:
    """Yield what a copy would have in common with a report."""
    if (page := page_key(report.link)) and page not in shared_pages:
        yield page
    if by_text and len(words := wording(report.title) + wording(report.text)) >= TELLING_WORDS:
        yield words


def _is_copy(new: Report, old: Report) -> bool:
    gap = abs(new.time - old.time)
    if new.feed != old.feed or (page_key(new.link) and page_key(new.link) == page_key(old.link)):
        return gap <= COPY_SPAN
    return bool(new.text) and gap <= REPOST_SPAN


def _shared_pages(reports: Sequence[Report]) -> set[str]:
    """Return the links that one feed gives to several headlines. They identify no article."""
    titles: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for report in reports:
        titles[report.link or "", report.feed].add(report.title)
    return {page_key(link) for (link, _), own in titles.items() if len(own) > 1}
