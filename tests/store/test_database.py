import random
import shutil
import sqlite3
import stat
import sys
from contextlib import closing, suppress
from pathlib import PureWindowsPath

import pytest

from news import deliver, entry
from newsieve.errors import StoreError
from newsieve.store import database, schema
from newsieve.store.database import Database
from newsieve.store.store import Store


def contents(folder):
    """Every byte that holds data. The shared-memory file is only an index of the log."""
    return {p.name: p.read_bytes() for p in folder.iterdir() if not p.name.endswith("-shm")}


def assert_refused_untouched(path, message):
    before = contents(path.parent)
    with pytest.raises(StoreError, match=message):
        Database(path)
    assert contents(path.parent) == before


@pytest.fixture
def path(sieve):
    """A closed store that has a few articles."""
    deliver(sieve, [entry(f"Report {n}", text="word " * 200) for n in range(50)])
    sieve.close()
    return sieve.path


@pytest.fixture
def next_release(monkeypatch, tmp_path):
    def release(script):
        (tmp_path / "next.sql").write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "next.sql"])

    return release


def test_migrations_are_numbered_without_gaps():
    numbers = [int(migration.name[:4]) for migration in schema.MIGRATIONS]
    assert numbers == list(range(1, len(numbers) + 1))


def test_a_migration_runs_once_and_keeps_the_data(path, next_release):
    next_release(
        "-- A comment; with a semicolon.\n"
        "ALTER TABLE articles ADD COLUMN note TEXT;\n"
        "UPDATE articles\nSET note = 'a;b';\n"
    )
    Database(path).close()
    with closing(Database(path)) as migrated:
        assert migrated.column("SELECT note FROM articles") == ["a;b"] * 50
        assert migrated.value("PRAGMA user_version") == len(schema.MIGRATIONS)


def test_a_migration_that_fails_changes_nothing(path, next_release):
    before = path.read_bytes()
    next_release("DELETE FROM sightings;\nDROP TABLE missing;\n")
    with pytest.raises(sqlite3.OperationalError):
        Database(path)
    assert path.read_bytes() == before


def test_a_newer_store_is_refused_even_with_a_log_that_a_crash_left(path, tmp_path):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
        crashed = shutil.copytree(path.parent, tmp_path / "crashed")
    assert (crashed / f"{path.name}-wal").stat().st_size
    assert_refused_untouched(path, "newer Newsieve.*Upgrade")
    assert_refused_untouched(crashed / path.name, "newer Newsieve")


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert_refused_untouched(tmp_path / "other.db", "not a Newsieve store")


DAMAGE = {
    "not a database": lambda data: b"Shopping list\n" * 100,
    "cut short": lambda data: data[: len(data) // 2],
    "last page zeroed": lambda data: data[:-4096] + bytes(4096),
    "unknown file format": lambda data: data[:44] + b"\0\0\0\x09" + data[48:],
    "garbled schema": lambda data: data.replace(b"CREATE TABLE reads", b"CREATE \xffABLE reads"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_refused_and_the_way_back_is_named(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_untouched(path, "damaged.*newsieve restore")


def test_opening_a_store_with_random_damage_never_crashes_or_changes_it(path):
    sound, generator = path.read_bytes(), random.Random(0)
    for _ in range(100):
        at = generator.randrange(100, len(sound) - 64)
        damaged = sound[:at] + generator.randbytes(64) + sound[at + 64 :]
        path.write_bytes(damaged)
        with suppress(StoreError):
            Database(path).close()
        assert path.read_bytes() == damaged


def test_a_sound_store_opens_with_the_log_that_a_kill_left(sieve, tmp_path):
    """It tells only under SQLite 3.44, whose check of a search index needs to write."""
    deliver(sieve, [entry("Bridge reopens")])
    killed = shutil.copytree(sieve.path.parent, tmp_path / "killed") / sieve.path.name
    with closing(Store(killed)) as store:
        assert store.search.find("bridge") == [1]


@pytest.mark.parametrize(("version", "refused"), [((3, 36, 0), True), ((3, 37, 2), False)])
def test_the_oldest_sqlite_is_that_of_ubuntu_22_04(path, monkeypatch, version, refused):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    if refused:
        assert_refused_untouched(path, r"needs 3\.37 or later")
    else:
        assert database.format_of(path) == len(schema.MIGRATIONS)


def test_a_missing_extension_is_named_and_not_taken_for_damage(path, monkeypatch):
    monkeypatch.setitem(schema._EXTENSIONS, "JSON", "SELECT * FROM json_missing('[]')")
    assert_refused_untouched(path, "without JSON")


def test_a_commit_is_flushed_past_the_drives_cache(sieve):
    with sieve.store.database.transaction() as connection:
        flags = [connection.execute(f"PRAGMA {p}").fetchone() for p in ("synchronous", "fullfsync")]
    assert flags == [(2,), (1,)]


@pytest.mark.skipif(sys.platform == "win32", reason="There it would be a real network path")
def test_a_windows_network_path_reaches_sqlite_as_it_is_written(path, monkeypatch):
    share = PureWindowsPath(r"\\nas\share\news.db")
    monkeypatch.chdir(path.parent)
    path.rename(str(share))
    with closing(database.connect(share)) as connection:
        assert connection.execute("SELECT count(*) FROM articles").fetchone() == (50,)


def test_a_home_that_is_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"Cannot use .*file"):
        Database(tmp_path / "file" / "newsieve.db")


def test_a_path_may_hold_the_signs_of_an_address(tmp_path):
    path = tmp_path / "née 100% #1" / "newsieve.db"
    Database(path).close()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_the_reader_can_read_the_store(week, home):
    assert {stat.S_IMODE(file.stat().st_mode) for file in home.iterdir()} == {0o600}


def test_an_inner_transaction_is_undone_with_the_outer_one(sieve):
    with pytest.raises(KeyError), sieve.store.database.transaction():
        sieve.create_interest("Space")
        raise KeyError
    assert len(sieve.interests()) == 1


def test_a_lock_that_is_never_released_stops_writing_but_not_reading(sieve, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_WRITER_SECONDS", 0.01)
    with sieve.store.database.transaction(), closing(Store(sieve.path)) as other:
        assert len(other.interests.all()) == 1
        with pytest.raises(StoreError, match="locked"):
            other.interests.create("Space")
