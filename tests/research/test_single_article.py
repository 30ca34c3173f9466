import pytest

from loopback import item, rss
from newsieve.errors import FeedError
from processes import newsieve, records

HTML = {"Content-Type": "text/html"}
FEED_LINK = '<link rel="alternate" type="application/rss+xml" href="/feed">'
STORY = (
    "<p>The harbour board met on Monday and agreed to dredge the inner basin before the herring "
    "boats return in the spring, after two winters in which silt has closed the north quay.</p>"
    "<p>Work will start in February and should take six weeks.<script>alert(1)</script></p>"
    "<p>The spoil is to be spread on the salt marsh, where it is hoped that terns will nest.</p>"
)


def page(head="", body=f"<article><h1>Basin to be dredged</h1>{STORY}</article>"):
    author = '<meta name="author" content="Ann Quillfeather">'
    return (
        f"<html><head><title>Notes</title>{author}{head}</head><body>{body}</body></html>".encode()
    )


def test_an_article_is_saved_ticked_and_found_without_a_subscription(site):
    address = site.serve("/news/basin?utm_source=mail", page(FEED_LINK), headers=HTML)
    assert "Basin to be dredged" in newsieve("save", address, "--tick").stdout
    newsieve("save", address.partition("?")[0])
    assert [request.path for request in site.requests] == ["/news/basin?utm_source=mail"]
    assert records("feeds") == []
    (found,) = records("search", "terns author:quillfeather")
    assert found["link"] == f"{site.origin}/news/basin"
    assert "alert" not in found["text"]
    assert "Nothing is ticked" not in newsieve("articles").stderr


def test_an_article_that_a_feed_brought_is_not_fetched_again(sieve, site):
    link = f"{site.origin}/news/basin"
    sieve.add_feeds([site.serve("/feed", rss(item("Basin", link=link)))])
    for spelling in (f"{link}?fbclid=1", f"{link}/"):
        assert sieve.bring_in(spelling).title == "Basin"
    assert len(site.requests) == 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/", "front page"), ("/gone", "404"), ("/feed", "not a web page"), ("/empty", "no article")],
)
def test_what_is_no_article_is_refused_with_its_cause(sieve, site, path, cause):
    site.serve("/feed", rss(item("Basin")))
    site.serve("/empty", page(body="<p>Please turn scripts on.</p>"), headers=HTML)
    with pytest.raises(FeedError, match=cause):
        sieve.bring_in(site.origin + path)
    assert not sieve.has_articles()


def test_a_consent_notice_is_not_taken_for_the_article(sieve, site):
    notice = "<p>We and our partners store cookies on your device to choose adverts.</p>" * 5
    body = page(body=f"<h1>Our partners and cookies</h1>{notice}")
    with pytest.raises(FeedError, match="consent"):
        sieve.bring_in(site.serve("/harbour-board-dredge-basin", body, headers=HTML))
    plain = site.serve("/harbour-board-dredge-basin", page(body=STORY), headers=HTML)
    assert "terns" in sieve.bring_in(plain).text


def test_an_article_need_not_repeat_its_headline_but_a_paywall_is_refused(sieve, site):
    opening = "<article><h1>Muddy waters, deeper pockets</h1>"
    article = site.serve("/a", page(body=f"{opening}{STORY}</article>"), headers=HTML)
    assert "terns" in sieve.bring_in(article).text
    plea = "".join(
        f"<p>Subscribe for {n} weeks of unlimited access, or sign in.</p>" for n in range(6)
    )
    with pytest.raises(FeedError, match="payment"):
        sieve.bring_in(site.serve("/b", page(body=f"{opening}{plea}</article>"), headers=HTML))


def test_a_local_file_is_never_brought_in(sieve, tmp_path):
    (file := tmp_path / "page.html").write_bytes(page())
    with pytest.raises(FeedError, match="not an http"):
        sieve.bring_in(file.as_uri())


def test_adding_an_article_asks_whether_it_or_its_site_is_meant(sieve, site):
    feed = site.serve("/feed", rss(item("Basin")))
    with_feed = site.serve("/a", page(FEED_LINK), headers=HTML)
    without = site.serve(
        "/b", page('<meta content="article" property="og:type">', STORY), headers=HTML
    )
    results = {each.article: each.choices for each in sieve.add_feeds([with_feed, without])}
    assert {a: [c.url for c in own] for a, own in results.items()} == {
        with_feed: [feed],
        without: [],
    }
    assert sieve.feeds() == []
    sieve.add_feeds([site.serve("/", page(FEED_LINK), headers=HTML)])
    assert [each.url for each in sieve.feeds()] == [feed]
