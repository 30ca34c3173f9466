import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html as lxml_html

from newsieve.base import limits
from newsieve.collect.feeds.sanitise import rich_html, sanitise, without_images

BASE = "https://example.org/news/a"
OPENS_APART = 'target="_blank" rel="noopener noreferrer"'
ATTRIBUTES = {"href", "rel", "target", "src", "alt", "start", "colspan", "rowspan"}
ATTRIBUTES |= {"id", "controls", "preload"}
FORBIDDEN = {
    *("script", "style", "link", "meta", "base", "form", "input", "button", "textarea", "select"),
    *("iframe", "frame", "object", "embed", "video", "source", "track", "svg", "mglyph"),
}
X = "http://elsewhere.example/x"
HOSTILE = [
    "<script>window.ran = 1</script>",
    f'<script src="{X}"></script>',
    '<img src="data:," onerror="window.ran = 1">',
    '<p onclick="window.ran = 1" onmouseover="window.ran = 1">a</p>',
    '<a href="javascript:window.ran = 1">a</a><a href=" jav&#9;ascript:window.ran=1">b</a>',
    '<a href="data:text/html,<script>window.ran = 1</script>">a</a>',
    '<svg onload="window.ran = 1"><script>window.ran = 1</script></svg>',
    '<details open ontoggle="window.ran = 1"><summary>a</summary></details>',
    '<noscript><p title="</noscript><img src=data:, onerror=window.ran=1>"></noscript>',
    "<math><mtext><table><mglyph><style><img src=data:, onerror=window.ran=1>",
    "&lt;script&gt;window.ran = 1&lt;/script&gt; &amp;lt;img src=x onerror=window.ran=1&amp;gt;",
    '<iframe srcdoc="<script>parent.ran = 1</script>"></iframe>',
    "<style>body { display: none }</style>",
    f'<link rel="stylesheet" href="{X}"><link rel="prefetch" href="{X}">',
    f'<p style="position: fixed; background: url({X})" class="card" id="root">a</p>',
    f'<table background="{X}" width="9000"><tr><td background="{X}" bgcolor="red">a</table>',
    f'<meta http-equiv="refresh" content="0;url={X}"><base href="{X}">',
    f'<video src="{X}" poster="{X}" autoplay></video><audio src="{X}"></audio>',
    f'<picture><source srcset="{X}"></picture><audio autoplay preload="auto"><source src="{X}">',
    f'<math href="javascript:window.ran=1"><mi xlink:href="{X}" style="color: red">a</mi></math>',
    '<math><annotation-xml encoding="text/html"><script>window.ran = 1</script></annotation-xml>',
    '<a href="#ran">a</a><p id="ran">b</p>',
    f'<iframe src="{X}"></iframe><object data="{X}"></object><embed src="{X}">',
    f'<form action="{X}"><input type="image" src="{X}" autofocus><button>Go</button></form>',
    f'<a href="/b" ping="{X}" target="_top" rel="opener" download>a</a>',
    f'<blockquote cite="{X}" lang="x" dir="rtl" title="t">a</blockquote>',
]


def assert_harmless(cleaned):
    for element in lxml_html.fragment_fromstring(cleaned, create_parent=True).iter():
        assert element.tag not in FORBIDDEN
        assert set(element.keys()) <= ATTRIBUTES
        for address in filter(None, (element.get("href"), element.get("src"))):
            assert address.startswith(("http://", "https://", "#note-"))
        assert element.get("id", "note-").startswith("note-")
        if element.tag == "audio":
            assert element.get("preload") == "none"
        if element.tag == "a" and not element.get("href", "#").startswith("#"):
            assert (element.get("rel"), element.get("target")) == ("noopener noreferrer", "_blank")


@pytest.mark.parametrize(
    "html",
    [
        "<h2>Plan</h2><p>One<br><em>two</em> <strong>three</strong> H<sub>2</sub>O</p><hr>",
        '<ul><li>a</li></ul><ol start="3"><li>b</li></ol><dl><dt>c</dt><dd>d</dd></dl>',
        "<blockquote><p>Said</p></blockquote>",
        "<pre><code>if a &lt; b:\n    write(&amp;nbsp;)</code></pre>",
        '<table><tbody><tr><th colspan="2">a</th></tr><tr><td></td><td>b</td></tr></tbody></table>',
        f'<figure><img src="{BASE}.jpg" alt="A boat"><figcaption>Quay</figcaption></figure>',
    ],
)
def test_an_articles_own_structure_is_kept(html):
    assert sanitise(html, BASE) == html


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (
            '<a href="../b?utm_source=x">b</a>',
            f'<a href="https://example.org/b" {OPENS_APART}>b</a>',
        ),
        ('<a href="mailto:me@example.org">Write</a>', "Write"),
        ('<img src="a.png" title="Hm" width="600">', f'<img src="{BASE}.png" alt="Hm">'),
        ('<img src="data:image/gif," data-src="a.png">', f'<img src="{BASE}.png" alt="">'),
        ("<section>a</section><section>b</section>", "<div>a</div><div>b</div>"),
        ("a<b> </b>b<p></p>c", "a b c"),
        ('<div style="display: none"><p>Preview</p></div><p>Seen</p>', "<p>Seen</p>"),
        ("<p>It&amp;#8217;s</p><p>caf&Atilde;&copy;</p>", "<p>It’s</p><p>café</p>"),
        ("<p>Cut <a href='https://exa", "<p>Cut </p>"),
        ("", ""),
    ],
)
def test_what_is_rewritten(written, shown):
    assert sanitise(written, BASE) == shown


def test_no_address_is_relative_or_has_the_password_of_the_base():
    assert sanitise('<a href="/b">b</a><img src="b.png">', "file:///feed.xml") == "b"
    assert "hunter2" not in sanitise('<a href="/b">b</a>', "https://me:hunter2@example.org/")


@pytest.mark.parametrize(
    "pixel",
    [
        '<img src="/t.gif" width="1" height="1">',
        '<img src="/t.gif" height="0">',
        '<img src="/t.gif" style="border: 0; width: 1px">',
        '<img src="/t.gif" style="display:none">',
        '<a href="/share"><img src="https://feeds.example/~ff/news?d=1"></a>',
        '<img src="https://pixel.example/b.gif?post=7">',
    ],
)
def test_tracking_pixels_are_dropped(pixel):
    assert sanitise(f"<p>Seen{pixel}</p>", BASE) == "<p>Seen</p>"
    assert rich_html(f"<p>Seen{pixel}</p>", BASE) is None


@pytest.mark.parametrize(
    "html", ["Plain", "<p>a</p><div>b<br><span>c</span></div>", "Use <b> here"]
)
def test_html_that_shows_no_more_than_its_text_is_not_kept(html):
    assert rich_html(html, BASE) is None


@pytest.mark.parametrize(
    "piece", ["<p><em>word</em></p>", '<a href="/b">b</a>', "<blockquote>a", "\xa0a", "<b><i><p>a"]
)
def test_the_size_is_bounded(piece):
    cleaned = sanitise(piece * 50_000, BASE)
    assert 40_000 < len(cleaned) <= limits.MAX_HTML


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ('a <img src="a.png"> b', f'a <a href="{BASE}.png" {OPENS_APART}>[Image]</a> b'),
        (
            '<a href="a"><b><img src="a.png" alt="<img src=x> & co"></b></a>',
            f'<a href="{BASE}" {OPENS_APART}><b>[Image: &lt;img src=x&gt; &amp; co]</b></a>',
        ),
        ("<pre>&lt;img src=x&gt;</pre>", "<pre>&lt;img src=x&gt;</pre>"),
    ],
)
def test_an_image_that_may_not_load_becomes_a_link(written, shown):
    assert without_images(sanitise(written, BASE)) == shown


@settings(max_examples=200)
@given(st.lists(st.tuples(st.sampled_from(HOSTILE), st.integers(0, 30), st.integers(0, 150))))
def test_no_splice_of_hostile_markup_leaves_anything_active(pieces):
    assert_harmless(sanitise("".join(html[start:end] for html, start, end in pieces), BASE))


def test_in_a_browser_hostile_markup_runs_nothing_restyles_nothing_and_requests_nothing(page):
    images = (
        f'<img srcset="{X} 2x"><img src="{X}"><a href="{X}"><img src="{X}" alt="<img src={X}>"></a>'
    )
    cleaned = [sanitise(html, BASE) for html in HOSTILE]
    cleaned += [without_images(sanitise(images + html, BASE)) for html in HOSTILE]
    for each in cleaned:
        assert_harmless(each)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content(f"<main>{''.join(cleaned)}</main>", wait_until="networkidle")
    assert page.locator("main").is_visible()
    assert page.evaluate("[window.ran, document.styleSheets.length]") == [None, 0]
    assert not requests
