"""The query language of searches, watches and rules.

    query  = clause (["AND"] clause)*     all must match
    clause = item ("OR" item)*            any may match
    item   = "NOT" item | ["-"] (term | "(" query ")")
    term   = [field ":"] (word | '"' phrase '"') ["*"]

Text that is no query by this grammar, or that only excludes, is looked for as typed.
"""

import re
from collections import deque
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

MOST_TOKENS = 200
MOST_NESTED = 8

# A phrase that is still being typed ends with the query. A quote mark for inches starts no
# phrase, and brackets inside a word, as in 401(k), are part of it.
_TOKEN = re.compile(
    r"""(?P<minus>-(?=[^\s)-]))?
    (?: (?P<bracket>[()])
      | (?:(?P<field>title|author|category|note|feed|folder|since|until):(?=[^\s()]))?
        (?: "(?P<straight>(?:[^"]|"")*)"?
          | [“„«](?P<curly>[^"“”„«»]*)["“”»]?
          | (?P<word>(?:[^\s()]|\([^\s()]*\))+) )
        (?P<star>\*)? )""",
    re.VERBOSE | re.IGNORECASE,
)
_DAYS_AGO = re.compile("([0-9]{1,4})d")


@dataclass(frozen=True)
class Term:
    """Whole words in this order, in one ``field`` or in any. With ``prefix`` the last may go on."""

    words: str
    field: str | None = None
    prefix: bool = False


@dataclass(frozen=True)
class Limit:
    """The first or ``last`` day to search: a date, or a time before the newest article."""

    day: date | timedelta
    last: bool


@dataclass(frozen=True)
class Not:
    part: "Query"


@dataclass(frozen=True)
class Group:
    operator: Literal["AND", "OR"]
    parts: "tuple[Query, ...]"


Query = Term | Limit | Not | Group


class _NoQueryError(Exception):
    """The text does not follow the grammar."""


def parse(text: str) -> Query:
    """Return the query that a text stands for. Any text has one."""
    tokens = deque(list(_TOKEN.finditer(text))[:MOST_TOKENS])
    try:
        query = _all_of(tokens, 0)
        if not tokens and _selects(query):
            return query
    except _NoQueryError:
        pass
    return Group("AND", tuple(map(Term, text.split()[:MOST_TOKENS])))


def literal(words: str) -> str:
    """Return the query for exactly these words in this order."""
    words = " ".join(words.split())
    return words if parse(words) == Term(words) else '"{}"'.format(words.replace('"', '""'))


def within(query: str, limit: str) -> str:
    """Return a query that a further term narrows, even if its text was looked for as typed."""
    parsed = parse(query)
    if parse(f"({query})") != parsed:
        query = " ".join(literal(term.words) for term in sought(parsed))
    return f"{query} {limit}"


def sought(query: Query) -> list[Term]:
    """Return the terms that a query looks for, without those that it excludes."""
    if isinstance(query, Group):
        return [term for part in query.parts for term in sought(part)]
    return [query] if isinstance(query, Term) else []


def _selects(query: Query) -> bool:
    if isinstance(query, Group):
        return (any if query.operator == "AND" else all)(map(_selects, query.parts))
    return not isinstance(query, Not)


def _all_of(tokens: deque[re.Match[str]], depth: int) -> Query:
    clauses: list[Query] = []
    while tokens and tokens[0][0] != ")":
        if clauses and tokens[0][0] == "AND":
            tokens.popleft()
        items = [_item(tokens, depth)]
        while tokens and tokens[0][0] == "OR":
            tokens.popleft()
            items.append(_item(tokens, depth))
        clauses.append(Group("OR", tuple(items)) if items[1:] else items[0])
    if not clauses:
        raise _NoQueryError
    return Group("AND", tuple(clauses)) if clauses[1:] else clauses[0]


def _item(tokens: deque[re.Match[str]], depth: int) -> Query:
    if not tokens or tokens[0][0] in ("AND", "OR", ")") or depth > MOST_NESTED:
        raise _NoQueryError
    token = tokens.popleft()
    if token[0] == "NOT":
        return Not(_item(tokens, depth + 1))
    item = _all_of(tokens, depth + 1) if token["bracket"] else _term(token)
    if token["bracket"]:
        if not tokens:
            raise _NoQueryError
        tokens.popleft()
    return Not(item) if token["minus"] else item


def _term(token: re.Match[str]) -> Term | Limit:
    field, word = token["field"] and token["field"].lower(), token["word"]
    words = word or token["curly"] or (token["straight"] or "").replace('""', '"')
    if field in ("since", "until"):
        day = _day(words)
        return Term(f"{field}:{words}") if day is None else Limit(day, last=field == "until")
    if word and word.endswith("*") and (field or word.strip("*")):
        return Term(word[:-1], field, prefix=True)
    return Term(" ".join(words.split()), field, prefix=bool(token["star"]))


def _day(text: str) -> date | timedelta | None:
    if ago := _DAYS_AGO.fullmatch(text):
        return timedelta(days=int(ago[1]))
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
