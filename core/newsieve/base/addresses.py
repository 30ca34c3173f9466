"""The addresses of feeds: as typed, as stored and as shown."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from newsieve.base.limits import MAX_ADDRESS
from newsieve.errors import FeedError

HIDDEN = "***"

_FEED_SCHEME = re.compile(r"(?:feed|rss|itpc|pcast|podcast):(?://)?(?!\d+(?:/|$))", re.I)
_WEB_SCHEME = re.compile(r"https?://", re.I)
_HOST = re.compile(r"[\w.-]+|[0-9a-f:.]+")
_BARE_HOST = re.compile(
    r"(?:[^\s/@:]+:[^\s/@]*@)?"
    r"(?:(?P<local>localhost|[\d.]{7,15}|\[[0-9a-f:]+\]|[\w-]+(?=:\d))|(?:[\w-]+\.)+[\w-]{2,})"
    r"(?::\d+)?(?:[/?#]|$)",
    re.I,
)
_FILE_NAME = re.compile(r"[^/]*\.(?:xml|rss|atom|rdf|json|opml|html?|gz|txt)", re.I)
_SPELLING = re.compile(r"^https?://([^/?]*?)(?::80|:443)?(?=[/?]|$)")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")

_USER = re.compile(r"^((?:[a-z]+:)*//)?[^/?#]*@", re.I)
# People paste passwords that hold "/", "?" or "#" without escaping them.
_UNESCAPED_USER = re.compile(r"^((?:[a-z]+:)*//)[^/?#:@\[]*:(?!\d*(?:[/?#]|$)).*@", re.I)
_PARAMETER = re.compile(r"(?<=[?&;])([^=&;#?]+)=([^&;#]+)")
_SECRET_NAME = re.compile(
    r"token|secret|passw|credential|signature|session|key$"
    r"|(?:^|[\W_])(?:o?auth|authorization|pass|pwd?|sig|jwt|code|hash)(?:$|[\W_])",
    re.I,
)
_SECRET_VALUE = re.compile(r"[0-9a-f]{32,}", re.I)
# A UUID, or a long run of letters and digits in which digits or capitals keep recurring.
_TOKEN = re.compile(
    r"(?=[a-zA-Z0-9]{10})(?:[a-zA-Z]*(?:[0-9]+[a-zA-Z]+){2}|(?:[a-z0-9]*[A-Z]){6})"
    r"|(?=[a-z]*[0-9])[a-z0-9]{20}|[0-9a-f]{8}(?:-[0-9a-f]{4}){4}"
)
# YouTube's ids look like tokens, and are public.
_PUBLIC_NAMES = {"channel_id", "playlist_id"}
_PATH = re.compile(r"https?://[^/?#]*([^?#]*)", re.I)
_ADDRESS_IN_TEXT = re.compile(r"\b[a-z]+://\S+", re.I)


def normalise(typed: str) -> str:
    """Return the address to store for what a reader typed: http, https or an absolute file URI."""
    typed = typed.strip().strip("<>\"'“”")
    if not typed:
        raise FeedError("the address is empty")
    if _WEB_SCHEME.match(typed) or _FEED_SCHEME.match(typed):
        return web_address(typed)
    try:
        path = local_path(typed) if is_local(typed) else Path(typed).expanduser()
        if path.is_file():
            return path.resolve().as_uri()
    except (OSError, ValueError, RuntimeError):
        raise FeedError("neither a web address nor a usable file name") from None
    if is_local(typed) or path.is_absolute() or _FILE_NAME.fullmatch(typed):
        raise FeedError("a folder, not a file" if path.is_dir() else "no such file")
    if "://" in typed or _BARE_HOST.match(typed):
        return web_address(typed)
    raise FeedError("neither a web address nor a file that exists")


def web_address(written: str) -> str:
    """Return the address to store for one that others wrote. It is never a local file."""
    address = written.strip()
    if scheme := _FEED_SCHEME.match(address):
        address = address[scheme.end() :]
    address = address.removeprefix("//")
    if not _WEB_SCHEME.match(address):
        bare = _BARE_HOST.match(address)
        if not bare or _FILE_NAME.fullmatch(address):
            raise FeedError("not an http or https address")
        # feed:// is defined as http, and machines without a public name seldom have a certificate.
        address = ("http://" if scheme or bare["local"] else "https://") + address
    try:
        parts = urlsplit(address)
        valid = _HOST.fullmatch(parts.hostname or "") and parts.port != 0
    except ValueError:
        valid = False
    if not valid or _UNPRINTABLE.search(address) or len(address) > MAX_ADDRESS:
        raise FeedError("not a valid web address")
    user, at, host = parts.netloc.rpartition("@")
    return parts._replace(netloc=user + at + host.lower(), fragment="").geturl()


def feed_key(url: str) -> str:
    """Return what a feed's http and https addresses share."""
    # With and without "www." or a final slash, one of two addresses may be dead, so both are kept.
    return _SPELLING.sub(r"\1", url)


def host_of(url: str) -> str:
    """Return the server that an address names, with any port. A local file has none."""
    try:
        return urlsplit(url).netloc.rpartition("@")[2].lower()
    except ValueError:
        return ""


def is_local(url: str) -> bool:
    return url[:5].lower() == "file:"


def local_path(url: str) -> Path:
    """Return the file that a file URI names."""
    parts = urlsplit(url)
    if parts.netloc not in ("", "localhost"):
        raise FeedError("a file on another machine cannot be read")
    path = unquote(parts.path, errors="surrogateescape")
    return Path(path[1:] if Path(path[1:]).drive else path)


def redact(url: str) -> str:
    """Return an address fit to show, with its passwords and whatever looks like a token hidden."""
    hidden = hide_passwords(url)
    if not (path := _PATH.match(hidden)):
        return hidden
    folders = (HIDDEN if _TOKEN.search(each) else each for each in path[1].split("/"))
    return _hide(hidden[: path.start(1)] + "/".join(folders) + hidden[path.end(1) :], _is_secret)


def hide_passwords(url: str) -> str:
    """Return the address with its user, password and named keys hidden. Scripts rely on it."""
    if is_local(url) or (url.startswith("/") and not url.startswith("//")):
        return url
    url = _UNESCAPED_USER.sub(rf"\1{HIDDEN}@", url)
    url = _USER.sub(rf"\1{HIDDEN}@", url)
    return _hide(url, _is_key)


def site_of(url: str) -> str:
    """Return all of a feed's address that is safe to pass on: its server, or a file's name."""
    return unquote(url.rpartition("/")[2]) if is_local(url) else host_of(hide_passwords(url))


def without_address(title: str, url: str) -> str:
    """Return a feed's title, with the site in place of an address of that site or a bare one."""

    def shorten(address: re.Match[str]) -> str:
        site = site_of(address[0])
        return site if address[0] == title or site == site_of(url) else address[0]

    return _ADDRESS_IN_TEXT.sub(shorten, title)


def without_passwords(url: str) -> str:
    """Return the address without what ``redact`` hides. A hidden part of the path stays ``***``."""
    if (hidden := redact(url)) == url:
        return url
    page, _, query = hidden.replace(f"//{HIDDEN}@", "//", 1).partition("?")
    kept = [each for each in re.split("[&;]", query) if each and not each.endswith(f"={HIDDEN}")]
    return f"{page}?{'&'.join(kept)}".removesuffix("?")


def shareable(link: str | None, feed_url: str) -> str | None:
    """Return an article's link without its feed's secrets, or None if it needs them to work.

    A link to the feed itself needs them, and so does one whose path has the feed's token.
    """
    if not link or not _WEB_SCHEME.match(feed_url):
        return link
    secrets = {each[2] for each in _PARAMETER.finditer(feed_url) if _is_secret(each)}
    try:
        own, parts = urlsplit(feed_url), urlsplit(link)
    except ValueError:
        return None
    if parts.hostname == own.hostname:
        shared = set(own.path.split("/")) & set(parts.path.split("/"))
        is_feed = parts.path == own.path and parts.query in ("", own.query)
        if is_feed or any(_TOKEN.search(folder) or folder in secrets for folder in shared):
            return None
    if secrets:
        kept = [each for each in parts.query.split("&") if each.partition("=")[2] not in secrets]
        link = parts._replace(query="&".join(kept)).geturl()
    return None if any(_TOKEN.search(each) and each in link for each in secrets) else link


def _is_key(parameter: re.Match[str]) -> bool:
    return bool(_SECRET_NAME.search(parameter[1]) or _SECRET_VALUE.fullmatch(parameter[2]))


def _is_secret(parameter: re.Match[str]) -> bool:
    is_token = parameter[1] not in _PUBLIC_NAMES and _TOKEN.search(parameter[2])
    return bool(is_token) or _is_key(parameter)


def _hide(url: str, is_hidden: Callable[[re.Match[str]], bool]) -> str:
    return _PARAMETER.sub(lambda each: f"{each[1]}={HIDDEN}" if is_hidden(each) else each[0], url)
