"""The main text of an article's web page, as trafilatura finds it."""

import re
import warnings
from html import escape

from lxml import etree
from lxml.html import HtmlElement, tostring

from newsieve.base.limits import MAX_PAGE_ELEMENTS, check_tags
from newsieve.collect.feeds.characters import printable
from newsieve.collect.feeds.media import PLAYERS, emoji_of
from newsieve.collect.feeds.notation import drawable
from newsieve.collect.feeds.plaintext import body_text
from newsieve.collect.feeds.same_story import tells_story
from newsieve.collect.feeds.sanitise import notes_in, sanitise
from newsieve.errors import FeedError

with warnings.catch_warnings():
    # Its own downloader, which is not used, warns of a SOCKS package that it lacks.
    warnings.simplefilter("ignore")
    from trafilatura import bare_extraction, load_html
    from trafilatura.htmlprocessing import convert_to_html
    from trafilatura.settings import Document

# Less than this is a menu, or a request to turn scripts on.
SHORTEST_TEXT = 200

_IN_TEXT = ("math", "ruby")
_KEPT = " or ".join(
    f"self::{tag}" for tag in (*_IN_TEXT, "figure[.//img]", "picture", "img", *sorted(PLAYERS))
)
_OUTERMOST_KEPT = f"//*[{_KEPT}][not(ancestor::*[{_KEPT}])]"
_PLACEHOLDER = re.compile(r"⟦kept(\d+)⟧|<img[^<>]*//kept\.invalid/(\d+)\.png[^<>]*>")


def main_text(page: str, url: str, *, title: str, known: str, own_title: bool = False) -> str:
    """Return a page's article as sanitised HTML, if it is a longer form of the ``known`` text."""
    check_tags(page, MAX_PAGE_ELEMENTS)
    html = sanitise(_article(drawable(printable(page)), title), url)
    text = body_text(html, markup=True)
    if len(text) < SHORTEST_TEXT:
        raise FeedError("no article was found on the page, which may need scripts or a login")
    if len(text) <= len(known):
        raise FeedError("the page has no more text than the feed gave")
    if not tells_story(text, title, known, own_title=own_title):
        raise FeedError("the page does not tell this story, and may ask for consent or payment")
    return html


def _article(page: str, title: str) -> str:
    tree = load_html(page)
    if tree is None:
        return ""
    kept = _set_aside(tree, notes_in(page))
    found = bare_extraction(
        tree,
        include_comments=False,
        include_formatting=True,
        include_images=True,
        include_links=True,
    )
    html = _html(found.body, title) if isinstance(found, Document) else ""
    return _PLACEHOLDER.sub(lambda mark: kept.pop(mark[1] or mark[2], ""), html)


def _set_aside(tree: HtmlElement, notes: set[str]) -> dict[str, str]:
    """Put numbered placeholders for what trafilatura would lose, and return the HTML of each."""
    kept: dict[str, str] = {}
    for hidden in tree.xpath("//span[@hidden]"):
        hidden.drop_tree()
    for element in tree.xpath(_OUTERMOST_KEPT):
        in_text = element.tag in _IN_TEXT or (element.tag == "img" and emoji_of(element.attrib))
        kept[number := str(len(kept))] = tostring(element, encoding="unicode", with_tail=False)
        element.clear(keep_tail=True)
        if in_text:
            element.tag, element.text = "span", f"⟦kept{number}⟧"
        else:
            element.tag = "img"
            element.set("src", f"https://kept.invalid/{number}.png")
    for element in tree.xpath("//*[@id or @name]"):
        if note := notes & {element.get("id"), element.get("name")}:
            # Text outside a paragraph would be lost, so the placeholder goes before the first word.
            first = next((e for e in element.iter("*") if (e.text or "").strip()), element)
            kept[number := str(len(kept))] = f'<span id="{escape(min(note))}"></span>'
            first.text = f"⟦kept{number}⟧{first.text or ''}"
    return kept


def _html(body: etree._Element, title: str) -> str:
    """Return trafilatura's tree as HTML. By itself it makes a block of every piece of code."""
    for block in body.xpath(".//quote[@rend='pre']"):
        block.tag = "pre"
    convert_to_html(body)
    for code in body.xpath("./*//pre[ancestor::pre or not(contains(., '\n'))]"):
        code.tag = "code"
    # The headline is already shown.
    for heading in body.xpath("./h1[normalize-space() = $title]", title=title):
        heading.clear(keep_tail=True)
    return str(etree.tostring(body, method="html", encoding="unicode"))
