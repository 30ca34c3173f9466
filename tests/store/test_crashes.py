"""Whatever happens to a writer, no acknowledged tick is lost and no article is doubled."""

import json
import shutil
import signal
from contextlib import closing, suppress
from datetime import UTC, datetime
from multiprocessing import Pipe

import pytest

from loopback import item, rss
from news import Clock, sample_week_ending_now, tick_topic
from newsieve.errors import StoreError
from newsieve.store.labels import Kind
from processes import newsieve, refresh_until_statement, start, subscribe_and_refresh, tick_each
from sieves import Sieve

resource = pytest.importorskip("resource", reason="these tests need POSIX signals and limits")

FEEDS = 3
KILLS = 40


@pytest.fixture
def clock():
    """The other processes use the real clock, by which older articles would have expired."""
    return Clock(datetime.now(UTC))


def publish(site, count, text=""):
    """Serve each feed with its first ``count`` items, and return the addresses."""
    return [
        site.serve(
            f"/{feed}",
            rss(*(item(f"Report {feed}x{n}", guid=str(n), description=text) for n in range(count))),
            etag=f'"{count}"',
        )
        for feed in range(FEEDS)
    ]


def assert_complete(sieve, count):
    articles = list(sieve.store.articles.all())
    expected = [f"Report {feed}x{n}" for feed in range(FEEDS) for n in range(count)]
    assert sorted(article.title for article in articles) == sorted(expected)
    assert len(sieve.store.articles.metadata_of([article.id for article in articles])) == len(
        expected
    )
    assert len(sieve.store.search.find("report")) == len(expected)
    assert sieve.store.database.value("PRAGMA integrity_check") == "ok"


def ticks(sieve):
    return set(sieve.store.database.column("SELECT article FROM labels"))


def received(pipe):
    with suppress(EOFError, OSError):
        while True:
            yield pipe.recv()


def test_a_kill_at_any_point_of_a_refresh_loses_and_doubles_nothing(sieve, site, home, tmp_path):
    sieve.collector.add(publish(site, 2))
    sieve.store.labels.set(1, [1], Kind.TICK, sieve.clock())
    sieve.close()
    publish(site, 5)
    counted, counter = Pipe(duplex=False)

    def refresh_a_copy(fatal):
        path = shutil.copytree(home, tmp_path / str(fatal)) / sieve.path.name
        process = start(refresh_until_statement, path, fatal, counter)
        process.join()
        assert process.exitcode == (-signal.SIGKILL if fatal else 0)
        return path

    refresh_a_copy(None)
    statements = counted.recv()
    # How many statements run depends a little on the order in which the feeds answer.
    for fatal in range(1, statements - 5, statements // KILLS):
        with closing(Sieve(refresh_a_copy(fatal))) as survivor:
            survivor.refresh(force=True)
            assert_complete(survivor, 5)
            assert ticks(survivor) == {1}


def test_a_store_can_be_read_after_a_refresh_has_filled_the_disk(sieve, site, monkeypatch):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40 * 1024,) * 2)

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    sieve.collector.add(publish(site, 2))
    publish(site, 20, text="filler " * 1000)
    monkeypatch.setattr(sieve.collector, "show_new_articles", lambda: None)
    sieve.refresh(force=True)

    found = newsieve("search", "report", "--all", preexec_fn=fill_the_disk)
    assert found.stdout.count("Report") == 2 * FEEDS
    assert newsieve("search", "report", "--all").stdout.count("Report") == 20 * FEEDS


def test_every_tick_acknowledged_before_a_kill_is_there_afterwards(week):
    path, stories = week.path, sorted({a.story for a in week.store.articles.all()})
    week.close()
    for patience in range(1, 16):
        acknowledged, sender = Pipe(duplex=False)
        process = start(tick_each, path, stories, sender)
        sender.close()
        promised = {acknowledged.recv() for _ in range(patience)}
        process.kill()
        promised.update(received(acknowledged))
        process.join()
        with closing(Sieve(path)) as survivor:
            assert promised <= ticks(survivor)
            survivor.store.labels.set(1, stories, None, survivor.clock())


def test_several_programs_can_create_fill_and_tick_one_store_at_once(site, home):
    path = home / "newsieve.db"
    writers = [start(subscribe_and_refresh, path, publish(site, 30)) for _ in range(4)]
    for writer in writers:
        writer.join()
    _acknowledged, sender = Pipe(duplex=False)
    writers += [start(subscribe_and_refresh, path, publish(site, 60)) for _ in range(2)]
    writers += [start(tick_each, path, range(first, 91, 3), sender) for first in (1, 2, 3)]
    for writer in writers:
        writer.join()

    assert [writer.exitcode for writer in writers] == [0] * 9
    with closing(Sieve(path)) as sieve:
        assert_complete(sieve, 60)
        assert ticks(sieve) == set(range(1, 91))


def test_a_full_disk_refuses_a_tick_aloud_and_the_same_program_recovers(week):
    acknowledged = set()
    with week.store.database.connection() as connection:
        connection.execute("VACUUM")
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        for story in sorted({article.story for article in week.store.articles.all()}):
            week.store.labels.set(1, [story], Kind.TICK, week.clock())
            acknowledged.add(story)
    assert ticks(week) == acknowledged != set()

    week.store.database.rows("PRAGMA max_page_count = 1000000")
    week.store.labels.set(1, [story], Kind.TICK, week.clock())
    assert ticks(week) == acknowledged | {story}


def import_stars(sieve):
    stars = [{"title": f"Star {n}", "url": f"https://example.org/{n}"} for n in range(20)]
    sieve.import_starred(json.dumps(stars).encode(), "Stars")


@pytest.mark.parametrize(
    ("work", "rows"),
    [
        (lambda sieve: sieve.sync.deliver(), "deliveries WHERE pick"),
        (Sieve.today, "edition_stories"),
        (import_stars, "labels"),
    ],
    ids=["sync", "edition", "stars"],
)
def test_wherever_the_disk_fills_a_refusal_changes_nothing(sieve, work, rows, monkeypatch):
    # Python would cut its own compiled modules short.
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    sieve.prefer(use_embeddings=False)
    sample_week_ending_now(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    sieve.rank(sieve.interest())
    if rows.startswith("deliveries"):
        # A sync first makes the edition, in a transaction that the next case covers.
        sieve.today()
    database, limits = sieve.store.database, resource.getrlimit(resource.RLIMIT_FSIZE)

    def contents():
        return [database.rows(f"SELECT * FROM {x}") for x in (rows, "editions", "interests")]

    before = contents()
    for room in range(4096, 2**21, 8192):
        database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        try:
            work(sieve)
            break
        except StoreError as error:
            refusal = str(error)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert ("the disk is full" in refusal, contents()) == (True, before)
    assert room > 4096
    assert len(contents()[0]) > len(before[0]) + 5
    assert database.value("PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize("kilobytes", [8, 300])
def test_commands_on_a_full_disk_say_so_and_leave_the_rest_for_later(
    sieve, site, kilobytes, monkeypatch
):
    # Python would cut its own compiled modules short, and then fail to import them.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (kilobytes * 1024,) * 2)

    sieve.collector.add(publish(site, 2))
    sieve.store.labels.set(1, [1], Kind.TICK, sieve.clock())
    sieve.close()
    publish(site, 20, text="filler " * 1000)

    refused = newsieve("refresh", "--force", status=1, preexec_fn=fill_the_disk)
    assert "the disk is full" in refused.stderr

    sieve.refresh(force=True)
    saved = sieve.path.with_name("saved.db")
    refused = newsieve("backup", saved, status=1, preexec_fn=fill_the_disk)
    assert "the disk is full" in refused.stderr
    assert not saved.exists()
    assert ticks(sieve) == {1}
    assert len(sieve.store.search.find("filler")) == 60
    assert_complete(sieve, 20)
