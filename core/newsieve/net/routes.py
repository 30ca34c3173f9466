"""The way to a host: direct or through the reader's proxy."""

import logging
import ssl
import threading
from urllib.request import getproxies, proxy_bypass

import httpx

from newsieve.errors import FeedError

# httpcore's debug log quotes redirects, tokens and all.
logging.getLogger("httpcore").setLevel(logging.INFO)

# A fetch that is out of time is stopped through its socket, so no two may share one.
_NO_REUSE = httpx.Limits(max_connections=None, max_keepalive_connections=0)


class Routes:
    """The transports of one poll, each made when it is first needed.

    They are used without `httpx.Client`, which would log addresses with their tokens and carry
    cookies from one feed to the next.
    """

    def __init__(self) -> None:
        self._proxies = getproxies()
        self._made: dict[tuple[str, str | None], httpx.BaseTransport] = {}
        self._lock = threading.Lock()

    def to(self, url: httpx.URL) -> tuple[httpx.BaseTransport, bool]:
        """Return the transport for an address, and whether it connects with no proxy."""
        proxy = self._proxies.get(url.scheme) or self._proxies.get("all")
        if proxy and proxy_bypass(url.netloc.decode()):
            proxy = None
        with self._lock:
            if (url.scheme, proxy) not in self._made:
                self._made[url.scheme, proxy] = _transport(url.scheme, proxy)
            return self._made[url.scheme, proxy], not proxy


def _transport(scheme: str, proxy: str | None) -> httpx.BaseTransport:
    trust = (
        httpx.create_ssl_context() if scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    )
    if proxy and "://" not in proxy:
        proxy = f"http://{proxy}"
    try:
        return httpx.HTTPTransport(verify=trust, proxy=proxy, limits=_NO_REUSE)
    except ImportError:
        raise FeedError("a SOCKS proxy needs the socksio package") from None
    except (ValueError, httpx.InvalidURL):
        raise FeedError("the proxy setting is not a valid address") from None
