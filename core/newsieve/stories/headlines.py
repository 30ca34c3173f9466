"""The words of a headline, and the signs that two similar headlines tell of different events."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

import regex

# Only this much of a text is compared.
OPENING_CHARACTERS = 300

_UNSPACED = regex.compile(r"[\p{Han}\p{Hira}\p{Kana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]+")
_NUMBER = r"\d+(?:[-.:/]\d+)*"
_WORD = regex.compile(rf"{_NUMBER}|[\p{{L}}\p{{M}}]+")
_ASCII_WORD = re.compile(rf"[a-z]+|{_NUMBER}")  # The same, and several times faster.
_NOISE = re.compile(r"[.,'‘’“”](?:(?<![.,])|(?<=[A-Z]\.)|(?<=\d,)(?=\d{3}))")  # U.S., 1,000, it's
_FILLER = frozenset(
    re.findall(
        r"\w+", "a an and are as at be by for from has have in is it its of on the to was with"
    )
)
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {word: str(number) for number, word in enumerate(_SPELLED, start=1)}
_NEGATION = re.compile("not?|never|(?:wo|ca|do|does|did|is)nt")
_DAY = re.compile("(?:mon|tues|wednes|thurs|fri|satur|sun)day")

Wording = tuple[str, ...]


def wording(text: str) -> Wording:
    """Return the words and numbers of a text's opening, in a form that can be compared.

    In a script without spaces, overlapping pairs of characters stand in for words.

    >>> wording("Two U.S. ships sail")
    ('2', 'u', 'ship', 'sail')
    """
    text = unicodedata.normalize("NFKC", text[:OPENING_CHARACTERS])
    text = _NOISE.sub("", text).replace("–", "-").casefold()
    if text.isascii():
        words = _ASCII_WORD.findall(text)
    else:
        words = _WORD.findall(_UNSPACED.sub(_as_pairs, text))
    stems = (_DIGITS.get(word, word.removesuffix("s")) for word in words if word not in _FILLER)
    return tuple(filter(None, stems))


def contradict(a: Wording, b: Wording) -> bool:
    """Return whether two headlines tell of different events, however alike they are in meaning.

    They do if they name different days, number one thing differently, fill one template, or
    differ by a "not" alone.

    >>> contradict(wording("Word puzzle #690: hints"), wording("Hints for word puzzle 691"))
    True
    >>> contradict(wording("Maker recalls two million bikes"), wording("2.2 million bikes go back"))
    False
    """
    numbered_a, numbered_b = (
        {lead for lead, word in pairwise(x) if word[0].isdigit() and not _has_number(y, word)}
        for x, y in ((a, b), (b, a))
    )
    days = all(any(map(_DAY.fullmatch, set(x) - set(y))) for x, y in ((a, b), (b, a)))
    difference = set(a) ^ set(b)
    denied = len(difference) == 1 and bool(_NEGATION.fullmatch(difference.pop()))
    return denied or days or not numbered_a.isdisjoint(numbered_b) or _fill_one_template(a, b)


def _fill_one_template(a: Sequence[str], b: Sequence[str]) -> bool:
    """Return whether the headlines differ only by a few other words in the same places."""
    mostly_shared = 2 * len(set(a) & set(b)) > max(len(set(a)), len(set(b)))
    template_a, template_b = (
        [word for word, _ in groupby(word if word in y else None for word in x)]
        for x, y in ((a, b), (b, a))
    )
    return template_a == template_b and None in template_a and mostly_shared


def _has_number(words: Iterable[str], number: str) -> bool:
    """Return whether the number is among the words, with or without its decimals."""
    return any(number in (w, w.partition(".")[0]) or w == number.partition(".")[0] for w in words)


def _as_pairs(run: "regex.Match[str]") -> str:
    return f" {' '.join(map(''.join, pairwise(run[0]))) or run[0]} "
