from datetime import UTC, datetime

import pytest

from loopback import Site, item, rss
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.following import MAX_FOLLOWED
from newsieve.collect.polling.poll import poll

NOW = datetime(2026, 1, 1, tzinfo=UTC)
CHANNEL = "UC" + "a-b_" * 5 + "Zz"


def link(href, title=""):
    return f'<link rel="alternate" type="application/rss+xml" href="{href}" title="{title}">'


def refresh(content):
    return f'<meta http-equiv="Refresh" content="{content}">'


def page(site, path, *markup, **headers):
    body = f"<!doctype html><html>{''.join(markup)}</html>".encode()
    return site.serve(path, body, headers={"Content-Type": "text/html", **headers})


def feed(site, path, *more):
    return site.serve(path, rss(*more, item(f"Report of {path}"), title=path))


def add(url):
    [outcome] = poll([Source(url)], NOW, adding=True)
    return outcome


def offered(outcome, site):
    return [choice.url.removeprefix(site.origin) for choice in outcome.choices]


class TestSeveralFeeds:
    @pytest.mark.parametrize(
        ("path", "own", "title"),
        [
            ("/tag/sea-birds/", "/tag/sea-birds/feed/", ""),
            ("/tag/sea-birds/page/2/", "/tag/sea-birds/feed/", ""),
            ("/tags/sea-birds.html", "/feeds/tag_sea_birds.atom.xml", ""),
            ("/tag/caf%C3%A9?utm_source=feed", "/feed?tag=caf%c3%a9", ""),
            ("/?cat=5", "/?feed=rss2&cat=5", ""),
            ("/topics/sea-birds", "/taxonomy/term/7/feed", "Harbour » Sea Birds"),
        ],
    )
    def test_a_tag_page_gives_its_own_feed_and_not_the_sites(self, site, path, own, title):
        for each in ("/feed/", "/comments/feed/", own):
            feed(site, each)
        url = page(site, path, link("/feed/", "Harbour"), link("/comments/feed/"), link(own, title))
        assert add(url).url == site.origin + own
        assert len(site.requests) == 2

    def test_even_if_only_an_ordinary_link_names_it(self, site):
        feed(site, "/feed")
        own = feed(site, "/tag/birds/feed")
        assert (
            add(page(site, "/tag/birds", link("/feed"), f'<a href="{own}">Follow</a>')).url == own
        )

    @pytest.mark.parametrize("path", ["/", "/sport/"])
    def test_a_section_gives_its_feed_and_not_a_subsections(self, site, path):
        own, narrower = feed(site, f"{path}rss.xml"), feed(site, f"{path}golf/rss.xml")
        assert add(page(site, path, link(narrower), link(own))).url == own

    @pytest.mark.parametrize("title", ["Ferry Comments Feed", "Kommentar-Feed zu Ferry"])
    def test_an_article_gives_the_sites_feed_and_not_its_comments(self, site, title):
        whole, comments = feed(site, "/feed"), feed(site, "/ferry/feed")
        assert add(page(site, "/ferry", link(comments, title), link(whole))).url == whole

    def test_the_first_working_feed_is_taken_and_comments_come_last(self, site):
        feed(site, "/comments/feed")
        working = feed(site, "/blog/feed")
        url = page(site, "/blog/", link("/comments/feed"), link("missing"), link("feed"))
        outcome = add(url)
        assert (outcome.source.url, outcome.url) == (url, working)

    def test_one_feed_in_several_formats_is_no_choice(self, site):
        short = site.serve("/a", rss(item("Two"), item("One")))
        long = site.serve("/b", rss(item("Two"), item("One"), item("Older")))
        assert add(page(site, "/", link(short), link(long))).url == short
        formats = [feed(site, path) for path in ("/atom.xml", "/rss.xml", "/feed.json")]
        assert add(page(site, "/", *map(link, formats))).url == formats[0]

    def test_where_it_is_unclear_the_reader_chooses(self, sieve, site):
        links = link(feed(site, "/feed"), "Everything"), link(feed(site, "/7/feed")), link("/dead")
        [result] = sieve.add_feeds([page(site, "/tag/birds", *links)])
        assert offered(result, site) == ["/feed", "/7/feed"]
        assert [choice.title for choice in result.choices] == ["Everything", "/7/feed"]
        assert "unclear" in result.cause
        assert not sieve.feeds()

    def test_the_sites_feed_is_only_offered_for_a_tags_that_does_not_work(self, site):
        url = page(site, "/tag/birds", link(feed(site, "/feed")), link("/tag/birds/feed"))
        assert offered(add(url), site) == ["/feed"]

    def test_a_directory_is_offered_without_fetching_its_feeds(self, site):
        paths = [f"/rss/{name}.xml" for name in ("a", "b", "c", "d", "e")]
        url = page(site, "/directory", *(f'<a href="{path}">News</a>' for path in paths))
        assert offered(add(url), site) == paths
        assert len(site.requests) == 1

    def test_a_choice_keeps_the_password_that_was_given_for_its_page(self, site):
        url = page(site, "/", link(feed(site, "/a")), link(feed(site, "/b")))
        outcome = add(url.replace("//", "//me:pw@"))
        assert ["//me:pw@" in choice.url for choice in outcome.choices] == [True, True]


class TestUndeclaredFeeds:
    @pytest.mark.parametrize(
        ("path", "words"),
        [
            ("/feed.xml", "RSS"),
            ("/blog/index.xml", "<svg></svg>"),
            ("/news.atom", "Follow us"),
            ("/?format=rss", "Subscribe"),
            ("/syndication", "Subscribe via RSS"),
            ("/syndication", '<img src="i.png" alt="Atom feed">'),
        ],
    )
    def test_an_ordinary_link(self, site, path, words):
        others = (
            '<a href="/cats">How to feed cats</a><a href="/sitemap.xml">Map</a><a href="">RSS</a>'
        )
        wanted = feed(site, path)
        assert add(page(site, "/home", others, f'<a href="{path}">{words}</a>')).url == wanted
        assert len(site.requests) == 2

    def test_an_ordinary_link_to_a_list_of_feeds(self, site):
        page(site, "/follow", *(f'<a href="{feed(site, p)}">A</a>' for p in ("/a.rss", "/b.rss")))
        assert offered(add(page(site, "/", '<a href="/follow">RSS</a>')), site) == [
            "/a.rss",
            "/b.rss",
        ]

    def test_another_sites_feed_is_taken_only_if_it_is_labelled_and_there_is_no_other(self, site):
        with Site() as other:
            theirs, ours = feed(other, "/feed.xml"), feed(site, "/feed.xml")
            assert "no feed" in add(page(site, "/", f'<a href="{theirs}">A friend</a>')).cause
            anchors = [f'<a href="{url}">RSS</a>' for url in (theirs, ours)]
            assert add(page(site, "/", *anchors)).url == ours
            assert not other.requests
            assert add(page(site, "/", anchors[0])).url == theirs

    def test_the_link_header(self, site):
        header = (
            '</api>; rel="alternate"; title="a, b"; type="application/json", </b>; rel=preload, '
            '</a,b>; title="x; y"; REL=alternate; type="application/atom+xml"'
        )
        wanted = feed(site, "/a,b")
        assert add(page(site, "/", Link=header)).url == wanted

    @pytest.mark.parametrize(
        "content", ["0;url=/new", "3; URL='/new'", "0.5, /new", "0; url = new"]
    )
    def test_a_meta_refresh_to_a_feed_or_to_its_page(self, site, content):
        url = page(site, "/old", refresh(content))
        moved = feed(site, "/new")
        assert add(url).url == moved
        page(site, "/new", link(wanted := feed(site, "/feed")))
        assert add(url).url == wanted

    @pytest.mark.parametrize(
        "markup",
        [refresh("300"), refresh("600; url=/other"), f"<noscript>{refresh('0;/other')}</noscript>"],
    )
    def test_a_refresh_that_is_no_redirect_is_not_followed(self, site, markup):
        feed(site, "/other")
        assert add(page(site, "/", markup, link(wanted := feed(site, "/feed")))).url == wanted

    @pytest.mark.parametrize(
        ("path", "markup"),
        [
            (f"/channel/{CHANNEL}/videos", ""),
            ("/@harbour", f'<link rel="canonical" href="/channel/{CHANNEL}">'),
            ("/c/harbour", f'<meta itemprop="channelId" content="{CHANNEL}">'),
            (
                "/@harbour",
                f'<script>{{"channelId":"UC{"x" * 22}","externalId":"{CHANNEL}"}}</script>',
            ),
            ("/watch?v=1", f'<script>{{"externalChannelId": "{CHANNEL}"}}</script>'),
        ],
    )
    def test_a_video_channel(self, site, path, markup):
        wanted = feed(site, f"/feeds/videos.xml?channel_id={CHANNEL}")
        assert add(page(site, path, markup)).url == wanted

    def test_a_playlist_gives_its_own_videos(self, site):
        channel = link(feed(site, f"/feeds/videos.xml?channel_id={CHANNEL}"))
        wanted = feed(site, "/feeds/videos.xml?playlist_id=PL1-a")
        assert add(page(site, "/playlist?list=PL1-a&si=x", channel)).url == wanted


class TestDeadEnds:
    def test_a_page_that_names_itself_is_not_followed_for_ever(self, site):
        assert "web page" in add(page(site, "/", link("/"))).cause
        assert len(site.requests) == 2

    def test_nor_is_an_endless_chain_of_pages(self, site):
        urls = [page(site, f"/{n}", refresh(f"0; url=/{n + 1}")) for n in range(20)]
        assert "too many pages" in add(urls[0]).cause
        assert len(site.requests) == 1 + MAX_FOLLOWED

    @pytest.mark.parametrize(
        "href", ["file:///feed.xml", "javascript:rss()", "http://[", "mailto:a"]
    )
    def test_what_is_no_web_address_is_ignored(self, site, href):
        markup = link(href), refresh(f"0;url={href}"), f'<a href="{href}">RSS</a>'
        assert "no feed" in add(page(site, "/", *markup, Link=f"<{href}>; rel=feed")).cause


def subscribed(sieve, url):
    sieve.store.feeds.subscribe([Subscription(url, "Mine", "News")])
    sieve.refresh(force=True)
    return next(each for each in sieve.feeds() if each.title == "Mine")


class TestHealing:
    def test_an_imported_page_becomes_its_feed(self, sieve, site):
        wanted = feed(site, "/feed")
        healed = subscribed(sieve, page(site, "/", link(wanted)))
        assert (healed.url, healed.folder, healed.status) == (wanted, "News", "ok")

    @pytest.mark.parametrize("markup", [link("/new"), refresh("0;url=/new")])
    def test_a_feed_that_has_turned_into_a_page_moves_and_doubles_nothing(
        self, sieve, site, markup
    ):
        before = subscribed(sieve, site.serve("/old", rss(item("Bridge reopens"))))
        site.redirect("/old", page(site, "/", markup), 301)
        new = site.serve("/new", rss(item("Ferry fares rise"), item("Bridge reopens")))
        assert [result.new_articles for result in sieve.refresh(force=True)] == [1]
        assert [(each.id, each.url) for each in sieve.feeds()] == [(before.id, new)]

    @pytest.mark.parametrize(
        "case", ["temporary", "names itself", "no feed", "several", "comments", "foreign"]
    )
    def test_it_stays_where_it_is_in_case_of_doubt(self, sieve, site, case):
        a, b, comments = (feed(site, path) for path in ("/a", "/b", "/comments/feed"))
        foreign = a.replace("127.0.0.1", "localhost")
        markup = {
            "temporary": link(a),
            "names itself": link("/old") + link(a),
            "no feed": link("/missing"),
            "several": link(a) + link(b),
            "comments": link(comments),
            "foreign": f'<a href="{foreign}">RSS</a>',
        }[case]
        url = page(site, "/old", markup)
        if case == "temporary":
            site.redirect("/old", page(site, "/closed", markup))
        stayed = subscribed(sieve, url)
        assert (stayed.url, stayed.status) == (url, "failing")
        assert not sieve.has_articles()

    def test_it_does_not_double_another_subscription(self, sieve, site):
        sieve.add_feeds([feed(site, "/feed")])
        assert subscribed(sieve, page(site, "/", link("/feed"))).status == "gone"
        assert len(list(sieve.store.articles.all())) == 1


def moved_to(url):
    namespace = 'xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"'
    return f"<itunes:new-feed-url {namespace}> {url} </itunes:new-feed-url>"


class TestNewFeedUrl:
    def test_a_podcast_is_followed_to_where_it_has_moved_and_stays_there(self, sieve, site):
        last = feed(site, "/last", moved_to(f"{site.origin}/last"))
        old = feed(site, "/old", moved_to(feed(site, "/next", moved_to(last))))
        assert subscribed(sieve, old).url == last
        sieve.refresh(force=True)
        assert [request.path for request in site.requests] == ["/old", "/next", "/last", "/last"]

    @pytest.mark.parametrize("target", ["/missing", "/page", "/empty", "/back", "/busy"])
    def test_it_stays_if_no_feed_has_settled_there(self, sieve, site, target):
        page(site, "/page", link(feed(site, "/blog")))
        site.serve("/empty", rss())
        site.serve("/busy", status=429)
        old = feed(site, "/old", moved_to(site.origin + target))
        feed(site, "/back", moved_to(old))
        stayed = subscribed(sieve, old)
        assert (stayed.url, stayed.status) == (old, "ok")

    def test_a_temporary_target_cannot_move_the_feed(self, sieve, site):
        url = site.redirect("/", feed(site, "/mirror", moved_to(feed(site, "/new"))))
        assert subscribed(sieve, url).url == url

    def test_it_leads_neither_to_nor_from_a_file(self, site, tmp_path):
        file = tmp_path / "feed.xml"
        file.write_bytes(rss(moved_to(feed(site, "/new")), item("Local")))
        url = feed(site, "/old", moved_to(file.as_uri()))
        assert [add(each).url for each in (url, file.as_uri())] == [url, file.as_uri()]
