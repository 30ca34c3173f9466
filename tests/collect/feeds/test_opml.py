import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.opml import read_opml, write_opml
from newsieve.errors import FeedError

URL = "https://example.org/a"
NEXT = '<outline text="Next" xmlUrl="https://example.org/b"/>'


def opml(outlines):
    return f"<opml><head/><body>{outlines}</body></opml>".encode()


@pytest.mark.parametrize(
    ("outline", "title"),
    [
        (f"<OUTLINE TEXT='A' XMLURL=' {URL} '></OUTLINE>", "A"),
        (f'<outline text="The "only" one" xmlUrl="{URL}"/>', 'The "only" one'),
        (f'<outline text=""Quoted"" xmlUrl="{URL}"/>', '"Quoted"'),
        (f"<outline text='Tom's' xmlUrl='{URL}'/>", "Tom's"),
        (f'<outline text="a > b <i>c</i>" xmlUrl="{URL}"/>', "a > b <i>c</i>"),
        (f'<outline description="<a href="/" title="B">b</a>" title="A" xmlUrl="{URL}"/>', "A"),
        (f'<outline description="a <b "c"" text="A" xmlUrl="{URL}"/>', "A"),
        (f'<outline text="A"xmlUrl="{URL}"/>', "A"),
        (f"<outline text=A xmlUrl={URL} />", "A"),
        (f"<outline text=“A” xmlUrl=“{URL}”/>", "A"),
        (f'<outline text="A xmlUrl="{URL}"/>', "A"),
        (f'<outline text="Caf&eacute;\b" xmlUrl="{URL}"/>', "Café"),
        (f'<outline text="A" xmlUrl="{URL}">', "A"),
        (f'<outline text="A" type="rss" url="{URL}"/>', "A"),
        ('<outline text="A" xmlUrl="feed:https://example.org/a"/>', "A"),
        (f'<!-- <outline xmlUrl="{URL}/old"/> --><outline xmlUrl="{URL}"/>', None),
    ],
)
def test_an_odd_outline_costs_neither_itself_nor_the_next(outline, title):
    listed = read_opml(opml(f'<outline text="F">{outline}{NEXT}</outline>'))
    assert listed.subscriptions == (
        Subscription(URL, title, "F"),
        Subscription("https://example.org/b", "Next", "F"),
    )
    assert not listed.problems


def test_an_unclosed_feed_does_not_keep_its_folder_open():
    listed = read_opml(opml(f'<outline text="F"><outline xmlUrl="{URL}"></outline>{NEXT}'))
    assert [feed.folder for feed in listed.subscriptions] == ["F", None]


@pytest.mark.parametrize(
    "again",
    ["http://example.org/a", "feed://EXAMPLE.org/a", "http://example.org:80/a", f"{URL}#top"],
)
def test_one_feed_in_two_spellings_is_kept_once_under_https(again):
    both = f'<outline xmlUrl="{again}"/>', f'<outline text="A" xmlUrl="{URL}" category="F"/>'
    for outlines in (both, reversed(both)):
        assert read_opml(opml("".join(outlines))).subscriptions == (Subscription(URL, "A", "F"),)


def test_addresses_that_differ_in_more_than_spelling_are_two_feeds():
    urls = [URL, f"{URL}?b", f"{URL}/b", URL.replace("/a", "/A"), URL.replace(".org", ".org:8080")]
    urls += [f"{URL}/", URL.replace("//", "//www.")]
    listed = read_opml(opml("".join(f'<outline xmlUrl="{url}"/>' for url in urls)))
    assert [feed.url for feed in listed.subscriptions] == urls


@pytest.mark.parametrize("end", ["/>", "></outline>", ">"])
@pytest.mark.parametrize(
    ("name", "sibling", "folder"),
    [
        ("News: Local", "", "F"),
        ("News Local", "", "F"),
        ("Local", "", "F/Local"),
        ("News: Local", NEXT, "F/News: Local"),
    ],
)
def test_a_folder_made_for_one_feed_is_not_the_readers(name, sibling, folder, end):
    feed = f'<outline text="News: Local" xmlUrl="{URL}"{end}{sibling}'
    body = opml(f'<outline text="F"><outline title="{name}">{feed}</outline></outline>')
    assert read_opml(body).subscriptions[0].folder == folder


def test_our_own_list_keeps_a_folder_that_is_named_after_its_only_feed():
    feeds = (Subscription(URL, "Comics", "Comics"),)
    assert read_opml(write_opml(feeds).encode()).subscriptions == feeds


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_encodings(encoding):
    body = opml(f'<outline text="Café" xmlUrl="{URL}"/>').decode().encode(encoding)
    assert read_opml(body).subscriptions[0].title == "Café"


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ('type="rss"', "no feed address"),
        ('xmlUrl=""', "no feed address"),
        ('htmlUrl="https://example.org/"', "no feed address"),
        ('type="include" url="https://example.org/more.opml"', "no feed address"),
        ('xmlUrl="ftp://example.org/a"', "not an http"),
        ('xmlUrl="feed.xml"', "not an http"),
        ('xmlUrl="feed:file:///feed.xml"', "not an http"),
        ('xmlUrl="FILE:///feed.xml"', "local file"),
        ('xmlUrl="/feed.xml"', "local file"),
        ('xmlUrl="https://example.org/***/feed"', "key was left out"),
    ],
)
@pytest.mark.parametrize("end", ["/>", "></outline>"])
def test_an_entry_that_cannot_be_read_is_reported(attributes, cause, end):
    listed = read_opml(opml(f'<outline text="Lost" {attributes}{end}{NEXT}'))
    [problem] = listed.problems
    assert problem.startswith("Lost") and cause in problem
    assert [feed.title for feed in listed.subscriptions] == ["Next"]


def test_a_problem_holds_no_password():
    [problem] = read_opml(opml('<outline xmlUrl="ftp://me:hunter2@example.org/"/>')).problems
    assert "example.org" in problem and "hunter2" not in problem


def test_an_empty_folder_is_no_problem():
    assert not read_opml(opml('<outline text="Empty"/>')).problems


def test_a_cut_off_list_says_so_and_adds_no_half_address():
    listed = read_opml(f'<opml><body>{NEXT}<outline xmlUrl="https://example.or'.encode())
    assert [feed.title for feed in listed.subscriptions] == ["Next"]
    assert "cut off" in listed.problems[-1]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"<rss><channel/></rss>", "not an OPML"),
        (opml('<outline text="F">' * 101), "nesting limit"),
        (b'<!DOCTYPE opml [<!ENTITY a "b">]>' + opml('<outline text="&a;"/>'), "entity"),
    ],
    ids=["empty", "feed", "deep", "entity"],
)
def test_refusals(body, cause):
    with pytest.raises(FeedError, match=cause):
        read_opml(body)


WORDS = st.sampled_from(["A", "&amp;", "<outline", "<!--", "-->", '"', "'", "é🎉", 'url="x"'])
NAMES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
FOLDERS = st.lists(NAMES, min_size=1, max_size=3).map("/".join)


@given(st.lists(st.tuples(st.none() | NAMES, st.none() | FOLDERS)))
def test_export_and_import_round_trip(rows):
    feeds = {Subscription(f"{URL}?n={n}&copy=1", *row) for n, row in enumerate(rows)}
    document = write_opml(feeds).encode()
    assert etree.fromstring(document).tag == "opml"
    listed = read_opml(document)
    assert (set(listed.subscriptions), listed.problems) == (feeds, ())


@given(st.lists(WORDS | st.sampled_from([NEXT, "</outline>", ">", "/>", " xmlUrl=", URL])))
def test_any_damage_gives_only_web_addresses(pieces):
    listed = read_opml(opml("".join(pieces)))
    assert all(feed.url.startswith(("http://", "https://")) for feed in listed.subscriptions)


def test_a_plain_list_gives_the_address_on_each_line():
    lines = b'# Mine\r\nhttps://a.example/feed "~A" tag\r\n\r\nb.example/rss\r\n/etc/feed\r\nTo do'
    listed = read_opml(lines)
    urls = [feed.url for feed in listed.subscriptions]
    assert urls == ["https://a.example/feed", "https://b.example/rss"]
    assert [problem.partition(":")[0] for problem in listed.problems] == ["/etc/feed", "To"]
    with pytest.raises(FeedError, match="one address on each line"):
        read_opml(b"URL,Title\nhttps://a.example/story,Story")
