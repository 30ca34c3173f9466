import pytest

from loopback import item, rss
from newsieve.store.bodies import Body
from newsieve.store.labels import Kind

LONG = "<h2>Plan</h2><p>The bridge reopens on Monday, after a year of repairs.</p>"


@pytest.fixture
def publish(sieve, site):
    def publish(description, **fields):
        entry = item("Bridge reopens", guid="1", description=description, **fields)
        sieve.add_feeds([site.serve("/feed", rss(entry))])
        return sieve.bodies([1])[1]

    return publish


def test_an_articles_markup_author_and_comments_are_kept(publish):
    markup = f'{LONG}<script>alert(1)</script><p style="color: red">More</p>'
    body = publish(markup, author="a@example.org (Ann Lee)", comments="https://example.org/talk")
    assert body == Body(f"{LONG}<p>More</p>", "Ann Lee", "https://example.org/talk")


def test_plain_text_is_shown_as_paragraphs_and_stays_text(sieve, publish):
    assert publish("If a <b> c\nthen d\n\nR&D").html == (
        "<p>If a &lt;b&gt; c<br>then d</p><p>R&amp;D</p>"
    )
    assert list(sieve.bodies([7, 1])) == [1]


def test_an_edit_replaces_the_body_but_a_teaser_leaves_a_ticks_alone(sieve, publish):
    publish("<ul><li>Soon</li></ul>", author="Ann Lee")
    assert publish(LONG) == Body(LONG, "Ann Lee")
    sieve.label(1, [1], Kind.TICK)
    assert publish("<b>Subscribe</b>").html == LONG


def test_a_body_goes_with_its_article(sieve, publish):
    publish(LONG)
    sieve.unsubscribe(1)
    assert sieve.store.database.rows("SELECT * FROM bodies") == []
