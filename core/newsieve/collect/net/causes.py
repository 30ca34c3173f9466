"""Failed requests in plain words. The libraries' own messages may quote credentials."""

import socket
import ssl
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

from newsieve.base import limits
from newsieve.base.limits import LONGEST_RETRY_AFTER

_STATUSES = {
    304: "the server said that nothing has changed, but has never sent the {}",
    401: "the {} needs a valid user name and password",
    403: "the server refused access",
    404: "the {} was not found",
    407: "the proxy needs a valid user name and password",
    410: "the {} is gone for good",
    429: "the server asked for fewer requests",
    503: "the server is unavailable for now",
}
# By OpenSSL's codes. macOS and Windows have their own, and get no detail.
_CERTIFICATE_FAULTS = {
    **dict.fromkeys((9, 10), "it is out of date, or this computer's clock is wrong"),
    **dict.fromkeys((18, 19, 20, 21), "this computer does not trust the authority that issued it"),
    **dict.fromkeys((62, 64), "it is for another site"),
}
_ERRORS = (
    (ssl.SSLError, "a secure connection could not be set up"),
    (socket.gaierror, "the site's name could not be found"),
    (ConnectionRefusedError, "the server refused the connection"),
    (httpx.ProxyError, "the proxy refused the request"),
    (httpx.ConnectTimeout, "timed out while connecting to the server"),
    (httpx.ConnectError, "could not connect to the server"),
    (httpx.RemoteProtocolError, "the server hung up or gave no valid answer"),
    ((httpx.InvalidURL, UnicodeError), "not a valid web address"),
)


def out_of_time() -> str:
    return f"timed out: the time limit is {limits.MAX_SECONDS:g} seconds"


def of_status(status: int, noun: str) -> str:
    other = "the server has a fault" if status >= 500 else "the server did not send the {}"
    return f"{_STATUSES.get(status, other).format(noun)} (HTTP {status})"


def of_error(error: BaseException) -> str:
    chain = [error]
    while (earlier := chain[-1].__cause__ or chain[-1].__context__) and earlier not in chain:
        chain.append(earlier)
    for link in chain:
        if isinstance(link, ssl.SSLCertVerificationError):
            fault = _CERTIFICATE_FAULTS.get(getattr(link, "verify_code", 0))
            cause = "the site's security certificate could not be verified"
            return f"{cause}: {fault}" if fault else cause
    for kind, cause in _ERRORS:
        if any(isinstance(link, kind) for link in chain):
            return cause
    return out_of_time() if isinstance(error, httpx.TimeoutException) else "the connection broke"


def retry_after(header: str, now: datetime) -> timedelta | None:
    """Return the wait that a Retry-After header asks for, in seconds or as a date."""
    try:
        if header.strip().isdecimal():
            return timedelta(seconds=min(int(header), LONGEST_RETRY_AFTER.total_seconds()))
        moment = parsedate_to_datetime(header)
        wait = moment.replace(tzinfo=moment.tzinfo or UTC) - now
    except (ValueError, OverflowError):
        return None
    return min(max(wait, timedelta()), LONGEST_RETRY_AFTER)
