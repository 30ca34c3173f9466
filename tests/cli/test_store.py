from contextlib import closing

import httpx

from news import sample_week_ending_now, tick_topic
from newsieve.exchange.access import Access
from newsieve.sieve import Sieve
from processes import newsieve, records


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
