"""Copies of one article: the same link, or the same headline over the same text.

They fold as they arrive, with no need of the language model. Other reports of the same event join
them later, in ``events.py``.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import timedelta

from newsieve.collect.feeds.links import page_key
from newsieve.store.articles import Report
from newsieve.stories.headlines import Wording, wording

COPY_SPAN = timedelta(hours=48)
# A feed that uses the same words again after longer than this is running a series.
REPOST_SPAN = timedelta(hours=4)
# So many words are not written twice by chance.
TELLING_WORDS = 7


def assign_stories(reports: Sequence[Report]) -> dict[int, int]:
    """Return the story of each report that has none: that of an earlier copy, or its own id.

    Pass the new reports with the assigned ones within `COPY_SPAN` of them, in any order.
    """
    shared_pages = _shared_pages(reports)
    headlines = {report.id: wording(report.title) for report in reports}
    uses = Counter(headlines.values())
    seen: defaultdict[Hashable, list[tuple[Report, int]]] = defaultdict(list)
    assigned = {}
    for report in sorted(reports, key=lambda each: (each.story is None, each.time, each.id)):
        # Most headlines are used once, and then the text need not be read.
        headline = headlines[report.id] if uses[headlines[report.id]] > 1 else None
        keys, story = list(_keys(report, headline, shared_pages)), report.story
        if story is None:
            copies = (its for key in keys for old, its in seen[key] if _is_copy(report, old))
            story = assigned[report.id] = next(copies, report.id)
        for key in keys:
            seen[key].append((report, story))
    return assigned


def _keys(report: Report, headline: Wording | None, shared_pages: set[str]) -> Iterator[Hashable]:
    """Yield what a copy would have in common with a report."""
    if (page := page_key(report.link)) and page not in shared_pages:
        yield page
    if headline is not None and len(words := headline + wording(report.text)) >= TELLING_WORDS:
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
