"""What may be passed on of an article. Its feed is named by ``Feed.title`` and ``Feed.site``."""

from dataclasses import replace

from newsieve.base.addresses import shareable
from newsieve.store.articles import Article
from newsieve.store.feeds import Feed


def passed_on(article: Article, feed: Feed) -> Article:
    """Return an article with a link that gives away no secret of its feed's address."""
    link = shareable(article.link, feed.url)
    if link == article.link:
        return article
    # An item with no words is titled by its link.
    return replace(article, link=link, title=article.title.replace(article.link or "", link or ""))
