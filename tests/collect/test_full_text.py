"""Full text, from pages that the tests serve. The pages' text is model-written."""

import gzip

import pytest

from loopback import item, rss
from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.same_story import tells_story
from newsieve.collect.full_text import NEWEST_OF_A_FEED
from newsieve.collect.net import fetch
from newsieve.errors import NewsieveError
from newsieve.store.feeds import FeedEdit

PROSE = "The bridge reopens on Monday, after repairs that cost the café owners a whole season. " * 3
PAGE = f"""<html><head><title>Bridge reopens</title><script>alert(1)</script></head><body>
<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<article><h1>Bridge reopens</h1>
<p style="color: red">{PROSE}</p>
<p>See <a href="plan" onclick="alert(2)">the plan</a>, or run <code>a &lt; b</code> yourself.</p>
<pre><code>if a:
    go()</code></pre>
<img src="bridge.jpg" alt="The bridge" onerror="alert(3)"><ul><li>Steel</li><li>Paint</li></ul>
</article><footer>All rights reserved</footer></body></html>"""
HTML = {"Content-Type": "text/html; charset=windows-1252"}


def publish(sieve, site, *paths, summary="Soon."):
    items = (item("Bridge reopens", link=site.origin + p, description=summary) for p in paths)
    sieve.add_feeds([site.serve("/feed", rss(*items))])


def pages_asked(site):
    return [request.path for request in site.requests if request.path != "/feed"]


def test_a_pages_main_text_is_fetched_on_request_and_outlasts_an_edit(sieve, site):
    packed = gzip.compress(PAGE.encode("cp1252"))
    site.serve("/news/a", packed, headers=HTML | {"Content-Encoding": "gzip"})
    site.redirect("/a", "/news/a")
    publish(sieve, site, "/a")
    sieve.refresh(force=True)
    assert not pages_asked(site)

    body = sieve.fetch_full_text(1)
    assert body.full
    assert body.html.startswith(f"<p>{PROSE.strip()}")
    assert f'href="{site.origin}/news/plan"' in body.html
    assert f'src="{site.origin}/news/bridge.jpg"' in body.html
    assert "<code>a &lt; b</code> yourself.</p>" in body.html
    assert "<pre><code>if a:\n    go()</code></pre>" in body.html
    assert "<li>Steel</li>" in body.html
    assert not any(word in body.html for word in ("alert", "style", "Sport", "rights"))
    assert pages_asked(site) == ["/a", "/news/a"]
    assert site.requests[-1].headers["Accept"].startswith("text/html")

    publish(sieve, site, "/a", summary="On Monday.")
    site.serve("/a", status=500)
    with pytest.raises(NewsieveError):
        sieve.fetch_full_text(1)
    kept = sieve.bodies([1])[1]
    assert (kept.html, kept.from_feed.html) == (body.html, "<p>On Monday.</p>")
    site.serve("/a", PAGE.replace("Steel", "Iron").encode("cp1252"), headers=HTML)
    assert "<li>Iron</li>" in sieve.fetch_full_text(1).html


def test_formulas_notes_and_media_outlast_the_search_for_the_main_text(sieve, site):
    page = f"""<html><meta charset="Shift_JIS"><body><article><p>{PROSE} It is <span><span>
    <math><mfrac><mi>v</mi><mn>2</mn></mfrac></math></span><span aria-hidden="true">v2</span></span>
    long, and dates from 1963<sup><a href="#fn1">1</a></sup> <img src="e.png" alt="🌉">.</p>
    <figure><img src="/photo/7?w=900" alt="Span"><figcaption>At dawn</figcaption></figure>
    <p>{PROSE.upper()}</p>
    <iframe src="/embed/7"></iframe><audio><source src="/7.mp3"></audio>
    <ol><li id="fn1"><p>By the county's own books, which have gaps.</p></li></ol></article>"""
    site.serve("/a", page.encode(), headers={"Content-Type": "text/html; charset=utf-8"})
    publish(sieve, site, "/a")
    html = sieve.fetch_full_text(1).html
    for part in (
        *("café", "At dawn", "🌉", "<math><mfrac><mi>v</mi><mn>2</mn></mfrac></math>"),
        *('href="#note-fn1"', 'id="note-fn1"', f'<img src="{site.origin}/photo/7?w=900"'),
        *(f'href="{site.origin}/embed/7"', f'<audio src="{site.origin}/7.mp3"'),
    ):
        assert part in html
    assert "v2" not in html
    assert "kept" not in html


TEASER = "The bridge reopens on Monday after a season of repairs."
CONSENT = """We and our partners use cookies to choose adverts, to measure how they perform and to
improve our products. You can accept all of these purposes, or withdraw your consent at any time
through the privacy link at the foot of every page."""
PAYWALL = """Subscribe to go on reading. This article is only for subscribers, who get unlimited
access to all of our reporting, puzzles and newsletters for one pound a week. Cancel at any time.
Do you already have an account? Sign in."""
UNRELATED = "Pear trees are pruned in winter, while their sap is low and their shape is plain. " * 4


@pytest.mark.parametrize("wall", [CONSENT, PAYWALL, UNRELATED], ids=lambda text: text[:9])
@pytest.mark.parametrize("opening", ["", f"<h1>Bridge reopens</h1><p>{TEASER}</p>"], ids=bool)
def test_a_page_that_does_not_tell_the_story_is_refused(sieve, site, opening, wall):
    site.serve("/a", f"<html><main>{opening}<p>{wall}</p></main></html>".encode(), headers=HTML)
    publish(sieve, site, "/a", summary=TEASER)
    with pytest.raises(NewsieveError, match="does not tell this story"):
        sieve.fetch_full_text(1)
    assert not sieve.bodies([1])[1].full


def test_an_article_about_cookies_is_not_taken_for_a_consent_page():
    assert tells_story(CONSENT, "Why adverts need cookies", "How partners measure what you do.")


@pytest.mark.parametrize(
    ("body", "answer", "cause"),
    [
        ("", {"status": 404}, "the page was not found"),
        ("", {"status": 429}, "asked for fewer requests"),
        ("", {"status": 302, "headers": {"Location": "file:///a.html"}}, "other than an http"),
        ("ID3", {"headers": {"Content-Type": "audio/mpeg"}}, "not a web page"),
        ("", {"headers": HTML}, "no article was found"),
        ("<body><noscript>Turn scripts on</noscript>", {"headers": HTML}, "no article was found"),
        (PAGE, {"headers": HTML}, "no more text than the feed gave"),
        (PAGE, {"headers": HTML | {"Content-Length": "9999"}}, "the connection broke"),
        (PAGE, {"headers": HTML | {"Content-Length": "99999999"}}, "size limit is 25 MB"),
        ("<br>" * 50_001, {"headers": HTML}, "limit is 50,000 elements"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_failure_names_its_cause_and_leaves_the_feeds_text(sieve, site, body, answer, cause):
    site.serve("/a", body.encode("cp1252"), **answer)
    publish(sieve, site, "/a", summary=PROSE * 2)
    before = sieve.bodies([1])
    with pytest.raises(NewsieveError, match=cause):
        sieve.fetch_full_text(1)
    assert sieve.bodies([1]) == before


def test_an_article_needs_a_link(sieve, site):
    sieve.add_feeds([site.serve("/feed", rss(item("Bridge reopens")))])
    for article, cause in ((1, "has no link"), (2, "no longer stored")):
        with pytest.raises(NewsieveError, match=cause):
            sieve.fetch_full_text(article)


def test_neither_a_public_feed_nor_an_import_can_link_to_a_private_page(sieve, site, monkeypatch):
    monkeypatch.setattr(fetch, "publicness", lambda host: {host == "news.example"})
    entry = Entry("Bridge reopens", "", site.serve("/a", PAGE.encode(), headers=HTML), None, None)
    sieve.import_opml(b'<opml><body><outline xmlUrl="https://news.example/feed"/></body></opml>')
    for source in (sieve.feeds()[0].id, sieve.store.feeds.unlisted("Imported")):
        with pytest.raises(NewsieveError, match="private address"):
            sieve.fetch_full_text(sieve.store.writer.keep(source, entry, sieve.clock()))
    assert not site.requests


def test_a_feed_set_to_always_has_each_new_page_asked_for_once(sieve, site):
    for path in ("/a", "/new"):
        site.serve(path, PAGE.encode("cp1252"), headers=HTML)
    missing = [f"/gone{n}" for n in range(NEWEST_OF_A_FEED - 1)]
    publish(sieve, site, "/a", *missing, "/archive")
    action = sieve.edit_feeds([1], FeedEdit("", fetch_full_text=True))
    sieve.refresh()
    assert sorted(pages_asked(site)) == sorted(["/a", *missing])
    full = [article for article, body in sieve.bodies(range(99)).items() if body.full]
    assert [each.link for each in sieve.articles(full).values()] == [f"{site.origin}/a"]

    site.requests.clear()
    site.serve("/feed", rss(item("Ferry ends", link=f"{site.origin}/new")))
    sieve.refresh(force=True)
    assert pages_asked(site) == ["/new"]
    sieve.undo(action.key)
    assert not sieve.feeds()[0].fetch_full_text


def test_a_busy_site_is_asked_again_only_after_the_next_poll(sieve, site):
    site.serve("/a", status=429)
    publish(sieve, site, "/a")
    sieve.edit_feeds([1], FeedEdit("", fetch_full_text=True))
    sieve.refresh()
    site.serve("/a", PAGE.encode("cp1252"), headers=HTML)
    sieve.refresh()
    assert pages_asked(site) == ["/a"]
    sieve.refresh(force=True)
    assert sieve.bodies([1])[1].full
