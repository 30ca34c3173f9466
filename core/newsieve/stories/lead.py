"""Choosing the report that leads a story's card."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from newsieve.store.articles import Article
from newsieve.stories.headlines import OPENING_CHARACTERS, wording

# A report in the ticks' language shares about twice as many three-letter runs with them as others.
FAMILIAR_ENOUGH = 0.7
# What a report loses for each sign that it is not a straight one. A typical report scores 0.5.
SIGN_COST = 0.07

# A question, an exclamation, a quotation, or a label that is set off from the rest.
_NOT_A_STATEMENT = re.compile(r"[?？!！]|[:：|｜]\s|\s[-–—]\s|^['‘\"“„«]")


def spelling(texts: Iterable[str]) -> set[str]:
    """Return the runs of three characters in some texts, by which their language is told."""
    openings = (text[:OPENING_CHARACTERS].casefold() for text in texts)
    return {text[at : at + 3] for text in openings for at in range(len(text) - 2)}


def clearest(choices: Sequence[Article], reports: Sequence[Article], familiar: set[str]) -> Article:
    """Return the choice that tells most plainly what all the ``reports`` tell.

    Its language is one whose spelling is ``familiar``, if there is such a choice.
    """
    if len(choices) == 1:
        return choices[0]
    spellings = [spelling([each.document.prose]) for each in choices]
    shares = [len(own & familiar) / max(1, len(own)) for own in spellings]
    readable = (
        each
        for each, share in zip(choices, shares, strict=True)
        if share >= FAMILIAR_ENOUGH * max(shares)
    )
    headlines = {frozenset(wording(each.document.title)) for each in reports}
    usual = Counter(word for headline in headlines for word in headline)
    length = math.hypot(*usual.values())

    def clarity(report: Article) -> float:
        words = set(wording(report.document.title))
        typical = sum(usual[word] for word in words) / (length * math.sqrt(len(words)) or 1)
        return typical - SIGN_COST * _signs(report, words)

    return max(readable, key=clarity)


def _signs(report: Article, headline: set[str]) -> int:
    """Count the signs of a live blog, a video or a comment.

    The link of a video or a live blog lacks the headline's words.
    """
    document = report.document
    in_address = len(headline.intersection(wording(document.link))) >= len(headline) / 3
    return len(_NOT_A_STATEMENT.findall(document.title)) + (not in_address) + (not document.text)
