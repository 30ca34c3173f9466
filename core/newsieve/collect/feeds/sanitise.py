"""An article's own HTML, made safe to show.

nh3 alone decides what is safe. It sees one attribute at a time, so a pass before it drops what
was never meant to be seen, and makes addresses absolute.
"""

import re
from collections.abc import Mapping
from html import escape
from urllib.parse import unquote

import nh3
from lxml.html import fragment_fromstring, tostring

from newsieve.base.limits import MAX_HTML
from newsieve.collect.feeds.characters import printable, unescape
from newsieve.collect.feeds.links import clean_link, resolve
from newsieve.collect.feeds.markup import BLOCKS, CELLS, NOT_PROSE, has_tags, shows_code, unwrapped
from newsieve.collect.feeds.media import PLAYERS, address_of, emoji_of, player_html
from newsieve.collect.feeds.notation import MATHML, MATHML_ATTRIBUTES, drawable
from newsieve.collect.feeds.plaintext import mended
from newsieve.collect.feeds.tree import Node, parse_html

# HTML with only these tags shows no more than its plain text.
_PLAIN = {"p", "br", "div"}
_RICH = {
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "ul", "ol", "li", "dl", "dt", "dd"),
    *("a", "blockquote", "q", "cite", "pre", "code", "kbd", "samp", "var"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td"),
    *("em", "strong", "i", "b", "u", "s", "del", "ins", "mark", "small", "sub", "sup"),
    *("figure", "figcaption", "img", "audio", "ruby", "rt", *MATHML),
}
_TAGS = _PLAIN | _RICH
_KEPT_WHEN_EMPTY = {"br", "hr", *CELLS, *MATHML} - {"math"}
_CONTROLS = {"button", "select", "textarea"}
_LAYOUT = {"ol": {"start"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}}
_LAYOUT |= MATHML_ATTRIBUTES
_RICH_TAG = re.compile(
    rf"<(?:{'|'.join(sorted(_RICH - MATHML | PLAYERS))}|(?:\w++:)?math)[\s/>]", re.I
)
_LINK_TO_PART = re.compile(r"""href\s*=\s*["']?[^\s"'<>#]{0,500}+#([^\s"'<>]+)""", re.I)
_ID = re.compile(r"""\s(?:id|name)\s*=\s*["']?([^\s"'<>]+)""", re.I)
# Keeps an article's ids apart from those of the page that shows it.
_ID_PREFIX = "note-"
_CLEANER = nh3.Cleaner(
    tags=_TAGS | {"span"},
    attributes={"*": {"id"}, "a": {"href"}, "img": {"src", "alt"}, "audio": {"src"}, **_LAYOUT},
    tag_attribute_values={"a": {"target": {"_blank"}}},
    set_tag_attribute_values={"audio": {"controls": "", "preload": "none"}},
    link_rel="noopener noreferrer",
    url_schemes={"http", "https"},
    url_relative=lambda url: url if url.startswith(f"#{_ID_PREFIX}") else None,
)


def sanitise(html: str, base_url: str) -> str:
    """Return the prose, links, formulas and media of some HTML, in at most ``MAX_HTML`` characters.

    It runs nothing and styles nothing. Only its ``img`` elements make a request when shown.
    """
    html = drawable(printable(html))
    pruned = _Pruner(html, base_url).write(parse_html(html))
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
    return _CLEANER.clean(tostring(body, encoding="unicode"))


class _Pruner:
    """Writes out the elements of one article that are worth showing."""

    def __init__(self, html: str, base_url: str) -> None:
        self._base = base_url
        self._notes = notes_in(html)
        self._escaped_twice = not shows_code(html)
        self._last_image = self._picture = ""

    def write(self, node: Node | str, in_paragraph: bool = False) -> str:
        if isinstance(node, str):
            return escape(mended(unescape(node) if self._escaped_twice else node), quote=False)
        tag, given, children = node
        if tag == "img":
            return self._image(given)
        if tag in PLAYERS:
            link = self._player(node)
            # An embed has no end tag, so the parser puts what follows inside it.
            rest = self.write(Node("span", {}, children), in_paragraph) if tag == "embed" else ""
            return (link if in_paragraph or not link else f"<p>{link}</p>") + rest
        if tag == "noscript":
            # It holds the real picture for a lazy one, which may have been shown already.
            images = (each.attributes for each in node.walk() if each.tag == "img")
            return "".join(self._image(each, unless=self._last_image) for each in images)
        if tag in NOT_PROSE or tag in _CONTROLS:
            return ""
        if tag == "source":
            self._picture = self._picture or address_of(given)
        name, kept = self._kept(tag, given)
        inner = "".join([self.write(child, in_paragraph or bool(name)) for child in children])
        if not name:
            return inner
        if not (inner.strip() or "id" in kept or name in _KEPT_WHEN_EMPTY):
            return " " if inner or name in BLOCKS else ""
        listed = "".join([f' {key}="{escape(value)}"' for key, value in kept.items()])
        return f"<{name}{listed}>{inner}" + ("" if name == "br" else f"</{name}>")

    def _kept(self, tag: str, given: Mapping[str, str]) -> tuple[str, dict[str, str]]:
        """Return an element's new name and attributes. With no name, only its content stays."""
        name = tag if tag in _TAGS else "div" if tag in BLOCKS else ""
        if name == "a":
            kept = self._link(given.get("href", ""))
            name = name if kept else ""
        else:
            kept = {key: given[key] for key in given if key in _LAYOUT.get(name, ())}
        if self._notes and (note := self._notes & {given.get("id"), given.get("name")}):
            return name or "span", kept | {"id": f"{_ID_PREFIX}{min(note)}"}
        return name, kept

    def _link(self, written: str) -> dict[str, str]:
        page, _, part = written.partition("#")
        if part and unquote(part) in self._notes and self._is_own(page):
            return {"href": f"#{_ID_PREFIX}{unquote(part)}"}
        href = self._address(written)
        return {"href": href, "target": "_blank"} if href else {}

    def _image(self, given: Mapping[str, str], unless: str = "") -> str:
        source, self._picture = self._address(address_of(given) or self._picture), ""
        if emoji := emoji_of(given):
            return self.write(emoji)
        if not source or source == unless:
            return ""
        self._last_image, alt = source, given.get("alt") or given.get("title") or ""
        return f'<img src="{escape(source)}" alt="{escape(alt)}">'

    def _player(self, player: Node) -> str:
        sources = (each for each in player.walk() if each.tag in (player.tag, "source", "embed"))
        for source in sources:
            if address := self._address(address_of(source.attributes)):
                return player_html(player.tag, address, player.attributes.get("title", ""))
        return ""

    def _is_own(self, page: str) -> bool:
        """Return whether a link's page is the article's, or the site that its feed put there."""
        return not page or self._base.startswith((self._address(page) or page).rstrip("/"))

    def _address(self, written: str) -> str | None:
        return clean_link(resolve(written, self._base))
