"""Headlines and bodies as a person would read them."""

import re
from itertools import filterfalse

from lxml.html import defs

from newsieve.base.limits import MAX_TEXT, MAX_TITLE
from newsieve.collect.feeds.characters import printable, unescape
from newsieve.collect.feeds.markup import BLOCKS, CELLS, NOT_PROSE, has_tags, shows_code, unwrapped
from newsieve.collect.feeds.media import words_of
from newsieve.collect.feeds.notation import linear
from newsieve.collect.feeds.tree import Node, parse_html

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
# Windows-1252 that was read as Latin-1, and UTF-8 that was read as either.
_MAYBE_MOJIBAKE = re.compile("[\x80-\x9fÂ-ô](?:(?<![Â-ô])|[\x80-¿ŒœŠšŸŽžƒˆ˜–-™])")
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
    """Return the start of a post, as the headline of one that has none."""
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
        text = _render(_tree(html)) if has_tags(html) else html
        # Many publishers escape their text twice.
        text = text if shows_code(html) else unescape(text)
    paragraphs = _BLANK_LINE.split(printable(text.strip()[: 4 * MAX_TEXT]))
    return "\n\n".join(filter(None, map(_tidy, paragraphs)))[:MAX_TEXT].rstrip()


def image_text(html: str) -> str:
    """Return what the images say in ``alt`` and ``title``, which may be all that a comic says."""
    images = [node.attributes for node in _tree(unwrapped(html)).walk() if node.tag == "img"]
    captions = (image.get(key, "").strip() for image in images for key in ("alt", "title"))
    words = "\n\n".join(filterfalse(_FILE_NAME.fullmatch, dict.fromkeys(captions)))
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
    return "\n".join([" ".join(line.split()) for line in mended(paragraph).strip().splitlines()])


def _unformatted(title: str) -> str:
    """Return a title without line breaks, and without the formatting tags that it also closes."""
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
        is_mentioned = title[: tag.start()][-1:] in ("", " ") and tag[0] == "<br>"
        return " " if name == "br" and not is_mentioned else tag[0]

    return _TAG.sub(replace, title)


def _tree(html: str) -> Node:
    return parse_html(linear(printable(html)))


def _render(node: Node | str, preformatted: bool = False) -> str:
    """Return the visible text, with a blank line around each block."""
    if isinstance(node, str):
        return node if preformatted else node.replace("\n", " ")
    tag = node.tag
    if tag in NOT_PROSE:
        return ""
    if tag == "br":
        return "\n"
    if tag == "img":
        return words_of(node.attributes) or " "
    text = "".join([_render(child, preformatted or tag == "pre") for child in node.children])
    return f"\n\n{text}\n\n" if tag in BLOCKS else f" {text} " if tag in _APART else text
