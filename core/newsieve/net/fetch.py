"""One download, from the web or from a file, within the limits and the network rules."""

import socket
import stat
import threading
import time
from base64 import b64encode
from contextlib import closing, suppress
from datetime import datetime
from importlib.metadata import version
from typing import Any
from zlib import crc32

import httpx

from newsieve import limits
from newsieve.addresses import is_local, local_path
from newsieve.errors import FeedError
from newsieve.net import causes
from newsieve.net.hosts import is_public_address, publicness
from newsieve.net.model import Answer, Download, Failed, Source, Unchanged
from newsieve.net.routes import Routes

USER_AGENT = f"Newsieve/{version('newsieve')} (personal feed reader)"

_HEADERS = {
    "User-Agent": USER_AGENT,
    "Accept": "application/atom+xml, application/rss+xml, application/feed+json, "
    "application/xml;q=0.9, text/xml;q=0.9, */*;q=0.8",
    "Accept-Encoding": "gzip, deflate",
    "Connection": "close",
}
_PERMANENT = {301, 308}
_REDIRECTS = {302, 303, 307, *_PERMANENT}
# Short enough to reach a host's second address when the first does not answer.
_CONNECT_SECONDS = 12.0
_PRIVATE = "refused: a public site pointed to a private address"


class Fetch:
    """The download of a source or, after `page`, of a feed at `url` that the page advertised.

    `run` blocks. Another thread can end it with `abort`, which is the only way to stop a server
    that sends its headers a byte at a time.
    """

    def __init__(self, source: Source, url: str | None = None, page: "Fetch | None" = None) -> None:
        self.source = source
        self.url = url or source.url
        self.page = page
        self.deadline = float("inf")
        self._public: bool = page._public if page else False
        self._asked: httpx.URL | None = page._asked if page else None
        self._peer_is_public: bool | None = page._peer_is_public if page else None
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    def run(self, routes: Routes, now: datetime) -> Answer:
        try:
            if is_local(self.url) and self.page is None:
                return _read_file(self.source)
            return self._follow(routes, now)
        except FeedError as error:
            return Failed(self.source, str(error))
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            late = time.monotonic() >= self.deadline
            return Failed(self.source, causes.out_of_time() if late else causes.of_error(error))
        finally:
            self._hold(None)

    def abort(self) -> None:
        self.deadline = 0.0
        with self._lock, suppress(OSError):
            if self._socket:
                self._socket.shutdown(socket.SHUT_RDWR)

    def _follow(self, routes: Routes, now: datetime) -> Answer:
        url = httpx.URL(self.url)
        home, settled = self.url, True
        if self._asked:
            url = _with_credentials(url, self._asked)
            home = str(url)
        for _ in range(limits.MAX_REDIRECTS + 1):
            with closing(self._request(url, routes)) as response:
                if response.status_code not in _REDIRECTS or "location" not in response.headers:
                    return self._answer(response, str(url), home, settled, now)
            target = url.join(response.headers["location"]).copy_with(fragment=None)
            url = _with_credentials(target, url)
            settled = settled and response.status_code in _PERMANENT
            home = str(url) if settled else home
        raise FeedError(f"too many redirects: the limit is {limits.MAX_REDIRECTS}")

    def _request(self, url: httpx.URL, routes: Routes) -> httpx.Response:
        self._check_target(url)
        transport, direct = routes.to(url)
        left = self._time_left()

        def watch(event: str, details: dict[str, Any]) -> None:
            if event.endswith("connect_tcp.complete"):
                self._connected(details["return_value"], direct=direct)

        timeout = httpx.Timeout(left, connect=min(left, _CONNECT_SECONDS))
        request = httpx.Request(
            "GET",
            url.copy_with(userinfo=b"") if url.userinfo else url,
            headers=self._headers(url),
            extensions={"timeout": timeout.as_dict(), "trace": watch},
        )
        self._asked, self._peer_is_public = url, None
        return transport.handle_request(request)

    def _check_target(self, url: httpx.URL) -> None:
        if url.scheme not in ("http", "https") or not url.host:
            raise FeedError("refused: it leads to something other than an http or https address")
        if self._asked and not self._public:
            peer = self._peer_is_public
            self._public = True in publicness(self._asked.host) if peer is None else peer
        if self._public and False in publicness(url.host):
            raise FeedError(_PRIVATE)

    def _connected(self, stream: Any, *, direct: bool) -> None:
        """Check the peer before anything is sent, since a name may resolve anew."""
        try:
            # A copy, since TLS takes the original over.
            self._hold(stream.get_extra_info("socket").dup())
            self._time_left()
            if direct:
                self._peer_is_public = is_public_address(stream.get_extra_info("server_addr")[0])
                if self._public and not self._peer_is_public:
                    raise FeedError(_PRIVATE)
        except (FeedError, OSError):
            stream.close()
            raise

    def _hold(self, connection: socket.socket | None) -> None:
        with self._lock:
            if self._socket:
                self._socket.close()
            self._socket = connection

    def _time_left(self) -> float:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise FeedError(causes.out_of_time())
        return min(left, limits.MAX_SECONDS)

    def _headers(self, url: httpx.URL) -> httpx.Headers:
        headers = dict(_HEADERS)
        if url.userinfo:
            secret = b64encode(f"{url.username}:{url.password}".encode()).decode()
            headers["Authorization"] = f"Basic {secret}"
        if self.source.etag and not self.page:
            headers["If-None-Match"] = self.source.etag
        if self.source.last_modified and not self.page:
            headers["If-Modified-Since"] = self.source.last_modified
        return httpx.Headers(headers, encoding="latin-1")

    def _answer(
        self, response: httpx.Response, url: str, home: str, settled: bool, now: datetime
    ) -> Answer:
        status, headers = response.status_code, response.headers
        if status == 304 and (self.source.etag or self.source.last_modified) and not self.page:
            return Unchanged(self.source)
        if not response.is_success:
            wait = causes.retry_after(headers.get("retry-after", ""), now)
            # A temporary redirect's target does not speak for the feed.
            return Failed(self.source, causes.of_status(status), status == 410 and settled, wait)
        body, complete = self._read(response)
        # Validators go back byte for byte, and those of half a feed would hide the other half.
        raw = {k.lower(): v.decode("latin-1") for k, v in headers.raw} if complete else {}
        kind, encoding = headers.get("content-type"), headers.get("content-encoding", "")
        etag, modified = raw.get(b"etag") or None, raw.get(b"last-modified") or None
        return Download(body, url, home, kind, encoding, etag, modified)

    def _read(self, response: httpx.Response) -> tuple[bytes, bool]:
        """Return the body, and whether all of it arrived."""
        announced = response.headers.get("content-length", "")
        if announced.isdecimal():
            limits.check_size(int(announced))
        assert isinstance(response.stream, httpx.SyncByteStream)
        body, complete = bytearray(), True
        try:
            for chunk in response.stream:
                body += chunk
                limits.check_size(len(body))
                self._time_left()
        except (httpx.RemoteProtocolError, httpx.ReadError):
            if not body:
                raise
            complete = False
        # An abort looks like the end of the body.
        self._time_left()
        return bytes(body), complete


def _with_credentials(target: httpx.URL, origin: httpx.URL) -> httpx.URL:
    """Return the target, with the origin's credentials if it has that host and port.

    They never step down from https to http.
    """
    same_server = (target.host, target.port) == (origin.host, origin.port)
    if origin.userinfo and same_server and target.scheme in (origin.scheme, "https"):
        return target.copy_with(userinfo=origin.userinfo)
    return target


def _read_file(source: Source) -> Download | Unchanged:
    try:
        path = local_path(source.url)
        status = path.stat()
        # A pipe or a device might never end.
        if not stat.S_ISREG(status.st_mode):
            raise FeedError("not an ordinary file")
        limits.check_size(status.st_size)
        with path.open("rb") as file:
            body = file.read(limits.MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise FeedError("no such file") from None
    except OSError as error:
        raise FeedError(f"the file cannot be read: {(error.strerror or '').lower()}") from None
    etag = f"{len(body)}-{crc32(body):08x}"
    if etag == source.etag:
        return Unchanged(source)
    return Download(body, source.url, source.url, etag=etag)
