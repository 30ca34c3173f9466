"""The way from an address to its feed, through web pages and a podcast's notice of a move."""

from collections.abc import Generator, Iterable, Sequence
from datetime import datetime
from itertools import chain

from newsieve.base.addresses import is_local, web_address
from newsieve.collect.feeds.article_page import is_article
from newsieve.collect.feeds.characters import decode_page
from newsieve.collect.feeds.discovery import Candidate, Evidence, find_feeds
from newsieve.collect.feeds.parse import WebPageError
from newsieve.collect.net.compression import decompress
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Answer, Download, Failed
from newsieve.collect.polling.outcome import Choice, Fetched, Known, Outcome, Unclear, is_refusal
from newsieve.collect.polling.pages import fill_gap
from newsieve.collect.polling.parsed import parsed
from newsieve.errors import FeedError

MAX_FOLLOWED = 8
# Enough for one feed in every format. More than this are surely different feeds.
MAX_COMPARED = 4
MAX_CHOICES = 30

Steps = Generator[Fetch, Answer, Outcome]
"""Yields each further fetch that it needs, is sent its answer, and returns the outcome."""

_PAGE = "a web page, not a feed"
_NAMED = "the feed that this web page names: "


class Trail:
    """The fetches that follow from one source's download.

    A reader who is ``adding`` it will see the result. Otherwise the feed moves unseen, so only
    what its own site clearly says is followed, and a temporary redirect's target has no say.
    """

    def __init__(self, now: datetime, known: Known, *, adding: bool) -> None:
        self._known = known
        self._now = now
        self._adding = adding
        self._followed: set[str] = set()
        self._left: set[str] = set()

    def read(self, fetch: Fetch, answer: Answer, *, may_be_page: bool = True) -> Steps:
        if not isinstance(answer, Download):
            return answer
        may_move = self._adding or answer.permanent
        try:
            feed = parsed(answer, self._now).feed
        except WebPageError:
            if not (may_be_page and may_move):
                return Failed(fetch.source, _PAGE)
            body, _ = decompress(answer.body, answer.content_encoding)
            urls, text = [answer.url, answer.home], decode_page(body, answer.content_type)
            found = yield from self._discover(fetch, find_feeds(text, urls, answer.links), urls)
            typed = self._adding and fetch.origin is None
            return _article_or_feed(found) if typed and is_article(text, answer.url) else found
        except FeedError as error:
            return Failed(fetch.source, str(error))
        # The validators of half a feed would hide the other half.
        validators = (answer.etag, answer.last_modified) if feed.complete else ()
        fetched = Fetched(fetch.source, answer.home, feed.title, feed.entries, *validators)
        if feed.moved_to and may_move and not is_local(answer.url):
            return (yield from self._move(fetch, fetched, feed.moved_to, {answer.url, answer.home}))
        if feed.next_page and not is_local(answer.url):
            known = self._known(fetch.source.url)
            return (yield from fill_gap(fetch, fetched, feed, known, self._now))
        return fetched

    def _follow(self, url: str, origin: Fetch, *, may_be_page: bool = False) -> Steps:
        if url in self._followed or len(self._followed) >= MAX_FOLLOWED:
            return Failed(origin.source, "too many pages lead on to one another")
        self._followed.add(url)
        fetch = Fetch(origin.source, origin.address_of(url), origin)
        answer = yield fetch
        return (yield from self.read(fetch, answer, may_be_page=may_be_page))

    def _move(self, fetch: Fetch, old: Fetched, written: str, here: set[str]) -> Steps:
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
        new = yield from self._follow(target, fetch)
        return new if isinstance(new, Fetched) and new.entries else old

    def _discover(self, page: Fetch, groups: Sequence[list[Candidate]], urls: list[str]) -> Steps:
        """Return the feed that a page stands for, by trying its likeliest candidates first."""
        if not self._adding and any(page.address_of(c.url) in urls for c in chain(*groups)):
            # The site still gives this address for its feed, so the page is a passing fault.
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
                outcome = yield from self._follow(candidate.url, page, may_be_page=may_be_page)
                if isinstance(outcome, Fetched):
                    if not any(_same_feed(outcome, other) for _, other in found.values()):
                        found[candidate.topic] = candidate, outcome
                elif is_refusal(outcome) or (isinstance(outcome, Unclear) and not found):
                    return outcome
                elif isinstance(outcome, Failed) and candidate is groups[0][0]:
                    failure = Failed(page.source, _NAMED + outcome.cause.removeprefix(_NAMED))
            if len(found) == 1:
                return found.popitem()[1][1]
            # The whole site's feed is no stand-in for a tag's that does not work.
            if found or (group[0].own and evidence == Evidence.DECLARED):
                tried = [Choice(feed.url, c.title or feed.title) for c, feed in found.values()]
                return self._unclear(page, tried, later) or failure
        return failure

    def _unclear(
        self, page: Fetch, tried: list[Choice], untried: Iterable[Candidate]
    ) -> Unclear | None:
        """Return the feeds for the reader to choose from, or None if there are none."""
        topics: dict[str, Choice] = {}
        for each in untried:
            if each.evidence != Evidence.VAGUE:
                topics.setdefault(each.topic, Choice(page.address_of(each.url), each.title or None))
        cause = "a web page, and it is unclear which feed is its own"
        if not self._adding:
            cause += ": add its address again to choose one"
        choices = (*tried, *topics.values())[:MAX_CHOICES]
        return Unclear(page.source, cause, choices=choices) if choices else None


def _article_or_feed(found: Outcome) -> Unclear:
    """Return the choice between one article and whatever feeds were found on its page."""
    choices = found.choices if isinstance(found, Unclear) else ()
    if isinstance(found, Fetched):
        choices = (Choice(found.url, found.title),)
    return Unclear(found.source, "one article, not a feed", choices=choices, article=True)


def _same_feed(one: Fetched, other: Fetched) -> bool:
    """Return whether two feeds begin with the same articles, as one feed in two formats does."""
    length = min(len(one.entries), len(other.entries)) or None
    ones, others = ({e.link or e.title for e in feed.entries[:length]} for feed in (one, other))
    return ones == others
