"""The Read page keeps its place, and no click goes astray, however late the server answers."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from browser import go_to, open_interest, settle
from loopback import rss
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.collect.feeds.model import Subscription
from newsieve.collect.feeds.opml import write_opml
from newsieve.store.labels import Kind
from processes import COMMAND
from read_page import heading, headlines, labels, move_to, search, view
from sieves import Sieve

MESSAGES_A_SECOND_LATE = """
const listen = WebSocket.prototype.addEventListener;
WebSocket.prototype.addEventListener = function (name, listener) {
    const late = (event) => { window.delayed = true; setTimeout(() => listener(event), 1000); };
    listen.call(this, name, name === "message" ? late : listener);
};
"""
# Each request for a run is followed at once by others, as it can be by the page's own timers.
MESSAGES_REPEATED = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
    for (let times = 0; times < 3; times++) send.call(this, message);
};
"""


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        tick_topic(sieve, sieve.interest(), "energy")
        tick_topic(sieve, sieve.create_interest("Football"), "football")
        yield sieve


def named(page, interest):
    expect(page.locator(".bar .name")).to_have_text(interest)
    settle(page)


def test_a_tick_goes_to_the_interest_on_screen_when_messages_are_late(sieve, serve, page):
    page.add_init_script(MESSAGES_A_SECOND_LATE)
    page.goto(f"{serve().url}/?interest=1&folder=Gone")
    heading(page, "unread picks")
    assert page.evaluate("window.delayed")
    for key in "jw":
        page.keyboard.press(key)
    expect(page.locator(".standing").first).to_contain_text("which is enough")
    interests = page.get_by_role("navigation", name="Interests")
    interests.get_by_role("link", name="Football").click()
    page.keyboard.press("x")
    page.locator(".card .tick").first.click()
    named(page, "Football")
    assert (len(labels(sieve)), len(labels(sieve, interest="Football"))) == (5, 6)
    expect(page.locator(".explanation:visible")).to_have_count(0)
    assert page.url.endswith("/?interest=2")

    search(page, "the")
    page.get_by_role("button", name="New interest").click()
    page.get_by_label("Name", exact=True).fill("Space")
    page.get_by_role("textbox", name="Describe it").fill("Rockets, launch, orbit and telescope")
    page.get_by_role("button", name="Create").click()
    expect(page.locator(".st-key-sections").get_by_text("Space")).to_be_attached()
    page.locator(".card .tick").first.click()
    named(page, "Space")
    assert [len(labels(sieve, interest=name)) for name in ("Football", "Space")] == [6, 2]
    expect(page.get_by_role("searchbox")).to_have_value("")


def test_the_address_outlasts_reload_back_restart_and_arrivals(sieve, serve, page):
    dashboard = serve(command=COMMAND)
    page.goto(dashboard.url)
    heading(page, "to go")
    open_interest(page, "Football")
    view(page, "Everything", "Everything")
    page.get_by_role("combobox", name="Order").click()
    page.keyboard.press("Escape")
    page.get_by_role("combobox", name="Order").select_option(label="Newest first")
    settle(page)
    page.keyboard.press("j")
    expect(page.locator(".card.current")).to_have_count(1)
    assert page.url.endswith("/?interest=2&view=everything&order=newest")

    page.locator(".card").last.scroll_into_view_if_needed()
    far = page.locator(".card").nth(44)
    far.evaluate("(card) => card.scrollIntoView()")
    place = page.locator(f".card[data-id='{far.get_attribute('data-id')}']")
    page.wait_for_function("history.state?.place?.first >= 43")
    page.reload()
    named(page, "Football")
    expect(place).to_be_in_viewport()
    go_to(page, "Trends")
    assert page.url.endswith("/trends?interest=2")
    page.go_back()
    expect(place).to_be_in_viewport()

    page.keyboard.press("/")
    page.keyboard.type("late wi")
    deliver(sieve, [entry("Late winner in the cup", sieve.clock())])
    expect(page.locator(".card .title", has_text="Late winner in the cup")).to_be_attached()
    page.keyboard.type("nner cup\n")
    heading(page, "found")
    dashboard.stop()
    deliver(sieve, [entry("Another late winner settles the cup tie", sieve.clock())])
    serve(port=dashboard.port)
    expect(page.locator(".card .title", has_text="Another late winner")).to_be_visible()
    named(page, "Football")
    expect(page.get_by_role("searchbox")).to_have_value("late winner cup")
    page.go_back()
    heading(page, "Everything")
    expect(page.get_by_role("searchbox")).to_have_value("")


def test_undo_follows_the_store_through_tabs_views_and_reloads(sieve, serve, page):
    page.goto(f"{serve().url}/?interest=1")
    heading(page, "unread picks")
    first, count = int(page.locator(".card").first.get_attribute("data-id")), len(headlines(page))
    # A tick that this tab has not heard of.
    sieve.store.labels.set(1, [first], Kind.TICK, sieve.clock())
    for key in "jnu":
        page.keyboard.press(key)
    settle(page)
    assert first in [label.article for label in labels(sieve)]
    expect(page.locator(".card .tick").first).to_have_attribute("aria-pressed", "true")

    page.keyboard.press("?")
    page.keyboard.press("x")
    page.keyboard.press("Escape")
    page.locator(".card .why").nth(2).focus()
    page.keyboard.press("s")
    expect(page.locator(".card .save").nth(2)).to_have_text("Saved")
    settle(page)
    assert len(labels(sieve)) == 6

    unread = page.locator(".mark-all").inner_text().split()[1]
    assert int(unread) >= count - 5
    assert sum(map(int, re.findall(r"\d+", page.locator(".heading").inner_text()))) == int(unread)
    page.keyboard.press("Shift+A")
    expect(page.get_by_text("You are all caught up")).to_be_visible()
    assert sieve.undoable(1)[0].summary == f"marking {unread} read"
    view(page, "Saved", "1 story saved")
    page.reload()
    heading(page, "1 story saved")
    page.keyboard.press("u")
    expect(page.locator(".card.read")).to_have_count(0)
    settle(page)
    assert not sieve.store.labels.read_since(sieve.rank(sieve.interest()).candidates.after)
    page.keyboard.press("u")
    heading(page, "0 stories saved")


def test_an_export_holds_what_the_page_shows_in_its_order_but_not_what_was_put_aside(
    sieve, serve, page
):
    feed = sieve.feeds()[0].id
    sieve.mark([label.article for label in labels(sieve)][:3], saved=True)
    page.goto(f"{serve().url}/?view=everything")
    heading(page, "Everything")
    for query, putting_aside in {
        "q=goal*": ".reject",
        "view=ticked": ".tick",
        "view=saved": ".save",
        f"interest=1&view=below&feed={feed}": ".reject",
        "view=picks": ".reject",
        "": ".reject",
    }.items():
        move_to(page, f"/?{query}")
        page.locator(f".card {putting_aside}").first.click()
        page.locator(".card .mark").nth(1).click()
        settle(page)
        page.get_by_role("button", name="Export").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="JSON Lines").click()
        exported = [
            json.loads(line)["id"] for line in download.value.path().read_text().splitlines()
        ]
        cards = page.locator(".card").evaluate_all("(all) => all.map((c) => +c.dataset.id)")
        put_aside, *shown = cards
        assert put_aside not in exported
        assert exported[: len(shown)] == shown
        assert (len(exported) > len(shown)) == bool(page.locator(".end").inner_text())
        page.keyboard.press("Escape")


def test_no_change_is_lost_or_made_twice_when_newer_messages_overtake_it(sieve, serve, page, site):
    page.add_init_script(MESSAGES_REPEATED)
    page.goto(f"{serve().url}/feeds?interest=1")
    page.get_by_role("tab", name="Add feeds").click()
    for count in (1, 2, 3):
        listed = [Subscription(site.serve(f"/{count}/{n}", rss())) for n in range(count)]
        file = {"name": "a.opml", "mimeType": "text/xml", "buffer": write_opml(listed).encode()}
        page.get_by_role("tabpanel").locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text(f"Subscribed to {count} new feed")).to_be_visible()
        settle(page)
        expect(page.get_by_text("No new feeds")).to_have_count(0)

    page.get_by_text("Tuning").click()
    page.get_by_role("slider", name="Clusters").press("ArrowRight")
    page.locator(".st-key-control-mode").get_by_text("Paper").click()
    bar = page.locator(".st-key-preview-bar")
    expect(bar).to_contain_text(re.compile("30 → 40.*Tuned → Paper"))

    # A draft waits while the reader looks at another interest.
    open_interest(page, "Football")
    expect(bar).to_have_count(0)
    open_interest(page, "My news")
    expect(bar).to_contain_text("Tuned → Paper")

    go_to(page, "Map")
    page.get_by_role("button", name="Earlier").click()
    expect(page.get_by_text("1 window back")).to_be_visible()
    page.get_by_role("slider", name="Window").press("End")
    expect(bar).to_contain_text("7 days")
    expect(page.get_by_text("1 window back")).to_have_count(0)
    settle(page)
