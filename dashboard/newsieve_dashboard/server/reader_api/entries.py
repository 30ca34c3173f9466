"""Items in full, as apps show them."""

import re
from collections.abc import Sequence
from html import escape

from newsieve.store.articles import Article
from newsieve.store.bodies import Body
from newsieve.store.deliveries import Item
from newsieve_dashboard.server.reader_api.call import ITEM, READ, READING_LIST, STARRED, Call, Json

_TAG_START = re.compile(r"<(?=[A-Za-z/!?])")
_ENTITY_START = re.compile(r"&(?=#?\w+;)")


def entries(call: Call, items: Sequence[Item]) -> list[Json]:
    sieve, ids = call.sync.sieve, [item.article for item in items]
    articles, bodies, sources = sieve.articles(ids), sieve.bodies(ids), sieve.sources()
    streams = {interest.id: name for name, interest in call.interests.items()}
    images = sieve.preferences().load_images
    return [
        _entry(item, article, body, sources[article.feed].title, streams[item.interest], images)
        for item in items
        if (article := articles.get(item.article))
        and (body := bodies.get(item.article))
        and item.interest in streams
    ]


def _entry(
    item: Item, article: Article, body: Body, source: str, stream: str, images: bool
) -> Json:
    html = body.html if images else body.without_images()
    if body.comments:
        html += f'<p><a href="{escape(body.comments)}">Comments</a></p>'
    links = [{"href": article.link, "type": "text/html"}] if article.link else []
    states = {READING_LIST: True, READ: item.read, STARRED: item.starred}
    return {
        "id": f"{ITEM}{item.id:016x}",
        "crawlTimeMsec": str(item.time // 1000),
        "timestampUsec": str(item.time),
        "published": int(article.time.timestamp()),
        "title": literal(article.title),
        # Apps name the interest as the feed, so only this line can show the real source.
        "author": literal(" · ".join(dict.fromkeys(filter(None, (source, body.author))))),
        "origin": {"streamId": stream, "title": literal(source)},
        "canonical": links,
        "alternate": links,
        # Newsboat takes the summary's first value for the text, whatever its name.
        "summary": {"content": html},
        "categories": [state for state, holds in states.items() if holds],
    }


def literal(text: str) -> str:
    """Return text that is no markup. Some apps read titles as HTML, and others would show escapes.

    So a character that would start a tag or an entity gives way to its full-width twin.
    """
    return _ENTITY_START.sub("＆", _TAG_START.sub("＜", text))
