"""An article's own HTML, made safe to show.

nh3 alone decides what is safe. It sees one attribute at a time, so a pass before it drops what
was never meant to be seen, and makes addresses absolute.
"""

import re
import threading
from collections.abc import Mapping
from html import escape
from urllib.parse import unquote

import nh3
from lxml import etree
from lxml.html import fragment_fromstring, tostring

from newsieve.base.limits import MAX_DEPTH, MAX_HTML
from newsieve.collect.feeds.characters import printable, unescape
from newsieve.collect.feeds.links import clean_link, resolve
from newsieve.collect.feeds.markup import (
    BLOCKS,
    CELLS,
    NOT_PROSE,
    has_tags,
    is_hidden,
    shows_code,
    unwrapped,
)
from newsieve.collect.feeds.media import PLAYERS, address_of, emoji_of, player_html
from newsieve.collect.feeds.notation import MATHML, MATHML_ATTRIBUTES, drawable
from newsieve.collect.feeds.plaintext import mended

# Plain text says all that these do.
_PLAIN = {"p", "br", "div"}
_RICH = {
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "ul", "ol", "li", "dl", "dt", "dd"),
    *("a", "blockquote", "q", "cite", "pre", "code", "kbd", "samp", "var"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td"),
    *("em", "strong", "i", "b", "u", "s", "del", "ins", "mark", "small", "sub", "sup"),
    *("figure", "figcaption", "img", "audio", "ruby", "rt", *MATHML),
}
_TAGS = _PLAIN | _RICH
_VOID = {"br", "hr", "img"}
# These mean something even when they are empty.
_PLACES = {*CELLS, *MATHML} - {"math"}
_CONTROLS = {"button", "select", "textarea"}
_NUMBERS = {"ol": {"start"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}}
_RICH_TAG = re.compile(
    rf"<(?:{'|'.join(sorted(_RICH - MATHML | PLAYERS))}|(?:\w++:)?math)[\s/>]", re.I
)
_LINK_TO_PART = re.compile(r"""href\s*=\s*["']?[^\s"'<>#]{0,500}+#([^\s"'<>]+)""", re.I)
_ID = re.compile(r"""\s(?:id|name)\s*=\s*["']?([^\s"'<>]+)""", re.I)
# Keeps an article's ids apart from those of the page that shows it.
_ID_PREFIX = "note-"
_CLEANER, _IMAGELESS_CLEANER = (
    nh3.Cleaner(
        tags=tags,
        attributes={
            "*": {"id"},
            "a": {"href"},
            "img": {"src", "alt"},
            "audio": {"src"},
            **_NUMBERS,
            **MATHML_ATTRIBUTES,
        },
        tag_attribute_values={"a": {"target": {"_blank"}}},
        set_tag_attribute_values={"audio": {"controls": "", "preload": "none"}},
        link_rel="noopener noreferrer",
        url_schemes={"http", "https"},
        url_relative=lambda url: url if url.startswith(f"#{_ID_PREFIX}") else None,
    )
    for tags in (_TAGS | {"span"}, _TAGS - {"img"} | {"span"})
)


def sanitise(html: str, base_url: str) -> str:
    """Return the prose, links, formulas and media of some HTML, in at most ``MAX_HTML`` characters.

    It runs nothing and styles nothing. Only its ``img`` elements make a request when shown.
    """
    html = drawable(printable(html))
    _PER_THREAD.pruner.begin(base_url, notes_in(html), escaped_twice=not shows_code(html))
    pruned = etree.fromstring(f"<body>{html}".encode(), _PER_THREAD.parser)
    end = MAX_HTML
    # Cleaning closes what the cut left open, and lengthens every link.
    while len(cleaned := _CLEANER.clean(pruned[:end])) > MAX_HTML:
        end = int(min(end, len(pruned)) * 0.95 * MAX_HTML / len(cleaned))
    return cleaned.strip()


def notes_in(html: str) -> set[str]:
    """Return the ids that the HTML's own links lead to, as a footnote's mark does."""
    linked = set(map(unquote, _LINK_TO_PART.findall(html))) if "#" in html else set()
    return linked.intersection(_ID.findall(html)) if linked else linked


def rich_html(html: str, base_url: str) -> str | None:
    """Return an item's body sanitised, or None if its plain text would show as much."""
    html = unwrapped(html)
    if not (_RICH_TAG.search(html) and has_tags(html)):
        return None
    cleaned = sanitise(html, base_url)
    return cleaned if _RICH_TAG.search(cleaned) else None


def without_images(html: str) -> str:
    """Return sanitised HTML with each image as a link to it, or as text if it is in a link."""
    if "<img" not in html:
        return html
    body = fragment_fromstring(html, create_parent="body")
    for image in body.findall(".//img"):
        alt = " ".join(image.get("alt", "").split())
        image.text = f"[Image: {alt}]" if alt else "[Image]"
        image.tag = "label" if image.xpath("ancestor::a") else "a"
        image.attrib.update({"href": image.get("src", ""), "target": "_blank"})
    return _IMAGELESS_CLEANER.clean(tostring(body, encoding="unicode"))


class _Pruner:
    """A target for lxml's parser that writes out the elements worth showing."""

    def begin(self, base_url: str, notes: set[str], *, escaped_twice: bool) -> None:
        self._base, self._notes, self._escaped_twice = base_url, notes, escaped_twice
        self._parts: list[str] = []
        self._text: list[str] = []
        # Each open element's name, or "" if it was left out, and where its tag is in the parts.
        self._open: list[tuple[str, int]] = []
        self._hidden = self._depth = self._last_content = 0
        # The hidden element, such as a video, whose content may yet give an address to show.
        self._awaiting: tuple[str, Mapping[str, str]] | None = None
        self._picture = self._last_image = ""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        unseen = tag in _CONTROLS or is_hidden(tag, attributes)
        if self._hidden or unseen or tag in NOT_PROSE:
            if not self._hidden:
                self._awaiting = None if unseen else (tag, attributes)
            self._hidden += 1
            if self._awaiting and not unseen:
                self._look_for_media(*self._awaiting, tag, attributes)
            return
        name = tag if tag in _TAGS else "div" if tag in BLOCKS else ""
        if tag == "img":
            self._image(attributes)
        elif tag == "source":
            self._picture = self._picture or address_of(attributes)
        elif tag in PLAYERS:
            self._player(tag, attributes, address_of(attributes))
        # nh3's time grows with the square of the depth.
        shallow = name not in ("", "img") and self._depth < MAX_DEPTH
        kept = self._attributes(name, attributes) if shallow else None
        note = self._notes and self._notes & {attributes.get("id"), attributes.get("name")}
        if note and self._depth < MAX_DEPTH:
            name = "span" if kept is None else name
            kept = (kept or {}) | {"id": f"{_ID_PREFIX}{min(note)}"}
        if kept is None:
            self._open.append(("", 0))
            return
        self._flush()
        written = "".join(f' {key}="{escape(value)}"' for key, value in kept.items())
        self._open.append((name, len(self._parts)))
        self._parts.append(f"<{name}{written}>")
        self._depth += 1
        if name in _VOID or note:
            self._last_content = len(self._parts)

    def end(self, _tag: str) -> None:
        if self._hidden:
            self._hidden -= 1
            return
        name, start = self._open.pop()
        if not name:
            return
        self._flush()
        self._depth -= 1
        if self._last_content <= start and name not in _PLACES:
            self._parts[start:] = [" "] if len(self._parts) > start + 1 or name in BLOCKS else []
        elif name not in _VOID:
            self._parts.append(f"</{name}>")

    def data(self, text: str) -> None:
        if not self._hidden:
            self._text.append(text)

    def close(self) -> str:
        self._flush()
        html, self._parts = "".join(self._parts), []
        return html

    def _flush(self) -> None:
        """Write the text so far. The parser hands it over in pieces, which cannot be mended."""
        if self._text:
            text, self._text = "".join(self._text), []
            text = mended(unescape(text) if self._escaped_twice else text)
            self._parts.append(escape(text, quote=False))
            if text.strip():
                self._last_content = len(self._parts)

    def _look_for_media(
        self, outer: str, of_outer: Mapping[str, str], tag: str, attributes: Mapping[str, str]
    ) -> None:
        """Show a player's source, or the picture that is meant for browsers without scripts."""
        if (outer, tag) == ("noscript", "img"):
            self._image(attributes, unless=self._last_image)
        elif outer in PLAYERS and tag in (outer, "source", "embed"):
            self._player(outer, of_outer, address_of(attributes))

    def _image(self, attributes: Mapping[str, str], unless: str = "") -> None:
        source, self._picture = self._address(address_of(attributes) or self._picture), ""
        if emoji := emoji_of(attributes):
            self._text.append(emoji)
        elif source and source != unless:
            alt = attributes.get("alt") or attributes.get("title") or ""
            self._write(f'<img src="{escape(source)}" alt="{escape(alt)}">')
            self._last_image = source

    def _player(self, tag: str, attributes: Mapping[str, str], written: str) -> None:
        if address := self._address(written):
            link = player_html(tag, address, attributes.get("title", ""))
            self._write(link if self._depth else f"<p>{link}</p>")
            self._awaiting = None

    def _write(self, html: str) -> None:
        self._flush()
        self._parts.append(html)
        self._last_content = len(self._parts)

    def _attributes(self, name: str, given: Mapping[str, str]) -> dict[str, str] | None:
        """Return the attributes to keep, or None for a link that leads nowhere."""
        if name == "a":
            page, _, part = given.get("href", "").partition("#")
            if part and unquote(part) in self._notes and self._is_own(page):
                return {"href": f"#{_ID_PREFIX}{unquote(part)}"}
            href = self._address(given.get("href"))
            return {"href": href, "target": "_blank"} if href else None
        if name in MATHML_ATTRIBUTES:
            return {key: given[key] for key in MATHML_ATTRIBUTES[name] if key in given}
        return {key: given[key] for key in _NUMBERS.get(name, ()) if given.get(key, "").isdecimal()}

    def _is_own(self, page: str) -> bool:
        """Return whether a link's page is the article's, or the site that its feed put there."""
        return not page or self._base.startswith((self._address(page) or page).rstrip("/"))

    def _address(self, written: str | None) -> str | None:
        return clean_link(resolve(written, self._base)) if written else None


class _PerThread(threading.local):
    """A parser costs more to make than a summary does to read, and threads cannot share one."""

    def __init__(self) -> None:
        self.pruner = _Pruner()
        self.parser = etree.HTMLParser(target=self.pruner, encoding="utf-8", huge_tree=True)


_PER_THREAD = _PerThread()
