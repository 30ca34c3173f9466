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
# For plain http. Given no context, httpx would load its own certificates for each request.
_NO_TRUST = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def route(url: httpx.URL) -> tuple[httpx.BaseTransport, bool]:
    """Return a transport for one request, and whether it connects with no proxy.

    `httpx.Client` is not used, since it logs addresses with their tokens. Nor is a transport
    shared: truststore holds a lock for a whole handshake, so one silent site would stall the rest.
    """
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if proxy and (proxy_bypass(url.netloc.decode()) or _in_range(url.host, proxies.get("no", ""))):
        proxy = None
    trust = _trust() if url.scheme == "https" else _NO_TRUST
    try:
        return httpx.HTTPTransport(trust, proxy=_proxy(proxy) if proxy else None), not proxy
    except ImportError:
        raise FeedError("a SOCKS proxy needs the socksio package") from None
    except (ValueError, httpx.InvalidURL):
        raise FeedError("the proxy setting is not a valid address") from None


def _in_range(host: str, no_proxy: str) -> bool:
    """Return whether ``no_proxy`` has the host in a range, which urllib does not read."""
    for entry in no_proxy.split(","):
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
            raise FeedError("SSL_CERT_FILE names no readable file of certificates") from None
    return context
