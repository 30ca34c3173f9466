"""What is left of an article's notation and media, as plain text and as HTML."""

import json
import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loopback import item, rss
from newsieve.collect.feeds.parse import parse_feed
from newsieve.collect.feeds.plaintext import body_text, headline
from newsieve.collect.feeds.sanitise import sanitise

NOW = datetime(2026, 1, 1, tzinfo=UTC)
SITE = "https://example.org"
HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"
SUM = "<mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow>"
SQUARE = "<msup><mi>r</mi><mn>2</mn></msup>"
KATEX = f"""<span class="katex"><span class="katex-mathml"><math><semantics>{SQUARE}<annotation>r^2
</annotation></semantics></math></span><span aria-hidden="true"><span>r</span>2</span></span>"""


def read(html, extra="", link=f"{SITE}/a"):
    written = item("Title", link=link, description=html).replace("</item>", f"{extra}</item>")
    return parse_feed(rss(written), f"{SITE}/feed", NOW).entries[0]


def addresses(html, attribute):
    return [url.removeprefix(SITE) for url in re.findall(f'{attribute}="([^"]*)"', html or "")]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (f"<math>{HALF}</math>", "1/2"),
        (f"<math><mn>3</mn>{HALF}<mi>x</mi></math>", "3 1/2 x"),
        (f"<math><mfrac>{SUM}<msqrt><mn>2</mn></msqrt></mfrac></math>", "(a+b)/(√2)"),
        (f"<m:math><m:msup><m:mi>e</m:mi>{SUM}</m:msup></m:math>", "e^(a+b)"),
        ("<math><mi>f</mi><mfenced><mi>x</mi><mi>y</mi></mfenced></math>", "f(x,y)"),
        ("<math><mi>sin</mi><mo>\u2061</mo><mi>x</mi><mo>&lt;</mo><mn>1</mn></math>", "sin x<1"),
        (
            "<math><mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts></math>",
            "^14 C",
        ),
        ("10<sup>3</sup> and 2<sup>n-1</sup> and s<sup>−1</sup>", "10^3 and 2^(n-1) and s^−1"),
        ("x<sup>a</sup> on the 2<sup>e</sup>", "x^a on the 2e"),
        ("<math>x=<mn>1</mn><mtext> if </mtext><mi>y</mi></math>", "x=1 if y"),
        ("in 1963<sup>&#91;1&#93;</sup>.", "in 1963[1]."),
        ("e<sup>x<sup>2</sup></sup>", "e^(x^2)"),
        ("H<sub>2</sub>O, x<sub>i</sub> and 101<sub>2</sub>", "H2O, x_i and 101_2"),
        ("1<sup>1</sup>⁄<sub>2</sub> cups", "1 1/2 cups"),
        ("The 21<sup>st</sup> Kettle<sup>®</sup>", "The 21st Kettle®"),
        ('in 1963<sup id="r"><a href="#n">1</a></sup>.', "in 1963[1]."),
        ('in 1963<a class="footnote" href="#n">1</a>.', "in 1963[1]."),
        ("<ruby>台<rp>(</rp><rt>たい</rt><rp>)</rp>風<rt>ふう</ruby>が", "台風が"),
    ],
)
def test_notation_says_the_same_in_a_plain_text_or_headline(html, text):
    assert read(f"<p>{html}</p>").text == text
    assert headline(html, markup=True) == text


@pytest.mark.parametrize(
    ("html", "text", "shown"),
    [
        (f"So {KATEX}.", "So r^2.", f"So <math>{SQUARE}</math>."),
        (
            '<math display="block"><msup><mrow></mrow><mn>2</mn></msup></math>',
            "^2",
            '<math display="block"><msup><mrow></mrow><mn>2</mn></msup></math>',
        ),
        ('<b>So</b> <script type="math/tex">a<b</script>', r"So \(a<b\)", r"<b>So</b> \(a&lt;b\)"),
        ("<ruby>港<rt>みなと</rt></ruby>", "港", "<ruby>港<rt>みなと</rt></ruby>"),
        ('<b>Alive</b> <img src="1f41d.png" alt="🐝">!', "Alive 🐝!", "<b>Alive</b> 🐝!"),
        ('<b>Hi</b> <img src="w.png" class="emoji" alt=":wave:">', "Hi :wave:", "<b>Hi</b> :wave:"),
    ],
)
def test_text_and_html_each_have_it_once(html, text, shown):
    entry = read(html)
    assert (entry.text, entry.html) == (text, shown)


@pytest.mark.parametrize("href", ["#n", "#%6E", f"{SITE}/a#n", "/#n"])
@pytest.mark.parametrize("note", ['<li id="n">Note</li>', '<a name="n"></a>Note'])
def test_a_footnotes_link_stays_in_the_article(href, note):
    html = read(f'<sup><a href="{href}">1</a></sup><a href="#gone">b</a><p id="x">c</p>{note}').html
    assert addresses(html, "href") == ["#note-n", "/a#gone"]
    assert (addresses(html, "id"), html.count("_blank")) == (["note-n"], 1)


@pytest.mark.parametrize(
    "html",
    [
        '<img src="data:," data-lazy-src="/real"><noscript><img src="/real"></noscript>',
        '<img src="data:,"><noscript><img src="/real"><img src="/t" width="1"></noscript>',
        '<img src="/loading.gif" data-original="/real">',
        '<img src="/spacer.gif" data-src="/real">',
        '<img src="/blank.png" srcset="/w_1,h_1/small 400w, /real 800w">',
        '<img src="/real" srcset="/other 2x">',
        '<picture><source srcset="/real"><img alt="Barge"></picture>',
    ],
)
def test_a_lazy_image_gives_the_real_picture(html):
    assert addresses(read(html).html, "src") == ["/real"]


@pytest.mark.parametrize(
    ("html", "label", "link"),
    [
        ('<iframe src="/v" title="Launch"></iframe>', "[Embedded page: Launch]", "/v"),
        ('<video><source src="/v"><source src="/w"><a href="/x">Get</a></video>', "[Video]", "/v"),
        ('<object data="/v"><embed src="/v"></object>', "[Embedded page]", "/v"),
        ('<audio controls><source src="/v"></audio>', "[Audio]", "/v"),
        (
            '<iframe src="//www.youtube.com/embed/abcdefghijk?rel=0"></iframe>',
            "[Video]",
            "https://www.youtube.com/watch?v=abcdefghijk",
        ),
    ],
)
def test_a_player_leaves_one_link(html, label, link):
    entry = read(f'{html}<iframe src="/counter" width="0" height="0"></iframe>')
    assert (entry.text, addresses(entry.html, "href")) == ("", [link])
    assert f">{label}</a>" in entry.html


def media(url, more='medium="image"', inner=""):
    namespace = 'xmlns:media="http://search.yahoo.com/mrss/"'
    return f'<media:content {namespace} url="{url}" {more}>{inner}</media:content>'


@pytest.mark.parametrize(
    ("html", "attached", "sources"),
    [
        ("Look", media("/1") + media("/2"), ["/1", "/2"]),
        ("", media("/1.jpg", ""), ["/1.jpg"]),
        ("Look", media("/1?width=140", 'width="140"') + media("/1?width=460"), ["/1?width=460"]),
        ('<img src="/own">', media("/copy"), ["/own"]),
        (
            "Hear",
            '<enclosure url="/1" type="audio/mpeg"/>' + media("/1", 'type="audio/mpeg"'),
            ["/1"],
        ),
        ('<audio src="/1"></audio>', '<enclosure url="/1" type="audio/mpeg"/>', ["/1"]),
        ("Look", '<enclosure url="javascript:a" type="image/png"/><enclosure url="/a.bin"/>', []),
    ],
)
def test_each_attached_file_is_shown_once(html, attached, sources):
    entry = read(html, attached)
    assert addresses(entry.html, "src") == sources
    assert entry.text in (entry.html or entry.text)


def test_an_attachment_keeps_its_caption_in_any_format():
    caption = "<media:description>A wren</media:description>"
    assert 'alt="A wren"' in read("Look", media("/1", inner=caption)).html
    files = [{"url": "/1", "mime_type": "video/mp4", "title": "A wren"}]
    feed = json.dumps({"items": [{"id": "1", "title": "Birds", "attachments": files}]})
    assert "[Video: A wren]" in parse_feed(feed.encode(), SITE, NOW).entries[0].html


TALK = "https://www.reddit.com/r/boats/comments/1/"


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        (f"{SITE}/a?p=1&amp;q=2&amp;utm_source=x", (f"{SITE}/a?p=1&q=2", TALK)),
        (TALK, (TALK, None)),
        ("https://i.redd.it/1.jpg", (TALK, None)),
    ],
)
def test_a_link_post_leads_to_the_article_and_has_its_discussion_as_comments(target, expected):
    links = (
        f'<span><a href="{target}">[link]</a></span> <span><a href="{TALK}">[comments]</a></span>'
    )
    entry = read(f"submitted by ann <br/>{links}", link=TALK)
    assert (entry.link, entry.comments) == expected


def test_a_feeds_title_is_short_enough_to_be_its_name():
    title = parse_feed(rss(title="Harbour news " * 70), SITE, NOW).title
    assert len(title) <= 101
    assert title.startswith("Harbour news")


def test_a_meta_tag_in_an_item_does_not_decide_the_feeds_encoding():
    feed = rss(
        item("日本語 café").replace("</item>", "<description><![CDATA[{}]]></description></item>")
    )
    feed = feed.replace(
        b"{}", b'<meta http-equiv="Content-Type" content="text/html; charset=gb2312">'
    )
    for header in (None, "text/xml; charset=utf-8"):
        assert parse_feed(feed, SITE, NOW, header).entries[0].title == "日本語 café"


TAGS = (
    "math m:math mfrac msubsup mmultiscripts mprescripts mfenced mtable sup sub rt video noscript"
)
PIECES = [f"<{end}{tag}>" for tag in TAGS.split() for end in ("", "/")]


@given(
    st.lists(st.sampled_from([*PIECES, "1", "<!--a-->", "<?a?>", "</body>", "<frameset>", "<p>"]))
)
def test_no_jumble_of_notation_costs_the_text_before_it(pieces):
    html = f"<p>Seen</p><math>{''.join(pieces)}</math>"
    assert body_text(html, markup=True).startswith("Seen")
    assert sanitise(html, SITE).startswith("<p>Seen</p>")
