"""Lists of articles on their way out, as a table, a file or an Atom feed."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import uuid5

from newsieve.addresses import redact
from newsieve.export import formats
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.interests import Interest


@dataclass(frozen=True)
class Digest:
    title: str
    uid: str
    made: datetime
    items: list[formats.Item]

    def written_as(self, format: str) -> str:
        """The format is one of table, jsonl, csv, md and atom."""
        if format == "atom":
            updated = max((item.time for item in self.items), default=self.made)
            return formats.to_atom(self.items, self.title, self.uid, updated)
        if format == "md":
            return formats.to_markdown(self.items, self.title)
        writers = {"table": formats.to_table, "jsonl": formats.to_jsonl, "csv": formats.to_csv}
        return writers[format](self.items)


def of_picks(sieve: Sieve, interest: Interest) -> Digest:
    """An interest's unread picks, best first, one article for each story."""
    # Listing every article needs no learner, so it is loaded only here.
    from newsieve.reading.lists import picks

    scores = picks(sieve, sieve.rank(interest))
    articles = sieve.articles(scores).values()
    items = _items(sieve, ((article, scores[article.id]) for article in articles))
    return Digest(f"Newsieve: {interest.name}", interest.uid.urn, sieve.clock(), items)


def of_everything(sieve: Sieve) -> Digest:
    items = _items(sieve, ((article, None) for article in sieve.store.articles.all()))
    return Digest("Newsieve: every article", sieve.uid.urn, sieve.clock(), items)


def _items(sieve: Sieve, scored: Iterable[tuple[Article, float | None]]) -> list[formats.Item]:
    feeds = sieve.sources()
    store = sieve.uid
    addresses = {feed.id: redact(feed.url) for feed in feeds.values()}
    return [
        formats.Item(
            id=article.id,
            # Another copy may come to stand for the story, and must not look new to a feed reader.
            uid=uuid5(store, str(article.id if score is None else article.story)).urn,
            feed=addresses[article.feed],
            feed_title=feeds[article.feed].title,
            title=article.title,
            link=article.link,
            published=article.published,
            time=article.time,
            text=article.text,
            score=score,
        )
        for article, score in scored
    ]
