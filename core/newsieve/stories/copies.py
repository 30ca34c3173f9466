"""Fold the copies of one story together.

A wrong fold hides an article, while a missed one only repeats a headline, so doubt keeps reports
apart. A report joins the story that has its link. Failing that, it joins the story with the most
similar headline, as a copy or, while that story is fresh, as a retelling in other words. Names and
numbers that differ, and one feed using the same words again, are signs of another event.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from itertools import chain, groupby, pairwise

import regex

from newsieve.store.articles import Report

STORY_SPAN = timedelta(hours=48)
# Later than this after a story breaks, a similar headline is usually its next development.
FRESH = timedelta(hours=4)

# Likeness is the cosine of two sets of words. These were tuned on half of the stories in a sample
# of the UCI News Aggregator headlines (benchmarks/stories.py).
ALIKE_HEADLINES = 0.55
MIN_SHARED_WORDS = 4
TELLING_HEADLINE_WORDS = 7  # A headline this long is not written twice by chance.
# These were set by reading what folds among BBC and New York Times articles.
CLOSE_HEADLINES = 0.7
RELATED_TEXTS = 0.2
SAME_TEXTS = 0.85
MIN_TEXT_WORDS = 8

# These bound the work for one report, however many there are and however long.
OPENING_CHARACTERS = 300
REPORTS_PER_WORD = 20
CANDIDATES = 8

_UNSPACED = regex.compile(r"[\p{Han}\p{Hira}\p{Kana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]+")
_NUMBER = r"\d+(?:[-.:/]\d+)*"
_WORD = regex.compile(rf"{_NUMBER}|[\p{{L}}\p{{M}}]+")
_ASCII_WORD = re.compile(rf"[A-Za-z]+|{_NUMBER}")  # The same, and several times faster.
_NOISE = re.compile(r"[.,'‘’“”](?:(?<![.,])|(?<=[A-Z]\.)|(?<=\d,)(?=\d{3}))")  # U.S., 1,000, it's
_TRACKER = re.compile(r"[?&]utm_[^&#]*")
_FILLER = frozenset(
    re.findall(
        r"\w+", "a an and are as at be by for from has have in is it its of on the to was with"
    )
)
_NEGATION = re.compile("not?|never|(?:wo|ca|do|does|did|is)nt")
_SPELLED = "one|two|three|four|five|six|seven|eight|nine|ten"
_DIGITS = {word: str(number) for number, word in enumerate(_SPELLED.split("|"), start=1)}
_DAY = re.compile("(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_FIGURE = re.compile(rf"\d.*|{_SPELLED}|first|second|third|fourth|fifth|{_DAY.pattern}")


def assign_stories(reports: Sequence[Report]) -> dict[int, int]:
    """Return the story of each report that has none: that of an earlier report, or its own id.

    Pass the new reports with the assigned ones within `STORY_SPAN` of them, in any order.
    """
    ordered = sorted(reports, key=lambda report: (report.story is None, report.time, report.id))
    wordings = [_Wording(report) for report in ordered]
    index = _Index(wordings)
    assigned = {}
    for wording in wordings:
        if wording.report.story is None:
            wording.story = assigned[wording.report.id] = index.story_for(wording)
        index.add(wording)
    return assigned


def contradict(first: str, second: str) -> bool:
    """Return whether two headlines tell of different events, however alike they are in meaning.

    They do if they name different days, number one thing differently or fill one template.

    >>> contradict("Word puzzle #690: hints", "Hints and answer for word puzzle 691")
    True
    >>> contradict("Maker recalls two million bikes", "Seat fault: maker recalls 2.2 million bikes")
    False
    """
    a, b = (tuple(_DIGITS.get(w, w) for w in _stems(_split(each))) for each in (first, second))
    leads_a, leads_b = (
        {lead for lead, word in pairwise(x) if word[0].isdigit() and not _has_number(y, word)}
        for x, y in ((a, b), (b, a))
    )
    days = _has(_DAY, set(a) - set(b)) and _has(_DAY, set(b) - set(a))
    return days or not leads_a.isdisjoint(leads_b) or _fill_one_template(a, b)


class _Wording:
    """A report's words, and its story so far. Most texts never need to be read."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.story = report.id if report.story is None else report.story
        self.page = _page(report.link)
        self.written = _split(report.title or report.text)
        self.sequence = _stems(self.written)
        self.headline = frozenset(self.sequence)

    @cached_property
    def opening(self) -> frozenset[str]:
        return frozenset(_stems(_split(self.report.text)))


class _Index:
    """The reports that have a story, by link and by headline word."""

    def __init__(self, wordings: Sequence[_Wording]) -> None:
        written = set(chain.from_iterable(wording.written for wording in wordings))
        # Any word that no headline has in lower case may be a name.
        self._ordinary = frozenset(_stems(filter(str.islower, written)))
        # A link that one feed gives to several items does not identify an article.
        uses = Counter((wording.page, wording.report.feed) for wording in wordings)
        self._reused = {page for (page, _), count in uses.items() if count > 1}
        self._by_page: dict[str, _Wording] = {}
        self._by_word: defaultdict[str, list[_Wording]] = defaultdict(list)
        self._broke: dict[int, datetime] = {}

    def add(self, wording: _Wording) -> None:
        if wording.page and wording.page not in self._reused:
            self._by_page[wording.page] = wording
        for word in wording.headline:
            self._by_word[word].append(wording)
        self._broke.setdefault(wording.story, wording.report.time)

    def story_for(self, new: _Wording) -> int:
        if (twin := self._by_page.get(new.page)) and _gap(new, twin) <= STORY_SPAN:
            return twin.story
        alike = self._alike(new)
        # One objector speaks for its story, or a vague headline would bridge two events.
        barred = {old.story for old in alike if _recurs(new, old) or self._conflict(new, old)}
        for old in alike:
            if old.story in barred or _fill_one_template(new.sequence, old.sequence):
                continue
            fresh = abs(new.report.time - self._broke[old.story]) <= FRESH
            if _is_copy(new, old) or (fresh and _is_retelling(new, old)):
                return old.story
        return new.report.id

    def _alike(self, new: _Wording) -> list[_Wording]:
        """Return the reports with the most similar headlines, best first."""
        # Sorted, because the order of a set changes from run to run and would settle ties.
        recent = [self._by_word[word][-REPORTS_PER_WORD:] for word in sorted(new.headline)]
        least = min(2, len(new.headline))
        likeness = {
            old: share
            for old, hits in Counter(chain.from_iterable(recent)).items()
            if hits >= least
            and (share := _likeness(new.headline, old.headline)) >= ALIKE_HEADLINES
            and _gap(new, old) <= STORY_SPAN
        }
        return sorted(likeness, key=likeness.__getitem__, reverse=True)[:CANDIDATES]

    def _conflict(self, a: _Wording, b: _Wording) -> bool:
        """Return whether each headline has a figure or name of its own, or only one says no."""
        only_a, only_b = a.headline - b.headline, b.headline - a.headline
        if _has(_NEGATION, a.headline) != _has(_NEGATION, b.headline):
            return True
        if _has(_FIGURE, only_a) and _has(_FIGURE, only_b):
            return True
        return bool(only_a - self._ordinary - b.opening and only_b - self._ordinary - a.opening)


def _recurs(a: _Wording, b: _Wording) -> bool:
    """Return whether one feed is running a series: the same words again, and no mere repost."""
    return a.report.feed == b.report.feed and not (_gap(a, b) <= FRESH and _same_text(a, b))


def _fill_one_template(a: Sequence[str], b: Sequence[str]) -> bool:
    """Return whether the headlines differ only by other words in the same places."""
    template_a, template_b = (
        [word for word, _ in groupby(word if word in y else None for word in x)]
        for x, y in ((a, b), (b, a))
    )
    return template_a == template_b and None in template_a


def _is_copy(a: _Wording, b: _Wording) -> bool:
    if a.opening and b.opening:
        return _same_text(a, b)
    return a.sequence == b.sequence and len(a.headline) >= TELLING_HEADLINE_WORDS


def _is_retelling(a: _Wording, b: _Wording) -> bool:
    shared = a.headline & b.headline
    if len(shared) < MIN_SHARED_WORDS:
        return False
    headlines = _likeness(a.headline, b.headline)
    if not (a.opening and b.opening):
        return headlines >= (CLOSE_HEADLINES if a.opening or b.opening else ALIKE_HEADLINES)
    texts = _likeness(a.opening, b.opening)
    terse = min(len(a.opening), len(b.opening)) < MIN_TEXT_WORDS
    related = texts >= RELATED_TEXTS or (terse and len(shared) >= TELLING_HEADLINE_WORDS)
    # What the headlines lack in likeness, the texts have to make up twice over.
    return related and texts >= 2 * (1 - headlines) and not _texts_conflict(a, b)


def _same_text(a: _Wording, b: _Wording) -> bool:
    return (
        len(a.opening & b.opening) >= MIN_TEXT_WORDS
        and _likeness(a.opening, b.opening) >= SAME_TEXTS
        and not _texts_conflict(a, b)
    )


def _texts_conflict(a: _Wording, b: _Wording) -> bool:
    """Return whether, after the same word, each text has a name or figure of its own."""
    leads_a, leads_b = (
        {
            lead
            for lead, word in pairwise(_split(x.report.text))
            if _stem(word) in x.opening - y.opening - y.headline
            and (not word.islower() or _FIGURE.fullmatch(word))
        }
        for x, y in ((a, b), (b, a))
    )
    return not leads_a.isdisjoint(leads_b)


def _likeness(a: frozenset[str], b: frozenset[str]) -> float:
    return len(a & b) / math.sqrt(len(a) * len(b) or 1)


def _gap(a: _Wording, b: _Wording) -> timedelta:
    return abs(a.report.time - b.report.time)


def _has(kind: re.Pattern[str], words: Iterable[str]) -> bool:
    return any(map(kind.fullmatch, words))


def _has_number(words: Iterable[str], number: str) -> bool:
    """Return whether the number is among the words, with or without its decimals."""
    return any(number in (w, w.partition(".")[0]) or w == number.partition(".")[0] for w in words)


def _page(link: str | None) -> str:
    """Return the link without what varies between feeds. Empty for a site's front page."""
    page = _TRACKER.sub("", link or "").split("://", 1)[-1].removeprefix("www.").rstrip("/")
    return page if "/" in page else ""


def _split(text: str) -> list[str]:
    """Return words and numbers, or overlapping pairs of characters in a script without spaces."""
    text = unicodedata.normalize("NFKC", text[:OPENING_CHARACTERS])
    text = _NOISE.sub("", text).replace("–", "-")
    if text.isascii():
        return _ASCII_WORD.findall(text)
    spaced = _UNSPACED.sub(
        lambda run: f" {' '.join(map(''.join, pairwise(run[0]))) or run[0]} ", text
    )
    return list(_WORD.findall(spaced))


def _stems(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(_stem, words)))


def _stem(word: str) -> str:
    word = word.casefold()
    return "" if word in _FILLER else word.removesuffix("s")
