import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from browser import go_to, settle
from loopback import item, rss
from news import Clock, deliver, entry, sample_week_ending_now
from newsieve.base.settings import Preferences
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.opml import read_opml, write_opml
from newsieve.store.labels import Kind
from processes import newsieve, until
from sieves import Sieve

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b** :red[c]"
# The real starter list names public sites, which no test may contact.
WITH_STARTER_LIST = """
import pathlib
from newsieve_dashboard.ui.pages.feeds import adding
adding.STARTER_LIST = pathlib.Path({path!r})
"""
LOAD_IMAGE = "src => Object.assign(new Image(), {src}).decode().then(() => true, () => false)"
TICK_FIVE = """(cards, first) => cards.slice(first, first + 5).map(card => {
    const button = card.querySelector(".tick");
    if (button.getAttribute("aria-pressed") !== "true") button.click();
    return card.querySelector(".title").textContent;
})"""


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        yield sieve


def click(page, role, name):
    page.get_by_role(role, name=name).click()
    settle(page)


def shows(page, text):
    expect(page.get_by_test_id("stMain")).to_contain_text(text, use_inner_text=True)
    settle(page)


def rows(page):
    return page.locator(".feed")


def act(page, checkbox, action):
    page.get_by_role("checkbox", name=checkbox).first.check()
    page.get_by_role("button", name=action, exact=True).click()
    settle(page)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    click(page, "option", option)


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/xml", "buffer": content.encode()}
    page.get_by_role("tabpanel").locator("input[type=file]").set_input_files(file)


def test_from_the_demo_to_ones_own_feeds(sieve, serve, page, site, tmp_path):
    starter = tmp_path / "starter.opml"
    first = site.serve("/starter", rss(item("Ferry fares rise")))
    starter.write_text(write_opml([Subscription(first, "Starter", "News")]))
    page.goto(serve(prelude=WITH_STARTER_LIST.format(path=str(starter))).url + "/feeds")
    shows(page, "14 fictional sample feeds")
    expect(page.get_by_role("button", name="Refresh now")).to_have_count(0)

    click(page, "tab", "Add feeds")
    upload(page, "notes.txt", "Buy milk")
    shows(page, "notes.txt: not an OPML list")
    shows(page, "This is a demo")

    answer = threading.Event()
    slow = site.route("/slow", lambda handler: answer.wait() and handler.answer(404))
    own = site.serve("/own?token=hunter2", rss(item("Bridge reopens"), title="Harbour Post"))
    typed = f"{own}, {slow.replace('//', '//me:hunter2@')}\n\n{HOSTILE}"
    page.get_by_role("textbox", name="Addresses").fill(typed)
    page.get_by_role("button", name="Add", exact=True).click()
    shows(page, "Fetching…")
    click(page, "tab", "Settings")
    shows(page, "Keep articles for")
    answer.set()
    click(page, "tab", "Add feeds")
    shows(page, "Added Harbour Post: 1 new article.")
    shows(page, "/slow: the feed was not found (HTTP 404)")
    shows(page, HOSTILE)
    expect(page.get_by_text("This is a demo")).to_have_count(0)
    box = page.get_by_role("textbox", name="Addresses")
    expect(box).to_have_value(f"{slow.replace('//', '//me:hunter2@')}\n{HOSTILE}")
    assert "hunter2" not in page.content().replace(box.inner_html(), "")
    box.fill(own)
    page.get_by_role("button", name="Add", exact=True).click()
    shows(page, "You already have Harbour Post.")
    expect(box).to_be_empty()
    assert "hunter2" not in page.content()
    assert [feed.url for feed in sieve.feeds()] == [own]

    assert "/starter" not in [request.path for request in site.requests]
    # The list has to be this test's own, before anything on it is fetched.
    shows(page, "Start with 1 well-known")
    click(page, "button", "Add the starter feeds")
    shows(page, "Subscribed to 1 new feed.")
    until(lambda: sieve.store.feeds.find(first).status == "ok")
    click(page, "link", "Go on to Read")
    expect(page.get_by_role("heading", name="Ferry fares rise")).to_be_visible()


def test_the_reader_chooses_among_the_feeds_of_a_page(sieve, serve, page, site):
    sport = site.serve("/sport?token=hunter2", rss(item("Cup tie ends level"), title="Sport"))
    news = site.serve("/news", rss(item("Bridge reopens"), title=HOSTILE))
    links = "".join(f'<link type="application/rss+xml" href="{url}">' for url in (news, sport))
    sieve.prefer(left_demo=True)
    page.goto(serve().url + "/feeds")
    page.get_by_role("textbox", name="Addresses").fill(site.serve("/", links.encode()))
    page.get_by_role("button", name="Add", exact=True).click()
    shows(page, "Which of the feeds on")
    shows(page, HOSTILE)
    assert "hunter2" not in page.content()
    assert not sieve.feeds()

    page.get_by_role("button", name="Subscribe", exact=True).last.click()
    shows(page, "Added Sport: 1 new article.")
    expect(page.get_by_role("button", name="Subscribed")).to_be_disabled()
    expect(page.get_by_role("button", name="Subscribe", exact=True)).to_be_enabled()
    assert [feed.url for feed in sieve.feeds()] == [sport]


def test_two_hundred_feeds_are_imported_found_mended_and_removed(sieve, serve, page, site):
    listed = [
        Subscription(
            site.serve(
                f"/{n}",
                rss(item(f"Report {n}a"), item(f"Report {n}b"), title=f"Wire {n:03}"),
                status=200 if n % 10 else 410,
            ),
            HOSTILE if n == 7 else None,
            HOSTILE.replace("//", "") if n == 7 else "News",
        )
        for n in range(200)
    ]
    page.goto(serve().url + "/feeds")
    click(page, "button", "Use my own feeds")
    shows(page, "Coming from another reader?")
    lost = '<outline type="rss" text="Lost"/></body>'
    upload(page, "list.opml", write_opml(listed).replace("</body>", lost))
    shows(page, "Subscribed to 200 new feeds.")
    shows(page, "200 feeds, 20 broken.")
    shows(page, "Lost: it has no feed address")

    click(page, "tab", "Your feeds")
    expect(rows(page)).to_have_count(200)
    expect(rows(page).first).to_contain_text(f"{HOSTILE} {HOSTILE.replace('//', '')}")
    click(page, "button", "Export")
    expect(page.get_by_text("It leaves out articles, ticks")).to_contain_text("newsieve backup")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download OPML").click()
    page.keyboard.press("Escape")
    exported = read_opml(download.value.path().read_bytes()).subscriptions
    assert {each.url for each in exported} == {each.url for each in listed}

    click(page, "button", "Broken 20")
    expect(rows(page)).to_have_count(20)
    expect(rows(page).first).to_contain_text("(HTTP 410). It is no longer checked.")
    site.serve("/0", rss(item("Back again")))
    act(page, f"Select {listed[0].url}", "Try again")
    until(lambda: sieve.store.search.find("back again"))
    shows(page, "200 feeds, 19 broken.")
    act(page, "Select all", "Remove…")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(19)
    click(page, "button", "Cancel")
    assert len(sieve.feeds()) == 200
    click(page, "button", "Remove…")
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    shows(page, "181 feeds.")

    (ticked,) = sieve.store.search.find("55a")
    sieve.store.labels.set(1, [ticked], Kind.TICK, sieve.clock())
    site.serve("/55", rss(item("Report 55c"), title="Wire 055"))
    click(page, "button", "Refresh now")
    page.get_by_role("button", name="Ticks").click()
    expect(rows(page).first).to_contain_text("Wire 055")
    expect(rows(page).first.locator(".ticks")).to_have_text("1")
    expect(rows(page).first.locator(".articles")).to_have_text("3")

    page.get_by_role("searchbox", name="Find a feed").fill("wire 055")
    act(page, "Select Wire 055", "Pause")
    expect(rows(page)).to_contain_text("Paused.")
    act(page, "Select Wire 055", "Remove…")
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    shows(page, "180 feeds.")
    click(page, "button", "Undo")
    expect(rows(page).locator(".articles")).to_have_text("3")


def test_a_typed_folder_or_name_is_never_lost_and_a_move_is_undone(sieve, serve, page, site):
    def folders():
        return {feed.title: feed.folder for feed in sieve.feeds()}

    before = {"A": "News", "B": "News/Local", "C": "Sport"}
    sieve.store.feeds.subscribe(
        Subscription(site.serve(f"/{name}", rss(item(name))), name, folder)
        for name, folder in before.items()
    )
    sieve.refresh()
    page.goto(serve().url + "/feeds")
    act(page, "Select the folder News", "Move…")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["A", "B"])
    page.keyboard.type("Harbour")
    page.get_by_role("dialog").get_by_role("button", name="Move").click()
    expect(page.get_by_text("Moved 2 feeds to Harbour.")).to_be_visible()
    assert folders() == {"A": "Harbour", "B": "Harbour", "C": "Sport"}
    click(page, "button", "Undo")
    assert folders() == before

    rows(page).last.get_by_role("button", name="Edit").click()
    page.get_by_role("checkbox", name="Always fetch the full text").check()
    page.get_by_role("textbox", name="Name").fill("Cup")
    site.serve("/C", rss(item("C"), item("Cup tie ends level")))
    sieve.refresh(force=True)
    expect(rows(page).last.locator(".articles")).to_have_text("2")
    page.keyboard.type(" news\n")
    expect(rows(page).last).to_contain_text("Cup news")
    assert folders()["Cup news"] == "Sport"
    expect(rows(page).last.get_by_text("Full text")).to_be_visible()
    assert [feed.title for feed in sieve.feeds() if feed.fetch_full_text] == ["Cup news"]


def test_each_change_of_a_setting_is_saved_and_a_loss_is_named_first(sieve, serve, page):
    now = sieve.clock()
    with closing(Sieve(clock=Clock(now - timedelta(days=10)))) as past:
        for day in range(10):
            past.clock.advance(days=1)
            deliver(past, [entry(f"w{day}x{n}", past.clock()) for n in range(100)])
    page.goto(serve().url + "/feeds")
    click(page, "tab", "Settings")
    choose(page, "Check feeds", "Every hour")
    for option, days in (("30 days", 30), ("For ever", 36_500), ("A year", 365)):
        choose(page, "Keep articles for", option)
        click(page, "button", "Save settings")
        expect(page.get_by_role("button", name="Save settings")).to_be_disabled()
        assert sieve.preferences() == Preferences(refresh_minutes=60, retention_days=days)

    choose(page, "Keep articles for", "A week")
    shows(page, "This deletes 200 articles")
    assert len(list(sieve.store.articles.all())) == 1000
    click(page, "button", "Save, and delete 200 articles")
    until(lambda: len(list(sieve.store.articles.all())) == 800)


def test_the_browser_may_load_images_only_while_they_are_on(sieve, serve, page, site):
    def loads():
        page.reload()
        click(page, "tab", "Settings")
        return page.evaluate(LOAD_IMAGE, image)

    svg = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    image = site.serve("/a.svg", svg, headers={"Content-Type": "image/svg+xml"})
    sieve.prefer(left_demo=True)
    page.goto(serve().url + "/feeds")
    assert not loads()
    assert not site.requests
    for on, caption in ((True, "Reload this tab"), (False, "it is a link")):
        page.get_by_text("Load images in articles").click()
        shows(page, caption)
        assert sieve.preferences().load_images == loads() == on
    assert [request.headers["Referer"] for request in site.requests] == [None]


def test_stars_are_imported_from_the_demo_and_undone(sieve, serve, page):
    def send(name, content):
        upload(page, name, content)
        expect(page.get_by_role("button", name=f"Remove {name}")).to_be_visible()
        page.get_by_role("button", name="Import", exact=True).click()

    page.goto(serve().url + "/feeds")
    click(page, "tab", "Import stars")
    send("notes.txt", "Buy milk")
    shows(page, "notes.txt: it is not JSON, CSV")
    shows(page, "This is a demo")
    page.get_by_role("combobox", name="Interest to tick").fill("Night *sky*")
    page.keyboard.press("Enter")
    send("starred.json", '[{"title": "Comet seen at dawn", "url": "https://sky.example/comet"}]')
    shows(page, "Ticked 1 star for the new interest “Night *sky*”.")
    assert sieve.feedback(sieve.interest("Night *sky*")).ticks
    click(page, "button", "Undo the import")
    until(lambda: not sieve.feedback(sieve.interest("Night *sky*")).ticks)


def test_two_tabs_and_the_command_line_write_at_once(sieve, serve, page, site):
    def command_line():
        items = (item(f"Report {n}") for n in range(50))
        newsieve("add", site.serve("/feed", rss(*items)))
        newsieve("tick", *sieve.store.search.find("report 7"))

    sample_week_ending_now(sieve)
    before = len(list(sieve.store.articles.all()))
    tabs, url = [page, page.context.new_page()], serve().url
    for tab in tabs:
        tab.goto(url)
        expect(tab.locator(".card").nth(9)).to_be_attached()

    with ThreadPoolExecutor() as pool:
        commands = pool.submit(command_line)
        until(lambda: site.requests)
        headlines = [
            headline
            for tab, first in zip(tabs, (0, 5), strict=True)
            for headline in tab.locator(".card").evaluate_all(TICK_FIVE, first)
        ]
        commands.result()
    for tab in tabs:
        settle(tab)

    ticked = sieve.articles(label.article for label in sieve.store.labels.of(1))
    assert len(headlines) == 10
    assert {article.title for article in ticked.values()} >= {*headlines, "Report 7"}
    assert len(list(sieve.store.articles.all())) == before + 50
    go_to(page, "Feeds")
    expect(rows(page).filter(has_text="Example News").locator(".articles")).to_have_text("50")
