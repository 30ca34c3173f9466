"""Full-text search that takes what was typed literally, in any script."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from newsieve.store.database import IN_LIST, Database, listed, seconds
from newsieve.store.feeds import DESCRIPTIONS

MOST_RESULTS = 1000
MOST_TERMS = 50

_WHOLE = "title || ' ' || text"

# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Han and Hangul do not put a space around each word.
# Their characters are indexed one by one, and a word is found as a phrase of them.
_UNSPACED = re.compile(
    "([\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U000323af])"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_TYPOGRAPHY = str.maketrans("‘’“”‐–—", "''\"\"---")
# A phrase that is still being typed ends with the query. The mark of inches opens none.
_TERM = re.compile('["“„«]([^"“”„«»]*)["“”»]?|(\\S+)')


class _Term(NamedTuple):
    """A word or a phrase to look for. With ``prefix``, a word that starts so will do."""

    words: str
    prefix: bool = False


def _terms(query: str) -> list[_Term]:
    found = _TERM.findall(query)[:MOST_TERMS]
    return [_Term(word or " ".join(phrase.split()), bool(word)) for phrase, word in found]


def _indexed(text: str) -> str:
    # The index holds no text, and forgets a row by being handed the same words again.
    # Changing this function therefore takes a migration that rebuilds the index.
    return text if text.isascii() else _UNSPACED.sub(r" \1 ", unicodedata.normalize("NFKC", text))


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_TYPOGRAPHY)))


def _is_word_character(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM"


def _phrase(words: str) -> str:
    plain = "".join(c if _is_word_character(c) else " " for c in _indexed(words)).strip()
    return f'"{plain}"' if any(c.isalnum() for c in plain) else ""


def _has_signs(words: str) -> bool:
    """Return whether the index, of letters and digits alone, would miss part of the words."""
    return not all(_is_word_character(c) or c == " " for c in words)


class Search:
    def __init__(self, database: Database) -> None:
        self._db = database

    def find(self, query: str, among: list[int] | None = None) -> list[int]:
        """Return articles that hold every word: whole words first, then those that only start so.

        Each kind is newest first. Words in quotation marks are a phrase, and there are no other
        operators: ``C++`` and ``NOT`` are looked for.
        """
        terms = _terms(query)
        whole = [term._replace(prefix=False) for term in terms]
        found = self._listed(self._matches(whole, 0, MOST_RESULTS, among))
        if len(found) < MOST_RESULTS and any(t.prefix and _phrase(t.words) for t in terms):
            found += self._listed(self._matches(terms, 0, MOST_RESULTS, among))
        return list(dict.fromkeys(found))[:MOST_RESULTS]

    def headlines_first(self, found: list[int], query: str) -> list[int]:
        """Return what was found, with the articles first whose headlines have all the words."""
        sql = f"SELECT id, title FROM articles WHERE id {IN_LIST}"
        titles = {id_: _folded(title) for id_, title in self._db.rows(sql, listed(found))}
        starts = [
            rf"(?<![a-z]){re.escape(word)}" for word in _folded(query).replace('"', " ").split()
        ]
        return sorted(found, key=lambda x: not all(re.search(s, titles.get(x, "")) for s in starts))

    def holding(self, words: str, after: datetime) -> list[int]:
        """Return articles newer than a time that hold the words, whole and in this order."""
        return self._matches([_Term(" ".join(words.split()))], seconds(after), None)

    def add(self, articles: Iterable[tuple[int, str, str]]) -> None:
        """Index (id, title, text) rows."""
        self._send(None, articles)

    def remove(self, articles: Iterable[tuple[int, str, str]]) -> None:
        self._send("delete", articles)

    def _send(self, command: str | None, articles: Iterable[tuple[int, str, str]]) -> None:
        with self._db.transaction() as connection:
            connection.executemany(
                "INSERT INTO search (search, rowid, words) VALUES (?, ?, ?)",
                [(command, id_, _indexed(f"{title}\n{text}")) for id_, title, text in articles],
            )

    def _matches(
        self,
        sought: list[_Term],
        after: int,
        limit: int | None,
        among: list[int] | None = None,
    ) -> list[int]:
        terms = [term.words for term in sought]
        phrases = " ".join(p + "*" * term.prefix for term in sought if (p := _phrase(term.words)))
        signs = [term for term in terms if term and not _phrase(term)]
        literals = [_folded(term) for term in terms if _phrase(term) and _has_signs(term)]
        if not phrases and not signs:
            return []
        conditions = ["time > ?", *[f"instr({_WHOLE}, ?)"] * len(signs)]
        values: list[object] = [after, *signs]
        if among is not None:
            conditions.append(f"+id {IN_LIST}")
            values.append(listed(among))
        source, order = "articles", "time"
        if phrases:
            source, order = "search JOIN articles ON id = search.rowid", "search.rowid"
            conditions.append("search MATCH ?")
            values.append(phrases)
        found: list[int] = []
        with self._db.connection() as connection:
            cursor = connection.execute(
                f"""SELECT id, {_WHOLE if literals else "''"} FROM {source}
                    WHERE {" AND ".join(conditions)} ORDER BY {order} DESC""",
                values,
            )
            for id_, text in cursor:
                if all(literal in _folded(text) for literal in literals):
                    found.append(id_)
                if len(found) == limit:
                    break
            cursor.close()
        return found

    def _listed(self, ids: list[int]) -> list[int]:
        """Return the articles newest first, without the sentences that interests started from."""
        sql = f"""SELECT id FROM articles WHERE id {IN_LIST}
                  AND feed NOT IN (SELECT id FROM feeds WHERE NOT subscribed AND own_title = ?)
                  ORDER BY time DESC, id DESC"""
        return self._db.column(sql, listed(ids), DESCRIPTIONS)
