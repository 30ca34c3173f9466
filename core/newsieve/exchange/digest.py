"""Lists of articles on their way out, as a table, a file or an Atom feed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from html import escape
from typing import TYPE_CHECKING
from uuid import UUID, uuid5

from newsieve.base.addresses import hide_passwords
from newsieve.exchange import briefing
from newsieve.exchange.formats import (
    Item,
    json_lines,
    plain_table,
    record_of,
    to_atom,
    to_csv,
    to_jsonl,
    to_markdown,
    to_table,
)
from newsieve.exchange.sharing import passed_on
from newsieve.selection.cards import Card, cards
from newsieve.selection.editor import Contents
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.interests import Interest

if TYPE_CHECKING:
    from newsieve.selection.lists import ListItem
    from newsieve.selection.ranking import Ranking


def of_picks(sieve: Sieve, interest: Interest, format: str) -> str:
    """Return an interest's unread picks, best first, as a table, jsonl, csv, md or atom."""
    # Listing every article needs no learner, so it is loaded only here.
    from newsieve.selection.lists import picks

    scores = picks(sieve, sieve.rank(interest))
    items = _items(sieve, sieve.articles(scores).values(), scores, format)
    return _write(items, format, f"Newsieve: {interest.name}", interest.uid, sieve.clock())


def of_today(sieve: Sieve) -> str:
    """Return what is left to read of the edition as Atom, each story with its other sources."""
    sieve.sync.wait_for_grouping()
    stories = briefing.stories(sieve.store, (line.article for line in sieve.editor.to_send()))
    items = []
    for item in _items(sieve, sieve.articles(stories).values(), {}, "atom"):
        story = stories[item.id]
        others = f"<p>{briefing.other_sources_html(story)}</p>" if story.others else ""
        uid = uuid5(sieve.uid, str(item.story)).urn
        items.append(replace(item, uid=uid, html=f"<p>{escape(item.text)}</p>{others}"))
    return _write(items, "atom", "Newsieve: Today", uuid5(sieve.uid, "today"), sieve.clock())


def of_list(
    sieve: Sieve,
    rankings: Sequence["Ranking"],
    lines: Sequence["ListItem"],
    title: str,
    format: str,
) -> str:
    """Return a list's stories in its order. Those that are picks have their scores."""
    scores = {}
    for ranking in rankings:
        own = [line.article for line in lines if line.interest == ranking.interest.id]
        for article, row in zip(own, ranking.candidates.rows_of(own), strict=True):
            if row >= 0 and ranking.picked[row]:
                scores[article] = float(ranking.scores[row])
    items = _items(sieve, sieve.articles(line.article for line in lines).values(), scores, format)
    return _write(items, format, f"Newsieve: {title}", sieve.uid, sieve.clock())


def of_edition(sieve: Sieve, contents: Contents, format: str) -> str:
    """Return an edition's stories under their beats, as a table, jsonl or md."""
    made = cards(sieve, contents.lines, contents.reasons)
    headings = [(card.reason and card.reason.heading) or card.interest.name for card in made]
    if format == "jsonl":
        return json_lines(_card_record(sieve, card) for card in made)
    stories = briefing.stories(sieve.store, (card.article.id for card in made))
    if format == "table":
        rows = [
            (x.article.id, heading, x.publishers, stories[x.article.id].headline)
            for x, heading in zip(made, headings, strict=True)
        ]
        return plain_table(("ID", "Beat", "Publishers", "Title"), rows)
    sections = defaultdict(list)
    for card, heading in zip(made, headings, strict=True):
        sections[heading].append(stories[card.article.id])
    title = f"Newsieve: the edition of {contents.edition.made.astimezone():%Y-%m-%d}"
    return briefing.to_markdown(briefing.Briefing(title, sections))


def _card_record(sieve: Sieve, card: Card) -> dict[str, object]:
    score = card.reason.score if card.reason else None
    scores = {} if score is None else {card.article.id: score}
    lead, *others = map(record_of, _items(sieve, (card.article, *card.copies), scores, "jsonl"))
    reports = [
        {key: each[key] for key in ("id", "feed", "title", "link", "published")}
        for each in (lead, *others)
    ]
    return lead | {"interest": card.interest.name, "reports": reports}


def of_search(sieve: Sieve, query: str, found: Iterable[int], format: str) -> str:
    """Return the articles that a query found, in their order."""
    items = _items(sieve, sieve.articles(found).values(), {}, format)
    return _write(items, format, f"Newsieve: {query}", uuid5(sieve.uid, query), sieve.clock())


def of_everything(sieve: Sieve, format: str) -> str:
    """Return every stored article, newest first, in one of the same formats."""
    items = _items(sieve, sieve.store.articles.all(), {}, format)
    return _write(items, format, "Newsieve: every article", sieve.uid, sieve.clock())


def _items(
    sieve: Sieve, articles: Iterable[Article], scores: Mapping[int, float], format: str
) -> list[Item]:
    """Return the articles' items. Only JSON Lines, which is for the owner, has feeds' addresses."""
    feeds, store = sieve.sources(), sieve.uid
    private = format == "jsonl"
    addresses = {
        feed.id: hide_passwords(feed.url) if private else feed.site for feed in feeds.values()
    }
    if not private:
        articles = (passed_on(article, feeds[article.feed]) for article in articles)
    return [
        Item(
            **vars(article),
            # Another copy may come to stand for the story, and must not look new to a feed reader.
            uid=uuid5(store, str(article.story if article.id in scores else article.id)).urn,
            feed_address=addresses[article.feed],
            feed_title=feeds[article.feed].title,
            score=scores.get(article.id),
        )
        for article in articles
    ]


def _write(items: list[Item], format: str, title: str, uid: UUID, now: datetime) -> str:
    if format == "atom":
        return to_atom(items, title, uid.urn, max((item.time for item in items), default=now))
    if format == "md":
        return to_markdown((replace(item, text=item.document.text) for item in items), title)
    return {"table": to_table, "jsonl": to_jsonl, "csv": to_csv}[format](items)
