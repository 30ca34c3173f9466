"""Items in full, as apps show them."""

import re
from collections.abc import Sequence
from html import escape

from newsieve.exchange.briefing import other_sources_html
from newsieve.store.articles import Article
from newsieve.store.bodies import Body
from newsieve.store.deliveries import Item
from newsieve_dashboard.server.reader_api.call import (
    ITEM,
    READ,
    READING_LIST,
    STARRED,
    TODAY,
    Call,
    Json,
)

_TAG_START = re.compile(r"<(?=[A-Za-z/!?])")
_ENTITY_START = re.compile(r"&(?=#?\w+;)")


def entries(call: Call, items: Sequence[Item]) -> list[Json]:
    sieve, ids = call.sieve, [item.article for item in items]
    articles, bodies, sources = sieve.articles(ids), sieve.bodies(ids), sieve.sources()
    stories, images = call.sieve.sync.stories(items), sieve.preferences().load_images
    streams, home = {each.id: name for name, each in call.interests.items()}, call.home

    def entry(item: Item, article: Article, body: Body) -> Json:
        html, source = body.html if images else body.without_images(), sources[article.feed].title
        if body.comments:
            html += f'<p><a href="{escape(body.comments)}">Comments</a></p>'
        told = stories[article.id]
        if told.others:
            html += f"<p>{other_sources_html(told)}</p>"
        links = [{"href": article.link, "type": "text/html"}] if article.link else []
        states = {READING_LIST: True, READ: item.read, STARRED: item.starred}
        stream = TODAY if item.today else streams[item.interest]
        return {
            "id": f"{ITEM}{item.id:016x}",
            "crawlTimeMsec": str(item.time // 1000),
            "timestampUsec": str(item.time),
            "published": int(article.time.timestamp()),
            # Readrops fails on an empty title.
            "title": literal(told.headline),
            # Apps name the interest as the feed, so only this line can show the real source.
            "author": literal(" · ".join(dict.fromkeys(filter(None, (source, body.author))))),
            "origin": {"streamId": stream, "title": literal(source), "htmlUrl": home},
            # Fluent Reader drops the whole batch if an item has none.
            "canonical": links or [{"href": home}],
            "alternate": links,
            # Newsboat takes the summary's first value for the text, whatever its name.
            "summary": {"content": html},
            "categories": [state for state, holds in states.items() if holds],
        }

    return [
        entry(item, articles[item.article], bodies[item.article])
        for item in items
        if all(item.article in each for each in (articles, bodies, stories))
        and item.interest in streams
    ]


def literal(text: str) -> str:
    """Return text that is no markup. Some apps read titles as HTML, and others would show escapes.

    So a character that would start a tag or an entity gives way to its full-width twin.
    """
    return _ENTITY_START.sub("＆", _TAG_START.sub("＜", text))
