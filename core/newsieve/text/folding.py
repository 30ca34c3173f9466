"""Folding text for search, so that case and accents do not matter in any script.

The search index forgets an article by being given the same words again. A change to these
functions therefore needs a migration that rebuilds the index.
"""

import re
import unicodedata
from functools import lru_cache

import regex

_WORD: re.Pattern[str] = regex.compile(r"[\p{L}\p{N}\p{M}]+")
_NON_ASCII = re.compile("[^\x00-\x7f][^\x00-\x7f]*")  # Twice as fast as with a "+".
# Marks that writers may leave out: accents, Hebrew points, Arabic vowels and the tatweel, the
# nukta, and invisible characters. The vowel signs of Indic scripts are part of the spelling.
_OPTIONAL = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670"
    "\u06d6-\u06ed\u093c\u00ad\u200d\u2060\ufe0e\ufe0f]"
)
# Letters and signs that Unicode does not decompose, with what people type for them.
_TYPED = str.maketrans("łøđðħŧıəٱةىیک‘’ʼ“”‐–—", "loddhtieاهييك'''\"\"---") | str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
)
# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Han and Hangul do not put a space around each word.
# Their characters are indexed one by one, and a word is found as a phrase of them.
_UNSPACED = re.compile(
    "([\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U000323af])"
)


def folded(text: str | None) -> str:
    """Return text in lower case, without accents, and with spaces in unspaced scripts."""
    if text and not text.isascii():
        text = _NON_ASCII.sub(lambda run: _fold(run[0]), text)
    return (text or "").lower()


def tokens(text: str) -> list[str]:
    """Return the words of a text as the search index holds them."""
    return _WORD.findall(folded(text))


@lru_cache(maxsize=4096)
def _fold(run: str) -> str:
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFKD", run)).casefold().translate(_TYPED)
    return _UNSPACED.sub(r" \1 ", unicodedata.normalize("NFC", bare))
