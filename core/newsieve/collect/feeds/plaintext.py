"""Headlines and bodies as a person would read them."""

import re
import threading
from collections.abc import Mapping

from lxml import etree
from lxml.html import defs

from newsieve.base.limits import MAX_TEXT, MAX_TITLE
from newsieve.collect.feeds.characters import printable, unescape
from newsieve.collect.feeds.markup import (
    BLOCKS,
    CELLS,
    NOT_PROSE,
    has_tags,
    is_hidden,
    shows_code,
    unwrapped,
)
from newsieve.collect.feeds.media import words_of
from newsieve.collect.feeds.notation import linear

OPENING_LENGTH = 100

_FORMATTING = (
    defs.font_style_tags
    | defs.phrase_tags
    | {"a", "div", "font", "h1", "h2", "h3", "mark", "nobr", "p", "q", "span", "sub", "sup"}
    | {"rb", "ruby"}
    # As journals write it.
    | {"bold", "emph", "emphasis", "inf", "italic", "monospace", "overline", "roman", "sc", "scp"}
    | {"sans-serif", "subscript", "superscript", "underline", "named-content", "styled-content"}
    | {"alternatives", "formula", "inline-formula", "tex", "tex-math", "ovl", "smallcaps"}
)
_APART = {*CELLS, "button", "input", "label"}
_TAG = re.compile(r"<(/?)([a-z][a-z0-9:-]*)(?:\s[^<>]*)?/?>", re.I)
_BLANK_LINE = re.compile(r"\n\s*\n")
_FILE_NAME = re.compile(r"\S+\.(?:gif|jpe?g|png|svg|webp)", re.I)
# What Windows-1252 makes of the first two bytes of a character in UTF-8.
_MAYBE_MOJIBAKE = re.compile("[Â-ô][\x80-¿ŒœŠšŸŽžƒˆ˜–-™]")
# One or two of these inside a word are spelling, as in Persian, or join emoji.
_INVISIBLE = "[\xad\u034f\u180e\u200b-\u200f\u2060-\u2064\u2800\u3164]"
_PADDING = re.compile(rf"{_INVISIBLE}(?:(?:\s*+{_INVISIBLE}){{2,}}+|(?<!\S.)(?!\S))")


def headline(text: str, *, markup: bool) -> str:
    """Return a title on one line. With `markup`, formatting goes, but "Vec<T>" stays."""
    text = text[: 10 * MAX_TITLE]
    if markup:
        text = text.strip()
        if text.startswith("<![CDATA[") and text.endswith("]]>"):
            text = text.removeprefix("<![CDATA[").removesuffix("]]>")
        text = unescape(unescape(_unformatted(text)))
    return " ".join(mended(printable(text)).split())[:MAX_TITLE]


def opening_words(text: str) -> str:
    """Return a stand-in for the headline of a post that has none."""
    return shortened(" ".join(text.partition("\n\n")[0].split()))


def shortened(line: str) -> str:
    """Return a line, cut after a word if it is too long to serve as a name."""
    if len(line) <= OPENING_LENGTH:
        return line
    return line[:OPENING_LENGTH].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def body_text(text: str, *, markup: bool) -> str:
    """Return paragraphs with blank lines between them. `markup` says that the text may be HTML."""
    if markup:
        html = unwrapped(text)
        text = _render(html)[0] if has_tags(html) else html
        # Many publishers escape their text twice.
        text = text if shows_code(html) else unescape(text)
    paragraphs = _BLANK_LINE.split(printable(text.lstrip()[: 4 * MAX_TEXT]))
    tidied = (_tidy(mended(paragraph)) for paragraph in paragraphs)
    return "\n\n".join(filter(None, tidied))[:MAX_TEXT].rstrip()


def image_text(html: str) -> str:
    """Return what the images say in ``alt`` and ``title``, which may be all that a comic says."""
    captions = dict.fromkeys(map(str.strip, _render(unwrapped(html))[1]))
    words = "\n\n".join(caption for caption in captions if not _FILE_NAME.fullmatch(caption))
    return body_text(unescape(words), markup=False)


def mended(text: str) -> str:
    """Return the text without mojibake, or the invisible padding of a newsletter's preview."""
    return text if text.isascii() else _PADDING.sub(" ", _undo_mojibake(text))


def _undo_mojibake(text: str) -> str:
    """Return the text with "café" for "cafÃ©"."""
    # ftfy is slow to load, and would add seconds to a first refresh if it saw every paragraph.
    if not _MAYBE_MOJIBAKE.search(text):
        return text
    from ftfy import fix_encoding

    # Mending a part of the text would also make “IRMÔ of “IRMÃ”.
    return fix_encoding(text, decode_inconsistent_utf8=False)


def _tidy(paragraph: str) -> str:
    return "\n".join(" ".join(line.split()) for line in paragraph.strip().splitlines())


def _unformatted(title: str) -> str:
    if "<" not in title:
        return title
    title = linear(title)
    tags = {(end, name.lower()) for end, name in _TAG.findall(title)}
    closed = {name for end, name in tags if end and ("", name) in tags}
    paired = {name for name in closed if name.rpartition(":")[2] in _FORMATTING}

    def replace(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name in paired:
            return " " if name in BLOCKS else ""
        spoken_of = title[: tag.start()][-1:] in ("", " ") and tag[0] == "<br>"
        return " " if name == "br" and not spoken_of else tag[0]

    return _TAG.sub(replace, title)


def _render(html: str) -> tuple[str, list[str]]:
    """Return the visible text, and the images' captions."""
    page = f"<body>{linear(printable(html))}".encode()
    text, captions = etree.fromstring(page, _PER_THREAD.parser)
    return text, captions


class _Renderer:
    """A target for lxml's parser, so that no tree is built however deep the markup is."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._captions: list[str] = []
        self._hidden = self._preformatted = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._hidden or tag in NOT_PROSE or is_hidden(tag, attributes):
            self._hidden += 1
            return
        self._cross(tag, 1)
        if tag == "br":
            self._parts.append("\n")
        elif tag == "img":
            self._parts.append(words_of(attributes) or " ")
            self._captions += attributes.get("alt", ""), attributes.get("title", "")

    def end(self, tag: str) -> None:
        if self._hidden:
            self._hidden -= 1
        else:
            self._cross(tag, -1)

    def data(self, text: str) -> None:
        if not self._hidden:
            self._parts.append(text if self._preformatted else text.replace("\n", " "))

    def close(self) -> tuple[str, list[str]]:
        rendered = "".join(self._parts), self._captions
        self._parts, self._captions = [], []
        self._hidden = self._preformatted = 0
        return rendered

    def _cross(self, tag: str, step: int) -> None:
        if tag in BLOCKS:
            self._parts.append("\n\n")
            self._preformatted += step * (tag == "pre")
        elif tag in _APART:
            self._parts.append(" ")


class _PerThread(threading.local):
    """A parser costs more to make than a summary does to read, and threads cannot share one."""

    def __init__(self) -> None:
        self.parser = etree.HTMLParser(target=_Renderer(), encoding="utf-8", huge_tree=True)


_PER_THREAD = _PerThread()
