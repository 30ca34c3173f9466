"""Fetching the full text of articles from their own pages. It is for reading, not for ranking."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime

from newsieve.base.progress import Progress
from newsieve.collect.feeds.characters import decode_page
from newsieve.collect.net.downloads import Downloads, unexpected
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Download, Failed, Source
from newsieve.collect.net.pages import PageFetch
from newsieve.errors import FeedError, NewsieveError
from newsieve.store.articles import Article
from newsieve.store.store import Store

# Choosing "always" for a feed must not crawl its archive.
NEWEST_OF_A_FEED = 50


def fetch_full_text(store: Store, article: int, now: datetime) -> None:
    """Fetch and store one article's full text, or raise an error that says why it cannot be."""
    found = store.articles.get([article]).get(article)
    if not (found and found.link):
        raise NewsieveError(f"That article {'has no link' if found else 'is no longer stored'}.")
    for cause in _fetch(store, [found], now):
        if cause:
            raise NewsieveError(f"The full text could not be fetched: {cause}.")


def fetch_new_full_texts(
    store: Store, polled: Collection[int], now: datetime, progress: Progress
) -> None:
    """Ask once for the page of each new article, of those polled feeds that are set to."""
    ids = [
        article
        for feed in store.feeds.subscribed()
        if feed.fetch_full_text and feed.id in polled and feed.status == "ok"
        for article in store.bodies.never_asked(feed.id, NEWEST_OF_A_FEED)
    ]
    for done, _ in enumerate(_fetch(store, store.articles.get(ids).values(), now), start=1):
        progress("Fetching full texts", done, len(ids))


def _fetch(store: Store, articles: Iterable[Article], now: datetime) -> Iterator[str | None]:
    """Store each article's full text as it arrives, and yield the cause if there is none."""
    feeds, downloads = store.feeds.by_id(), Downloads(now, store.feeds.busy_hosts())
    asked: dict[Fetch, Article] = {
        PageFetch(each.link, feeds[each.feed].url, feeds[each.feed].user_agent): each
        for each in articles
        if each.link
    }
    for fetch, answer in downloads.run(list(asked), downloads.get, waiting=lambda: None):
        read = _read(answer, asked[fetch]) if isinstance(answer, Download) else answer
        if isinstance(read, str):
            store.bodies.set_full_text(asked[fetch].id, read)
            yield None
        elif isinstance(read, Failed):
            # A busy host is asked again after the feed's next poll.
            if not read.busy:
                store.bodies.set_full_text(asked[fetch].id, None)
            yield read.cause


def _read(download: Download, article: Article) -> str | Failed:
    # trafilatura takes most of a second to load.
    from newsieve.collect.feeds.main_text import main_text

    source = Source(download.url)
    try:
        page = decode_page(download.body, download.content_type)
        return main_text(page, download.url, title=article.title, known=article.text)
    except FeedError as error:
        return Failed(source, str(error))
    # One odd page must not end every refresh.
    except Exception as error:
        return unexpected(source, error)
