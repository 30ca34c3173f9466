"""Headlines and bodies as a person would read them."""

import re
import threading

from lxml import etree
from lxml.html import defs

from newsieve.feeds.characters import printable, unescape
from newsieve.limits import MAX_TEXT, MAX_TITLE

OPENING_LENGTH = 100

_CELLS = frozenset({"td", "th"})
_BLOCKS = (
    defs.block_tags | {"article", "aside", "figcaption", "figure", "footer", "header", "section"}
) - {"del", "ins", *_CELLS}
_HIDDEN = {"audio", "iframe", "noscript", "rp", "script", "style", "svg", "title", "video"}
_FORMATTING = (
    defs.font_style_tags
    | defs.phrase_tags
    | {"a", "div", "font", "h1", "h2", "h3", "mark", "nobr", "p", "q", "span", "sub", "sup"}
)
# These two only decide whether brackets are markup at all. Reading the markup is left to lxml.
_SURELY_HTML = re.compile(
    r"</[a-z][\w:-]*\s*>|<(?:br|hr|p|li)\s*/?>|<[a-z][\w:-]*\s+[\w:-]+\s*=|<!--", re.I
)
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?:\s[^<>]*)?/?>", re.I)
_BLANK_LINE = re.compile(r"\n\s*\n")
# What Windows-1252 makes of the first two bytes of a character in UTF-8.
_MAYBE_MOJIBAKE = re.compile("[Â-ô][\x80-¿ŒœŠšŸŽžƒˆ˜–-™]")


def headline(text: str, *, markup: bool) -> str:
    """Return a title on one line. With `markup`, formatting goes, but "Vec<T>" stays."""
    text = text[: 10 * MAX_TITLE]
    if markup:
        text = text.strip()
        if text.startswith("<![CDATA[") and text.endswith("]]>"):
            text = text.removeprefix("<![CDATA[").removesuffix("]]>")
        text = unescape(unescape(_unformatted(text)))
    return " ".join(_undo_mojibake(printable(text)).split())[:MAX_TITLE]


def opening_words(text: str) -> str:
    """Return a stand-in for the headline of a post that has none."""
    opening = " ".join(text.partition("\n\n")[0].split())
    if len(opening) <= OPENING_LENGTH:
        return opening
    return opening[:OPENING_LENGTH].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def body_text(text: str, *, markup: bool) -> str:
    """Return paragraphs with blank lines between them. `markup` says that the text may be HTML."""
    if markup:
        if text.lstrip().startswith("&lt;") and not _SURELY_HTML.search(text):
            text = unescape(text)
        shows_code = "</code>" in text or "</pre>" in text
        text = _rendered(text) if _SURELY_HTML.search(text) else text
        # Many publishers escape their text twice, but in a code sample a reference is meant.
        text = text if shows_code else unescape(text)
    paragraphs = _BLANK_LINE.split(printable(text.lstrip()[: 4 * MAX_TEXT]))
    tidied = (_tidy(_undo_mojibake(paragraph)) for paragraph in paragraphs)
    return "\n\n".join(filter(None, tidied))[:MAX_TEXT].rstrip()


def _undo_mojibake(text: str) -> str:
    """Return the text with "café" for "cafÃ©"."""
    # ftfy is slow to load, and would add seconds to a first refresh if it saw every paragraph.
    if text.isascii() or not _MAYBE_MOJIBAKE.search(text):
        return text
    from ftfy import fix_encoding

    # Mending a part of the text would also make “IRMÔ of “IRMÃ”.
    return fix_encoding(text, decode_inconsistent_utf8=False)


def _tidy(paragraph: str) -> str:
    return "\n".join(" ".join(line.split()) for line in paragraph.strip().splitlines())


def _unformatted(title: str) -> str:
    if "<" not in title:
        return title
    tags = {(end, name.lower()) for end, name in _TAG.findall(title)}
    paired = {name for name in _FORMATTING if ("", name) in tags and ("/", name) in tags}

    def replace(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name in paired:
            return " " if name in _BLOCKS else ""
        spoken_of = title[: tag.start()][-1:] in ("", " ") and tag[0] == "<br>"
        return " " if name == "br" and not spoken_of else tag[0]

    return _TAG.sub(replace, title)


def _rendered(markup: str) -> str:
    return str(etree.fromstring(f"<body>{printable(markup)}".encode(), _PER_THREAD.parser))


class _Renderer:
    """A target for lxml's parser, so that no tree is built however deep the markup is."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._hidden = self._preformatted = 0

    def start(self, tag: str, _attributes: object) -> None:
        self._cross(tag, 1)
        if tag == "br":
            self._parts.append("\n")

    def end(self, tag: str) -> None:
        self._cross(tag, -1)

    def data(self, text: str) -> None:
        if not self._hidden:
            self._parts.append(text if self._preformatted else text.replace("\n", " "))

    def close(self) -> str:
        text, self._parts = "".join(self._parts), []
        self._hidden = self._preformatted = 0
        return text

    def _cross(self, tag: str, step: int) -> None:
        if tag in _BLOCKS:
            self._parts.append("\n\n")
            self._preformatted += step * (tag == "pre")
        elif tag in _CELLS:
            self._parts.append(" ")
        elif tag in _HIDDEN:
            self._hidden += step


class _PerThread(threading.local):
    """A parser costs more to make than a summary does to read, and threads cannot share one."""

    def __init__(self) -> None:
        self.parser = etree.HTMLParser(target=_Renderer(), encoding="utf-8", huge_tree=True)


_PER_THREAD = _PerThread()
