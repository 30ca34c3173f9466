"""What a reader can take away: lists of articles in several formats, feeds and interests."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from html import escape
from typing import TYPE_CHECKING
from uuid import UUID, uuid5

from newsieve.base.addresses import hide_passwords
from newsieve.exchange import briefing, formats
from newsieve.exchange.formats import Item
from newsieve.exchange.interest_file import export_interest
from newsieve.exchange.sharing import passed_on
from newsieve.exchange.subscriptions import export_opml
from newsieve.selection.cards import Card, cards
from newsieve.selection.editor import Contents
from newsieve.selection.items import ListItem, unread_picks
from newsieve.store.articles import Article
from newsieve.store.interests import Interest
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking


class Exports:
    """Each method returns a whole document. A ``format`` is table, jsonl, csv, md or atom."""

    def __init__(self, store: Store, clock: Callable[[], datetime]) -> None:
        self._store, self._clock = store, clock

    def opml(self, *, passwords: bool = False) -> str:
        """Return the subscriptions, without the ``passwords`` in their addresses unless asked."""
        return export_opml(self._store, passwords)

    def interest(self, interest: Interest) -> str:
        return export_interest(self._store, interest)

    def picks(self, ranking: Ranking, format: str) -> str:
        """Return an interest's unread picks, best first."""
        scores, interest = unread_picks(self._store, ranking), ranking.interest
        items = self._items(self._store.articles.get(scores).values(), scores, format)
        return self._write(items, format, interest.name, interest.uid)

    def listing(
        self, rankings: Sequence[Ranking], lines: Sequence[ListItem], title: str, format: str
    ) -> str:
        """Return a list's stories in its order. Those that are picks have their scores."""
        scores = {}
        for ranking in rankings:
            own = [line.article for line in lines if line.interest == ranking.interest.id]
            for article, row in zip(own, ranking.candidates.rows_of(own), strict=True):
                if row >= 0 and ranking.picked[row]:
                    scores[article] = float(ranking.scores[row])
        articles = self._store.articles.get(line.article for line in lines).values()
        return self._write(self._items(articles, scores, format), format, title, self._store.uid)

    def found(self, query: str, articles: Iterable[int], format: str) -> str:
        """Return the articles that a query found, in their order."""
        items = self._items(self._store.articles.get(articles).values(), {}, format)
        return self._write(items, format, query, uuid5(self._store.uid, query))

    def everything(self, format: str) -> str:
        """Return every stored article, newest first."""
        items = self._items(self._store.articles.all(), {}, format)
        return self._write(items, format, "every article", self._store.uid)

    def edition(self, contents: Contents, format: str) -> str:
        """Return an edition's stories under their beats, as a table, jsonl or md."""
        made = cards(self._store, contents.lines, contents.reasons)
        if format == "jsonl":
            return formats.json_lines(self._card_records(made))
        stories = briefing.stories(self._store, (card.article.id for card in made))
        rows, sections = [], defaultdict(list)
        for card in made:
            heading = (card.reason and card.reason.heading) or card.interest.name
            story = stories[card.article.id]
            rows.append((story.article, heading, card.publishers, story.headline))
            sections[heading].append(story)
        if format == "table":
            return formats.plain_table(("ID", "Beat", "Publishers", "Title"), rows)
        title = f"Newsieve: the edition of {contents.edition.made.astimezone():%Y-%m-%d}"
        return briefing.to_markdown(briefing.Briefing(title, sections))

    def edition_feed(self, lines: Iterable[ListItem]) -> str:
        """Return stories of the edition as Atom, each with its other sources."""
        stories, uid = briefing.stories(self._store, (x.article for x in lines)), self._store.uid
        items = []
        for item in self._items(self._store.articles.get(stories).values(), {}, "atom"):
            story = stories[item.id]
            others = f"<p>{briefing.other_sources_html(story)}</p>" if story.others else ""
            html = f"<p>{escape(item.text)}</p>{others}"
            items.append(replace(item, uid=uuid5(uid, str(item.story)).urn, html=html))
        return self._write(items, "atom", "Today", uuid5(uid, "today"))

    def _card_records(self, made: Sequence[Card]) -> Iterator[dict[str, object]]:
        scores = {x.article.id: x.reason.score for x in made if x.reason}
        items = self._items((a for x in made for a in (x.article, *x.copies)), scores, "jsonl")
        records = {item.id: formats.record_of(item) for item in items}
        keys = "id", "feed", "title", "link", "published"
        for card in made:
            reports = [{k: records[x.id][k] for k in keys} for x in (card.article, *card.copies)]
            yield records[card.article.id] | {"interest": card.interest.name, "reports": reports}

    def _items(
        self, articles: Iterable[Article], scores: Mapping[int, float | None], format: str
    ) -> list[Item]:
        """Return the articles' items. Only JSON Lines, the owner's format, has feeds' addresses."""
        feeds, uid, private = self._store.feeds.by_id(), self._store.uid, format == "jsonl"
        addresses = {x.id: hide_passwords(x.url) if private else x.site for x in feeds.values()}
        if not private:
            articles = (passed_on(article, feeds[article.feed]) for article in articles)
        return [
            Item(
                **vars(article),
                # Another copy may come to stand for a pick, and must not look new to a feed reader.
                uid=uuid5(uid, str(article.story if article.id in scores else article.id)).urn,
                feed_address=addresses[article.feed],
                feed_title=feeds[article.feed].title,
                score=scores.get(article.id),
            )
            for article in articles
        ]

    def _write(self, items: list[Item], format: str, title: str, uid: UUID) -> str:
        title = f"Newsieve: {title}"
        if format == "atom":
            updated = max((item.time for item in items), default=self._clock())
            return formats.to_atom(items, title, uid.urn, updated)
        if format == "md":
            return formats.to_markdown((replace(x, text=x.document.text) for x in items), title)
        writers = {"table": formats.to_table, "jsonl": formats.to_jsonl, "csv": formats.to_csv}
        return writers[format](items)
