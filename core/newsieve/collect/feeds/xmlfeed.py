"""RSS and Atom, read from the repaired tree.

feedparser reads the feed's own title and links. Items are read here, because it would take a
photo's caption for the story, a related link for the article's own and most time zones for UTC.
"""

from base64 import b64decode
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from typing import Any
from xml.sax.saxutils import escape, quoteattr

import feedparser
from lxml import etree
from lxml.etree import _Element as Element
from lxml.html.defs import empty_tags

from newsieve.collect.feeds.characters import unescape
from newsieve.collect.feeds.items import Body, make_entry
from newsieve.collect.feeds.links import resolve
from newsieve.collect.feeds.markup import has_tags, seems_html
from newsieve.collect.feeds.media import Attachment
from newsieve.collect.feeds.model import Entry, ParsedFeed
from newsieve.collect.feeds.plaintext import headline, shortened
from newsieve.collect.feeds.repair import ITEMS, repair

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
# The elements that may fill each role, in order of preference.
_ROLES = {
    "title": "title dc:title itunes:title media:title",
    "body": "content content:encoded body xhtml:body fullitem yandex:full-text itunes:summary "
    "dc:description description summary",
    "caption": "media:description itunes:subtitle",
    "date": "pubdate published issued dc:issued dc:date date created dc:created updated modified "
    "dc:modified",
    "author": "dc:creator author itunes:author",
    "link": "feedburner:origlink link enclosure",
    "id": "guid id",
    "category": "category dc:subject",
}
_ROLE_OF = {
    name: (role, rank) for role, names in _ROLES.items() for rank, name in enumerate(names.split())
}
_ORIGINAL, _PAGE, _OTHER_FORMAT, _PERMALINK, _ATTACHED, _ID = range(6)

# Atom says of these whether they are plain text. All other prose is taken for HTML.
_TYPED = {"title", "content", "description", "summary"}
_MEDIA_WRAPPERS = {"media:group", "media:content"}
_RDF_ABOUT = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}about"

_Fields = defaultdict[str, list[Element]]

# feedparser would search every path for an optional libxml2 driver, again for each feed.
feedparser.api.PREFERRED_XML_PARSERS.clear()


def parse_xml_feed(text: str, start: int, url: str, now: datetime) -> ParsedFeed:
    """Read the feed whose root element begins at ``start``."""
    root, complete = repair(text, start)
    channel = _fields(next((child for child in root if _name(child) == "channel"), root))
    about, is_atom = _describe(channel), _name(root) == "feed"
    links = about.get("links", ())
    base = url if url.startswith("http") else about.get("link", "")
    # Only Atom says that an entry without an author has the feed's.
    authors = _authors(channel) if is_atom else []
    entries = (_entry(item, base, authors, now, is_atom=is_atom) for item in _items(root))
    return ParsedFeed(
        title=shortened(headline(about.get("title", ""), markup=True)) or None,
        entries=tuple(filter(None, entries)),
        complete=complete,
        moved_to=_first(channel["itunes:new-feed-url"]) or None,
        next_page=next((link.get("href") for link in links if link["rel"] == "next"), None),
    )


def _fields(parent: Element) -> _Fields:
    """Return an element's children by role, or else by name."""
    fields: _Fields = defaultdict(list)
    for (role, _), child in sorted(_roles(parent), key=itemgetter(0)):
        fields[role].append(child)
    return fields


def _roles(parent: Element, prefix: str = "") -> Iterator[tuple[tuple[str, int], Element]]:
    for child in parent:
        if (name := _name(child)).startswith(prefix):
            yield _ROLE_OF.get(name, (name, 0)), child
        if name in _MEDIA_WRAPPERS:
            yield from _roles(child, "media:")


def _name(element: Element) -> str:
    """Return the element's name in lower case, with the customary prefix of its namespace."""
    return _customary_name(element.tag, element.prefix)


@lru_cache(256)
def _customary_name(tag: object, prefix: str | None) -> str:
    namespace, _, local = str(tag).lower().rpartition("}")
    if not namespace:
        return local.removeprefix("atom:")
    for known, customary in _PREFIXES.items():
        if known in namespace:
            return customary + local
    return local if prefix in (None, "rss") else f"{prefix}:{local}"


def _describe(channel: _Fields) -> Any:
    """Return feedparser's reading of a feed's title and links. Some other elements make it fail."""
    head = etree.Element("feed")
    for field in channel["title"] + channel["link"]:
        if _name(field) in ("title", "link"):
            attributes = {key: field.get(key) for key in ("rel", "href", "mode") if field.get(key)}
            etree.SubElement(head, _name(field), attributes).text = _content(field)
    # Given bytes, feedparser would first try them as the name of a file.
    document = BytesIO(etree.tostring(head, encoding="utf-8"))
    return feedparser.parse(document, sanitize_html=False).feed


def _items(parent: Element) -> Iterator[Element]:
    for child in parent:
        if _name(child) in ITEMS:
            yield child
            yield from (inner for inner in child if _name(inner) in ITEMS)
        else:
            yield from _items(child)


def _entry(
    item: Element, url: str, feed_authors: list[str], now: datetime, *, is_atom: bool
) -> Entry | None:
    fields = _fields(item)
    titles = (_prose(field, is_atom) for field in fields["title"])
    comments = filter(_is_comments_page, fields["comments"] + fields["link"])
    return make_entry(
        title=next(filter(None, (headline(text, markup=markup) for text, markup in titles)), ""),
        bodies=[
            [_prose(field, is_atom) for field in fields["body"]],
            [Body(_first(fields["caption"]), markup=True)],
        ],
        links=_links(fields, url),
        guid=_first(fields["id"]) or item.get(_RDF_ABOUT, ""),
        dates=map(_content, fields["date"]),
        now=now,
        authors=_authors(fields) or feed_authors,
        url=url,
        base=next((field.base for field in fields["body"] if field.base), ""),
        comments=next((_address(field, url) for field in comments), ""),
        attachments=list(_attachments(fields, url)),
        categories=[
            field.get("label") or field.get("term") or field.text or ""
            for field in fields["category"]
        ],
    )


def _prose(field: Element, is_atom: bool) -> Body:
    """Return a title or a body, and whether it is HTML."""
    text, kind, name = _content(field), field.get("type", "").lower(), _name(field)
    with suppress(ValueError):
        # UTF-8 that was read as Latin-1 can only be decoded before its references are replaced.
        encoded = b64decode(text) if field.get("mode") == "base64" else text.encode("latin-1")
        text = encoded.decode()
    if not is_atom or name not in _TYPED or len(field) or "html" in kind or "xml" in kind:
        return Body(text, markup=True)
    if kind:
        # Some publishers declare their HTML to be plain text. Pictures and sound have no text.
        is_html = name != "title" and text.startswith(("<p>", "<div"))
        return Body(text if kind.startswith(("text", "plain")) else "", markup=is_html)
    # No type means plain text, but publishers who give none often send HTML, or escape twice.
    if name == "title":
        return Body(text, markup=True) if has_tags(text) else Body(unescape(text), markup=False)
    return Body(text, markup=seems_html(text))


def _links(fields: _Fields, url: str) -> list[str]:
    """Return the addresses that may be the article's own, likeliest first."""
    ranked = []
    for field in fields["link"] + fields["id"]:
        if (rank := _link_rank(field)) is not None:
            # A GUID counts only if it is a whole address.
            is_id = rank in (_PERMALINK, _ID)
            ranked.append((rank, _content(field) if is_id else _address(field, url)))
    return [address for _, address in sorted(ranked, key=itemgetter(0))]


def _link_rank(link: Element) -> int | None:
    """Return how likely a link is to be the article's own, or None if it cannot be."""
    name = _name(link)
    if name == "feedburner:origlink":
        return _ORIGINAL
    if name in ("guid", "id"):
        # An Atom id may look like an address and lead nowhere, so it comes last.
        is_permalink = all(value.lower() != "false" for value in link.values())
        return (_PERMALINK if name == "guid" else _ID) if is_permalink else None
    relation = "enclosure" if name == "enclosure" else (link.get("rel") or "alternate").lower()
    kind = (link.get("type") or "html").lower()
    if relation == "alternate":
        return _PAGE if "html" in kind else _OTHER_FORMAT
    playable = relation == "enclosure" and kind.startswith(("audio", "video"))
    return _ATTACHED if playable or relation == "related" else None


def _attachments(fields: _Fields, url: str) -> Iterator[Attachment]:
    enclosures = [each for each in fields["link"] if "enclosure" in (_name(each), each.get("rel"))]
    for field in enclosures + fields["media:content"]:
        # A group holds versions of one thing, so only its first counts.
        parent = field.getparent()
        if _name(parent) != "media:group" or field is parent.find(field.tag):
            caption = _first(_fields(field)["caption"])
            # Newspapers give their photographs a width and no type.
            assumed = "image" if field.get("width") else ""
            kind = field.get("type") or field.get("medium") or assumed
            yield Attachment(_address(field, url), kind, caption)


def _address(link: Element, url: str) -> str:
    written = link.get("href") or link.get("url") or "".join(link.itertext())
    return resolve(written, resolve(link.base or "", url) or url)


def _is_comments_page(field: Element) -> bool:
    if _name(field) != "comments":
        # With no type, replies are a feed.
        return field.get("rel", "").lower() == "replies" and "html" in field.get("type", "").lower()
    # Some feeds put the number of comments here.
    return not _content(field).isdecimal()


def _authors(fields: _Fields) -> list[str]:
    """Return the names in the best kind of field that has any, or in a shared entry's source."""
    for _, people in groupby(fields["author"], _name):
        if names := list(filter(None, map(_person, people))):
            return names
    return [name for source in fields["source"] for name in _authors(_fields(source))]


def _person(author: Element) -> str:
    named = next((child for child in author if _name(child) in ("name", "a")), author)
    return (named.text or "").strip()


def _first(fields: list[Element]) -> str:
    """Return the content of the first field that has any."""
    return next(filter(None, map(_content, fields)), "")


def _content(field: Element) -> str:
    """Return a field's text or, if it holds elements, those written out as HTML."""
    if not len(field):
        return (field.text or "").strip()
    # XHTML's own text is plain. Beside stray raw tags, it is still HTML that was escaped once.
    quote: Callable[[str], str] = escape if "xhtml" in field.get("type", "") else str
    children = (_html(child) + quote(child.tail or "") for child in field)
    return (quote(field.text or "") + "".join(children)).strip()


def _html(element: Element) -> str:
    name = str(element.tag).rpartition("}")[2].rpartition(":")[2]
    inner = "".join(_html(child) + escape(child.tail or "") for child in element)
    closing = "" if name in empty_tags and not element.text else f"</{name}>"
    attributes = "".join(f" {k}={quoteattr(v)}" for k, v in element.items() if "}" not in k)
    return f"<{name}{attributes}>{escape(element.text or '')}{inner}{closing}"
