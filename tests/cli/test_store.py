import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from news import sample_week_ending_now, tick_topic
from newsieve.exchange.access import Access
from processes import COMMAND, newsieve, records
from sieves import Sieve


def test_a_running_server_follows_a_restore(serve, home, tmp_path):
    def picks():
        token = Access().credentials().atom_token
        atom = httpx.get(f"{server.url}/picks.atom?token={token}", timeout=None, trust_env=False)
        return atom.raise_for_status().text.count("<entry")

    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        server = serve()
        newsieve("backup", tmp_path / "before.db")
        tick_topic(sieve, sieve.interest(), "energy")
    assert picks() > 0

    done = newsieve("restore", tmp_path / "before.db")
    (kept,) = home.glob("replaced-*.db")
    assert str(kept) in done.stdout
    assert picks() == 0

    newsieve("restore", kept)
    assert picks() > 0


def test_a_damaged_store_stops_every_command_until_it_is_restored(week, tmp_path):
    store, saved = week.path, tmp_path / "saved.db"
    newsieve("backup", saved)
    week.close()
    damaged = store.read_bytes()[:50_000]
    store.write_bytes(damaged)

    for command in (["feeds"], ["refresh"], ["tick", 1], ["backup", saved]):
        assert "is damaged" in newsieve(*command, status=1).stderr
    assert store.read_bytes() == damaged

    newsieve("restore", saved)
    assert len(records("feeds")) == 7


def test_backup_does_not_invent_a_store(home, tmp_path):
    assert "no store" in newsieve("backup", tmp_path / "saved.db", status=1).stderr
    assert not home.exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
def test_output_that_cannot_be_written_is_one_line_and_destroys_nothing(week, tmp_path):
    import resource

    for words in (["articles", "--all"], ["feeds"]):
        with Path("/dev/full").open("w") as full:
            done = subprocess.run(
                [*COMMAND, *words], stdout=full, stderr=subprocess.PIPE, text=True
            )
        assert (done.returncode, done.stderr.count("\n"), "No space" in done.stderr) == (1, 1, True)

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    (output := tmp_path / "all.csv").write_text("Yesterday's")
    output.chmod(0o640)
    words = "articles", "--all", "--format", "csv", "--output", output
    assert "Cannot write" in newsieve(*words, status=1, preexec_fn=little_room).stderr
    assert output.read_text() == "Yesterday's"
    newsieve(*words)
    assert (output.read_text()[:4], output.stat().st_mode & 0o777) == ('"id"', 0o640)
    assert {each.name for each in tmp_path.iterdir()} == {"home", "all.csv"}
