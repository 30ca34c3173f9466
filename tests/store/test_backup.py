import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from news import WEEK_END, deliver, entry
from newsieve.base.files import draft_in
from newsieve.errors import StoreError
from newsieve.store import backup, database, schema
from newsieve.store.backup import back_up, restore
from newsieve.store.labels import Kind
from processes import run_until_a_copy_is_named, start
from sieves import Sieve


@pytest.fixture
def store(sieve):
    deliver(sieve, [entry("Ferry fares rise"), entry("Bridge reopens")])
    tick(sieve, 1)
    return sieve.path


@pytest.fixture
def saved(store, tmp_path):
    back_up(store, tmp_path / "saved.db")
    return tmp_path / "saved.db"


def tick(sieve, article):
    sieve.store.labels.set(sieve.interest().id, [article], Kind.TICK, WEEK_END)


def ticks(path):
    with closing(Sieve(path)) as store:
        return {label.article for label in store.feedback(store.interest()).labels}


def test_a_backup_is_one_file_with_all_that_was_committed(sieve, store, tmp_path):
    target = tmp_path / "backups" / "saved.db"
    target.parent.mkdir()
    with sieve.store.database.transaction():
        tick(sieve, 2)
        back_up(store, target)
    assert list(target.parent.iterdir()) == [target]
    assert ticks(target) == {1}
    back_up(store, target)
    assert ticks(target) == {1, 2}


def test_a_backup_overwrites_nothing_but_a_backup(store, tmp_path):
    thesis = tmp_path / "thesis.txt"
    thesis.write_text("Chapter one\n" * 100)
    for target, message in [
        (thesis, "not an earlier backup"),
        (store, "the store itself"),
        (tmp_path, "not a file"),
        (tmp_path / "missing" / "saved.db", "No such file"),
    ]:
        with pytest.raises(StoreError, match=message):
            back_up(store, target)
    assert thesis.read_text() == "Chapter one\n" * 100


def test_a_damaged_store_does_not_replace_a_sound_backup(sieve, store, saved):
    sieve.close()
    store.write_bytes(store.read_bytes()[:-4096] + bytes(4096))
    with pytest.raises(StoreError, match="damaged"):
        back_up(store, saved)
    assert ticks(saved) == {1}


def test_an_open_store_sees_a_restore_and_each_replaced_store_is_kept(sieve, store, saved):
    tick(sieve, 2)
    revision, untouched = sieve.store.articles.revision(), saved.read_bytes()

    first, second = restore(store, saved, WEEK_END), restore(store, saved, WEEK_END)

    assert [label.article for label in sieve.store.labels.of(1)] == [1]
    assert sieve.store.articles.revision() != revision
    assert (ticks(first), ticks(second)) == ({1, 2}, {1})
    assert saved.read_bytes() == untouched


def test_an_open_store_takes_the_identity_of_another_that_is_restored(sieve, store, tmp_path):
    before = sieve.uid
    with closing(Sieve(tmp_path / "other.db")) as other:
        back_up(other.path, tmp_path / "backup.db")
        restore(store, tmp_path / "backup.db", WEEK_END)
        assert before != sieve.uid == other.uid


def test_no_id_of_the_replaced_store_is_given_to_another_article(sieve, store, saved):
    deliver(sieve, [entry("Lost in the restore")])
    (lost,) = sieve.store.search.find("lost")
    restore(store, saved, WEEK_END)
    deliver(sieve, [entry("Arrived afterwards")])
    assert sieve.articles([lost]) == {}


def test_no_tick_can_fall_between_keeping_a_store_and_replacing_it(store, saved, monkeypatch):
    def keep_then_tick(source, draft):
        version = duplicate(source, draft)
        if source != store:
            return version
        with closing(Sieve(store)) as tab, pytest.raises(StoreError, match="locked"):
            tick(tab, 2)
        return kept.append(version)

    duplicate, kept = backup._duplicate, []
    monkeypatch.setattr(database, "WAIT_FOR_WRITER_SECONDS", 0.01)
    monkeypatch.setattr(backup, "_duplicate", keep_then_tick)
    assert ticks(restore(store, saved, WEEK_END)) == {1}
    assert kept


def test_a_locked_store_is_not_restored_over(sieve, store, saved, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_WRITER_SECONDS", 0.01)
    with sieve.store.database.transaction():
        tick(sieve, 2)
        with pytest.raises(StoreError, match="locked"):
            restore(store, saved, WEEK_END)
    assert ticks(store) == {1, 2}


def test_a_damaged_store_is_moved_aside_under_a_running_program(sieve, store, saved):
    sieve.store.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    damaged = store.read_bytes()[:-4096] + bytes(4096)
    store.write_bytes(damaged)

    kept = restore(store, saved, WEEK_END)
    tick(sieve, 2)

    assert kept.read_bytes() == damaged
    assert ticks(store) == {1, 2}


@pytest.fixture
def open_files_cannot_be_renamed(monkeypatch):
    """As on Windows."""

    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    monkeypatch.setattr(Path, "rename", refuse)


@pytest.mark.usefixtures("open_files_cannot_be_renamed")
def test_a_damaged_store_that_cannot_be_moved_is_overwritten_and_kept(sieve, store, saved):
    sieve.store.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    damaged = store.read_bytes()[:-4096] + bytes(4096)
    store.write_bytes(damaged)

    kept = restore(store, saved, WEEK_END)
    tick(sieve, 2)

    assert kept.read_bytes() == damaged
    assert ticks(store) == {1, 2}


@pytest.mark.usefixtures("open_files_cannot_be_renamed")
def test_one_that_cannot_be_overwritten_either_is_left_with_advice(sieve, store, saved):
    sieve.close()
    store.write_bytes(b"Shopping list\n" * 100)
    with pytest.raises(StoreError, match="Stop Newsieve"):
        restore(store, saved, WEEK_END)
    assert {file.read_bytes() for file in store.parent.iterdir()} == {b"Shopping list\n" * 100}


def test_a_file_that_is_no_sound_backup_restores_nothing(sieve, store, saved, tmp_path):
    tick(sieve, 2)
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(saved.read_bytes()[:20_000])
    with closing(sqlite3.connect(shutil.copy(saved, tmp_path / "newer"))) as newer:
        newer.execute("PRAGMA user_version = 99")
    causes = {"empty": "is empty", "cut": "damaged", "newer": "newer Newsieve", "no": "no such"}
    for name, cause in [*causes.items(), (store, "the store itself")]:
        with pytest.raises(StoreError, match=cause):
            restore(store, tmp_path / name, WEEK_END)
    assert ticks(store) == {1, 2}
    assert not list(store.parent.glob("replaced*"))


def test_an_old_backup_is_brought_up_to_date_on_a_new_machine(saved, tmp_path, monkeypatch):
    (tmp_path / "next.sql").write_text("CREATE TABLE of_next_year (text TEXT);\n")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "next.sql"])
    elsewhere = tmp_path / "new" / "newsieve.db"
    assert restore(elsewhere, saved, WEEK_END) is None
    assert database.format_of(elsewhere) == database.format_of(saved) + 1
    assert ticks(elsewhere) == {1}


@pytest.mark.parametrize("with_log", [True, False])
def test_a_store_is_backed_up_from_a_disk_that_takes_no_write(sieve, store, tmp_path, with_log):
    tick(sieve, 2)
    if not with_log:
        sieve.close()
    stuck = shutil.copytree(store.parent, tmp_path / "stuck", ignore=lambda *_: ["newsieve.db-shm"])
    # Even for root, SQLite then cannot make the index of its log, just as on such a disk.
    (stuck / "newsieve.db-shm").symlink_to(tmp_path / "nowhere" / "shm")
    with pytest.raises(StoreError):
        Sieve(stuck / store.name)
    back_up(stuck / store.name, tmp_path / "rescued.db")
    assert ticks(tmp_path / "rescued.db") == {1, 2}


def test_killed_backups_and_restores_leave_no_copies_behind(sieve, store, saved, tmp_path):
    def copies():
        return {each for each in tmp_path.rglob("*") if each.stat().st_size > 50_000}

    before = copies()
    for day in range(3):
        for words in (("backup", str(tmp_path / f"{day}.db")), ("restore", str(saved))):
            process = start(run_until_a_copy_is_named, words, dict(os.environ))
            process.join()
            assert process.exitcode == -signal.SIGKILL
    assert 0 < len(copies() - before) <= 3
    back_up(store, saved)
    sieve.refresh()
    assert copies() == before


def test_a_draft_that_is_in_use_is_not_taken_for_abandoned(store, tmp_path):
    with draft_in(tmp_path) as draft:
        back_up(store, tmp_path / "saved.db")
        assert draft.exists()
