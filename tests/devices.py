"""A server with a password, and clients that reach it as other devices do."""

import subprocess
from contextlib import ExitStack

import httpx
import pytest

from browser import Dashboard, _free_port
from newsieve.exchange.access import Access
from processes import COMMAND

PASSWORD = "sieve & café = 100%"


class Exposed(Dashboard):
    """The real server on another loopback address, with all that it prints in a file."""

    def __init__(self, log, *flags, address="127.0.0.2", command=COMMAND):
        self.port, self.log = _free_port(), log
        self.url = f"http://{address}:{self.port}"
        words = [*command, "--no-browser", "--port", str(self.port), "--host", address, *flags]
        with log.open("w") as errors:
            self.process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=errors, text=True)
        assert any(self.url in line for line in self.process.stdout), log.read_text()

    def client(self, **options):
        return httpx.Client(base_url=self.url, trust_env=False, timeout=60, **options)


@pytest.fixture
def credentials(home):
    return Access().set_password(PASSWORD)


@pytest.fixture
def expose(credentials, tmp_path):
    log = tmp_path / "server.log"
    log.touch()
    with ExitStack() as running:

        def start(*flags, **options):
            server = Exposed(log, *flags, **options)
            running.callback(server.stop)
            return server

        yield start
    secrets = ("café", credentials.api_token, credentials.atom_token, "Traceback")
    assert not [each for each in secrets if each in log.read_text()], log.read_text()
