"""Text that is meant to be an XML feed, made into a tree. Well-formed XML is left as it is."""

import re
from xml.sax.saxutils import escape, quoteattr

from lxml import etree
from lxml.html.defs import empty_tags

from newsieve.base.limits import MAX_DEPTH, check_depth, check_tags
from newsieve.collect.feeds.characters import printable, refuse_entities, unescape
from newsieve.errors import FeedError

_ROOT = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|textarea)\b.*?(?:</\1|\Z)|<!ENTITY\s[^\"'<>]*+(?:\"[^\"]*\")?"
    r"|<(?P<root>(?:[a-z]\w*:)?(?:rss|feed|rdf|channel))(?=[\s>/])",
    re.I | re.S,
)
_NAME = r"[A-Za-z_][A-Za-z0-9_.-]{0,99}+(?::[A-Za-z_][A-Za-z0-9_.-]{0,99}+)?"
# No branch reads past the next opening of its own kind, which keeps the scan linear.
_TOKEN = re.compile(
    r"<!\[CDATA\[(?P<cdata>(?:[^<\]]++|<(?!!\[CDATA\[)|\](?!\]>))*+)\]\]>"
    r"|<!\[CDATA\[|\]\]>(?=\s*</)|<!--(?:[^<-]++|<(?!!--)|-(?!->))*+-->|<[?!][A-Za-z][^<>]*+>"
    rf"|<(?P<end>/)?(?P<name>{_NAME})(?=[\s/>])"
    r"""(?P<attributes>(?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+)>""",
    re.I,
)
_ATTRIBUTE = re.compile(rf"""(?<![\w:.-])({_NAME})\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_TOO_DEEP = "boolean(" + "/*" * (MAX_DEPTH + 1) + ")"

ITEMS = frozenset({"item", "entry"})
_FIELDS = frozenset({"title", "link", "guid", "pubdate", "description", "content:encoded"})
_VOID = empty_tags - {"link", "source"}
_END_OPTIONAL = frozenset({"p", "li", "dd", "dt", "td", "th", "tr", "option"})


def find_root(text: str) -> int | None:
    """Return where the feed starts, or None if the text holds none or only quotes one."""
    found = next((match for match in _ROOT.finditer(text) if match["root"]), None)
    if found is None:
        return None
    before = text[: found.start()].lower()
    in_page = "<html" in before and "</html" not in before
    if in_page and "</html" in text[-1000:].lower():
        return None
    if found["root"].lower().endswith("rdf") and not re.search(r"[<:]channel\b", text):
        return None
    return found.start()


def repair(text: str, start: int) -> tuple[etree._Element, bool]:
    """Return the tree of the feed whose root begins at `start`, and whether its end was there."""
    document, complete = text[start:], True
    refuse_entities(text[:start], document)
    check_tags(document)
    try:
        root = _tree(document, recover=False)
    except (etree.XMLSyntaxError, UnicodeError):
        mended, complete = _mend(printable(document))
        # After mending, only faults of namespaces are left for the parser to recover from.
        root = _tree(mended, recover=True)
    if root.xpath(_TOO_DEEP):
        check_depth(MAX_DEPTH + 1)
    return root, complete


def _tree(document: str, *, recover: bool) -> etree._Element:
    parser = etree.XMLParser(
        recover=recover,
        resolve_entities=False,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    return etree.fromstring(document.encode(), parser)


def _mend(document: str) -> tuple[str, bool]:
    writer = _Writer()
    position = 0
    if not _TOKEN.match(document):
        raise FeedError("the feed's opening tag is broken or cut off")
    for token in _TOKEN.finditer(document):
        writer.text(unescape(document[position : token.start()]))
        position = token.end()
        if token["cdata"]:
            writer.text(token["cdata"])
        elif token["name"]:
            writer.tag(token)
        if writer.done:
            break
    return writer.finish(), writer.done


class _Writer:
    """Writes balanced XML from tags that may not balance."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._open: list[str] = []
        self._item_start = 0
        self._items = 0

    @property
    def done(self) -> bool:
        return bool(self._parts) and not self._open

    def text(self, text: str) -> None:
        if text and self._open:
            self._parts.append(escape(text))

    def tag(self, token: re.Match[str]) -> None:
        name = token["name"].lower()
        parent = self._open[-1] if self._open else ""
        if parent == "title" and name not in _FIELDS and name not in ITEMS:
            self.text(unescape(token[0]))
        elif token["end"]:
            self._close(name)
        else:
            self._close_forgotten(name, parent, bare=not token["attributes"])
            self._start(name, token["attributes"])

    def finish(self) -> str:
        """Return the document, without the item in which it was cut off."""
        if self.done:
            return "".join(self._parts)
        if not self._items:
            raise FeedError("the feed is cut off before its first complete item")
        stub = next((depth for depth, name in enumerate(self._open) if _is_item(name)), None)
        if stub is not None:
            del self._parts[self._item_start :], self._open[stub:]
        return "".join(self._parts + [f"</{name}>" for name in reversed(self._open)])

    def _close_forgotten(self, name: str, parent: str, *, bare: bool) -> None:
        """Close an element that was left open, as shown by a tag that cannot open inside it."""
        if name in ITEMS and name in self._open and parent != name + "s":
            self._close(name)
        elif (name == parent and name in _END_OPTIONAL) or (
            name in _FIELDS and parent in _FIELDS and (bare or name == "guid")
        ):
            self._close(parent)

    def _start(self, name: str, written: str) -> None:
        if _is_item(name) and not any(map(_is_item, self._open)):
            self._item_start = len(self._parts)
        attributes = {
            key: unescape(double or single or bare.removesuffix("/"))
            for key, double, single, bare in reversed(_ATTRIBUTE.findall(written))
        }
        listed = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
        self._parts.append(f"<{name}{listed}>")
        self._open.append(name)
        check_depth(len(self._open))
        if written.endswith("/") or name in _VOID or (name == "link" and "href" in attributes):
            self._close(name)

    def _close(self, name: str) -> None:
        while name in self._open:
            closed = self._open.pop()
            self._parts.append(f"</{closed}>")
            self._items += _is_item(closed)
            if closed == name:
                break


def _is_item(name: str) -> bool:
    return name.rpartition(":")[2] in ITEMS
