"""A web site on loopback, for tests.

with Site() as site:
    url = site.serve("/feed.xml", rss(item("Bridge reopens")), etag='"1"')
"""

import os
import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape

import pytest


def item(title=None, **fields):
    """An RSS item. Keywords are element names, and their values are escaped."""
    fields = {"title": title, **fields}
    inner = "".join(f"<{k}>{escape(v)}</{k}>" for k, v in fields.items() if v is not None)
    return f"<item>{inner}</item>"


def rss(*items, title="Example News"):
    head = f"<title>{escape(title)}</title>"
    return f'<rss version="2.0"><channel>{head}{"".join(items)}</channel></rss>'.encode()


@dataclass(frozen=True)
class Request:
    path: str
    headers: Message


class Site(ThreadingHTTPServer):
    """Serves what it is told to, answers 404 otherwise, and records every request."""

    request_queue_size = 128

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            certificate.configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.requests = []
        self.closing = threading.Event()
        self.routes = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def serve(self, path, body=b"", *, status=200, headers=None, etag=None):
        """Answer `path` with a body, or with 304 to a request that has its `etag`."""
        headers = {"Content-Type": "application/xml", **(headers or {})}
        if etag:
            headers["ETag"] = etag

        def answer(handler):
            if etag and handler.headers["If-None-Match"] == etag:
                handler.answer(304)
            else:
                handler.answer(status, body, headers)

        return self.route(path, answer)

    def redirect(self, path, target, status=302):
        return self.serve(path, status=status, headers={"Location": target})

    def stream(self, path, start, chunk=b"", pause=0.0):
        """Send the raw bytes `start`, and then `chunk` for as long as anybody listens."""

        def answer(handler):
            handler.wfile.write(start)
            while chunk and not self.closing.wait(pause):
                handler.wfile.write(chunk)

        return self.route(path, answer)

    def route(self, path, answer):
        """Answer `path` by calling `answer` with the request handler. Returns the address."""
        self.routes[path] = answer
        return self.origin + path


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(Request(self.path, self.headers))
        with suppress(ConnectionError):
            self.server.routes.get(self.path, lambda handler: handler.answer(404))(self)

    do_POST = do_GET

    def answer(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with Site() as site:
        yield site
