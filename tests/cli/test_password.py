import os
import stat
import subprocess
import unicodedata
from threading import Barrier

import pytest

from devices import PASSWORD
from newsieve.base.jobs import spawn
from newsieve.exchange.access import ACCESS_FILE, Access
from newsieve.exchange.secret_file import SecretFile
from processes import COMMAND, newsieve


def piped(line):
    return subprocess.run([*COMMAND, "password"], input=line, capture_output=True)


@pytest.mark.parametrize("layout", ["{}", "{}\nmore\n", "\ufeff{}\r\n"])
def test_a_piped_line_is_the_password_and_only_its_hash_is_kept(home, layout):
    assert piped(layout.format(PASSWORD).encode()).returncode == 0
    credentials = Access().credentials()
    assert credentials.has_password(unicodedata.normalize("NFD", PASSWORD))
    assert not credentials.has_password(PASSWORD[:-1])
    assert "sieve" not in (home / ACCESS_FILE).read_text()
    assert os.name == "nt" or stat.S_IMODE((home / ACCESS_FILE).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("line", "cause"),
    [(b"\n", "--remove"), (b"short\n", "8 to 200"), (PASSWORD.encode("utf-16"), "UTF-8")],
)
def test_a_bad_line_changes_nothing(credentials, line, cause):
    done = piped(line)
    assert (done.returncode, cause in done.stderr.decode()) == (1, True)
    assert Access().credentials() == credentials


def test_programs_that_start_together_agree_on_the_first_key(monkeypatch):
    read, together = SecretFile.read, Barrier(2)
    first_reads = iter([together.wait, together.wait])

    def read_at_once(file):
        found = read(file)
        next(first_reads, lambda: None)()
        return found

    monkeypatch.setattr(SecretFile, "read", read_at_once)
    starts = [spawn(lambda: Access().credentials().key) for _ in range(2)]
    assert {each.result() for each in starts} == {Access().credentials().key}


def test_a_terminal_is_asked_twice_without_echo():
    pty = pytest.importorskip("pty")
    terminal, other_end = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)
    process = subprocess.Popen([*COMMAND, "password"], start_new_session=True, **streams)
    os.close(other_end)
    shown = b""
    for prompt, answer in ((b"password:", True), (b"Repeat it:", True), (b"is set", False)):
        while prompt not in shown:
            shown += os.read(terminal, 1000)
        if answer:
            os.write(terminal, b"never echoed\n")
    assert (process.wait(), b"echoed" in shown) == (0, False)
    assert Access().credentials().has_password("never echoed")


def test_other_devices_are_let_in_only_with_a_password(credentials):
    assert "IP address" in newsieve("--host", "news.example", status=1).stderr
    assert "a name" in newsieve("--allow-host", "https://news.example/", status=1).stderr
    newsieve("password", "--remove")
    for flags in (("--host", "127.0.0.2"), ("--allow-host", "news.example")):
        assert "newsieve password" in newsieve(*flags, "--no-browser", status=1).stderr
