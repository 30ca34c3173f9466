"""A feed that has moved on between two polls."""

import json

import pytest

from loopback import item, rss
from newsieve.collect.polling.following import MAX_OLDER_PAGES
from newsieve_dashboard import wording

SIZE = 5


def as_rss(numbers, older):
    link = f'<link xmlns="http://www.w3.org/2005/Atom" rel="next" href="{older}"/>' if older else ""
    return rss(link, *(item(f"Report w{n}", guid=str(n)) for n in numbers))


def as_json(numbers, older):
    items = [{"id": str(n), "title": f"Report w{n}"} for n in numbers]
    return json.dumps({"version": "jsonfeed", "items": items, "next_url": older}).encode()


def publish(site, newest, write=as_rss, pinned=()):
    """Serve items from the newest down to 1, a few on each page, and return the first page."""
    for page, top in enumerate(range(newest, 0, -SIZE)):
        numbers = [*pinned, *range(top, max(top - SIZE, 0), -1)]
        older = f"?page={page + 1}" if top > SIZE else None
        site.serve(f"/feed?page={page}", write(numbers, older))
    site.requests.clear()
    return f"{site.origin}/feed?page=0"


def health(sieve):
    return wording.health(sieve.feeds()[0], sieve.clock())


@pytest.mark.parametrize("pinned", [(), (1,)])
@pytest.mark.parametrize("write", [as_rss, as_json])
def test_pages_are_followed_back_to_a_known_item_and_no_further(sieve, site, write, pinned):
    sieve.add_feeds([publish(site, 30, write, pinned)])
    assert len(site.requests) == 1
    for newest, new, requests in ((32, 2, 1), (49, 17, 4)):
        publish(site, newest, write, pinned)
        assert (sieve.refresh(force=True)[0].new_articles, len(site.requests)) == (new, requests)
    assert "missed" not in health(sieve)


def test_a_gap_beyond_the_limit_is_reported_for_a_while(sieve, site, clock):
    sieve.add_feeds([publish(site, 5)])
    publish(site, 500)
    assert sieve.refresh(force=True)[0].new_articles == SIZE * (1 + MAX_OLDER_PAGES)
    for days, reported in ((1, True), (30, False)):
        clock.advance(days=days)
        sieve.refresh()
        assert ("Some items were missed" in health(sieve)) == reported


@pytest.mark.parametrize(
    ("older", "said"),
    [
        ("/lost", "404"),
        ("file:///feed.xml", "refused"),
        ("?page=0", "may have been missed"),
        (None, "may have been missed"),
    ],
)
def test_a_gap_that_cannot_be_filled_is_reported_and_costs_no_other_item(sieve, site, older, said):
    sieve.add_feeds([publish(site, 5)])
    site.serve("/feed?page=0", as_rss(range(50, 45, -1), older))
    (polled,) = sieve.refresh(force=True)
    assert (polled.new_articles, polled.cause) == (5, None)
    assert said in health(sieve)


def test_a_flood_that_is_set_aside_is_reported(sieve, site):
    sieve.add_feeds([publish(site, 5)])
    site.serve("/feed?page=0", as_rss(range(1, 306), None))
    sieve.refresh(force=True)
    assert "300 items at once" in health(sieve)
