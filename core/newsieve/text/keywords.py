"""Name groups of texts by the words that set each one apart."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice, pairwise

import regex
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

OPENING_CHARACTERS = 400
SAMPLED_TEXTS = 12
LONGEST_WORD = 30
LONGEST_NAME_WORDS = 3
LONGEST_HAN_PHRASE = 16

# These were set by reading the names of clusters of BBC, New York Times and Sina headlines.
LEADING_TERMS = 8  # About a headline's worth. They count twice.
PRIOR_TEXTS = 4  # Added to each term's count, so that a stray word does not beat a subject.
WEAK_TERM_WEIGHT = 0.6
NAME_AGREEMENT = 0.55  # The share of a term's texts that must agree on a longer name for it.

_GRAMMAR = (ENGLISH_STOP_WORDS - {"bill", "fire", "interest", "mill", "system"}) | frozenset(
    regex.findall(
        r"\w+",
        """mr mrs ms dr vs did does doing
        der die das und ein eine einen mit von für auf ist nicht den dem im zu sich bei nach aus
        le la les un une des du et en est pour dans sur au aux que qui par pas avec
        el los las una del por para con se su al il di che per della da em um uma não
        het een op voor на по не что из за для как от في من على إلى عن की के का में से को ने है
        na od po za ma ze są pod nad niż się nie że jest jak dla przez tym ale będzie będą
        który która które być czy już może
        jego jej ich oraz był była było tak też przed tego gdzie podczas został została jako tylko
        ponad roku lat lata proc tys mln mld przy jeszcze bardzo aby żeby jednak według między nas
        mają można także również teraz kiedy jeśli czyli więcej tej ten tych nowy nowa nowe swoje
        och att det som för är på og ikke jsou pro bir ve için ile що від це""",
    )
)
# These mean little alone, but may be part of a name such as New York.
_VAGUE = regex.compile(
    "says?|said|tells?|told|just|like|new|big|got|gets?|getting|going|makes?|making|know|needs?"
    "|looks?|wants?|comes?|came|set|ways?|days?|weeks?|years?|times?|today|things?|people|watch"
    "|(?:probab|like|actual|real|final|reported|apparent|recent|current|near|official|ear)ly"
    "|announce[sd]?|according|report(?:s|ed)?|use[sd]?|using|takes?|took|thinks?|months?|lot|despite"
    "|january|february|april|june|july|september|october|november|december|right|soon|ahead|amid"
    "|biggest|instead|quickly|ready|thought"
    "|good|better|best|latest|year-old|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    # What feeds and agencies say about an item, whatever its subject.
    "|exclusive|pictured|updates?|videos?|pdf|hn|afp|aap|pap|getty|bst|gmt|\\d+[ap]m"
)
_CONTRACTION = regex.compile("(?:n['’]t|['’](?:re|ve|ll|d|m))$")
_NOUN_ENDING = regex.compile("(?<=..)(?:ies|ie|y|(?<=[xho])es?|s+(?:es?)?)$")
_SINGULAR = {"men": "man", "women": "woman", "children": "child"}
_SELDOM_A_SUBJECT = regex.compile(".{3,}(?:ing|ed)")
_HAN = regex.compile(r"\p{Han}")
_CAPITALISED = regex.compile(r"(?<![\w'’-])\p{Lu}[\w-]+(?: \p{Lu}[\w-]+)+(?![\w-]|['’](?!s\b)\w)")
_LETTER = r"[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}ー]]"
_TOKEN = regex.compile(
    rf"""https?://\S+ | (?<=\w)\.(?:com|org|net)\b | \d+[年月日名只个人元万亿岁天]+
    | (?P<han> [\p{{Han}}--[的了是与及将被也这]]+ )
    | (?P<word> \p{{Katakana}}[\p{{Katakana}}ー]+
        | (?:\p{{Lu}}\.){{2,}}
        | \d*{_LETTER}+ (?:{_LETTER}|\d|&(?={_LETTER})|-(?={_LETTER}|\d)|['’](?!s\b)(?={_LETTER}))*
    )""",
    regex.VERBOSE | regex.VERSION1,
)


def is_telling(word: str, text: str) -> bool:
    """Return whether a word of a text, given in lower case, means something by itself.

    Numbers, grammar and vague words do not. Nor does a short one, unless it is in capitals.

    >>> [is_telling(x, "Gen. Li says 22 EU ships") for x in ("gen", "says", "22", "eu", "ships")]
    [False, False, False, True, True]
    """
    is_scrap = word.isascii() and len(word) <= 3 and word.upper() not in text
    return bool(_term(word) and _TOKEN.fullmatch(word)) and not is_scrap


class Keywords:
    """Names groups of texts. It remembers the texts that it has read, so naming again is quick."""

    def __init__(self) -> None:
        self._read = cache(partial(_read, term_of=cache(_term)))

    def of(
        self,
        groups: Sequence[Sequence[str]],
        count: int = 3,
        background: Sequence[str] = (),
        ignored: Sequence[str] = (),
    ) -> list[tuple[str, ...]]:
        """Return up to `count` words or names for each group, best first.

        A good word is common in its group, and rare in the other groups and in `background`.
        No label holds a word of the `ignored` phrases.

        >>> Keywords().of([["A storm hits Hong Kong", "Why storms find Hong Kong"], ["The bus"]], 2)
        [('storm', 'Hong Kong'), ('bus',)]
        """
        *read, others = (
            [self._read(text[:OPENING_CHARACTERS]) for text in group]
            for group in (*groups, background)
        )
        usage = _Usage([*chain(*read), *others])
        barred = {part for phrase in ignored for part in _parts(phrase)}
        return [tuple(islice(_labels(texts, usage, barred), count)) for texts in read]

    def holds(self, text: str, label: str) -> bool:
        """Return whether a text has a label, in the part of it that names are taken from."""
        read = self._read(text[:OPENING_CHARACTERS])
        return self._read(label).written.keys() <= read.written.keys()


@dataclass(frozen=True)
class _Text:
    """A text by term: a word in lower case without its ending, or a pair of Han characters."""

    whole: str
    prose: str  # Without the lines in title case, whose capitals mark no names.
    written: dict[str, str]
    lower_case: frozenset[str]
    runs: dict[str, str]  # The Han characters around each pair.


class _Usage:
    """In how many texts each term occurs, in how many in lower case, and what it is worth."""

    def __init__(self, texts: Sequence[_Text]) -> None:
        self.size = len(texts)
        self.texts = Counter(chain.from_iterable(text.written for text in texts))
        self.lower_case = Counter(chain.from_iterable(text.lower_case for text in texts))
        self.weight = {
            term: math.log1p(len(texts) / (count + PRIOR_TEXTS))
            * (WEAK_TERM_WEIGHT if count == 1 or _SELDOM_A_SUBJECT.fullmatch(term) else 1)
            for term, count in self.texts.items()
        }


def _labels(texts: Sequence[_Text], usage: _Usage, barred: set[str]) -> Iterator[str]:
    """Yield labels for a group, best first, none of which repeats part of another."""
    inside = Counter(chain.from_iterable(text.written for text in texts))
    leading = Counter(chain.from_iterable(islice(text.written, LEADING_TERMS) for text in texts))
    others = usage.size - len(texts) + 1

    def score(term: str) -> float:
        share_outside = (usage.texts[term] - inside[term]) / others
        return (inside[term] + leading.get(term, 0)) * usage.weight[term] * (1 - share_outside)

    used = set(barred)
    for term in sorted(inside, key=score, reverse=True):
        if term in used:
            continue
        holders = list(islice((text for text in texts if term in text.written), SAMPLED_TEXTS))
        label = (_han_phrase if _HAN.match(term) else _word_or_name)(term, holders, usage)
        if label and used.isdisjoint(parts := {term, *_parts(label)}):
            used |= parts
            yield label


def _parts(label: str) -> set[str]:
    if _HAN.match(label):
        return set(label)
    return set(map(_term, label.replace("-", " ").split())) - {""}


def _word_or_name(term: str, holders: Sequence[_Text], usage: _Usage) -> str:
    """Return the term as its texts write it, or the longer name that it is usually part of."""
    word = Counter(text.written[term] for text in holders).most_common(1)[0][0]
    agreed = (
        name
        for name in _names(word.capitalize() if word.islower() else word, holders)
        if sum(name in text.whole for text in holders) >= NAME_AGREEMENT * len(holders)
    )
    if name := max(agreed, key=len, default=""):
        return name
    # Headlines and sentence openings capitalise ordinary words, so a minority is enough.
    lower_here = sum(term in text.lower_case for text in holders) >= len(holders) / 4
    lower_elsewhere = usage.lower_case[term] >= usage.texts[term] / 4
    name_here = any(f" {word}" in text.prose for text in holders)
    return word.lower() if lower_here or (lower_elsewhere and not name_here) else word


def _names(word: str, holders: Sequence[_Text]) -> Iterator[str]:
    """Yield the short runs of capitalised words that include this one."""
    runs = (
        run for text in holders if word in text.prose for run in _CAPITALISED.findall(text.prose)
    )
    for words in map(str.split, dict.fromkeys(runs)):
        for length in range(2, LONGEST_NAME_WORDS + 1):
            for start in range(len(words) - length + 1):
                name = words[start : start + length]
                if word in name and _GRAMMAR.isdisjoint(map(str.lower, name)):
                    yield " ".join(name)


def _han_phrase(pair: str, holders: Sequence[_Text], usage: _Usage) -> str:
    """Extend a pair to the phrase that it is usually in. Return nothing for part of a word."""
    runs = [text.runs[pair] for text in holders]
    run, own = runs[0], usage.texts[pair]

    def belongs(phrase: str, edge: str) -> bool:
        if len(phrase) > LONGEST_HAN_PHRASE or usage.texts[edge] < NAME_AGREEMENT * own:
            return False
        if len(runs) == 1:
            return NAME_AGREEMENT * usage.texts[edge] <= own
        return sum(phrase in other for other in runs) >= NAME_AGREEMENT * len(runs)

    start = run.index(pair)
    end = start + 2
    while start > 0 and belongs(run[start - 1 : end], run[start - 1 : start + 1]):
        start -= 1
    while end < len(run) and belongs(run[start : end + 1], run[end - 1 : end + 1]):
        end += 1
    edges = run[max(0, start - 1) : start + 1], run[end - 1 : end + 1]
    return "" if any(usage.texts[edge] > 2 * own for edge in edges) else run[start:end]


def _read(text: str, term_of: Callable[[str], str]) -> _Text:
    written: dict[str, str] = {}
    lower_case: set[str] = set()
    runs: dict[str, str] = {}
    prose = []
    for line in text.splitlines():
        tokens = _TOKEN.findall(line)
        for han, word in tokens:
            for pair in map("".join, pairwise(han)):
                written[pair] = pair
                runs[pair] = han
            if term := term_of(word):
                written.setdefault(term, word)
        plain = {term_of(word) for _, word in tokens if word.islower()} - {""}
        if plain:
            lower_case |= plain
            prose.append(line)
    return _Text(text, "\n".join(prose), written, frozenset(lower_case), runs)


def _term(word: str) -> str:
    """Return what the spellings of a word share. It is empty if the word is no use as a label."""
    term = word.casefold().replace(".", "")
    if not 1 < len(term) <= LONGEST_WORD or _CONTRACTION.search(term) or _VAGUE.fullmatch(term):
        return ""
    if term in _GRAMMAR and not (word.isupper() and term in ("us", "un", "who")):
        return ""
    return str(_NOUN_ENDING.sub("", _SINGULAR.get(term, term)))
