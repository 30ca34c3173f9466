"""Full-text search that takes what was typed literally, in any script."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime

from newsieve.store.database import IN_LIST, Database, listed, seconds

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

        Each kind is newest first. There are no operators: ``C++`` and ``NOT`` are looked for.
        """
        terms = query.split()[:MOST_TERMS]
        found = self._newest_first(self._matches(terms, "", 0, MOST_RESULTS, among))
        if len(found) < MOST_RESULTS and any(map(_phrase, terms)):
            found += self._newest_first(self._matches(terms, "*", 0, MOST_RESULTS, among))
        return list(dict.fromkeys(found))[:MOST_RESULTS]

    def holding(self, words: str, after: datetime) -> list[int]:
        """Return articles newer than a time that hold the words, whole and in this order."""
        return self._matches([" ".join(words.split())], "", seconds(after), None)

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
        terms: list[str],
        suffix: str,
        after: int,
        limit: int | None,
        among: list[int] | None = None,
    ) -> list[int]:
        phrases = " ".join(phrase + suffix for phrase in map(_phrase, terms) if phrase)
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

    def _newest_first(self, ids: list[int]) -> list[int]:
        sql = f"SELECT id FROM articles WHERE id {IN_LIST} ORDER BY time DESC, id DESC"
        return self._db.column(sql, listed(ids))
