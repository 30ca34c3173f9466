"""A server with a password, and clients that reach it as other devices do."""

import os
from contextlib import ExitStack

import httpx
import pytest

from browser import ForkedDashboard
from newsieve.exchange.access import Access

PASSWORD = "sieve & café = 100%"


class Exposed(ForkedDashboard):
    """The real server on another loopback address, with its errors and warnings in a file."""

    address = "127.0.0.2"

    def __init__(self, log, *flags, **options):
        super().__init__("--host", self.address, *flags, outputs=[os.devnull, log], **options)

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
