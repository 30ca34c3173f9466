import json
import re
from datetime import UTC, datetime
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from loopback import item, rss
from newsieve.base import limits
from newsieve.collect.feeds.model import Entry
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.feeds.repair import repair
from newsieve.errors import FeedError

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MOMENT = datetime(2025, 3, 4, 9, 30, tzinfo=UTC)
URL = "https://example.org/news/feed"
LINK = "https://example.org/a"


def entries(body, url=URL):
    return parse_feed(body if isinstance(body, bytes) else body.encode(), url, NOW).entries


def titles(body):
    return [entry.title for entry in entries(body)]


def rss_entry(inner):
    [entry] = entries(rss(f"<item>{inner}</item>"))
    return entry


def atom_entry(inner):
    [entry] = entries(f'<feed xmlns="http://www.w3.org/2005/Atom"><entry>{inner}</entry></feed>')
    return entry


def json_feed(*items):
    return json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": items})


class TestFormats:
    def test_rss_090(self):
        body = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
            xmlns="http://my.netscape.com/rdf/simple/0.9/"><channel><title>Old</title></channel>
            <image><title>Logo</title></image><item><title>One</title></item></rdf:RDF>"""
        feed = parse_feed(body.encode(), URL, NOW)
        assert (feed.title, [entry.title for entry in feed.entries]) == ("Old", ["One"])

    def test_rss_091_with_its_doctype(self):
        doctype = b'<!DOCTYPE rss PUBLIC "-//Netscape Communications//DTD RSS 0.91//EN" "rss.dtd">'
        assert titles(doctype + rss("<item><title>Caf&eacute;</title></item>")) == ["Café"]

    def test_atom_03(self):
        body = f"""<feed version="0.3" xmlns="http://purl.org/atom/ns#"><entry><title>One</title>
            <link rel="alternate" type="text/html" href="{LINK}"/><issued>{MOMENT}</issued>
            <content type="text/html" mode="base64">PHA+SGk8L3A+</content></entry></feed>"""
        assert entries(body) == (Entry("One", "Hi", LINK, None, MOMENT),)

    def test_atom_under_a_prefix(self):
        body = """<a:feed xmlns:a="http://www.w3.org/2005/Atom">
            <a:entry><a:title>One</a:title></a:entry></a:feed>"""
        assert titles(body) == ["One"]

    def test_podcast_episode(self):
        entry = rss_entry(
            "<itunes:title>Kettles</itunes:title><itunes:subtitle>Short</itunes:subtitle>"
            "<itunes:summary>All about kettles.</itunes:summary><guid>17</guid>"
            '<enclosure url="/17.mp3" type="audio/mpeg"/>'
        )
        audio = "https://example.org/17.mp3"
        assert entry == Entry("Kettles", "All about kettles.", audio, "17", None, entry.html)
        assert f'<audio src="{audio}"' in entry.html

    def test_microblog_post_is_named_by_its_opening_words(self):
        post = '<p>Ride the <a href="/t">#<span>nightbus</span></a> ' + "again " * 30 + "</p>"
        [entry] = entries(rss(item(description=post)))
        assert entry.title == "Ride the #nightbus" + " again" * 13 + "…"

    def test_a_feed_without_news_is_no_error(self):
        assert entries(rss()) == entries(rss("<item/>")) == entries(json_feed()) == ()

    def test_extensions_do_not_speak_for_the_item(self):
        entry = rss_entry(
            f"<media:title>Photo</media:title><title>One</title><link>{LINK}</link>"
            '<atom:link rel="self" href="/self"/><related><link>/other</link></related>'
            "<author><id>7</id><title>Editor</title></author><georss:point>x</georss:point>"
            "<media:description>A much longer caption.</media:description>"
            "<description>Story.</description>"
        )
        assert entry == Entry("One", "Story.", LINK, None, None)

    def test_the_source_of_a_shared_entry_is_not_the_entry(self):
        entry = atom_entry("<source><id>s</id><title>Site</title></source><title>One</title>")
        assert (entry.title, entry.guid) == ("One", None)

    def test_published_outranks_updated_unless_it_is_unusable(self):
        updated = "<title>A</title><updated>2025-06-01T00:00:00Z</updated>"
        assert atom_entry(f"{updated}<published>{MOMENT}</published>").published == MOMENT
        assert atom_entry(f"{updated}<published>0</published>").published.month == 6

    def test_cst_is_china_for_a_chinese_headline(self):
        [entry] = entries(rss(item("新大桥通车", pubDate="Tue, 04 Mar 2025 17:30:00 CST")))
        assert entry.published == MOMENT

    def test_one_chinese_word_does_not_make_cst_china(self):
        [entry] = entries(rss(item("Why 微信 matters here", pubDate="4 Mar 2025 03:30:00 CST")))
        assert entry.published == MOMENT

    def test_a_body_is_never_taken_for_a_file_name(self, tmp_path):
        (tmp_path / "feed").write_bytes(rss(item("Secret")))
        with pytest.raises(FeedError, match="not an RSS"):
            entries(str(tmp_path / "feed"))


class TestJsonFeed:
    def test_oddities(self):
        first = {"id": 7, "title": None, "content_html": "<p>Hi &amp; bye</p>", "url": "/a"}
        second = {"id": LINK, "title": "<b>", "summary": "S", "date_modified": str(MOMENT)}
        assert entries(json_feed(first, None, [], second)) == (
            Entry("Hi & bye", "Hi & bye", LINK, "7", None),
            Entry("<b>", "S", LINK, LINK, MOMENT),
        )

    @pytest.mark.parametrize(
        "body",
        [
            '\ufeff {"items": [{"title": "It\'s"}]}<!-- cached -->',
            '{"items": [{"title": "It\'s",},],}',
            '{"items": [{"title": "It\\\'s", "content_text": "C:\\dir\nnext"}]}',
            '{"items": [{"title": "It\'s\\ud83c"}]}',
            '{"items": [{"title": "It\'s"}, {"title": "Cut", "tags": ["a"], "url": "ht',
            "<b>Notice</b>: no cache\n" + json_feed({"title": "It's"}),
        ],
    )
    def test_repairs(self, body):
        assert titles(body) == ["It's"]


class TestRepair:
    @pytest.mark.parametrize(
        "broken",
        [
            "<item><title>One</title>",
            "<item><title>One<link>/a</link></item>",
            "<ITEM><Title>One</TITLE></item>",
            "<item><title>One</title></b></p></item></item>",
            "<item><title>One</title><guid isPermaLink=false a a='1' a='2'>1</guid></item>",
            "<item><title>O\0ne&#0;&#x1b;</title><!-- a -- b --></item>",
            "<item><title>One</title><description><![CDATA[cut</description></item>",
            "<item><title>One</title><description>a ]]> b <3 <me@example.org></description></item>",
            "<item><title>One</title><description>" + "<p>a<br>" * 200 + "</description></item>",
            '<item><title>One</title><x xmlns:y="" xmlns:xml="z"/></item><?xml version="1.0"?>',
            "<item><title>One</title></item></channel>",
        ],
    )
    def test_a_broken_item_costs_neither_itself_nor_the_next(self, broken):
        assert titles(rss(broken, "<item><title><![CDATA[Two]]></title></item>")) == ["One", "Two"]

    @pytest.mark.parametrize(
        "junk",
        [
            b"\n\xef\xbb\xbf\xef\xbb\xbf",
            b"<!-- <rss> -->",
            b"<html><body>Warning</body></html>",
            b'<?xml version="1.0"?><?xml-stylesheet href="a.xsl"?>',
            b'<!DOCTYPE rss [<!ENTITY nbsp "&#160;"><!ENTITY unused "<rss>">]>',
        ],
    )
    def test_junk_around_the_feed(self, junk):
        assert titles(junk + rss("<item><title>A&nbsp;B</title></item>") + junk) == ["A B"]

    def test_a_cut_anywhere_keeps_exactly_the_complete_items(self):
        one = "<item><title>É</title><description><![CDATA[<p>x</p>]]></description></item>"
        body = rss(one, one, one)
        for end in range(body.index(b"</item>") + 7, len(body)):
            assert titles(body[:end]) == ["É"] * body[:end].count(b"</item>")

    def test_unescaped_html_in_a_description(self):
        entry = rss_entry("<description>Fish & chips<br>n < 10<p>Next <b>one</description>")
        assert entry.text == "Fish & chips\nn < 10\n\nNext one"

    def test_cdata_is_untouched_by_a_repair_elsewhere(self):
        entry = rss_entry(f"<title>A & B</title><link><![CDATA[{LINK}?a=1&reg=2]]></link>")
        assert entry.link == f"{LINK}?a=1&reg=2"

    def test_a_prefix_that_was_never_declared(self):
        entry = rss_entry(f"<content:encoded>Full</content:encoded><dc:date>{MOMENT}</dc:date>")
        assert (entry.text, entry.published) == ("Full", MOMENT)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("<![CDATA[<b>Live</b>: polls<br/>close]]>", "Live: polls close"),
        ("CO<sub>2</sub> falls", "CO2 falls"),
        ("Vec<T> and n < 10", "Vec<T> and n < 10"),
        ("Why &lt;br&gt; and &lt;b&gt; live on", "Why <br> and <b> live on"),
        ("&lt;script&gt;alert(1)&lt;/script&gt;", "<script>alert(1)</script>"),
        ("Use &amp;lt;b&amp;gt;x&amp;lt;/b&amp;gt;", "Use <b>x</b>"),
        ("A &amp;amp;amp; B", "A & B"),
        ("It&#146;s &#xD83C;&#xDF89; &amp;#55356;&amp;#57225;", "It’s 🎉 🎉"),
        ("AT&T&copy=1 &bogus;", "AT&T&copy=1 &bogus;"),
        ("\x1b[32mGreen\x1b[0m", "Green"),
        ("Itâ€™s a cafÃ©", "It’s a café"),
        ("It\x92s \x93late\x94", "It’s “late”"),
        ("\n  Two\n\tlines ", "Two lines"),
        ("&lt;![CDATA[Wrapped]]&gt;", "Wrapped"),
        ("<![CDATA[CO<INF>2</INF> in <italic toggle='yes'>Aster</italic>]]>", "CO2 in Aster"),
        ("<![CDATA[<jats:sc>DNA</jats:sc> and <named-content>E</named-content>]]>", "DNA and E"),
        ("<scp>DNA</scp> in <math><msub><mi>N</mi><mn>2</mn></msub></math>", "DNA in N2"),
        (
            "<![CDATA[A <m:math>\n <m:mi>N</m:mi>\n <m:none/><m:mn>2</m:mn>"
            "<m:annotation>N_2</m:annotation>\n</m:math> film]]>",
            "A N2 film",
        ),
        ("<![CDATA[On <math> and <think>tags</think>]]>", "On <math> and <think>tags</think>"),
    ],
)
def test_headlines(written, read):
    assert rss_entry(f"<title>{written}</title>").title == read


def test_atom_text_is_literal():
    entry = atom_entry(
        '<title type="text">&lt;b&gt;x&lt;/b&gt; &amp;amp;</title>'
        "<content>if a &lt;b&gt; c&lt;/b&gt;</content>"
    )
    assert (entry.title, entry.text) == ("<b>x</b> &amp;", "if a <b> c</b>")


@pytest.mark.parametrize(
    "written",
    [
        "Boats run <em>again</em> & again",
        'Boats <a href="/b"> run</a> again &amp; again',
        "<h2> Boats run again & again</h2>",
        "Boats run again &#38; again",
        "Boats run again & again<br>",
    ],
)
def test_atom_text_with_no_type_may_be_html(written):
    entry = atom_entry(f"<title>A</title><summary><![CDATA[{written}]]></summary>")
    assert entry.text == "Boats run again & again"
    declared = atom_entry(f'<title>A</title><summary type="text"><![CDATA[{written}]]></summary>')
    assert (declared.text, declared.html) == (written, None)


def test_an_atom_type_may_be_a_media_type():
    html = '<content type="text/html; charset=utf-8">A &lt;b&gt;boat&lt;/b&gt;</content>'
    assert atom_entry(f"<title>A</title>{html}").text == "A boat"
    assert atom_entry('<title>A</title><content type="image/png">iVBORw0K</content>').text == ""


def test_an_atom_title_with_no_type_loses_its_formatting():
    assert atom_entry("<title>On &lt;i&gt;Aster&lt;/i&gt;</title>").title == "On Aster"


def test_an_images_words_yield_to_any_others():
    image = escape('<img src="/a.png" alt="A long account of a photograph">')
    for other in ("description", "media:description"):
        entry = rss_entry(f"<content:encoded>{image}</content:encoded><{other}>Story</{other}>")
        assert entry.text == "Story"


class TestHtml:
    WRITTEN = '<p class="x">A <img src="b.png" alt="boat"/></p>'
    SHOWN = '<p>A <img src="https://example.org/b.png" alt="boat"></p>'

    def test_every_format_gives_it_with_addresses_relative_to_the_article(self):
        div = f'<div xmlns="http://www.w3.org/1999/xhtml">{self.WRITTEN}</div>'
        link, escaped = f'<link href="{LINK}"/>', escape(self.WRITTEN)
        found = [
            rss_entry(f"{link}<description>{escaped}</description>"),
            rss_entry(f"{link}<description>{escape(escaped)}</description>"),
            rss_entry(f"{link}<description>{self.WRITTEN}</description>"),
            atom_entry(f'{link}<content type="html">{escaped}</content>'),
            *entries(json_feed({"url": LINK, "content_html": self.WRITTEN})),
        ]
        assert {(entry.text, entry.html) for entry in found} == {("A", self.SHOWN)}
        xhtml = atom_entry(f'{link}<content type="xhtml">{div}</content>')
        assert xhtml.html == f"<div>{self.SHOWN}</div>"

    def test_a_declared_base_outranks_the_link(self):
        content = f'<content type="html" xml:base="/">{escape(self.WRITTEN)}</content>'
        assert atom_entry(f'<link href="https://example.net/"/>{content}').html == self.SHOWN

    def test_it_is_of_the_same_body_as_the_text(self):
        teaser = "<content:encoded><![CDATA[<b>Ad</b>]]></content:encoded>"
        assert rss_entry(f"{teaser}<description>The story.</description>").html is None

    def test_an_image_without_words_is_kept(self):
        entry = rss_entry('<title>A</title><description><img src="/b.png"/></description>')
        assert (entry.text, entry.html) == ("", '<img src="https://example.org/b.png" alt="">')


@pytest.mark.parametrize(
    ("inner", "author"),
    [
        ("<author>ann@example.org (Ann Lee)</author>", "Ann Lee"),
        ('<author>"Ann Lee" &lt;ann@example.org&gt;</author>', "Ann Lee"),
        ("<author>a@example.org</author><dc:creator>Ann</dc:creator>", "Ann"),
        ("<dc:creator>Ann</dc:creator><dc:creator>Bo</dc:creator>" * 2, "Ann, Bo"),
        ('<dc:creator><![CDATA[<a href="/ann">Ann</a>]]></dc:creator>', "Ann"),
        ("<itunes:author>Ann &amp;amp; Bo</itunes:author>", "Ann & Bo"),
        (f"<author>{'a' * 999}</author>", "a" * 200),
        ("<author> </author>", None),
    ],
)
def test_rss_authors(inner, author):
    assert rss_entry(f"<title>A</title>{inner}").author == author


def test_an_entry_without_an_author_has_that_of_its_source_or_feed():
    ann, bo, cy = (f"<author><uri>/</uri><name>{n}</name></author>" for n in ("Ann", "Bo", "Cy"))
    inners = (bo, f"<source>{cy}</source>", "")
    atom = "".join(f"<entry><title>A</title>{inner}</entry>" for inner in inners)
    assert [entry.author for entry in entries(f"<feed>{ann}{atom}</feed>")] == ["Bo", "Cy", "Ann"]

    people = [{"authors": [{"name": "Bo"}, 7]}, {"author": {"name": "Cy"}}, {"authors": None}]
    feed = {"authors": [{"name": "Ann"}], "items": [{"title": "A", **each} for each in people]}
    assert [entry.author for entry in entries(json.dumps(feed))] == ["Bo", "Cy", "Ann"]


@pytest.mark.parametrize(
    ("inner", "page"),
    [
        ("<slash:comments>3</slash:comments><comments>/a#talk</comments>", f"{LINK}#talk"),
        (
            '<link rel="replies" href="/feed"/><link rel="replies" type="text/html" href="/a"/>',
            LINK,
        ),
        ('<link rel="replies" type="application/atom+xml" href="/a"/>', None),
        ("<comments>12</comments>", None),
        ("<comments>javascript:talk()</comments>", None),
    ],
)
def test_comments_pages(inner, page):
    for entry in (rss_entry(f"<title>A</title>{inner}"), atom_entry(f"<title>A</title>{inner}")):
        assert (entry.comments, entry.link) == (page, None)


def test_atom_xhtml():
    div = '<div xmlns="http://www.w3.org/1999/xhtml">A <em>b</em> &lt;i&gt;</div>'
    entry = atom_entry(f'<title type="xhtml">{div}</title><content type="xhtml">{div}</content>')
    assert entry.title == entry.text == "A b <i>"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("<p>One\nline</p><p>T<b>w</b>o</p>", "One line\n\nTwo"),
        ("<p>One\r\nline</p>", "One line"),
        ("a<br>b<br><br>c", "a\nb\n\nc"),
        ("<ul><li>a<li>b</ul><table><tr><td>c<td>d</table>", "a\n\nb\n\nc d"),
        ("<style>p{}</style><script>x()</script><!-- c --><p>Seen</p>", "Seen"),
        ('<iframe src="/v"/><p>After</p>', "After"),
        ("<html><head><title>T</title></head><body>Body</body></html> after", "Body after"),
        ("<pre>a\nb</pre>", "a\nb"),
        ("Plain Vec<T> &amp; more\n\nSecond", "Plain Vec<T> & more\n\nSecond"),
        ("&lt;p&gt;Twice &amp;amp; more&lt;/p&gt;", "Twice & more"),
        ("<p>It&amp;#8217;s here</p>", "It’s here"),
        ("<p>It&#8217;s a cafÃ©</p>", "It’s a café"),
        ("<p>Write <code>&amp;nbsp;</code></p>", "Write &nbsp;"),
        ("<p>Write &lt;b&gt;x&lt;/b&gt;</p>", "Write <b>x</b>"),
        ('Cut <a href="https://exa', "Cut"),
        ("<details><summary>More</summary>Text</details>End", "More\n\nText\n\nEnd"),
        ("<main>a</main><nav>b</nav><jats:p>c</jats:p><jats:p>d</jats:p>", "a\n\nb\n\nc\n\nd"),
        ("<label>a</label><button>b</button>c<img src='x'>d", "a b c d"),
        ('<span style="color:red; DISPLAY: none"><b>Peek</b><br></span><p>Seen</p>', "Seen"),
        ('<p hidden>a</p><p style="max-height:0px">b</p><p style="opacity:0.5">Seen</p>', "Seen"),
        ('<td style="font-size:0px"><div style="font-size:14px">Seen</div></td>', "Seen"),
        ("<p>Peek" + "&#847;&zwnj;&nbsp;&shy; " * 50 + "</p><p>&#8203;</p>Seen", "Peek\n\nSeen"),
        ("Peek " + "\u034f " * 50 + "Seen", "Peek Seen"),
        ("می\u200cروم 👩\u200d🔬", "می\u200cروم 👩\u200d🔬"),
        ('<a href="/"><img src="a" alt="Tides" title="It&#39;s late"></a>', "Tides\n\nIt's late"),
        ('&lt;img src="a" alt="Once" title="Once"&gt;', "Once"),
        ('<img src="a" alt="IMG_1.jpg"><img src="b" alt="Counter" width="1">', ""),
        ('<img src="a" alt="A long account of a photograph">Words', "Words"),
        ("<div>" * 5000 + "Deep</div>", "Deep"),
    ],
    ids=lambda text: text[:30],
)
def test_text(written, read):
    assert entries(rss(item("A", description=written)))[0].text == read


def test_the_fullest_text_wins():
    summary = "<title>A</title><description>A summary.</description>"
    assert rss_entry(f"{summary}<content:encoded>Ad</content:encoded>").text == "A summary."
    assert rss_entry(f"<content:encoded>The whole story.</content:encoded>{summary}").text == (
        "The whole story."
    )


@pytest.mark.parametrize(
    ("inner", "link"),
    [
        (f"<link>\n {LINK}?fbclid=1&amp;id=2&amp;UTM_source=x#top </link>", f"{LINK}?id=2#top"),
        (f"<link>{LINK}?a=1&amp;amp;b=2#xtor=RSS-1</link>", f"{LINK}?a=1&b=2"),
        (f"<link>{LINK};jsessionid=AB?ref=rss</link>", LINK),
        (f"<link>{LINK}?ref=main</link>", f"{LINK}?ref=main"),
        (f"<link>{LINK}?source=feedback&amp;from=feed</link>", f"{LINK}?source=feedback"),
        (f'<id>https://example.org/7</id><enclosure type="audio/ogg" url="{LINK}"/>', LINK),
        ("<link>//example.org/a</link>", LINK),
        ("<link>www.example.org/a b</link>", "https://www.example.org/a%20b"),
        (f'<link href="{LINK}"/>', LINK),
        (f"<link/><guid>{LINK}</guid>", LINK),
        (f"<link>/proxy</link><feedburner:origLink>{LINK}</feedburner:origLink>", LINK),
        (f'<guid isPermaLink="false">{LINK}</guid>', None),
        ("<guid>1234</guid>", None),
        ("<link>javascript:alert(1)</link>", None),
        ("<link>file:///notes.txt</link>", None),
        ("<link>http://[broken</link>", None),
    ],
)
def test_links(inner, link):
    assert rss_entry(f"<title>A</title>{inner}").link == link


def test_a_link_does_not_inherit_the_password_of_its_feed():
    assert entries(rss(item("A", link="/a")), "https://me:pw@example.org/feed")[0].link == LINK


def test_a_local_file_resolves_links_against_its_site():
    body = rss("<link>https://example.org/</link>", item("A", link="/a"))
    assert entries(body, "file:///feed.xml")[0].link == LINK


class TestRefusals:
    @pytest.mark.parametrize(
        ("body", "cause"),
        [
            ("\ufeff \n", "empty"),
            ("Service down", "not an RSS"),
            ("<urlset><url/></urlset>", "not an RSS"),
            ("<opml><body/></opml>", "OPML"),
            ('{"error": "no"}', "not a JSON Feed"),
            ('{"items": [{"title": "Cu', "cut off"),
            ("<rss><channel><item><title>Cu", "cut off"),
            ("<feed <title>A</title></feed>", "opening tag"),
            ("<html><body><pre><rss><channel/></rss></pre></body></html>", "web page"),
            ("<html><!-- <rdf:RDF> --><script>'<feed>'</script>", "web page"),
        ],
    )
    def test_what_is_no_feed_is_named(self, body, cause):
        with pytest.raises(FeedError, match=cause):
            entries(body)

    def test_entities_are_never_expanded(self, tmp_path):
        (tmp_path / "note").write_text("private")
        for definition in ('"ha"', f'SYSTEM "{(tmp_path / "note").as_uri()}"'):
            doctype = f"<!DOCTYPE rss [<!ENTITY own {definition}>]>".encode()
            with pytest.raises(FeedError, match="entity expansion"):
                entries(doctype + rss("<item><title>&own;</title></item>"))

    @pytest.mark.parametrize("fault", ["", "&"])
    def test_nesting(self, fault):
        def nested(depth):
            return rss(item("A"), fault + "<x>" * (depth - 2) + "</x>" * (depth - 2))

        assert titles(nested(100)) == ["A"]
        for depth in (101, 100_000):
            with pytest.raises(FeedError, match="nesting limit is 100"):
                entries(nested(depth))

    def test_nesting_in_json(self):
        with pytest.raises(FeedError, match="nesting limit is 100"):
            entries('{"items": ' + "[" * 100_000)

    def test_size(self):
        with pytest.raises(FeedError, match="25 MB"):
            entries(b" " * (limits.MAX_BYTES + 1))
        with pytest.raises(FeedError, match="1,000,000 elements"):
            entries(rss("<x/>" * limits.MAX_ELEMENTS))

    def test_long_text_is_cut(self):
        [entry] = entries(rss(item("t" * 5_000, description="w" * 60_000)))
        assert (len(entry.title), len(entry.text)) == (1_000, 50_000)


CASES = [path.read_bytes() for path in sorted((Path(__file__).parent / "cases").glob("*.*"))]
PIECES = sorted({piece for case in CASES for piece in re.findall(rb"<[^<>]*>|&#?\w+;", case)})
SPLINTERS = st.sampled_from([*PIECES, b"<![CDATA[", b"]]>", b"<!--", b'"', b"{"]) | st.binary()
XML_TEXT = st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Cn"], exclude_characters="\ufeff")
)


@settings(max_examples=300)
@given(
    st.sampled_from(CASES),
    st.lists(st.tuples(st.integers(0, 900), st.integers(0, 30), SPLINTERS), max_size=6),
)
def test_damage_gives_storable_entries_or_a_feed_error(body, damage):
    for start, length, splinter in damage:
        body = body[:start] + splinter + body[start + length :]
    try:
        found = entries(body)
    except FeedError as error:
        assert str(error)
    else:
        for entry in found:
            assert entry.title.encode() and "\0" not in entry.text
            assert entry.link is None or entry.link.startswith(("http://", "https://"))


@given(st.lists(st.tuples(XML_TEXT, XML_TEXT, st.booleans()), min_size=1, max_size=4))
def test_well_formed_content_is_unchanged_even_when_junk_forces_a_repair(fields):
    root = etree.Element("rss")
    for attribute, text, as_cdata in fields:
        field = etree.SubElement(etree.SubElement(root, "item"), "description", note=attribute)
        field.text = etree.CDATA(text) if as_cdata and "]]>" not in text else text
    written = etree.tostring(root, encoding="unicode")
    for document in (written, written + "junk"):
        assert etree.tostring(repair(document, 0)[0], method="c14n") == etree.tostring(
            root, method="c14n"
        )


WORDS = st.lists(
    st.sampled_from(["R&D", "n < 10", "Vec<T>", "é", "東京", '"$5"', "🎉"]), min_size=1
)


@given(WORDS.map(" ".join), WORDS.map(" ".join))
def test_well_formed_headlines_and_text_arrive_as_written(title, text):
    [entry] = entries(rss(item(title, description=text)))
    assert (entry.title, entry.text) == (title, text)


@pytest.mark.parametrize(
    "document",
    [
        '<feed xmlns="http://www.w3.org/2005/Atom"><link rel="next" href="?p=2"/></feed>',
        '<rss><channel><link>/</link><atom:link rel="next" href="?p=2"/></channel></rss>',
        '{"version": "https://jsonfeed.org/version/1.1", "next_url": "?p=2", "items": []}',
    ],
)
def test_a_paged_feed_names_its_next_page(document):
    assert parse_feed(document.encode(), "https://example.org/", NOW).next_page == "?p=2"
