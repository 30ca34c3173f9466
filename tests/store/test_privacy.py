"""What the data folder gives away: to other users, and of what was deleted."""

import os
from contextlib import closing

import pytest

from news import deliver, entry
from newsieve.exchange.access import Access
from newsieve.learning.embedding.cache import CACHE_FILE, EmbeddingCache
from newsieve.store import database
from sieves import Sieve

WORD = "zzyzxquux"


@pytest.fixture(autouse=True)
def sqlite_as_most_systems_build_it(monkeypatch):
    def connect(*arguments):
        connection = real(*arguments)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    real = database.connect
    monkeypatch.setattr(database, "connect", connect)


def holders(home):
    # The search index stores only the letters in which a word differs from the one before it.
    return [file.name for file in home.iterdir() if WORD[2:].encode() in file.read_bytes()]


@pytest.mark.parametrize("how", ["removed feed", "expiry", "deleted interest"])
def test_deleted_text_leaves_every_file_while_the_store_is_open(week, clock, home, how):
    if how == "deleted interest":
        interest = week.create_interest("Secret", f"All about {WORD}")
        week.ignore_word(interest.id, WORD)
    else:
        deliver(week, [entry(f"On {WORD}", text=f"{WORD} again. " * 900)], "Secret")
    assert holders(home)

    if how == "deleted interest":
        week.delete_interest(interest.id)
    elif how == "removed feed":
        week.remove_feeds([feed.id for feed in week.feeds() if feed.title == "Secret"])
        clock.advance(hours=1)
        week.refresh()
    else:
        week.prefer(retention_days=2)
        for day in range(4):
            clock.advance(days=1)
            deliver(week, [entry(f"Day {day} w{day}x{n}", clock()) for n in range(100)])
        week.refresh()
    assert not holders(home)
    assert week.store.search.find("day")


@pytest.mark.skipif(os.name == "nt", reason="Windows protects the user's folder as a whole.")
def test_every_file_is_the_owners_alone_even_if_it_was_not_before(home):
    def use():
        with closing(Sieve()) as sieve:
            deliver(sieve, [entry("Bridge reopens")])
            EmbeddingCache(home / CACHE_FILE, "model").put({b"key": b"vector"})
            Access().credentials()
            return {file.name for file in home.iterdir() if file.stat().st_mode & 0o077}

    assert not use()
    for name in ("newsieve.db", CACHE_FILE):
        (home / name).chmod(0o644)
    assert not use()
