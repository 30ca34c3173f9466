"""The feeds that a web page names, and which of them is the page's own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from urllib.parse import parse_qsl, unquote, urlsplit

from lxml import etree
from w3lib.html import get_base_url, get_meta_refresh

from newsieve.base.addresses import host_of, web_address
from newsieve.collect.feeds.links import resolve
from newsieve.collect.feeds.plaintext import headline
from newsieve.errors import FeedError

_FEED_TYPES = {"application/rss+xml", "application/atom+xml", "application/feed+json"}
# Sites also give these types to things that are not feeds, such as an API.
_VAGUE_TYPES = {"application/rdf+xml", "application/xml", "text/xml", "application/json"}
_MAX_CANDIDATES = 200
_MAX_CHARACTERS = 4_000_000
# A meta refresh after a longer wait than this is no redirect.
_REDIRECT_SECONDS = 10
_LABEL_LENGTH = 60
_REDIRECT_RANK, _ADDRESS_RANK, _TITLE_RANK, _OTHER_RANK, _COMMENTS_RANK = range(5)

# An icon's only words are in its attributes.
_LABEL = etree.XPath(".//text() | .//@aria-label | .//@alt | .//@title")
_HEADER_LINK = re.compile(r'<([^<>]*)>((?:"[^"]*"|[^",<])*)')
_HEADER_PARAMETER = re.compile(r';\s*([\w*-]+)\s*=\s*(?:"([^"]*)"|([^;\s]*))')
_FEED_LABEL = re.compile(r"\b(?:rss2?|atom|feeds?)\b", re.I)
_PLAIN_LABEL = re.compile(r"\W*(?:feeds?|(?:\S+ ){0,3}(?:rss2?|atom)(?:\W\S+){0,2})\W*", re.I)
_FEED_ADDRESS = re.compile(
    r"^feed:|//feeds?\d?\.|[?&](?:feed|format|type)=(?:rss|atom|feed)"
    r"|(?:\.(?:rss|atom|rdf)|\b(?:feed|rss2?|atom)(?:\.\w{3,4})?/?|\bindex\.xml"
    r"|\b(?:feeds?|rss)/[^?#]{0,200}\.xml)(?:[?#]|$)",
    re.I,
)
_COMMENTS = re.compile(
    r"\bcomm?ent(?:s|aires|[aá]rios|i)\b|\bkomm?ent[aá]|\breacties\b|\byorum|коммент|评论|コメント",
    re.I,
)
_WORD = re.compile(r"[^\W_]+")
_PAGINATION = re.compile(r"/page/\d+/?$")
# Words of an address that say nothing of what the feed or the page is about.
_NEUTRAL = {
    *("feed", "feeds", "rss", "rss2", "atom", "rdf", "xml", "json", "php", "html", "htm", "aspx"),
    *("index", "all", "main", "default", "posts"),
}
_VIDEO_PAGE = re.compile(r"/(channel)/(UC[\w-]{22})\b|/(playlist)\?(?:[^#]*&)?list=([\w-]+)")
# A page's other "channelId"s belong to the channels that it recommends.
_VIDEO_OWNER = re.compile(r'"external(?:Channel)?Id"\s*:\s*"(UC[\w-]{22})"')


class Evidence(IntEnum):
    """How a page names a feed, surest first."""

    REDIRECT = 0
    DECLARED = 1
    VAGUE = 2
    LINK = 3
    FOREIGN_LINK = 4
    COMMENTS = 5


@dataclass(frozen=True)
class Candidate:
    """An address that may be a feed of the page."""

    url: str
    title: str
    evidence: Evidence
    topic: str
    """The same for two candidates that are one feed in two formats."""
    own: bool = False
    """It is about the page's subject, such as a tag, and not about the whole site."""


def find_feeds(page: str, urls: Sequence[str], link_header: str = "") -> list[list[Candidate]]:
    """Return a page's candidates in groups of equals, likeliest first. Never a local file.

    ``urls`` are the page's address, and then any that redirected to it.
    """
    page, url = page[:_MAX_CHARACTERS], urls[0]
    tree = etree.HTML(f"{page}<p>".encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
    base, (delay, target) = get_base_url(page, url), get_meta_refresh(page, url)
    anchors = [{**a.attrib, "label": " ".join(_LABEL(a))} for a in tree.iterfind(".//a[@href]")]
    canonical = resolve(tree.xpath("string(//link[@rel='canonical']/@href)"), base)
    channel = tree.xpath("string(//meta[@itemprop='channelId']/@content)")
    named = [
        *_declared(_header_links(link_header), url),
        *_declared([*(link.attrib for link in tree.iterfind(".//link[@href]")), *anchors], base),
        *_video_feeds([*urls, canonical], channel, page),
        *_linked(anchors, base, url),
    ]
    if target and delay is not None and delay <= _REDIRECT_SECONDS:
        named.append((target, "", Evidence.REDIRECT))
    path, query = _topic_words(url)
    subjects = path[-1:] + query
    ranked: dict[str, tuple[tuple[int, ...], Candidate]] = {}
    for written, title, evidence in sorted(named, key=lambda each: each[2])[:_MAX_CANDIDATES]:
        try:
            address = web_address(written)
        except FeedError:
            continue
        if address not in ranked and (address not in urls or evidence == Evidence.DECLARED):
            ranked[address] = _ranked(address, headline(title, markup=False), evidence, subjects)
    ordered = sorted(ranked.values(), key=lambda each: each[0])
    return [[each for _, each in group] for _, group in groupby(ordered, lambda each: each[0])]


def _ranked(
    url: str, title: str, evidence: Evidence, subjects: list[str]
) -> tuple[tuple[int, ...], Candidate]:
    """Return a candidate with the key that sorts it. A home page has no ``subjects``."""
    path, query = _topic_words(url)
    parts = path + query
    topic = " ".join([host_of(url), *parts, _words(title)])

    def names_subject(words: str) -> bool:
        return any(f" {subject} " in f" {words} " for subject in subjects)

    if _COMMENTS.search(" ".join([*parts, title])) and not any(map(_COMMENTS.fullmatch, subjects)):
        return (_COMMENTS_RANK,), Candidate(url, title, Evidence.COMMENTS, topic)
    if evidence == Evidence.REDIRECT:
        return (_REDIRECT_RANK,), Candidate(url, title, evidence, topic)
    if evidence < Evidence.FOREIGN_LINK and names_subject(" ".join(parts)):
        # Of /sport/feed and /sport/golf/feed, the first is the one for /sport.
        key = _ADDRESS_RANK, evidence, parts[-1] not in subjects
    elif evidence == Evidence.DECLARED and names_subject(_words(title)):
        key = _TITLE_RANK, evidence, False
    else:
        # Likewise, /feed is the one for the home page.
        key = _OTHER_RANK, evidence, bool(parts) and not subjects
    return key, Candidate(url, title, evidence, topic, own=key[0] != _OTHER_RANK)


def _topic_words(url: str) -> tuple[list[str], list[str]]:
    """Return the words that name a topic in each folder of an address, and in each query value."""
    parts = urlsplit(url)
    path = unquote(_PAGINATION.sub("", parts.path)).split("/")
    values = [v for k, v in parse_qsl(parts.query) if not k.startswith(("utm_", "page"))]
    return list(filter(None, map(_words, path))), list(filter(None, map(_words, values)))


def _words(text: str) -> str:
    return " ".join(word for word in _WORD.findall(text.casefold()) if word not in _NEUTRAL)


_Named = Iterator[tuple[str, str, Evidence]]


def _declared(links: Iterable[Mapping[str, str]], base: str) -> _Named:
    for link in links:
        relations = link.get("rel", "").lower().split()
        kind = link.get("type", "").partition(";")[0].strip().lower()
        if kind in _FEED_TYPES or "feed" in relations:
            evidence = Evidence.DECLARED
        elif kind in _VAGUE_TYPES and "alternate" in relations:
            evidence = Evidence.VAGUE
        else:
            continue
        yield resolve(link["href"], base), link.get("title") or link.get("label", ""), evidence


def _linked(links: Iterable[Mapping[str, str]], base: str, url: str) -> _Named:
    """Yield the ordinary links that look like a feed's. Another site's must be labelled as one."""
    site = host_of(url).removeprefix("www.")
    for link in links:
        address, label = resolve(link["href"], base), " ".join(link["label"].split())
        labelled = len(label) <= _LABEL_LENGTH and _FEED_LABEL.search(label)
        at_home = f".{host_of(address.removeprefix('feed:'))}".endswith(f".{site}")
        if at_home and address and _FEED_ADDRESS.search(link["href"]):
            yield address, label, Evidence.LINK
        elif labelled and (_FEED_ADDRESS.search(address) or _PLAIN_LABEL.fullmatch(label)):
            yield address, label, Evidence.LINK if at_home else Evidence.FOREIGN_LINK


def _video_feeds(urls: Sequence[str], channel: str, page: str) -> _Named:
    """Yield the feed of a YouTube channel or playlist, whose pages often declare none."""
    for url in urls:
        if found := _VIDEO_PAGE.search(url):
            kind, id_ = filter(None, found.groups())
            yield resolve(f"/feeds/videos.xml?{kind}_id={id_}", url), "", Evidence.DECLARED
            return
    owner = _VIDEO_OWNER.search(page)
    if channel := channel or (owner[1] if owner else ""):
        yield resolve(f"/feeds/videos.xml?channel_id={channel}", urls[0]), "", Evidence.VAGUE


def _header_links(header: str) -> Iterator[dict[str, str]]:
    for href, parameters in _HEADER_LINK.findall(header):
        pairs = _HEADER_PARAMETER.findall(parameters)
        yield {name.lower(): quoted or bare for name, quoted, bare in pairs} | {"href": href}
