"""Bringing in one article by its address, under the limits of full text."""

from datetime import datetime

from newsieve.base.addresses import host_of, redact, web_address
from newsieve.collect.feeds.article_page import is_front_page, read_article
from newsieve.collect.feeds.characters import decode_page
from newsieve.collect.feeds.links import clean_link
from newsieve.collect.feeds.model import Entry
from newsieve.collect.net.downloads import Downloads
from newsieve.collect.net.model import downloaded
from newsieve.collect.net.pages import PageFetch
from newsieve.errors import FeedError
from newsieve.store.store import Store


def bring_in(store: Store, address: str, now: datetime) -> int:
    """Return the article at an address. Its page is fetched only if no feed has brought it."""
    try:
        url = web_address(address)
        if is_front_page(url):
            raise FeedError("it is a site's front page. To follow the site, add it as a feed")
        if stored := _stored(store, clean_link(url)):
            return stored
        entry = _fetch(url, now)
    except FeedError as error:
        raise FeedError(f"{redact(address)} could not be brought in: {error}.") from error
    with store.database.transaction():
        # A short link may have led to an article that is stored.
        site = host_of(entry.link or url).removeprefix("www.")
        return _stored(store, entry.link) or store.writer.keep(
            store.feeds.unlisted(site), entry, now
        )


def _stored(store: Store, link: str | None) -> int | None:
    return min(store.articles.with_link_or_title([link], []), default=None) if link else None


def _fetch(url: str, now: datetime) -> Entry:
    # The reader gave the address, so it may be private, as a feed's may.
    page = downloaded(Downloads(now).get(PageFetch(url, url)))
    if entry := read_article(decode_page(page.body, page.content_type), page.url, now):
        return entry
    raise FeedError("the page is empty")
