from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browser import open_interest, settle
from loopback import item, rss
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.collect.feeds.parse import parse_feed
from processes import COMMAND, until
from read_page import heading, headlines, labels, move_to, search
from sieves import Sieve

WIND = "Offshore wind turbines and solar panels feed electricity to the grid."
UNRULY = """<rss version="2.0"><channel><title>Blog</title><item><title>Quuxton notes</title>
<author>Ann Other</author><comments>http://feed.example/talk</comments><description><![CDATA[
<p style="position:fixed;inset:0" onclick="document.title='ran'">Opening
<a href="http://feed.example/a">link</a> <a href="javascript:document.title='ran'">trap</a></p>
<style>.card { display: none }</style><script>document.title = 'ran'</script>
<link rel="stylesheet" href="http://feed.example/s.css"><iframe src="http://feed.example/f"></iframe>
<img src="http://feed.example/i.png" onerror="document.title='ran'" alt="A chart">
<video poster="http://feed.example/p.png"></video><button data-action="tick">Press</button>
<ul><li>One</li></ul><blockquote class="tick" data-action="tick">Said</blockquote>
<pre><code>WIDE</code></pre>]]></description></item></channel></rss>""".replace("WIDE", "x " * 300)


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        sieve.prefer(edition_size=6)
        tick_topic(sieve, sieve.interest(), "energy")
        tick_topic(sieve, sieve.create_interest("Football " + "x" * 51), "football")
        yield sieve


def test_the_edition_holds_still_ends_and_offers_more(sieve, serve, page):
    page.goto(serve().url)
    heading(page, "6 of 6 to go")
    expect(page.get_by_text("Chosen from 1")).to_be_visible()
    names = {each.name for each in sieve.interests()}
    assert set(page.locator(".group:visible").all_inner_texts()) == names
    before = headlines(page)
    for key in "jxjmjjn":
        page.keyboard.press(key)
    heading(page, "3 of 6 to go")
    assert sum(len(labels(sieve, interest=name)) for name in names) == 11
    expect(page.get_by_role("link", name="Today 3")).to_be_visible()

    deliver(sieve, [entry("Wind farm doubles its turbines", sieve.clock(), WIND)])
    expect(page.get_by_text("smaller stories had no place")).to_contain_text("on My news")
    expect(page.get_by_text("You are done")).to_be_visible()
    page.reload()
    heading(page, "3 of 6 to go")
    assert headlines(page) == before
    page.get_by_role("button", name="6 more").click()
    heading(page, "9 of 12 to go")
    assert headlines(page)[:6] == before

    shown = headlines(page)
    day = timedelta(days=1)
    sieve.store.database.run("UPDATE editions SET made = made - ?", 2 * day.total_seconds())
    goal = "The striker scored a late goal, and the club leads the league after the match."
    deliver(sieve, [entry("Quuxton win the derby", sieve.clock(), goal)], "Other")
    expect(page.get_by_role("button", name="Open the new edition")).to_be_visible()
    assert headlines(page) == shown
    page.get_by_role("button", name="Open the new edition").click()
    expect(page.locator(".card .title")).to_have_text(["Quuxton win the derby"])

    page.get_by_role("button", name="Earlier").click()
    page.get_by_test_id("stRadio").locator("label").last.click()
    expect(page.locator(".card .title")).to_have_text(shown)
    page.keyboard.press("Escape")
    way_back = page.get_by_role("button", name="Latest edition")
    expect(way_back).to_be_in_viewport()
    way_back.click()
    expect(page.locator(".card .title")).to_have_text(["Quuxton win the derby"])
    expect(way_back).to_have_count(0)

    # An interest that is no longer new has no question among its picks.
    sieve.store.database.run("UPDATE labels SET time = time - ?", 2 * day.total_seconds())
    page.set_viewport_size({"width": 1280, "height": 760})
    open_interest(page, "My news")
    page.keyboard.press("c")
    expect(page.locator(".card").nth(14)).to_be_in_viewport(ratio=1)


def test_loading_shows_and_a_card_mutes_a_feed_and_a_word_for_every_interest(sieve, serve, page):
    def rules():
        return [len(sieve.feedback(each).rules) for each in sieve.interests()]

    held, loading = [], page.get_by_role("progressbar", name="Loading")
    page.route("**/article_list.js", lambda request: held.append(request))
    page.goto(serve().url)
    expect(page.get_by_text("Chosen from")).to_be_visible()
    expect(loading).to_be_visible()
    held[0].continue_()
    heading(page, "6 of 6 to go")
    expect(loading).to_be_hidden()
    card = page.locator(".card").first
    feed = card.locator(".source").inner_text()
    card.get_by_role("button", name="Mute").click()
    card.get_by_role("button", name=f"Mute {feed}").click()
    expect(page.locator(".card .source", has_text=feed)).to_have_count(0)
    heading(page, "6 of 6 to go")
    title = headlines(page)[0]
    page.keyboard.type("jb")
    page.get_by_label("Other words to mute").fill(f'"{title}", Quuxton')
    page.keyboard.press("Enter")
    expect(page.locator(".card .title", has_text=title)).to_have_count(0)
    assert rules() == [3, 3]
    page.keyboard.press("u")
    until(lambda: rules() == [1, 1])
    page.get_by_role("button", name="Adjust").click()
    page.get_by_role("combobox", name="Mute these feeds").press("Backspace")
    until(lambda: rules() == [0, 0])


def test_on_a_phone_an_article_is_read_here_and_its_markup_does_nothing(sieve, serve, page):
    (post,) = parse_feed(UNRULY.encode(), "http://feed.example/rss", sieve.clock()).entries
    deliver(sieve, [replace(post, published=sieve.clock())], "Blog")
    page.set_viewport_size({"width": 390, "height": 800})
    # A real start, on an edition that is there already, draws it before the learner has loaded.
    sieve.today()
    page.goto(serve(command=COMMAND).url)
    heading(page, "to go")
    open_interest(page, "All interests")
    expect(page.locator(".badge").nth(1)).to_contain_text("Football")
    too_wide = "(main) => main.scrollWidth > main.clientWidth"
    assert not page.get_by_test_id("stMain").evaluate(too_wide)
    open_interest(page, "My news")
    search(page, "Quuxton")
    page.get_by_role("button", name="Read here").click()
    text = page.locator(".text")
    expect(text.locator("li, blockquote, pre code")).to_have_count(3)
    expect(text).to_contain_text("By Ann Other")
    for name, address in (("link", "a"), ("Comments", "talk"), ("A chart", "i.png")):
        link = text.get_by_role("link", name=name)
        expect(link).to_have_attribute("href", f"http://feed.example/{address}")
    for words in ("trap", "Said"):
        text.get_by_text(words).click()
    settle(page)
    active = "script, style, link, iframe, img, video, button, [style], [class], [data-action]"
    expect(text.locator(".article").locator(active)).to_have_count(0)
    assert (page.title(), len(labels(sieve))) == ("Newsieve", 5)
    assert not page.get_by_test_id("stMain").evaluate(too_wide)


def test_full_text_is_fetched_on_request_and_a_failure_says_why(sieve, serve, page, site):
    link = site.serve("/post", status=404)
    sieve.add_feeds([site.serve("/feed", rss(item("Quuxton", link=link, description="Soon.")))])
    page.goto(f"{serve().url}/?q=Quuxton")
    page.get_by_role("button", name="Read here").click()
    page.get_by_role("button", name="Fetch full text").click()
    expect(page.locator(".failure")).to_contain_text("404")
    whole = f"<html><body><article><p>{WIND * 5} The very end.</p></article></body></html>"
    site.serve("/post", whole.encode(), headers={"Content-Type": "text/html"})
    page.get_by_role("button", name="Fetch full text").click()
    expect(page.locator(".article")).to_contain_text("The very end.")
    expect(page.locator(".failure")).to_be_hidden()
    page.get_by_role("button", name="Show the feed's text").click()
    expect(page.locator(".article")).to_have_text("Soon.")
    site.serve(
        "/post", whole.replace("very", "new").encode(), headers={"Content-Type": "text/html"}
    )
    page.get_by_role("button", name="Fetch again").click()
    expect(page.locator(".article")).to_contain_text("The new end.")


def test_other_reports_are_listed_by_source_and_a_wrong_one_is_split_off(sieve, serve, page):
    for feed in ("Post", "Herald"):
        deliver(sieve, [entry("Quuxton opens its new harbour wall", sieve.clock(), WIND)], feed)
    page.goto(f"{serve().url}/?q=Quuxton")
    heading(page, "1 story found")
    page.get_by_role("button", name="also in Post").click()
    expect(page.locator(".copies")).to_contain_text("Post: Quuxton opens")
    assert not sieve.store.labels.read_since(sieve.clock() - timedelta(days=1))
    page.get_by_role("button", name="Not the same story").click()
    heading(page, "2 stories found")
    expect(page.locator(".card .source")).to_have_text(["Herald", "Post"])
    page.keyboard.press("u")
    heading(page, "1 story found")

    football = sieve.interests()[1].name
    search(page, "deportation")
    page.get_by_label("A tick goes to").first.select_option(label=football)
    page.locator(".card .tick").first.click()
    settle(page)
    assert len(labels(sieve, interest=football)) == 6
    expect(page.locator(".card .tick").first).to_have_attribute("aria-pressed", "true")


def test_only_what_was_on_screen_is_noted_and_three_questions_end_the_edition(sieve, serve, page):
    def views():
        return dict(sieve.store.database.rows("SELECT article, opened FROM views"))

    def answers():
        given = (x.override for each in sieve.interests() for x in sieve.feedback(each).answers)
        return sorted(str(each.positive) for each in set(given))

    page.set_viewport_size({"width": 1000, "height": 500})
    page.goto(serve().url)
    heading(page, "6 of 6 to go")
    first, second, *_, last = (int(x.get_attribute("data-id")) for x in page.locator(".card").all())
    expect(page.locator(".question")).to_contain_text("Question 1 of 3")
    for key in "1jo":
        page.keyboard.press(key)
    until(lambda: first in views())
    page.keyboard.press("o")
    until(lambda: second in views())
    page.keyboard.press("Shift+A")
    heading(page, "nothing left")
    assert (views()[first], views()[second], last in views(), answers()) == (1, 0, False, [])

    page.get_by_role("button", name="Yes", exact=True).dblclick()
    for number, key in ((2, "2"), (3, "3")):
        expect(page.locator(".question:not([inert])")).to_contain_text(f"Question {number} of 3")
        page.get_by_role("button", name="Skip").click(trial=True)
        page.keyboard.press(key)
    expect(page.locator(".question")).to_have_count(0)
    assert answers() == ["False", "None", "True"]
    interest = next(each for each in sieve.interests() if sieve.feedback(each).refused)
    refused = [x.article for x in sieve.feedback(interest).answers if x.override.positive is False]
    title = sieve.articles(refused)[refused[0]].title
    move_to(page, "/?" + urlencode({"interest": interest.id, "q": f'"{title}"'}))
    expect(page.locator(".card .note").first).to_contain_text("You said no")
