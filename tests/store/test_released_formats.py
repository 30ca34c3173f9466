"""A small store of each released format must open whole. The fixtures are never made again.

Their articles are from the fictional sample feeds.
"""

import gzip
import json
import signal
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest

from news import deliver, entry, samples, titles, verdicts
from newsieve.base.settings import Preferences, Settings
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.store.backup import restore
from newsieve.store.database import format_of
from newsieve.store.deliveries import Selection
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.store.schema import MIGRATIONS
from processes import open_until_statement, start
from sieves import Sieve, picks

FIXTURES = Path(__file__).parent / "fixtures"
NEWS = "https://example.org/news.xml"


@pytest.fixture
def first(tmp_path, clock):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((FIXTURES / "format-1.db.gz").read_bytes()))
    with closing(Sieve(path, clock)) as sieve:
        yield sieve


def test_format_1_keeps_its_feeds_and_articles(first):
    feeds = [(f.title, f.folder, f.status, f.etag) for f in first.feeds()]
    assert feeds == [("Gone", None, "gone", None), ("Example News", "Local/Daily", "ok", '"7"')]
    assert len(list(first.store.articles.all())) == 26
    assert first.store.search.find("night trains Skelvik") == [15, 18, 19]
    assert len(first.store.search.find("气候")) == 1
    assert first.preferences() == Preferences(retention_days=120, use_embeddings=False)


def test_format_1_still_recognises_what_it_has_seen(first):
    entries = tuple(entry for _, _, entry in samples()[:25])
    assert (
        first.collector.record(Fetched(Source(NEWS), NEWS, None, entries), NEWS).new_articles == 1
    )


def test_format_1_keeps_all_that_the_reader_said(first):
    rail = first.interest("Rail")
    assert rail.settings == Settings(k=6, half_life_days=10)
    assert first.store.interests.rules(rail.id) == (
        Rule("mute", "football"),
        Rule("always", feed=2),
    )
    assert {label.article: label.kind for label in first.store.labels.of(rail.id)} == {
        **dict.fromkeys([9, 19, 26], Kind.TICK),
        2: Kind.REJECTION,
        3: Kind.RETIRED,
    }
    assert {x.article: x.override for x in first.feedback(rail).answers} == {
        4: Override("yes", True)
    }
    assert first.store.labels.read_stories(range(30)) == {first.articles([5])[5].story}
    assert [(x.article, x.opened) for x in first.feedback(rail).views] == [(6, False)]
    assert len(verdicts(first, rail)) == 24
    assert len(first.store.verdicts.sizes(rail.id)) == 1
    assert not set(picks(first, first.rank(rail))) & {2, 3, 5, 9, 19, 26}


def unpacked(name, path):
    path.write_bytes(gzip.decompress((FIXTURES / name).read_bytes()))
    return path


def tables(path, columns=None):
    """Every row of every table, or of the given ones, but for cache keys and the search index.

    Spot checks become views, and a verdict no longer says whether it was provisional.
    """
    with closing(sqlite3.connect(path)) as database:
        names = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        names += " AND name NOT LIKE 'search%' AND name <> 'spot_checks'"
        columns = columns or {
            table: [
                c[1]
                for c in database.execute(f"PRAGMA table_info({table})")
                if c[1] not in ("checksum", "provisional")
            ]
            for (table,) in database.execute(names).fetchall()
        }
        return columns, {
            table: {
                row
                for row in database.execute(f"SELECT {', '.join(own)} FROM {table}")
                if row[0] != "revision"
            }
            for table, own in columns.items()
        }


@pytest.mark.parametrize("kind", ["store", "backup"])
def test_what_the_first_release_wrote_keeps_every_row(kind, tmp_path, clock):
    path = old = unpacked(f"5785992-{kind}.db.gz", tmp_path / "old.db")
    columns, before = tables(old)
    if kind == "backup":
        restore(path := tmp_path / "restored.db", old, clock())
    with closing(Sieve(path, clock)) as sieve:
        assert tables(path, columns)[1] == before
        wind = sieve.interest("Wind")
        assert wind.settings == Settings(k=9, alpha=12, breadth=1)
        assert picks(sieve, sieve.rank(wind))
        labels = sieve.feedback(wind).labels
        sieve.undo(sieve.label(wind.id, [1], Kind.TICK).key)
        assert sieve.feedback(wind).labels == labels


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="this test needs POSIX signals")
def test_a_kill_at_any_statement_of_the_migration_leaves_format_1_whole(tmp_path):
    path = unpacked("5785992-store.db.gz", tmp_path / "old.db")
    columns, before = tables(path)
    for fatal in count(1):
        process = start(open_until_statement, path, fatal)
        process.join()
        if process.exitcode != -signal.SIGKILL:
            break
        assert (format_of(path), tables(path)) == (1, (columns, before))
    assert (process.exitcode, fatal > 30) == (0, True)
    assert (format_of(path), tables(path, columns)[1]) == (len(MIGRATIONS), before)


def test_an_absurd_date_that_the_first_release_imported_is_dropped(tmp_path, clock):
    path = unpacked("5785992-store.db.gz", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE articles SET published = 253402304399 WHERE id = 1")
    with closing(Sieve(path, clock)) as sieve:
        assert sieve.articles([1])[1].published is None


def test_an_interest_file_of_the_first_release_is_imported_whole(week):
    imported = week.import_interest((FIXTURES / "5785992-interest.json").read_bytes())
    feedback = week.feedback(imported.interest)
    assert imported.interest.settings == Settings(k=9, alpha=12, breadth=1)
    assert feedback.rules == (Rule("mute", "football"), Rule("always", feed=2))
    assert sorted(label.kind for label in feedback.labels) == [
        "rejection",
        "retired",
        *["tick"] * 3,
    ]
    assert "Wind and tidal power" in titles(week, feedback.ticks)


def test_format_2_keeps_every_row_and_its_log_can_be_undone(tmp_path, clock):
    path = unpacked("format-2.db.gz", tmp_path / "old.db")
    columns, before = tables(path)
    with closing(Sieve(path, clock)) as sieve:
        assert tables(path, columns)[1] == before
        assert tables(path)[0] == tables(new_store(tmp_path))[0]
        wind = sieve.interest("Wind")
        assert wind.settings == Settings(k=9, use_source=False, ignored_words=("said",))
        assert {x.article: x.override for x in sieve.feedback(wind).answers} == {
            4: Override("a", True, (2, 3))
        }
        contents = sieve.editor.today(sieve.editor.editions()[0].id).reasons
        assert [line.article for line in contents] == [4, 36, 67, 48, 118]
        assert all(reason.like for reason in contents.values())
        items = sieve.store.deliveries.select(Selection(), -1, 0, oldest_first=False)
        assert [item.article for item in items] == [4, 36]
        assert "<li>Twice</li>" in sieve.bodies([125])[125].html
        assert sieve.store.saved.all() == [125]
        sieve.undo(sieve.undoable(1)[0].key)
        assert not sieve.store.saved.all()


def new_store(folder):
    Sieve(folder / "new.db").close()
    return folder / "new.db"


def test_an_interest_file_with_overrides_is_imported_whole(week):
    imported = week.import_interest((FIXTURES / "format-2-interest.json").read_bytes())
    feedback = week.feedback(imported.interest)
    assert (len(feedback.ticks), feedback.rules) == (4, (Rule("mute", "football"),))
    assert {(x.override.positive, x.override.vote) for x in feedback.answers} == {(True, (2, 3))}
    assert len(feedback.answers) == 1


RELEASED_RULES = ["wind farm", "farm OR sale", "-wind", "feed:wind", "wind*", 'say "no"']
HEADLINES = ["Wind farm", "Farm or sale", "Anti-wind", "feed:wind", "Wind* mark", 'We say "no"']


def test_released_rules_stay_phrases_in_stores_and_interest_files(tmp_path, clock):
    path = unpacked("format-2.db.gz", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM rules")
        rows = [(words,) for words in RELEASED_RULES]
        database.executemany("INSERT INTO rules VALUES (1, 'mute', ?, NULL)", rows)
    file = json.loads((FIXTURES / "format-2-interest.json").read_bytes())
    file["rules"] = [{"action": "mute", "words": words} for words in RELEASED_RULES]
    with closing(Sieve(path, clock)) as sieve:
        deliver(sieve, [entry(x, clock()) for x in [*HEADLINES, "Farm in wind", "Say no"]], "Wind")
        imported = sieve.import_interest(json.dumps(file).encode()).interest
        again = sieve.import_interest(sieve.exports.interest(imported).encode()).interest
        for interest in (1, imported.id, again.id):
            held = [
                titles(sieve, sieve.store.search.holding(rule.words, clock() - timedelta(hours=1)))
                for rule in sieve.store.interests.rules(interest)
            ]
            assert held == [[headline] for headline in HEADLINES]


def test_an_upgrade_takes_out_leaked_tokens_and_text_that_was_deleted(tmp_path, clock):
    path, feed = tmp_path / "old.db", "https://members.example/f?n=5&token=hunter2"
    path.write_bytes(gzip.decompress((FIXTURES / "format-2.db.gz").read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        article, source = old.execute("SELECT id, feed FROM articles").fetchone()
        html = f'<a href="{feed.replace("&", "&amp;")}#note">1</a>'
        old.execute("UPDATE feeds SET url = ? WHERE id = ?", (feed, source))
        old.execute("UPDATE articles SET link = ? WHERE id = ?", (f"{feed}#2", article))
        old.execute("REPLACE INTO bodies (article, html) VALUES (?, ?)", (article, html))
        old.execute("PRAGMA secure_delete = OFF")
        old.execute("INSERT INTO settings VALUES ('gone', ?)", ["deleted words " * 50_000])
        old.execute("DELETE FROM settings WHERE name = 'gone'")
    assert b"deleted words" in path.read_bytes()
    with closing(Sieve(path, clock)) as sieve:
        assert sieve.articles([article])[article].link == "https://members.example/f#2"
        assert 'href="https://members.example/f#note"' in sieve.bodies([article])[article].html
    assert b"deleted words" not in path.read_bytes()


def test_format_3_keeps_every_row(tmp_path, clock):
    path = unpacked("format-3.db.gz", tmp_path / "old.db")
    columns, before = tables(path)
    new = "watches", "notes", "follows", "views", "overrides", "edition_stories", "deliveries"
    assert all(before[table] for table in new)
    with closing(Sieve(path, clock)) as sieve:
        assert tables(path, columns)[1] == before
        assert tables(path)[0] == tables(new_store(tmp_path))[0]
        assert [watch.query for watch in sieve.watching().searches] == ["ferry OR tram*"]
        assert sieve.store.search.find("Ask the harbour master")
        assert sieve.editor.today(sieve.editor.editions()[0].id).lines
        sieve.undo(sieve.undoable(1)[0].key)
        assert not sieve.store.saved.all()


def test_an_interest_file_of_version_2_is_imported_whole(week):
    imported = week.import_interest((FIXTURES / "format-3-interest.json").read_bytes())
    feedback = week.feedback(imported.interest)
    assert (len(feedback.ticks), feedback.rules) == (4, (Rule("mute", "football -cup"),))
    assert {answer.override.positive for answer in feedback.answers} == {True}
