"""Embeddings on disk, so that each text is embedded once."""

import hashlib
import logging
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from statistics import mode
from typing import Any

from newsieve.base.files import make_private
from newsieve.base.home import data_home

CACHE_FILE = "embeddings.sqlite3"
# About 300 MB with the default model: 90 days of 2,000 articles, with room to spare.
MAX_ROWS = 300_000

_PREPARE = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS embeddings (
    id INTEGER PRIMARY KEY,
    text_hash BLOB NOT NULL,
    model TEXT NOT NULL,
    vector BLOB NOT NULL,
    UNIQUE (text_hash, model)
);
BEGIN;
"""

log = logging.getLogger(__name__)


def text_hash(text: str) -> bytes:
    """Return the key under which a text's features are kept."""
    return hashlib.blake2b(text.encode("utf-8", "surrogatepass"), digest_size=16).digest()


def forget_texts(texts: Sequence[str]) -> None:
    """Remove the texts' vectors under every model, those no longer in use included."""
    EmbeddingCache(data_home() / CACHE_FILE, "").forget([text_hash(text) for text in texts])


class EmbeddingCache:
    """One model's vectors in a SQLite file that threads and processes may share.

    Past ``max_rows`` the oldest rows go. Everything here can be computed again, so no method
    raises: a cache that cannot be used is empty, and a damaged one is started afresh.
    """

    def __init__(self, path: Path, model: str, max_rows: int = MAX_ROWS) -> None:
        self.path = path
        self.model = model
        self.max_rows = max_rows

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        """Return the vectors of those keys that are stored."""
        sql = """SELECT text_hash, CAST(vector AS BLOB) FROM embeddings
                 WHERE text_hash = ? AND model = ?"""
        return dict(self._run(sql, [(key, self.model) for key in keys]) or [])

    def usual_size(self) -> int:
        """Return the size in bytes that most of the newest vectors have, or 0."""
        sql = "SELECT length(vector) FROM embeddings WHERE model = ? ORDER BY id DESC LIMIT 25"
        return int(mode(self._run(sql, [(self.model,)]) or [(0,)])[0])

    def put(self, vectors: Mapping[bytes, bytes]) -> bool:
        """Store vectors, and return whether the disk took them."""
        sql = "INSERT OR REPLACE INTO embeddings (text_hash, model, vector) VALUES (?, ?, ?)"
        done = self._run(sql, [(key, self.model, vector) for key, vector in vectors.items()])
        sql = "DELETE FROM embeddings WHERE id <= (SELECT max(id) FROM embeddings) - ?"
        return done is not None and self._run(sql, [(self.max_rows,)]) is not None

    def forget(self, keys: Sequence[bytes]) -> None:
        self._run("DELETE FROM embeddings WHERE text_hash = ?", [(key,) for key in keys])

    def _run(self, sql: str, parameters: Sequence[Sequence[object]]) -> list[Any] | None:
        """Return the rows of a statement for each set of parameters, or None if that fails."""
        try:
            make_private(self.path)
            with closing(sqlite3.connect(self.path)) as db, db:
                db.executescript(_PREPARE)
                return [row for values in parameters for row in db.execute(sql, values)]
        except (OSError, sqlite3.Error) as error:
            log.warning("The embedding cache %s cannot be used: %s", self.path, error)
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                for suffix in ("", "-wal", "-shm"):
                    with suppress(OSError):
                        Path(f"{self.path}{suffix}").unlink()
            return None
