"""Whether a text is HTML, and which of its elements a reader would see.

The patterns only decide whether brackets are markup at all. Reading the markup is left to lxml.
"""

import re
from collections.abc import Mapping

from lxml.html import defs

from newsieve.collect.feeds.characters import unescape
from newsieve.collect.feeds.media import PLAYERS, address_of

CELLS = frozenset({"td", "th"})
BLOCKS = (
    defs.block_tags
    | {"article", "aside", "details", "dialog", "figcaption", "figure", "footer", "header"}
    | {"hgroup", "main", "nav", "search", "section", "summary", "jats:p", "jats:sec", "jats:title"}
) - {"del", "ins", *CELLS}

NOT_PROSE = {"noscript", "rp", "script", "style", "svg", "template", "title", *PLAYERS} - {"embed"}
# A font size of 0 does not count, since e-mails set it on cells whose children are visible.
_HIDING_STYLE = re.compile(
    r"(?:^|;)\s*+(?:display\s*:\s*none|visibility\s*:\s*hidden"
    r"|(?:opacity|max-height)\s*:\s*0(?![.\d]))",
    re.I,
)
_PIXEL_STYLE = re.compile(r"(?:^|;)\s*+(?:width|height)\s*:\s*[012]px", re.I)
_PIXEL_SIZES = {size + unit for size in "012" for unit in ("", "px")}
# The addresses of tracking pixels that give no size.
_PIXEL_ADDRESS = re.compile(
    r"//(?:pixel|stats|counter)\.|/~(?:r|ff|/i)/|/_/stat\?|\.vgwort\.de/|/(?:track|wf)/open"
    r"|/tracking/|/(?:pixel|1x1|spacer|beacon)(?:\.gif|\.png|\?|$)",
    re.I,
)
_SURELY_HTML = re.compile(
    r"</[a-z][\w:-]*\s*>|<(?:br|hr|p|li)\s*/?>|<[a-z][\w:-]*\s+[\w:-]+\s*=|<!--", re.I
)
_NAMES = "|".join(sorted(defs.tags | BLOCKS))
# Prose that only mentions a tag leaves a space after it, as in "if a <b> c".
_USED_AS_HTML = re.compile(
    rf"^\s*+<(?:{_NAMES})[\s/>]|<(?:{_NAMES})(?:\s+[\w:-]+\s*=|>\w)|</p>|\S<br\b|<br\s*/>|&#?\w+;",
    re.I,
)


def has_tags(text: str) -> bool:
    return bool(_SURELY_HTML.search(text))


def seems_html(text: str) -> bool:
    """Return whether a text that is plain by default was meant as HTML."""
    return bool(_USED_AS_HTML.search(text))


def unwrapped(html: str) -> str:
    """Return HTML that was escaped once too often as it was meant, and any other as it is."""
    return unescape(html) if html.lstrip().startswith("&lt;") and not has_tags(html) else html


def shows_code(html: str) -> bool:
    """Return whether there is a code sample, in which a character reference is meant as it is."""
    return "</code>" in html or "</pre>" in html


def is_hidden(tag: str, attributes: Mapping[str, str]) -> bool:
    """Return whether an element is styled away, or is a tracking pixel."""
    style = attributes.get("style", "")
    if "hidden" in attributes or (style and _HIDING_STYLE.search(style)):
        return True
    return tag in ("img", "iframe") and bool(
        _PIXEL_SIZES.intersection((attributes.get("width"), attributes.get("height")))
        or _PIXEL_STYLE.search(style)
        or _PIXEL_ADDRESS.search(address_of(attributes))
    )
