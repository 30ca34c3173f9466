"""Embeddings on disk, so that each text is embedded once."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import mode

from newsieve.base.files import make_private
from newsieve.base.home import data_home

CACHE_FILE = "embeddings.sqlite3"
# About 300 MB with the default model: 90 days of 2,000 articles, with room to spare.
MAX_ROWS = 300_000
KEYS_PER_QUERY = 500
BUSY_SECONDS = 5.0

_SCHEMA = """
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
        vectors: dict[bytes, bytes] = {}
        with self._forgiving(), self._connect() as db:
            for start in range(0, len(keys), KEYS_PER_QUERY):
                chunk = keys[start : start + KEYS_PER_QUERY]
                sql = f"""SELECT text_hash, CAST(vector AS BLOB) FROM embeddings
                          WHERE model = ? AND text_hash IN ({",".join("?" * len(chunk))})"""
                vectors.update(db.execute(sql, (self.model, *chunk)))
        return vectors

    def usual_size(self) -> int:
        """Return the size in bytes that most of the newest vectors have, or 0."""
        with self._forgiving(), self._connect() as db:
            sql = "SELECT length(vector) FROM embeddings WHERE model = ? ORDER BY id DESC LIMIT 25"
            return int(mode([size for (size,) in db.execute(sql, (self.model,))] or [0]))
        return 0

    def put(self, vectors: Mapping[bytes, bytes]) -> bool:
        """Store vectors, and return whether the disk took them."""
        rows = [(key, self.model, vector) for key, vector in vectors.items()]
        with self._forgiving(), self._connect() as db:
            db.executemany(
                "INSERT OR REPLACE INTO embeddings (text_hash, model, vector) VALUES (?, ?, ?)",
                rows,
            )
            db.execute(
                "DELETE FROM embeddings WHERE id <= (SELECT max(id) FROM embeddings) - ?",
                (self.max_rows,),
            )
            db.commit()
            return True
        return False

    def forget(self, keys: Sequence[bytes]) -> None:
        with self._forgiving(), self._connect() as db:
            db.executemany("DELETE FROM embeddings WHERE text_hash = ?", [(k,) for k in keys])

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        make_private(self.path)
        with closing(sqlite3.connect(self.path, timeout=BUSY_SECONDS)) as db:
            db.executescript(_SCHEMA)
            with db:
                yield db

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            log.warning("The embedding cache %s cannot be used: %s", self.path, error)
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._discard()

    def _discard(self) -> None:
        for suffix in ("", "-wal", "-shm"):
            with suppress(OSError):
                Path(f"{self.path}{suffix}").unlink()
