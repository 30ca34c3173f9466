"""A mail server and a webhook on loopback, which keep what they are sent."""

import email
import email.policy
import json

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from browser import _free_port

SECRET = "s3cret-t0ken"


class Webhook:
    """Answers with its ``status``, after calling ``on_message``."""

    def __init__(self, site):
        self.status, self.tries, self.messages, self.on_message = 200, 0, [], lambda: None
        self.address = site.route(f"/{SECRET}", self._answer).replace("http", "json")

    def _answer(self, handler):
        message = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        self.tries += 1
        self.messages += [message] if self.status == 200 else []
        self.on_message()
        handler.answer(self.status)

    def texts(self):
        return [each["message"] for each in self.messages]


class MailServer:
    def __init__(self):
        self.messages, port = [], _free_port()
        self.address = f"mailto://me:{SECRET}@127.0.0.1:{port}?from=me@a.example&to=me@a.example"
        self.controller = Controller(
            self, "127.0.0.1", port, authenticator=self._authenticate, auth_require_tls=False
        )

    def _authenticate(self, _server, _session, _envelope, _mechanism, login):
        return AuthResult(success=login.password.decode() == SECRET, handled=False)

    async def handle_DATA(self, _server, _session, envelope):
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return "250 OK"


@pytest.fixture
def webhook(site):
    return Webhook(site)


@pytest.fixture
def mail():
    server = MailServer()
    server.controller.start()
    yield server
    server.controller.stop()
