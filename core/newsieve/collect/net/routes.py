"""The way to a host: direct or through the reader's proxy, trusting what the computer trusts."""

import logging
import os
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import httpx
import truststore

from newsieve.errors import FeedError

# httpcore's debug log quotes redirects, tokens and all.
logging.getLogger("httpcore").setLevel(logging.INFO)


class Routes:
    """The proxy settings of one poll, and the transports that follow them.

    They are used without `httpx.Client`, which would log addresses with their tokens and carry
    cookies from one feed to the next.
    """

    def __init__(self) -> None:
        self._proxies = getproxies()

    def to(self, url: httpx.URL) -> tuple[httpx.BaseTransport, bool]:
        """Return a transport for one request, and whether it connects with no proxy.

        None is shared: a fetch that is out of time is stopped through its socket, and truststore
        holds a context's lock for a whole handshake, so one silent site would stall the rest.
        """
        proxy = self._proxies.get(url.scheme) or self._proxies.get("all")
        if proxy and (proxy_bypass(url.netloc.decode()) or self._in_exempt_range(url.host)):
            proxy = None
        trust = _trust() if url.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        try:
            return httpx.HTTPTransport(trust, proxy=_proxy(proxy) if proxy else None), not proxy
        except ImportError:
            raise FeedError("a SOCKS proxy needs the socksio package") from None
        except (ValueError, httpx.InvalidURL):
            raise FeedError("the proxy setting is not a valid address") from None

    def _in_exempt_range(self, host: str) -> bool:
        """Return whether ``no_proxy`` has the host in a range, which urllib does not read."""
        for entry in self._proxies.get("no", "").split(","):
            with suppress(ValueError):
                if ip_address(host) in ip_network(entry.strip(), strict=False):
                    return True
        return False


def _proxy(address: str) -> httpx.Proxy:
    url = httpx.URL(address if "://" in address else f"http://{address}")
    return httpx.Proxy(url, ssl_context=_trust() if url.scheme == "https" else None)


def _trust() -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # truststore reads this variable only on Linux, and says nothing if the file is missing.
    if file := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(file)
        except OSError:
            raise FeedError(
                "SSL_CERT_FILE names no file of certificates that can be read"
            ) from None
    return context
