from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from browser import go_to, settle
from loopback import item, rss
from news import deliver, entry, sample_week_ending_now, tick_topic
from read_page import heading, headlines, search

NOTE = "Ask **Łucja** <b>now</b>"
ARTICLE = (
    '<html><head><link rel="alternate" type="application/rss+xml" href="/feed"></head><body>'
    "<article><h1>Basin to be dredged</h1>"
    + "".join(f"<p>On day {n} the harbour board agreed to dredge the basin.</p>" for n in range(9))
    + "</article></body></html>"
).encode()


def press(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def test_search_watch_note_follow_and_brief(sieve, serve, page):
    sieve.clock.now = datetime.now(UTC)
    sample_week_ending_now(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    page.goto(f"{serve().url}/?view=picks")
    heading(page, "unread pick")
    search(page, "wind OR tidal")
    press(page, "Watch")
    expect(page.get_by_role("button", name="Stop watching")).to_be_visible()
    assert [each.query for each in sieve.watching().searches] == ["wind OR tidal"]

    page.keyboard.type(f"ja{NOTE}\n")
    expect(page.locator(".own-note").first).to_have_text(NOTE)
    settle(page)
    noted = headlines(page)[0]
    press(page, "Brief")
    expect(page.locator(".briefing")).to_contain_text(f"Note: {NOTE}")
    with page.expect_download() as download:
        page.get_by_role("button", name="Markdown").click()
    assert f"## My news\n\n### [{noted}]" in Path(download.value.path()).read_text("utf-8")
    page.keyboard.press("Escape")
    expect(page.locator(".briefing")).to_have_count(0)

    page.locator(".card").first.get_by_role("button", name="Thread").click()
    heading(page, "event")
    expect(page.get_by_text(NOTE)).to_be_visible()
    press(page, "Follow")
    expect(page.get_by_role("button", name="Stop following")).to_be_visible()
    assert [each.headline for each in sieve.watching().threads] == [noted]


def test_an_articles_address_is_read_or_followed_as_the_reader_says(sieve, serve, page, site):
    address = site.serve("/news/basin", ARTICLE, headers={"Content-Type": "text/html"})
    feed = site.serve("/feed", rss(item("Fair opens")))
    deliver(sieve, [entry("Bridge reopens")])
    page.goto(f"{serve().url}/?q={address}")
    expect(page.get_by_text("Nothing is requested until you choose")).to_be_visible()
    assert not site.requests
    press(page, "Follow its site")
    expect(page.get_by_text("is one article")).to_be_visible()
    press(page, "Read this article")
    heading(page, "save or tick")
    assert (headlines(page), len(sieve.feeds())) == (["Basin to be dredged"], 1)
    page.keyboard.type("js")
    settle(page)
    assert len(sieve.store.saved.all()) == 1
    go_to(page, "Feeds")
    page.get_by_role("tab", name="Add feeds").click()
    page.get_by_role("button", name="Subscribe", exact=True).click()
    expect(page.get_by_role("button", name="Subscribed")).to_be_visible()
    assert feed in [each.url for each in sieve.feeds()]
