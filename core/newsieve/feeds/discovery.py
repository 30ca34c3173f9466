"""The feeds that a web page advertises."""

from lxml import etree

from newsieve.feeds.links import resolve

# Best first. The last three are also used for things that are no feed, such as a site's API.
_TYPES = (
    ("application/rss+xml", "application/atom+xml", "application/feed+json"),
    ("application/rdf+xml", "application/xml", "text/xml", "application/json"),
)
_MAX_CANDIDATES = 3


def advertised_feeds(page: str, url: str) -> list[str]:
    """Return the web addresses of the page's feeds, likeliest first. Never a local file."""
    parser = etree.HTMLParser(target=_Links(), encoding="utf-8", huge_tree=True)
    found = etree.fromstring(page.encode(errors="replace"), parser)
    base = resolve(found.base, url) or url
    ranked = sorted(found.feeds, key=lambda feed: feed[0])
    addresses = dict.fromkeys(resolve(href.removeprefix("feed:"), base) for _, href in ranked)
    return [a for a in addresses if a.lower().startswith(("http://", "https://"))][:_MAX_CANDIDATES]


class _Links:
    """A target for lxml's parser that keeps links to feeds, each with its rank."""

    def __init__(self) -> None:
        self.base = ""
        self.feeds: list[tuple[tuple[int, bool], str]] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        href = attributes.get("href", "")
        if tag == "base":
            self.base = self.base or href
        elif tag in ("link", "a") and (rank := _rank(attributes)) is not None:
            of_comments = "comments" in f"{href} {attributes.get('title', '')}".lower()
            self.feeds.append(((rank, of_comments), href))

    def close(self) -> "_Links":
        return self


def _rank(attributes: dict[str, str]) -> int | None:
    relations = attributes.get("rel", "").lower().split()
    kind = attributes.get("type", "").partition(";")[0].strip().lower()
    if kind in _TYPES[0] or "feed" in relations:
        return 0
    return 1 if kind in _TYPES[1] and "alternate" in relations else None
