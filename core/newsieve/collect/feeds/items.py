"""The rules that make an entry of an item, whichever format it came in."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from newsieve.base.addresses import host_of
from newsieve.base.limits import MAX_ADDRESS, MAX_AUTHOR, MAX_AUTHORS, MAX_CATEGORIES
from newsieve.collect.feeds.characters import printable, unescape
from newsieve.collect.feeds.dates import first_date
from newsieve.collect.feeds.links import clean_link, resolve
from newsieve.collect.feeds.media import Attachment, attachments_html
from newsieve.collect.feeds.model import Entry, paragraphs
from newsieve.collect.feeds.plaintext import body_text, headline, image_text, opening_words
from newsieve.collect.feeds.sanitise import rich_html, sanitise

_CHINESE = re.compile("[一-鿿]")
_LATIN_WORD = re.compile("[A-Za-z]+")
_LINK_POST = re.compile(r'<a href="([^"]+)"[^<>]*>\[link\]</a>\s*<a [^<>]*>\[comments\]</a>')
_MAILBOX = re.compile(r"[^\s@]+@\S+ \((.+)\)|(.+?) <[^\s@]+@\S+>")


class Body(NamedTuple):
    """One version of an item's text, and whether it may be HTML."""

    written: str
    markup: bool


def make_entry(
    *,
    title: str,
    bodies: Sequence[Sequence[Body]],
    links: Iterable[str],
    guid: str,
    dates: Iterable[str],
    now: datetime,
    authors: Sequence[str],
    url: str,
    base: str = "",
    comments: str = "",
    attachments: Sequence[Attachment] = (),
    categories: Sequence[str] = (),
) -> Entry | None:
    """Return an entry with the first usable link and date. None if there is nothing to show.

    Its text is the fullest in the first group of ``bodies`` that has any. Addresses in it are
    relative to the ``base`` that the feed declares, or else to the link, or to the feed's ``url``.
    """
    link = next(filter(None, map(clean_link, links)), None)
    base = resolve(base, url) or link or url
    text, html = _text_and_html(bodies, base)
    if not (title or text or link):
        return None
    if link and html and (article := _linked_article(html, link)):
        link, comments = article, link
    if attachments and (files := attachments_html(attachments, html or "")):
        html = (html or paragraphs(text)) + sanitise(files, base)
    if _is_chinese(f"{title} {text[:200]}"):
        # CST means China Standard Time here, and US Central Standard Time elsewhere.
        dates = [date.replace("CST", "+0800") for date in dates]
    names = dict.fromkeys(filter(None, map(_name, authors[:MAX_AUTHORS])))
    return Entry(
        title=title or opening_words(text) or link or "",
        text=text,
        link=link,
        guid=printable(guid).strip()[:MAX_ADDRESS] or None,
        published=first_date(dates, now),
        html=html,
        author=", ".join(names)[:MAX_AUTHOR] or None,
        comments=clean_link(comments) if comments else None,
        categories=tuple(filter(None, map(_name, categories[:MAX_CATEGORIES]))),
    )


def _text_and_html(bodies: Sequence[Sequence[Body]], base: str) -> tuple[str, str | None]:
    """Return one body in both forms, so that what is shown is what was ranked."""
    for group in bodies:
        text, html = "", ""
        for written, markup in group:
            # A body's text is never longer than the body, so a short one need not be read.
            read = body_text(written, markup=markup) if len(written) > len(text) else ""
            if len(read) > len(text):
                text, html = read, written if markup else ""
        if text:
            return text, rich_html(html, base)
    for written, markup in (body for group in bodies for body in group):
        if markup and (media := rich_html(written, base)):
            return image_text(written), media
    return "", None


def _linked_article(html: str, discussion: str) -> str | None:
    """Return the article on another site that a post merely links to, as on Reddit."""
    found = _LINK_POST.search(html) if "[link]" in html else None
    article = found and unescape(found[1])
    own_site = host_of(discussion), "i.redd.it", "v.redd.it"
    return article if article and host_of(article) not in own_site else None


def _name(author: str) -> str:
    """Return an author's name without the e-mail address that RSS puts beside it."""
    name = headline(author[: 5 * MAX_AUTHOR], markup=True)
    mailbox = _MAILBOX.fullmatch(name) if "@" in name else None
    return (mailbox[1] or mailbox[2]).strip('"') if mailbox else name


def _is_chinese(text: str) -> bool:
    characters = 0 if text.isascii() else len(_CHINESE.findall(text))
    return characters > 0 and characters > len(_LATIN_WORD.findall(text))
