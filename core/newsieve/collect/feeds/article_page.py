"""A web page that holds one article, which the reader brings in by its address."""

import re
from datetime import datetime
from urllib.parse import unquote, urlsplit

from newsieve.collect.feeds.items import Body, make_entry
from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.plaintext import headline

# Open Graph and schema.org both have a type for articles.
_DECLARED = re.compile(
    r"<meta(?=[^<>]*\bog:type\b)[^<>]*content=[\"']?article\b"
    r"|\"@type\"\s*:\s*\[?\s*\"(?:\w*Article|BlogPosting)\"",
    re.I,
)
_ARTICLE_ELEMENT = re.compile(r"<article\b", re.I)
_WORD = re.compile(r"[^\W\d_]{3,}")
_FEWEST_WORDS = 3


def is_front_page(url: str) -> bool:
    parts = urlsplit(url)
    return not (parts.path.strip("/") or parts.query)


def is_article(page: str, url: str) -> bool:
    """Return whether a page says that it is one article."""
    marked = _DECLARED.search(page) or len(_ARTICLE_ELEMENT.findall(page)) == 1
    return bool(marked) and not is_front_page(url)


def read_article(page: str, url: str, now: datetime) -> Entry | None:
    """Return a page's article as an entry. A page without one raises ``FeedError``."""
    # trafilatura takes most of a second to load, and `main_text` silences its import.
    from newsieve.collect.feeds.main_text import main_text  # noqa: I001
    from trafilatura import extract_metadata

    about = extract_metadata(page, url, extensive=False)
    title = headline(about.title or "", markup=False)
    # An unmarked page may be a consent notice, so it is checked against the words in its address.
    in_address = _WORD.findall(unquote(urlsplit(url).path).rstrip("/").rpartition("/")[2])
    is_marked = is_article(page, url)
    story = " ".join(in_address) if len(in_address) >= _FEWEST_WORDS and not is_marked else title
    html = main_text(page, url, title=story, known="", own_title=is_marked)
    return make_entry(
        title=title,
        bodies=[[Body(html, markup=True)]],
        links=[url],
        guid="",
        dates=[about.date or ""],
        now=now,
        authors=(about.author or "").split("; "),
        url=url,
    )
