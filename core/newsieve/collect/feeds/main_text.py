"""The main text of an article's web page, as trafilatura finds it."""

import warnings

from lxml import etree

from newsieve.base.errors import FeedError
from newsieve.base.limits import MAX_PAGE_ELEMENTS, check_tags
from newsieve.collect.feeds.characters import printable
from newsieve.collect.feeds.plaintext import body_text
from newsieve.collect.feeds.sanitise import sanitise

with warnings.catch_warnings():
    # Its own downloader, which is not used, warns of a SOCKS package that it lacks.
    warnings.simplefilter("ignore")
    from trafilatura import bare_extraction
    from trafilatura.htmlprocessing import convert_to_html
    from trafilatura.settings import Document

# Less than this is a menu, or a plea to turn scripts on.
SHORTEST_TEXT = 200


def main_text(page: str, url: str, *, title: str, known: str) -> str:
    """Return a page's article as sanitised HTML, if it says more than the ``known`` text."""
    check_tags(page, MAX_PAGE_ELEMENTS)
    found = bare_extraction(
        printable(page),
        url,
        include_comments=False,
        include_formatting=True,
        include_images=True,
        include_links=True,
    )
    html = sanitise(_html(found.body, title), url) if isinstance(found, Document) else ""
    length = len(body_text(html, markup=True))
    if length < SHORTEST_TEXT:
        raise FeedError("no article was found on the page, which may need scripts or a login")
    if length <= len(known):
        raise FeedError("the page has no more text than the feed gave")
    return html


def _html(body: etree._Element, title: str) -> str:
    """Return trafilatura's tree as HTML. Left alone, it makes a block of every piece of code."""
    for block in body.xpath(".//quote[@rend='pre']"):
        block.tag = "pre"
    convert_to_html(body)
    for code in body.xpath("./*//pre[ancestor::pre or not(contains(., '\n'))]"):
        code.tag = "code"
    # The headline is already shown.
    for heading in body.xpath("./h1[normalize-space() = $title]", title=title):
        heading.clear(keep_tail=True)
    return str(etree.tostring(body, method="html", encoding="unicode"))
