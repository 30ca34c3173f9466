"""Divide a feed's tree into the prose for feedparser and the metadata that it would misread.

feedparser takes a photo's caption for the story, a related link for the article's own, a plain
GUID for an address and most time zones for UTC, and it fails on some extensions. Its time also
grows with every element that it is shown, so it is spared the prose that it would leave as it is.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from lxml import etree
from lxml.html.defs import empty_tags

from newsieve.base.limits import MAX_AUTHORS
from newsieve.collect.feeds.characters import unescape
from newsieve.collect.feeds.items import Body
from newsieve.collect.feeds.links import resolve
from newsieve.collect.feeds.markup import has_tags, seems_html
from newsieve.collect.feeds.media import Attachment
from newsieve.collect.feeds.repair import ITEMS

# Matched as parts of a namespace, since publishers vary its case, scheme and final slash.
_PREFIXES = {
    "purl.org/rss/1.0/modules/content": "content:",
    "purl.org/dc/": "dc:",
    "search.yahoo.com/mrss": "media:",
    "itunes.com/dtds": "itunes:",
    "rssnamespace.org/feedburner": "feedburner:",
    "w3.org/2005/atom": "",
    "purl.org/atom/ns": "",
}
_PROSE = {"title", "description", "summary", "content"}
_OTHER_PROSE = {
    *("content:encoded", "body", "xhtml:body", "fullitem", "yandex:full-text"),
    *("itunes:summary", "dc:description"),
}
_BODIES = (_PROSE | _OTHER_PROSE) - {"title"}
# Each of these is in order of preference.
_DATES = (
    *("pubdate", "published", "issued", "dc:issued", "dc:date", "date"),
    *("created", "dc:created", "updated", "modified", "dc:modified"),
)
_SPARE_TITLES = ("dc:title", "itunes:title", "media:title")
_CAPTIONS = ("media:description", "itunes:subtitle")
_AUTHORS = ("dc:creator", "author", "itunes:author")
_METADATA = {*_DATES, *_SPARE_TITLES, *_CAPTIONS, "guid", "id"}
_LINKS = {"link", "enclosure", "feedburner:origlink"}
_MEDIA_WRAPPERS = {"media:group", "media:content"}
_RDF_ABOUT = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}about"
_ORIGINAL, _PAGE, _OTHER_FORMAT, _PERMALINK, _ATTACHED, _ID = range(6)

# Markup, and the characters of a wrong encoding, which feedparser mends.
_NEEDS_READING = re.compile("[<\r\x80-\x9f]|[Â-ô][\xa0-¿]")

_Fields = list[tuple[str, etree._Element]]


@dataclass(frozen=True)
class Metadata:
    """An item's fields other than its prose. Links and dates come best first."""

    guid: str
    links: list[str]
    dates: list[str]
    spare_title: str
    caption: str
    authors: list[str]
    categories: list[str]
    comments: str
    attachments: list[Attachment]
    url: str
    """The feed's address, or its site's if it is a file."""
    base: str
    """The ``xml:base`` of the prose, if it has one."""


class Item(NamedTuple):
    """An item's metadata, and those of its titles and bodies that need no reading."""

    metadata: Metadata
    titles: list[Body]
    bodies: list[Body]
    has_more: bool
    """The rest of its prose is an entry of the trimmed document."""


def trim(root: etree._Element, url: str) -> tuple[bytes, list[Item]]:
    """Return a plain RSS or Atom document of titles and texts, and the rest of each item."""
    is_atom = _name(root) == "feed"
    channel = _channel(root)
    if not url.startswith("http"):
        url = next((c.get("href") or c.text or "" for c in channel if _name(c) == "link"), "")
    trimmed = etree.Element("feed" if is_atom else "rss")
    parent = trimmed if is_atom else etree.SubElement(trimmed, "channel")
    for child in channel:
        if _name(child) == "title" and (prose := _prose(child, "title", is_atom)):
            _copy(prose, "title", parent)
    # Only Atom says that an entry without an author has the feed's.
    feed_authors = _authors(list(_fields(channel))) if is_atom else []
    items = []
    for element in _items(root):
        fields = list(_fields(element))
        titles: list[Body] = []
        bodies: list[Body] = []
        copy = None
        for name, field in fields:
            if not (prose := _prose(field, name, is_atom)):
                continue
            if prose.is_bare:
                body = Body(prose.text.strip(), markup=prose.kind == "html")
                (titles if name == "title" else bodies).append(body)
            else:
                if copy is None:
                    copy = etree.SubElement(parent, "entry" if is_atom else "item")
                _copy(prose, name if name in _PROSE else "content", copy)
        metadata = _metadata(element, fields, url, feed_authors)
        items.append(Item(metadata, titles, bodies, has_more=copy is not None))
    return etree.tostring(trimmed, encoding="utf-8"), items


def new_address(root: etree._Element) -> str | None:
    """Return where a podcast says that its feed has moved."""
    moves = (child.text for child in _channel(root) if _name(child) == "itunes:new-feed-url")
    return (next(moves, None) or "").strip() or None


def next_page(root: etree._Element) -> str | None:
    """Return where a paged feed says that its older items are."""
    links = (c for c in _channel(root) if _name(c) == "link" and c.get("rel", "").lower() == "next")
    return next((link.get("href", "").strip() for link in links), None) or None


def _channel(root: etree._Element) -> etree._Element:
    return next((child for child in root if _name(child) == "channel"), root)


def _name(element: etree._Element) -> str:
    """Return the element's name in lower case, with the customary prefix of its namespace."""
    return _customary_name(str(element.tag), element.prefix)


@lru_cache(256)
def _customary_name(tag: str, prefix: str | None) -> str:
    namespace, _, local = tag.lower().rpartition("}")
    if not namespace:
        return local.removeprefix("atom:")
    for known, customary in _PREFIXES.items():
        if known in namespace:
            return customary + local
    return local if prefix in (None, "rss") else f"{prefix}:{local}"


def _items(parent: etree._Element) -> Iterator[etree._Element]:
    for child in parent:
        if _name(child) in ITEMS:
            yield child
            yield from (inner for inner in child if _name(inner) in ITEMS)
        else:
            yield from _items(child)


def _fields(parent: etree._Element) -> Iterator[tuple[str, etree._Element]]:
    for child in parent:
        name = _name(child)
        if name in _MEDIA_WRAPPERS:
            yield from (field for field in _fields(child) if field[0].startswith("media:"))
        else:
            yield name, child


def _metadata(item: etree._Element, fields: _Fields, url: str, feed_authors: list[str]) -> Metadata:
    texts: dict[str, str] = {}
    links = []
    comments = base = ""
    for name, field in fields:
        if name in _METADATA and (text := _markup(field).strip()):
            texts.setdefault(name, text)
            if name in ("guid", "id") and _is_permalink(field):
                # An Atom id may look like an address and lead nowhere.
                links.append((_PERMALINK if name == "guid" else _ID, text))
        elif name in _LINKS and (rank := _link_rank(name, field)) is not None:
            links.append((rank, _address(field, url)))
        elif _is_comments_page(name, field):
            comments = comments or _address(field, url)
        elif name in _BODIES:
            base = field.base or base
    return Metadata(
        guid=texts.get("guid") or texts.get("id") or item.get(_RDF_ABOUT, ""),
        links=[address for _, address in sorted(links, key=itemgetter(0))],
        dates=[texts[name] for name in _DATES if name in texts],
        spare_title=next((texts[name] for name in _SPARE_TITLES if name in texts), ""),
        caption=next((texts[name] for name in _CAPTIONS if name in texts), ""),
        authors=_authors(fields) or feed_authors,
        categories=[
            field.get("label") or field.get("term") or field.text or ""
            for name, field in fields
            if name in ("category", "dc:subject")
        ],
        comments=comments,
        attachments=list(_attachments(item, url)),
        url=url,
        base=base,
    )


def _attachments(parent: etree._Element, url: str) -> Iterator[Attachment]:
    for child in parent:
        name = _name(child)
        if name == "media:group":
            # A group holds versions of one thing.
            yield from islice(_attachments(child, url), 1)
        elif name in ("enclosure", "media:content") or child.get("rel") == "enclosure":
            caption = next((c.text for c in child if _name(c) == "media:description"), None)
            # Newspapers give their photographs no type.
            assumed = "image" if child.get("width") else ""
            kind = child.get("type") or child.get("medium") or assumed
            yield Attachment(_address(child, url), kind, caption or "")


def _address(link: etree._Element, url: str) -> str:
    written = link.get("href") or link.get("url") or "".join(link.itertext())
    return resolve(written, resolve(link.base or "", url) or url)


def _is_comments_page(name: str, field: etree._Element) -> bool:
    if name == "link":
        # With no type, replies are a feed.
        return field.get("rel", "").lower() == "replies" and "html" in field.get("type", "").lower()
    # Some feeds put the number of comments here.
    return name == "comments" and not (field.text or "").strip().isdecimal()


def _authors(fields: _Fields) -> list[str]:
    """Return the names in the best kind of field that has any, or in a shared entry's source."""
    found: dict[str, list[str]] = {}
    for name, field in fields:
        if name in _AUTHORS and (person := _person(field)):
            found.setdefault(name, []).append(person)
        elif name == "source" and len(field):
            found[name] = _authors(list(_fields(field)))
    return next((found[name] for name in (*_AUTHORS, "source") if name in found), [])[:MAX_AUTHORS]


def _person(author: etree._Element) -> str:
    named = next((child for child in author if _name(child) in ("name", "a")), author)
    return (named.text or "").strip()


def _is_permalink(guid: etree._Element) -> bool:
    return all(value.lower() != "false" for value in guid.values())


def _link_rank(name: str, link: etree._Element) -> int | None:
    """Return how likely a link is to be the article's own, or None if it cannot be."""
    if name == "feedburner:origlink":
        return _ORIGINAL
    relation = "enclosure" if name == "enclosure" else (link.get("rel") or "alternate").lower()
    kind = (link.get("type") or "html").lower()
    if relation == "alternate":
        return _PAGE if "html" in kind else _OTHER_FORMAT
    playable = relation == "enclosure" and kind.startswith(("audio", "video"))
    return _ATTACHED if playable or relation == "related" else None


class _Prose(NamedTuple):
    text: str
    kind: str
    mode: str | None

    @property
    def is_bare(self) -> bool:
        return self.kind in ("text", "html") and not (self.mode or _NEEDS_READING.search(self.text))


def _prose(field: etree._Element, name: str, is_atom: bool) -> _Prose | None:
    """Return a title or a body with its type, or None for any other field or an empty one."""
    text = _markup(field) if name == "title" or name in _BODIES else ""
    if not text or text.isspace():
        return None
    kind = field.get("type", "")
    if len(field) or "xhtml" in kind or not is_atom or name in _OTHER_PROSE:
        kind = "html"
    elif not kind and name == "title":
        # Plain by default, but a publisher who gives no type has often escaped it twice.
        kind, text = ("html", text) if has_tags(text) else ("", unescape(text))
    elif not kind and seems_html(text):
        kind = "html"
    return _Prose(text, kind or "text", field.get("mode"))


def _copy(prose: _Prose, name: str, parent: etree._Element) -> None:
    copy = etree.SubElement(parent, name, type=prose.kind)
    if prose.mode:
        copy.set("mode", prose.mode)
    # Escaped HTML would reach feedparser in a separate call for each bracket.
    copy.text = prose.text if "]]>" in prose.text else etree.CDATA(prose.text)


def _markup(field: etree._Element) -> str:
    """Return a field's text or, if it holds elements, those written out as HTML."""
    if not len(field):
        return field.text or ""
    # XHTML's own text is plain. Beside stray raw tags, it is still HTML that was escaped once.
    quote: Callable[[str], str] = escape if "xhtml" in field.get("type", "") else str
    children = (_html(child) + quote(child.tail or "") for child in field)
    return quote(field.text or "") + "".join(children)


def _html(element: etree._Element) -> str:
    name = str(element.tag).rpartition("}")[2].rpartition(":")[2]
    inner = "".join(_html(child) + escape(child.tail or "") for child in element)
    closing = "" if name in empty_tags and not element.text else f"</{name}>"
    attributes = "".join(f" {k}={quoteattr(v)}" for k, v in element.items() if "}" not in k)
    return f"<{name}{attributes}>{escape(element.text or '')}{inner}{closing}"
