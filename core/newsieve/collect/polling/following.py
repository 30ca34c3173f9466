"""From an address to its whole feed, through web pages, a podcast's move and older pages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from newsieve.base.addresses import is_local, web_address
from newsieve.collect.feeds.article_page import is_article
from newsieve.collect.feeds.characters import decode_page
from newsieve.collect.feeds.discovery import Candidate, Evidence, find_feeds
from newsieve.collect.feeds.identity import match
from newsieve.collect.feeds.links import resolve
from newsieve.collect.feeds.model import ParsedFeed, Subscription
from newsieve.collect.feeds.parse import WebPageError
from newsieve.collect.net.downloads import Downloads
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Download, Failed, downloaded
from newsieve.collect.polling.helpers import Helpers
from newsieve.collect.polling.outcome import Fetched, Known, Outcome, Unclear
from newsieve.errors import FeedError

MAX_FOLLOWED = 8
# Enough for one feed in every format. More than this are surely different feeds.
MAX_COMPARED = 4
MAX_CHOICES = 30
MAX_OLDER_PAGES = 10

_PAGE = "a web page, not a feed"
_NAMED = "the feed that this web page names: "


class Follower:
    """Reads one source's download, and follows it to any further addresses.

    A reader who is ``adding`` the source will see the result. In a refresh nobody does, so the feed
    moves only where its own site clearly says, and never through a temporary redirect.
    """

    def __init__(self, downloads: Downloads, helpers: Helpers, known: Known, adding: bool) -> None:
        self._get = downloads.get
        self._parse = helpers.parse
        self._known = known
        self._adding = adding
        self._followed: set[str] = set()
        self._left: set[str] = set()

    def read(self, fetch: Fetch, answer: Answer, *, may_be_page: bool = True) -> Outcome:
        if not isinstance(answer, Download):
            return answer
        may_move = self._adding or answer.permanent
        try:
            feed = self._parse(answer)
        except WebPageError:
            if not (may_be_page and may_move):
                return Failed(fetch.source, _PAGE)
            urls, text = [answer.url, answer.home], decode_page(answer.body, answer.content_type)
            found = self._discover(fetch, find_feeds(text, urls, answer.links), urls)
            typed = self._adding and fetch.origin is None
            return _article_or_feed(found) if typed and is_article(text, answer.url) else found
        except FeedError as error:
            return Failed(fetch.source, str(error))
        # With the validators of a feed that was cut off, the rest would never be sent.
        validators = (answer.etag, answer.last_modified) if feed.complete else ()
        fetched = Fetched(fetch.source, answer.home, feed.title, feed.entries, *validators)
        if feed.moved_to and may_move and not is_local(answer.url):
            return self._move(fetch, fetched, feed.moved_to, {answer.url, answer.home})
        if feed.next_page and not is_local(answer.url):
            return self._fill_gap(fetch, fetched, feed, answer.url)
        return fetched

    def _fill_gap(self, fetch: Fetch, fetched: Fetched, page: ParsedFeed, url: str) -> Fetched:
        """Add the entries of a feed's older pages, until known ones are reached."""
        known, asked = self._known(fetch.source.url), {fetch.url}
        while known and page.next_page:
            # A known item in the upper half of a page may be pinned there.
            ids = [each.known_id for each in match(page.entries, known)]
            url = fetch.address_of(resolve(page.next_page, url))
            if not ids or any(ids[len(ids) // 2 :]) or url in asked:
                break
            if len(asked) > MAX_OLDER_PAGES:
                return replace(fetched, unread_pages=f"it had over {len(asked)} pages of new ones")
            asked.add(url)
            fetch = Fetch(fetch.source, url, fetch)
            try:
                download = downloaded(self._get(fetch))
                page, url = self._parse(download), download.url
            except FeedError as error:
                return replace(fetched, unread_pages=f"an older page could not be read: {error}")
            fetched = replace(fetched, entries=fetched.entries + page.entries)
        return fetched

    def _follow(self, url: str, origin: Fetch, *, may_be_page: bool = False) -> Outcome:
        if url in self._followed or len(self._followed) >= MAX_FOLLOWED:
            return Failed(origin.source, "too many pages lead on to one another")
        self._followed.add(url)
        fetch = Fetch(origin.source, origin.address_of(url), origin)
        return self.read(fetch, self._get(fetch), may_be_page=may_be_page)

    def _move(self, fetch: Fetch, old: Fetched, written: str, here: set[str]) -> Outcome:
        """Return the feed at the address that ``old`` names, or ``old`` if none is there."""
        try:
            target = fetch.address_of(web_address(written))
        except FeedError:
            return old
        # A feed goes on naming its new address once it is there, and even once that has https.
        if here & {target, target.replace("http:", "https:", 1)}:
            return old
        if target in self._left:
            return Failed(fetch.source, "two feeds name each other as their new address")
        self._left |= here
        new = self._follow(target, fetch)
        return new if isinstance(new, Fetched) and new.entries else old

    def _discover(self, page: Fetch, groups: Sequence[list[Candidate]], urls: list[str]) -> Outcome:
        """Return a page's feed, by trying its likeliest candidates first."""
        if not self._adding and any(page.address_of(c.url) in urls for c in chain(*groups)):
            # The site still gives this address for its feed, so the page is a temporary fault.
            return Failed(page.source, _PAGE)
        failure = Failed(page.source, "a web page that advertises no feed")
        for index, group in enumerate(groups):
            evidence, later = group[0].evidence, chain(*groups[index + 1 :])
            doubtful = evidence >= Evidence.FOREIGN_LINK and not self._adding
            last_resort = evidence == Evidence.COMMENTS and index > 0
            if doubtful or last_resort or len({each.topic for each in group}) > MAX_COMPARED:
                return self._unclear(page, [], chain(group, later)) or failure
            # An ordinary "RSS" link may lead to a page that lists the feeds.
            listing = evidence == Evidence.LINK and self._adding and page.origin is None
            may_be_page = listing or evidence == Evidence.REDIRECT
            found: dict[str, tuple[Candidate, Fetched]] = {}
            for candidate in (each for each in group if each.topic not in found):
                outcome = self._follow(candidate.url, page, may_be_page=may_be_page)
                if isinstance(outcome, Fetched):
                    if not any(_same_feed(outcome, other) for _, other in found.values()):
                        found[candidate.topic] = candidate, outcome
                elif isinstance(outcome, Failed):
                    if outcome.busy or (isinstance(outcome, Unclear) and not found):
                        return outcome
                    if candidate is groups[0][0]:
                        failure = Failed(page.source, _NAMED + outcome.cause.removeprefix(_NAMED))
            if len(found) == 1:
                return found.popitem()[1][1]
            # If a tag's own feed does not work, the whole site's is offered and not taken.
            if found or (group[0].own and evidence == Evidence.DECLARED):
                tried = [
                    Subscription(feed.url, c.title or feed.title) for c, feed in found.values()
                ]
                return self._unclear(page, tried, later) or failure
        return failure

    def _unclear(
        self, page: Fetch, tried: list[Subscription], untried: Iterable[Candidate]
    ) -> Unclear | None:
        """Return the feeds for the reader to choose from, or None if there are none."""
        topics: dict[str, Subscription] = {}
        for each in untried:
            if each.evidence != Evidence.VAGUE:
                choice = Subscription(page.address_of(each.url), each.title or None)
                topics.setdefault(each.topic, choice)
        cause = "a web page, and it is unclear which feed is its own"
        if not self._adding:
            cause += ": add its address again to choose one"
        choices = (*tried, *topics.values())[:MAX_CHOICES]
        return Unclear(page.source, cause, choices=choices) if choices else None


def _article_or_feed(found: Outcome) -> Unclear:
    """Return the choice between one article and whatever feeds were found on its page."""
    choices = found.choices if isinstance(found, Unclear) else ()
    if isinstance(found, Fetched):
        choices = (Subscription(found.url, found.title),)
    source = found.source
    return Unclear(source, "one article, not a feed", choices=choices, article=source.url)


def _same_feed(one: Fetched, other: Fetched) -> bool:
    """Return whether two feeds begin with the same articles, as one feed in two formats does."""
    length = min(len(one.entries), len(other.entries)) or None
    ones, others = ({e.link or e.title for e in feed.entries[:length]} for feed in (one, other))
    return ones == others
