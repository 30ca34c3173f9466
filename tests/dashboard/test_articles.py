"""Formulas, footnotes and sound in Read here, and what the Feeds page does about odd feeds."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from browser import settle
from loopback import item, rss
from sieves import Sieve

FILLER = "<p>The tide came in and went out again.</p>" * 40
ARTICLE = f"""<p>The odds were <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> in 1963<sup id="r">
<a href="#n">7</a></sup>.</p>{FILLER}<ol><li id="n">From the log. <a href="#r">Back</a></li></ol>"""


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        yield sieve


def test_formulas_are_drawn_notes_are_reached_and_sound_waits_to_be_played(
    sieve, serve, page, site
):
    episode = item(
        "Quuxton tides", description=f'{ARTICLE}<audio src="{site.origin}/a.mp3"></audio>'
    )
    sieve.add_feeds([site.serve("/feed", rss(episode, item("Quuxton says nothing")))])
    page.goto(f"{serve().url}/?q=Quuxton")
    full, bare = (page.locator(".card", has_text=words) for words in ("tides", "says nothing"))
    bare.get_by_role("button", name="Read here").click()
    expect(bare.get_by_text("The feed gives no text")).to_be_visible()
    full.get_by_role("button", name="Read here").click()
    above, below = (full.locator("mn").nth(n).bounding_box() for n in (0, 1))
    assert above["y"] < below["y"]

    tabs = page.context.pages
    full.get_by_role("link", name="7").click()
    expect(full.get_by_text("From the log.")).to_be_in_viewport()
    full.get_by_role("link", name="Back").click()
    expect(full.get_by_role("link", name="7")).to_be_in_viewport()
    assert (page.context.pages, "#" in page.url) == (tabs, False)

    assert "/a.mp3" not in [request.path for request in site.requests]
    with page.expect_response(f"{site.origin}/a.mp3"):
        full.locator("audio").click(position={"x": 24, "y": 27})


def test_a_refusing_feed_is_tried_as_a_browser_and_one_of_two_twins_is_kept(
    sieve, serve, page, site
):
    feed = rss(item("Ferry fares rise"), item("Bridge reopens"))
    sieve.add_feeds([site.serve("/plain", feed)])
    picky = site.route(
        "/picky", lambda h: h.answer(200 if "Mozilla" in h.headers["User-Agent"] else 403, feed)
    )
    page.goto(f"{serve().url}/feeds")
    page.get_by_role("tab", name="Add feeds").click()
    settle(page)
    page.get_by_role("textbox", name="Addresses").fill(picky)
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("button", name="Try as a browser").click()
    expect(page.get_by_text("Go on to Read").first).to_be_visible()
    page.get_by_role("tab", name="Your feeds").click()
    settle(page)
    page.get_by_role("button", name="Keep this one").last.click()
    expect(page.locator(".feed")).to_have_count(1)
    assert [feed.url for feed in sieve.feeds()] == [picky]

    page.get_by_role("button", name="Edit").click()
    agent = page.get_by_role("textbox", name="User agent")
    expect(agent).to_have_value("browser")
    agent.fill("Mozilla/5.0 (Mine)")
    agent.press("Enter")
    expect(page.get_by_text("Changed “Example News”")).to_be_visible()
    assert sieve.feeds()[0].user_agent == "Mozilla/5.0 (Mine)"
