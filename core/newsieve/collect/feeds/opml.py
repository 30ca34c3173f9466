"""Subscription lists: OPML, alone or in a zip, or one address on each line.

Lists in the wild hold raw quotes, ampersands and HTML inside their attributes. An XML parser's
recovery drops such entries without a word, so the outlines are read one by one instead.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from lxml import etree

from newsieve.base.addresses import HIDDEN, feed_key, is_local, redact, web_address
from newsieve.base.limits import MAX_BYTES, check_depth, check_size, check_tags
from newsieve.collect.feeds.characters import decode, printable, refuse_entities, unescape
from newsieve.collect.feeds.exports import ZIP, table_heading, unzip
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.plaintext import headline, shortened
from newsieve.errors import FeedError

_START = re.compile(r"<(?:\w+:)?(?:opml|outline)\b", re.I)
_COMMENT = re.compile(r"<!--(?:[^<-]++|<(?!!--)|-(?!->))*+-->")
_BOUNDARY = re.compile(r"<(/?(?:\w+:)?outline)\b", re.I)
_END = re.compile(r"</(?:\w+:)?(?:body|opml)\b", re.I)
_EMPTY = re.compile(r"<(?:body|opml)[^<>]*/>", re.I)
_SOUND_TAG = re.compile(r"""(?:\s*+[\w:.-]++\s*=\s*(?:"[^"]*+"|'[^']*+'))*+\s*/?>(?=\s*(?:<|\Z))""")
_SOUND_ATTRIBUTE = re.compile(r"""([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')""")
_KNOWN_ATTRIBUTE = re.compile(
    r"""<[a-z][^<>]{0,500}?(?<!/)>|(?<=[\s"'”])(text|title|type|xmlurl|htmlurl|url|category"""
    r"""|description)\s*=\s*""",
    re.I,
)
_DAMAGED_VALUE = re.compile(
    r"""(["'“”])(.*?)(?:\1|”)(?=\s*+\Z|\s++[\w:.-]++\s*=)|["'“”]?(.*)""", re.S
)
_LIST_NAME = re.compile(r"opml|subscriptions[^/]*\.xml$", re.I)
_ADDRESS_FIRST = re.compile(r"(?:https?|feed)://|[\w-]+(?:\.[\w-]+)+/", re.I)
_OWN_TITLE = "Newsieve subscriptions"
_ADDRESS_KEYS = ("xmlurl", "feedurl", "rssurl")
_FOLDER_LETTERS = 40
_FEED_TYPES = {"rss", "atom", "feed", "json", "jsonfeed", "rdf", "pie"}


@dataclass(frozen=True)
class SubscriptionList:
    """The feeds of a list, each once, and a sentence on every entry that could not be read."""

    subscriptions: tuple[Subscription, ...]
    problems: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class _Outline:
    attributes: dict[str, str]
    closed: bool

    @property
    def name(self) -> str:
        return headline(self.get("text") or self.get("title"), markup=False)

    @property
    def address(self) -> str:
        plain = self.get("url") if self.get("type").lower() in {*_FEED_TYPES, ""} else ""
        return next(filter(None, map(self.get, _ADDRESS_KEYS)), plain)

    def get(self, key: str) -> str:
        return self.attributes.get(key, "").strip()


def read_opml(body: bytes) -> SubscriptionList:
    """Return the feeds of a list, well-formed or not."""
    found: dict[str, Subscription] = {}
    problems = []
    text = _text(body)
    document = _document(text)
    for outline, folders in _entries(document) if document else _lines(text):
        try:
            feed = _subscription(outline, folders)
        except FeedError as error:
            label = redact(outline.name or outline.address)[:200] or "An entry without a name"
            problems.append(f"{label}: {error}")
        else:
            key = feed_key(feed.url)
            found[key] = _merged(found[key], feed) if key in found else feed
    if document and not _END.search(document) and not _EMPTY.search(document):
        problems.append("The list is cut off, so entries may be missing from its end")
    return SubscriptionList(tuple(found.values()), tuple(problems))


def write_opml(subscriptions: Iterable[Subscription]) -> str:
    """Return an OPML 2.0 document, with folders as nested outlines."""
    root = etree.Element("opml", version="2.0")
    etree.SubElement(etree.SubElement(root, "head"), "title").text = _OWN_TITLE
    folders: dict[tuple[str, ...], etree._Element] = {(): etree.SubElement(root, "body")}
    for feed in subscriptions:
        path: tuple[str, ...] = ()
        for name in filter(None, printable(feed.folder or "").split("/")):
            parent, path = folders[path], (*path, name)
            if path not in folders:
                folders[path] = etree.SubElement(parent, "outline", text=name, title=name)
        url = printable(feed.url)
        name = printable(feed.title or url)
        etree.SubElement(folders[path], "outline", type="rss", text=name, title=name, xmlUrl=url)
    document = etree.tostring(root, encoding="unicode", pretty_print=True)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}'


def _text(body: bytes) -> str:
    check_size(len(body))
    if body.startswith(ZIP):
        lists = unzip(body, lambda names: list(filter(_LIST_NAME.search, names))[:1], MAX_BYTES)
        if not lists:
            raise FeedError("the archive holds no OPML list")
        [body] = lists.values()
    return _COMMENT.sub("", printable(decode(body)))


def _document(text: str) -> str | None:
    """Return the OPML in a text, if there is any."""
    start = _START.search(text)
    if start is None:
        return None
    refuse_entities(text, text)
    check_tags(text)
    return text[start.start() :]


def _lines(text: str) -> list[tuple[_Outline, list[str]]]:
    """Return the first word of each line as a feed. Newsboat puts tags after it."""
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
    if not lines:
        raise FeedError("the file is empty")
    words = [line.split()[0].strip('",;') for line in lines]
    if table_heading(text) or lines[0][0] in "<{[" or not any(map(_ADDRESS_FIRST.match, words)):
        raise FeedError("not an OPML list, or a list with one address on each line")
    return [(_Outline({"xmlurl": word}, closed=True), []) for word in words if word]


def _entries(document: str) -> Iterator[tuple[_Outline, list[str]]]:
    """Yield each outline that is meant as a feed, with the names of the folders around it."""
    pieces = _BOUNDARY.split(document)
    # None stands for a closing tag.
    tags = [
        None if tag.startswith("/") else _outline(rest)
        for tag, rest in zip(pieces[1::2], pieces[2::2], strict=True)
    ]
    # With no more closing tags than folders, the feeds' own tags must have been left open.
    folders = sum(not tag.closed and not tag.address for tag in tags if tag)
    feeds_left_open = tags.count(None) <= folders
    parents: list[_Outline] = []
    # Newsieve's own lists have no such wrappers.
    wrappers = set() if _OWN_TITLE in pieces[0] else _wrappers(tags, feeds_left_open)
    for outline, following in zip(tags, [*tags[1:], None], strict=False):
        if outline is None:
            del parents[-1:]
            continue
        childless = outline.closed or following is None
        if outline.address or (childless and _claims_a_feed(outline)):
            yield outline, [p.name for p in parents if p.name and not (p.address or p in wrappers)]
        if not outline.closed and not (outline.address and feeds_left_open):
            parents.append(outline)
            check_depth(len(parents))


def _wrappers(tags: list[_Outline | None], feeds_left_open: bool) -> set[_Outline]:
    """Return the folders that hold one feed and have its name, which Thunderbird makes itself."""
    found = set()
    for at, (folder, feed) in enumerate(pairwise(tags)):
        if folder and feed and feed.address and not folder.closed:
            closing_tags = 1 if feed.closed or feeds_left_open else 2
            alone = not any(tags[at + 2 : at + 2 + closing_tags])
            if alone and _letters(folder.name) == _letters(feed.name):
                found.add(folder)
    return found


def _letters(name: str) -> str:
    """Return what is left of a name that has been made fit for a folder on disk."""
    return re.sub(r"[\W_]", "", name).casefold()[:_FOLDER_LETTERS] or name


def _merged(first: Subscription, again: Subscription) -> Subscription:
    """Return a feed that is listed twice, under https if either has it, in its first folder."""
    url = again.url if again.url.startswith("https") > first.url.startswith("https") else first.url
    kept, other = (again, first) if again.folder and not first.folder else (first, again)
    return Subscription(url, kept.title or other.title, kept.folder)


def _claims_a_feed(outline: _Outline) -> bool:
    """Return whether an outline with no address is meant as a feed, and not an empty folder."""
    typed = outline.get("type").lower() not in ("", "folder")
    return typed or any("url" in key for key in outline.attributes)


def _outline(source: str) -> _Outline:
    """Read everything between "<outline" and the next outline's tag."""
    if sound := _SOUND_TAG.match(source):
        pairs = [(key, value[1:-1]) for key, value in _SOUND_ATTRIBUTE.findall(sound[0])]
        closed = sound[0].endswith("/>")
    else:
        inside, bracket, _ = _END.split(source)[0].rpartition(">")
        # The last value of a tag that never ends may be half an address.
        inside = inside if bracket else source[: max(source.rfind('" '), source.rfind("' ")) + 1]
        pairs = list(_damaged_attributes(inside.removesuffix("/")))
        closed = inside.endswith("/") or not bracket
    return _Outline({key.lower(): unescape(value) for key, value in reversed(pairs)}, closed)


def _damaged_attributes(source: str) -> Iterator[tuple[str, str]]:
    """Yield names and values. With quotes in doubt, a value ends at the next known name."""
    names = [name for name in _KNOWN_ATTRIBUTE.finditer(source) if name[1]]
    ends = [name.start() for name in names[1:]] + [len(source)]
    for name, end in zip(names, ends, strict=False):
        if value := _DAMAGED_VALUE.match(source[name.end() : end]):
            yield name[1], value[2] or value[3] or ""


def _subscription(outline: _Outline, folders: list[str]) -> Subscription:
    if not outline.address:
        raise FeedError("it has no feed address")
    if is_local(outline.address) or re.match(r"/(?!/)|[~.]|[A-Za-z]:[\\/]", outline.address):
        raise FeedError("a list cannot subscribe to a local file")
    if HIDDEN in outline.address:
        raise FeedError("its key was left out of this list. Export the list again with passwords")
    url = web_address(outline.address.replace("&amp;", "&"))
    category = headline(outline.get("category").partition(",")[0], markup=False).strip("/")
    title = shortened(outline.name) if outline.name != outline.address else None
    return Subscription(url, title or None, "/".join(folders) or category or None)
