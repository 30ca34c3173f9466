"""One download, from the web or from a file, within the limits and the network rules."""

import socket
import stat
import threading
from base64 import b64encode
from contextlib import closing, suppress
from datetime import datetime
from typing import Any
from zlib import crc32

import httpx

from newsieve.base import limits
from newsieve.base.addresses import is_local, local_path
from newsieve.collect.net import causes
from newsieve.collect.net.agents import agent_header
from newsieve.collect.net.compression import decompress
from newsieve.collect.net.hosts import is_public_address, publicness
from newsieve.collect.net.model import Answer, Download, Failed, Source, Unchanged
from newsieve.collect.net.routes import route
from newsieve.errors import FeedError

_HEADERS = {"Accept-Encoding": "gzip, deflate", "Connection": "close"}
_PERMANENT = {301, 308}
_REDIRECTS = {302, 303, 307, *_PERMANENT}
_BUSY = {429, 503}
# Short enough to reach a host's second address when the first does not answer.
_CONNECT_SECONDS = 12.0
_PRIVATE = "refused: a public site pointed to a private address"


class Fetch:
    """The download of a source, or of a `url` that was named in the answer to `origin`.

    `run` blocks. Another thread can end it with `abort`, which is the only way to stop a server
    that sends its headers a byte at a time.
    """

    ACCEPT = (
        "application/atom+xml, application/rss+xml, application/feed+json, "
        "application/xml;q=0.9, text/xml;q=0.9, */*;q=0.8"
    )
    NOUN = "feed"

    def __init__(self, source: Source, url: str = "", origin: "Fetch | None" = None) -> None:
        self.source = source
        self.url = url or source.url
        self.origin = origin
        self._aborted = False
        self._public: bool = origin._public if origin else False
        self._asked: httpx.URL | None = origin._asked if origin else None
        self._peer_is_public: bool | None = origin._peer_is_public if origin else None
        self._cookies = httpx.Cookies()
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    def run(self, now: datetime) -> Answer:
        try:
            if is_local(self.url) and self.origin is None:
                return _read_file(self.source)
            return self._follow(now)
        except FeedError as error:
            return Failed(self.source, str(error))
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            return Failed(self.source, causes.of_error(error))
        finally:
            self._hold(None)

    def abort(self) -> None:
        self._aborted = True
        with self._lock, suppress(OSError):
            if self._socket:
                self._socket.shutdown(socket.SHUT_RDWR)

    def address_of(self, named: str) -> str:
        """Return an address that the answer named, with our credentials if they may go there."""
        if self._asked and self._asked.userinfo:
            with suppress(httpx.InvalidURL, UnicodeError):
                return str(_with_credentials(httpx.URL(named), self._asked))
        return named

    def _follow(self, now: datetime) -> Answer:
        url = httpx.URL(self.url)
        home, permanent, moved = self.url, True, False
        for _ in range(limits.MAX_REDIRECTS + 1):
            # A new address is kept only if it has a feed, which "not modified" would not show.
            conditional = not (self.origin or moved)
            with closing(self._request(url, conditional=conditional)) as response:
                # An address that is reached with a cookie may not work without it.
                if moved and "cookie" not in response.request.headers:
                    home = str(url)
                if response.status_code not in _REDIRECTS or "location" not in response.headers:
                    return self._answer(response, str(url), home, permanent, now)
            target = url.join(response.headers["location"]).copy_with(fragment=None)
            # Cookies go back byte for byte.
            response.headers.encoding = "latin-1"
            self._cookies.extract_cookies(response)
            url = _with_credentials(target, url)
            moved = permanent = permanent and response.status_code in _PERMANENT
        raise FeedError(f"too many redirects: the limit is {limits.MAX_REDIRECTS}")

    def _request(self, url: httpx.URL, *, conditional: bool) -> httpx.Response:
        self._check_target(url)
        transport, direct = route(url)

        def watch(event: str, details: dict[str, Any]) -> None:
            if event.endswith("connect_tcp.complete"):
                self._connected(details["return_value"], direct=direct)

        timeout = httpx.Timeout(limits.MAX_SECONDS, connect=_CONNECT_SECONDS)
        request = httpx.Request(
            "GET",
            url.copy_with(userinfo=b"") if url.userinfo else url,
            headers=self._headers(url, conditional=conditional),
            extensions={"timeout": timeout.as_dict(), "trace": watch},
        )
        request.headers.encoding = "latin-1"
        self._cookies.set_cookie_header(request)
        self._asked, self._peer_is_public = url, None
        response = transport.handle_request(request)
        response.request = request
        return response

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
            if self._aborted:
                raise FeedError(causes.out_of_time())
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

    def _headers(self, url: httpx.URL, *, conditional: bool) -> httpx.Headers:
        headers = _HEADERS | {"Accept": self.ACCEPT, "User-Agent": agent_header(self.source.agent)}
        if url.userinfo:
            secret = b64encode(f"{url.username}:{url.password}".encode()).decode()
            headers["Authorization"] = f"Basic {secret}"
        if self.source.etag and conditional:
            headers["If-None-Match"] = self.source.etag
        if self.source.last_modified and conditional:
            headers["If-Modified-Since"] = self.source.last_modified
        return httpx.Headers(headers, encoding="latin-1")

    def _answer(
        self, response: httpx.Response, url: str, home: str, permanent: bool, now: datetime
    ) -> Answer:
        status, headers = response.status_code, response.headers
        if status == 304 and (self.source.etag or self.source.last_modified) and not self.origin:
            return Unchanged(self.source)
        if not response.is_success:
            wait = causes.retry_after(headers.get("retry-after", ""), now)
            # A 410 behind a temporary redirect does not mean that the feed is gone.
            gone = status == 410 and permanent
            cause = causes.of_status(status, self.NOUN)
            return Failed(self.source, cause, gone, wait, answered=True, busy=status in _BUSY)
        body, complete = self._read(response)
        # Validators go back byte for byte. With those of a cut-off body, the rest would never come.
        raw = {k.lower(): v.decode("latin-1") for k, v in headers.raw} if complete else {}
        etag, modified = raw.get(b"etag") or None, raw.get(b"last-modified") or None
        kind, links = headers.get("content-type"), headers.get("link", "")
        return Download(body, url, home, kind, etag, modified, links, permanent)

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
        except (httpx.RemoteProtocolError, httpx.ReadError):
            if not body:
                raise
            complete = False
        unpacked, ended = decompress(bytes(body), response.headers.get("content-encoding", ""))
        return unpacked, complete and ended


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
    return Download(decompress(body)[0], source.url, source.url, etag=etag)
