"""An article's own HTML, made safe to show.

nh3 alone decides what is safe. It sees one attribute at a time, so a pass before it drops what
was never meant to be seen, and makes addresses absolute.
"""

import re
import threading
from collections.abc import Mapping
from html import escape

import nh3
from lxml import etree
from lxml.html import fragment_fromstring, tostring

from newsieve.base.limits import MAX_DEPTH, MAX_HTML
from newsieve.collect.feeds.characters import printable, unescape
from newsieve.collect.feeds.links import clean_link, resolve
from newsieve.collect.feeds.markup import BLOCKS, CELLS, has_tags, is_hidden, shows_code, unwrapped
from newsieve.collect.feeds.plaintext import mended

# Plain text says all that these do.
_PLAIN = {"p", "br", "div"}
_RICH = {
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "ul", "ol", "li", "dl", "dt", "dd"),
    *("a", "blockquote", "q", "cite", "pre", "code", "kbd", "samp", "var"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td"),
    *("em", "strong", "i", "b", "u", "s", "del", "ins", "mark", "small", "sub", "sup"),
    *("figure", "figcaption", "img"),
}
_TAGS = _PLAIN | _RICH
_VOID = {"br", "hr", "img"}
_CONTROLS = {"button", "select", "textarea"}
_NUMBERS = {"ol": {"start"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}}
_RICH_TAG = re.compile(rf"<(?:{'|'.join(sorted(_RICH))})[\s/>]", re.I)
_CLEANER, _IMAGELESS_CLEANER = (
    nh3.Cleaner(
        tags=tags,
        attributes={"*": set(), "a": {"href"}, "img": {"src", "alt"}, **_NUMBERS},
        set_tag_attribute_values={"a": {"target": "_blank"}},
        link_rel="noopener noreferrer",
        url_schemes={"http", "https"},
        url_relative="deny",
    )
    for tags in (_TAGS, _TAGS - {"img"})
)


def sanitise(html: str, base_url: str) -> str:
    """Return the prose, links and images of some HTML, in at most ``MAX_HTML`` characters.

    It runs nothing and styles nothing. Only its ``img`` elements make a request when shown.
    """
    _PER_THREAD.pruner.begin(base_url, escaped_twice=not shows_code(html))
    pruned = etree.fromstring(f"<body>{printable(html)}".encode(), _PER_THREAD.parser)
    end = MAX_HTML
    # Cleaning closes what the cut left open, and lengthens every link.
    while len(cleaned := _CLEANER.clean(pruned[:end])) > MAX_HTML:
        end = int(min(end, len(pruned)) * 0.95 * MAX_HTML / len(cleaned))
    return cleaned.strip()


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
        image.tag = "span" if image.xpath("ancestor::a") else "a"
        image.set("href", image.get("src", ""))
    return _IMAGELESS_CLEANER.clean(tostring(body, encoding="unicode"))


class _Pruner:
    """A target for lxml's parser that writes out the elements worth showing."""

    def begin(self, base_url: str, *, escaped_twice: bool) -> None:
        self._base, self._escaped_twice = base_url, escaped_twice
        self._parts: list[str] = []
        self._text: list[str] = []
        # Each open element's name, or "" if it was left out, and where its tag is in the parts.
        self._open: list[tuple[str, int]] = []
        self._hidden = self._depth = self._last_content = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._hidden or tag in _CONTROLS or is_hidden(tag, attributes):
            self._hidden += 1
            return
        name = tag if tag in _TAGS else "div" if tag in BLOCKS else ""
        # nh3's time grows with the square of the depth.
        kept = self._attributes(name, attributes) if name and self._depth < MAX_DEPTH else None
        if kept is None:
            self._open.append(("", 0))
            return
        self._flush()
        written = "".join(f' {key}="{escape(value)}"' for key, value in kept.items())
        self._open.append((name, len(self._parts)))
        self._parts.append(f"<{name}{written}>")
        self._depth += 1
        if name in _VOID:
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
        if self._last_content <= start and name not in CELLS:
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

    def _attributes(self, name: str, given: Mapping[str, str]) -> dict[str, str] | None:
        """Return the attributes to keep, or None for a link or an image that leads nowhere."""
        if name == "a":
            href = self._address(given.get("href"))
            return {"href": href} if href else None
        if name == "img":
            # A page that loads its images by script has only a placeholder in `src`.
            src = self._address(given.get("data-src")) or self._address(given.get("src"))
            alt = given.get("alt") or given.get("title") or ""
            return {"src": src, "alt": alt} if src else None
        return {key: given[key] for key in _NUMBERS.get(name, ()) if given.get(key, "").isdecimal()}

    def _address(self, written: str | None) -> str | None:
        return clean_link(resolve(written, self._base)) if written else None


class _PerThread(threading.local):
    """A parser costs more to make than a summary does to read, and threads cannot share one."""

    def __init__(self) -> None:
        self.pruner = _Pruner()
        self.parser = etree.HTMLParser(target=self.pruner, encoding="utf-8", huge_tree=True)


_PER_THREAD = _PerThread()
