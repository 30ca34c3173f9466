"""Two hundred feeds of real text, served by another process on several loopback addresses."""

import multiprocessing
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.connection import Connection

from benchmarks.speed.measure import Story

FEEDS, ITEMS, HOSTS = 200, 50, 20
A_DAY = 2000
BETWEEN_ARTICLES = timedelta(days=1) / A_DAY


def link(number: int) -> str:
    return f"https://example.org/story/{number}"


def bodies(corpus: list[Story], newest: int, published: Callable[[int], datetime]) -> list[bytes]:
    """The feeds once article ``newest`` is out. Articles are dealt to the feeds in turn."""
    items: list[list[str]] = [[] for _ in range(FEEDS)]
    for number in range(newest, newest - FEEDS * ITEMS, -1):
        title, text = corpus[number % len(corpus)]
        items[number % FEEDS].append(
            f"<item><title>{escape(title)}</title><link>{link(number)}</link>"
            f"<description>{escape(escape(text))}</description>"
            f"<pubDate>{format_datetime(published(number))}</pubDate></item>"
        )
    head = '<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"><channel><title>Wire '
    return [
        f"{head}{n}</title>{''.join(own)}</channel></rss>".encode() for n, own in enumerate(items)
    ]


def latest(corpus: list[Story]) -> list[bytes]:
    newest, now = len(corpus) - 1, datetime.now(UTC)
    return bodies(corpus, newest, lambda number: now + (number - newest) * BETWEEN_ARTICLES)


class Wires:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        origins = pipe.recv()
        self.urls = [f"{origins[feed % HOSTS]}/{feed}" for feed in range(FEEDS)]

    def publish(self, feeds: list[bytes]) -> None:
        self._pipe.send(feeds)
        self._pipe.recv()


@contextmanager
def serving() -> Iterator[Wires]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    try:
        yield Wires(ours)
    finally:
        process.kill()


def _serve(pipe: Connection) -> None:
    pages: dict[str, bytes] = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            body = pages[self.path]
            etag = f'"{hash(body)}"'
            body = b"" if self.headers["If-None-Match"] == etag else body
            self.send_response(200 if body else 304)
            self.send_header("ETag", etag)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    servers = [ThreadingHTTPServer((f"127.0.0.{n + 1}", 0), Handler) for n in range(HOSTS)]
    for server in servers:
        threading.Thread(target=server.serve_forever, daemon=True).start()
    pipe.send(["http://{}:{}".format(*server.server_address) for server in servers])
    while True:
        pages.update({f"/{feed}": body for feed, body in enumerate(pipe.recv())})
        pipe.send(None)
