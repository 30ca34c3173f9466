"""The links of articles: absolute, safe to open and free of tracking."""

import re
from urllib.parse import urljoin, urlsplit

from newsieve.base.limits import MAX_ADDRESS

# Only names that never choose the page. "ref", "source" and "id" sometimes do.
_TRACKING = re.compile(
    r"(?:utm_\w*|mtm_\w+|pk_(?:campaign|kwd|medium|source)|at_(?:campaign|medium|custom\d)"
    r"|ns_(?:campaign|mchannel|source|linkname|fee)|mc_[ce]id|_hs(?:enc|mi)|wt[._]z?mc(?:_id)?"
    r"|(?:fb|g|d|ms|y|tw|tt)clid|[gw]braid|igshid|mkt_tok|_ga|_gl|xtor|ocid|ncid|cmpid|smid"
    r"|phpsessid|jsessionid)(?:=|$)"
    r"|(?:ref|src|source|from|cmp|via)=(?:rss|(?:feed(?:s|ly|burner)?|atom)(?![a-z]))",
    re.I,
)
_PLAIN = re.compile(r"https?://[A-Za-z0-9.-]+/[\w./%~+,=:@-]*")
_SESSION = re.compile(r";jsessionid=[^/]*$", re.I)
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def resolve(reference: str, base: str) -> str:
    """Return `reference` as an absolute address, or "" if it cannot be one."""
    reference = _UNPRINTABLE.sub("", reference).strip()
    if not reference or len(reference) > MAX_ADDRESS:
        return ""
    if reference.startswith(("http://", "https://")):
        return reference
    if reference.startswith("www."):
        return "https://" + reference
    try:
        return urljoin(base, reference)
    except ValueError:
        return ""


def clean_link(address: str) -> str | None:
    """Return an http or https link without credentials or tracking; None for anything else."""
    # Most links are plain, and splitting them all adds 6% to the time that parsing takes.
    if _PLAIN.fullmatch(address):
        return address
    try:
        parts = urlsplit(_UNPRINTABLE.sub("", address).replace("&amp;", "&").replace(" ", "%20"))
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        return None
    return parts._replace(
        netloc=parts.netloc.rpartition("@")[2],
        path=_SESSION.sub("", parts.path),
        query=_untracked(parts.query),
        fragment=_untracked(parts.fragment),
    ).geturl()


def page_key(link: str | None) -> str:
    """Return what the spellings of a link share, or "" for a front page, which any may use."""
    page = (link or "").partition("://")[2].removeprefix("www.").rstrip("/")
    return page if "/" in page else ""


def _untracked(query: str) -> str:
    return "&".join(pair for pair in query.split("&") if not _TRACKING.match(pair))
