"""The download of an article's own page."""

import httpx

from newsieve.base.addresses import is_local
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Source
from newsieve.errors import FeedError


class PageFetch(Fetch):
    """The download of a link, under the rules for an address that its ``feed`` has named."""

    ACCEPT = "text/html, application/xhtml+xml;q=0.9, */*;q=0.1"
    NOUN = "page"

    def __init__(self, link: str, feed: str, agent: str | None = None) -> None:
        origin = Fetch(Source(feed))
        if feed.startswith("http"):
            origin._asked = httpx.URL(feed)
        elif not is_local(feed):
            # An imported article has no feed, so its link may only be public.
            origin._public = True
        super().__init__(Source(link, agent=agent), origin.address_of(link), origin)

    def _read(self, response: httpx.Response) -> tuple[bytes, bool]:
        # Refused by its headers, since a podcast's link may be an hour of sound.
        if "html" not in response.headers.get("content-type", "html").lower():
            raise FeedError("the link leads to a file, not a web page")
        body, complete = super()._read(response)
        if not complete:
            raise FeedError("the connection broke before the page had arrived")
        return body, complete
