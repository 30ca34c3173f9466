"""Bytes to characters, character references, and the characters that XML forbids."""

import html
import re
from html.entities import html5

from newsieve.errors import FeedError

_REFERENCE = re.compile(r"&(?:#(\d{1,8})|#[xX]([0-9a-fA-F]{1,8})|([A-Za-z][A-Za-z0-9]{1,31}));")
_META = re.compile(rb"<meta\b", re.I)
_SURROGATE = re.compile("[\ud800-\udfff]")
# A terminal's colour code is removed whole, or its digits would stay behind.
_FORBIDDEN = re.compile("\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1f\x7f\ufeff\ufffe\uffff]")
_PAGE_BREAK = re.compile("[\x0b\x0c]")
_DECLARED_ENTITY = re.compile(r"<!ENTITY\s+([^\s%<>]+)", re.I)
_USED_ENTITY = re.compile(r"&([^\s&;<>#]+);")


def decode(body: bytes, content_type: str | None = None) -> str:
    """Return the text of a feed, a list or an export."""
    # A refresh in which nothing has changed loads this module, and decodes nothing.
    from w3lib.encoding import html_body_declared_encoding, html_to_unicode

    # A <meta> belongs to the HTML of one item, and says nothing of the document.
    own = _META.sub(b"", body)
    # The server's charset is often a mere default, so it yields to the XML declaration.
    header = None if html_body_declared_encoding(own) else content_type
    encoding, text = html_to_unicode(header, own)
    return text if own == body else decode_page(body, f"text/xml; charset={encoding}")


def decode_page(body: bytes, content_type: str | None = None) -> str:
    """Return the text of a web page, as a browser reads it."""
    from w3lib.encoding import html_to_unicode

    return html_to_unicode(content_type, body)[1]


def unescape(text: str) -> str:
    """Replace complete references. Unlike `html.unescape`, leave "?a=1&copy=2" alone."""
    return printable(_REFERENCE.sub(_character, text)) if "&" in text else text


def printable(text: str) -> str:
    """Join surrogate pairs, and drop what neither XML nor UTF-8 can hold."""
    if text.replace("\n", "").isprintable():
        return text
    if _SURROGATE.search(text):
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    return _PAGE_BREAK.sub(" ", _FORBIDDEN.sub("", text))


def refuse_entities(prolog: str, document: str) -> None:
    """Refuse a document that relies on entities of its own. HTML's names need no expansion."""
    own = {name for name in _DECLARED_ENTITY.findall(prolog) if f"{name};" not in html5}
    if own and any(used[1] in own for used in _USED_ENTITY.finditer(document)):
        raise FeedError("defines its own XML entities, and entity expansion is not allowed")


def _character(reference: re.Match[str]) -> str:
    decimal, hexadecimal, name = reference.groups()
    if name:
        return html5.get(f"{name};", reference[0])
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return chr(code) if code < 0x20 or 0xD800 <= code <= 0xDFFF else html.unescape(reference[0])
