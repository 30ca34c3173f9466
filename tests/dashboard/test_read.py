import csv
import json
import re
from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from browser import go_to, open_interest, settle
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.store.labels import Kind
from read_page import choose, heading, headlines, labels, leading_topics, search, view
from sieves import Sieve

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b** :red[c]"


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        yield sieve


@pytest.fixture
def reading(sieve, serve, page):
    """The Read page, with five energy stories ticked."""
    tick_topic(sieve, sieve.interest(), "energy")
    page.goto(f"{serve().url}/?view=picks")
    heading(page, "unread picks")
    return page


def test_a_first_start_shows_the_demo_and_imports_only_into_ones_own_store(serve, page, tmp_path):
    with closing(Sieve(tmp_path / "elsewhere.db")) as elsewhere:
        interest = elsewhere.create_interest("Space", "Rockets and comets")
        file = elsewhere.exports.interest(interest).encode()
    page.goto(serve().url)
    heading(page, "to go")
    expect(page.get_by_role("button", name="5 publishers")).to_be_visible()
    expect(page.get_by_text("More like these?")).to_be_attached()
    open_interest(page, "Rail, then energy")
    heading(page, "unread picks")
    assert leading_topics(page) == {"energy"}
    expect(page.get_by_text("Ranking goes on with words alone")).to_be_visible()
    page.get_by_role("button", name="New interest").click()
    expect(page.get_by_text("The demo does not last")).to_be_visible()
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Use my own feeds").click()
    expect(page.get_by_role("button", name="Add the starter feeds")).to_be_visible()
    expect(page.get_by_text("This is a demo")).to_have_count(0)
    go_to(page, "Read")
    expect(page.get_by_text("Nothing to read yet")).to_be_visible()
    settle(page)
    expect(page.get_by_text("Draft, not kept")).to_have_count(0)

    page.get_by_role("button", name="New interest").click()
    upload = {"name": "interest.json", "mimeType": "application/json", "buffer": file}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(upload)
    expect(page.get_by_text("Imported “Space”")).to_be_visible()
    with closing(Sieve()) as own:
        assert len(labels(own, interest="Space")) == 1


def test_from_no_ticks_to_good_picks_by_keyboard_and_through_a_restart(sieve, serve, page):
    dashboard = serve()
    page.goto(dashboard.url)
    heading(page, "A spread of topics")
    assert len(leading_topics(page, 10)) >= 5
    search(page, "goal*")
    for key in "jxjxjxjxx":
        page.keyboard.press(key)
    settle(page)
    assert len(labels(sieve)) == 3
    view(page, "Picks", "unread pick")
    assert leading_topics(page, 1) == {"football"}
    expect(page.locator(".card .like").first).not_to_be_empty()
    picks = headlines(page)

    dashboard.stop()
    page.goto(f"{serve().url}/?view=picks")
    heading(page, "unread pick")
    assert headlines(page) == picks
    view(page, "Ticked", "3 stories ticked")
    page.locator(".card .tick").first.click()
    heading(page, "2 stories ticked")


def test_twenty_fast_ticks_all_arrive_and_seen_rows_stay_put(sieve, reading):
    page = reading
    view(page, "Below the cut", "below the cut")
    before = headlines(page)
    pressed = page.locator(".cards").evaluate(
        """async (list) => {
            const shown = [];
            for (let index = 0; index < 20; index++) {
                const tick = list.querySelectorAll(".tick")[index];
                tick.click();
                const title = tick.closest(".card").querySelector(".title");
                shown.push([title.innerText, tick.ariaPressed]);
                await new Promise((resume) => setTimeout(resume, 25));
            }
            return shown;
        }"""
    )
    clicked, states = zip(*pressed, strict=True)
    assert states == ("true",) * 20
    settle(page)
    assert len(labels(sieve)) == 25
    assert list(clicked[:3]) == before[:3]
    assert headlines(page)[:20] == list(clicked)
    assert headlines(page)[20:30] != before[20:30]


def test_a_tick_reranks_below_and_the_new_order_is_a_key_away(sieve, reading):
    page = reading
    before = headlines(page)
    for key in "jxjn":
        page.keyboard.press(key)
    settle(page)
    assert (len(labels(sieve)), len(labels(sieve, Kind.REJECTION))) == (6, 1)
    assert headlines(page)[:3] == before[:3]
    page.keyboard.press("r")
    assert not set(before[:2]) & set(headlines(page))
    page.keyboard.press("u")
    settle(page)
    assert not labels(sieve, Kind.REJECTION)
    page.keyboard.press("?")
    expect(page.get_by_text("Next and previous article")).to_be_visible()


def test_a_tick_arrives_if_the_reader_leaves_at_once_and_undo_keeps_its_time(sieve, reading):
    page, interest = reading, sieve.interest().id
    page.locator(".card .tick").first.click()
    go_to(page, "Feeds")
    go_to(page, "Read")
    view(page, "Ticked", "6 stories ticked")

    ticked = [label.article for label in labels(sieve)]
    sieve.store.labels.set(interest, ticked, Kind.TICK, sieve.clock() - timedelta(days=120))
    before = labels(sieve)
    for key in "jxu":
        page.keyboard.press(key)
        settle(page)
        assert len(labels(sieve)) == 6 - (key == "x")
    assert labels(sieve) == before


def test_an_open_tab_outlives_a_restart_and_repeats_no_click(sieve, serve, page):
    tick_topic(sieve, sieve.interest(), "energy")
    dashboard = serve()
    page.goto(f"{dashboard.url}/?view=picks")
    heading(page, "unread picks")
    page.locator(".card .tick").first.click()
    settle(page)
    dashboard.stop()
    withdrawn = int(page.locator(".card").first.get_attribute("data-id"))
    sieve.store.labels.set(sieve.interest().id, [withdrawn], None, sieve.clock())
    serve(port=dashboard.port)
    expect(page.locator(".card .tick").first).to_have_attribute("aria-pressed", "false")
    settle(page)
    view(page, "Ticked", "5 stories ticked")
    page.locator(".card .tick").first.click()
    heading(page, "4 stories ticked")


def test_read_state_expanding_marking_all_and_undo(sieve, reading):
    page = reading
    text = "Wind turbines feed electricity to the grid. " * 20 + "The very end."
    deliver(sieve, [entry("A long wind farm read", sieve.clock(), text)])
    page.reload()
    heading(page, "unread picks")
    search(page, "long wind farm read")
    card = page.locator(".card").first
    expect(card).not_to_contain_text("The very end.")
    for key in "jo":
        page.keyboard.press(key)
    expect(card).to_contain_text("The very end.")
    expect(card.get_by_role("button", name="Mark unread")).to_be_visible()
    page.keyboard.press("w")
    expect(card.locator(".standing")).to_contain_text("It is marked read")

    view(page, "Below the cut", "below the cut")
    count = page.locator(".heading").inner_text()
    page.get_by_role("button", name=f"Mark {count.split()[0]} read").click()
    expect(page.locator(".heading")).to_have_text("0 stories below the cut")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".heading")).to_have_text(count)
    expect(page.locator(".card.read")).to_have_count(0)


def test_long_lists_load_as_needed_and_narrow_by_feed_and_window(reading):
    page = reading
    view(page, "Everything", "Everything")
    expect(page.locator(".card")).to_have_count(30)
    page.locator(".card").last.scroll_into_view_if_needed()
    expect(page.locator(".card")).to_have_count(60)
    page.get_by_label("Feed or folder").select_option(label="The Crown Ledger")
    expect(page.locator(".source", has_not_text="The Crown Ledger")).to_have_count(0)
    settle(page)
    now = headlines(page)
    page.get_by_role("button", name="Earlier").click()
    heading(page, "Everything in this window")
    assert not set(now[:5]) & set(headlines(page))
    page.get_by_role("button", name="Back to now").click()
    expect(page.locator(".card .title").first).to_have_text(now[0])


def test_adjusting_and_exporting_the_picks(sieve, reading):
    page = reading
    usual = page.locator(".heading").inner_text()
    page.get_by_role("button", name="Adjust").click()
    page.get_by_role("slider", name="How many picks").press("ArrowRight")
    expect(page.locator(".heading")).not_to_have_text(usual)
    assert int(page.locator(".heading").inner_text().split()[0]) > int(usual.split()[0])
    page.get_by_role("textbox", name="Mute these words").fill("solar, wind")
    page.keyboard.press("Escape")
    expect(page.locator(".card .title", has_text="wind farm")).to_have_count(0)
    settle(page)

    page.get_by_role("button", name="Export").click()
    expect(page.get_by_text(f"/picks.atom?id={sieve.interest().uid.hex}")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    shown = page.locator(".card .title").all_inner_texts()
    assert [row["title"] for row in rows][: len(shown)] == shown
    assert rows[0]["feed_title"] == page.locator(".card .source").first.inner_text()
    assert len(sieve.feedback(sieve.interest()).rules) == 2


def test_interests_are_created_combined_retired_exported_imported_and_deleted(sieve, reading):
    page = reading
    page.get_by_role("button", name="New interest").click()
    page.get_by_label("Name", exact=True).fill("Space")
    page.get_by_role("textbox", name="Describe it").fill("Rockets, launch, orbit and telescope")
    page.get_by_role("button", name="Create").click()
    expect(page.locator(".card .like").first).to_contain_text("Rockets")
    assert leading_topics(page, 1) == {"space"}
    open_interest(page, "All interests")
    expect(page.locator(".card .badge").nth(1)).to_have_text("Space")
    expect(page.locator(".card .badge").first).to_have_text("My news")
    page.locator(".card .tick").first.click()
    settle(page)
    assert len(labels(sieve)) == 6

    open_interest(page, "My news")
    expect(page.locator(".bar .name")).to_have_text("My news")
    page.get_by_role("button", name="Manage").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export with its ticked texts").click()
    file = download.value.path().read_bytes()
    assert len(json.loads(file)["labels"]) == 6
    page.get_by_role("tab", name="Retire ticks").click()
    choose(page, "By topic", "1. ")
    page.get_by_role("button", name="Retire this topic").click()
    expect(page.get_by_text(re.compile(r"Retired \d"))).to_be_visible()
    assert labels(sieve, Kind.RETIRED)

    page.get_by_role("button", name="New interest").click()
    upload = {"name": "interest.json", "mimeType": "application/json", "buffer": file}
    page.locator("input[type=file]").set_input_files(upload)
    expect(page.get_by_text("Imported “My news (2)”")).to_be_visible()
    page.get_by_role("button", name="Manage").click()
    page.get_by_label("Name", exact=True).fill("Copy")
    page.get_by_role("button", name="Rename").click()
    expect(page.get_by_text("Renamed to “Copy”")).to_be_visible()
    assert len(labels(sieve, interest="Copy")) == 6
    page.get_by_role("button", name="Manage").click()
    page.get_by_text("Delete this interest").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("Deleted “Copy”")).to_be_visible()
    assert [interest.name for interest in sieve.interests()] == ["My news", "Space"]


def test_a_story_that_two_interests_pick_stays_ticked_for_the_one_on_its_card(sieve, reading):
    page = reading
    tick_topic(sieve, sieve.create_interest("Twin"), "energy")
    page.reload()
    expect(page.locator(".card .badge").first).to_have_text("My news")
    page.locator(".card .tick").first.click()
    settle(page)
    expect(page.locator(".card .tick").first).to_have_attribute("aria-pressed", "true")
    assert (len(labels(sieve)), len(labels(sieve, interest="Twin"))) == (6, 5)


def test_feed_text_stays_text_on_every_page(sieve, serve, page):
    interest = sieve.interest()
    sieve.edit_interest(interest.id, name=HOSTILE[:58])
    items = [entry(f"{HOSTILE} {n}", sieve.clock(), f"{HOSTILE} wind turbine") for n in range(6)]
    for number, item in enumerate(items):
        deliver(sieve, [item], f"{HOSTILE} {number}")
    sieve.store.labels.set(
        interest.id, sieve.store.search.find("**b**")[:1], Kind.TICK, sieve.clock()
    )
    tick_topic(sieve, interest, "energy")
    page.goto(serve().url)
    heading(page, "to go")
    expect(page.locator(".group").first).to_have_text(HOSTILE[:58])
    search(page, "$a$")
    expect(page.locator(".card .title").first).to_contain_text(HOSTILE)
    expect(page.locator(".card .source").first).to_contain_text(HOSTILE)
    for title in ("Clusters", "Map", "Trends", "Feeds", "Read"):
        go_to(page, title)
        expect(page.locator(".katex, [src*='feed.example'], [href*='feed.example']")).to_have_count(
            0
        )


def test_a_word_is_ignored_from_a_cards_reasons_and_counts_again_after_undo(reading, sieve):
    card = reading.locator(".card").first
    word = card.locator(".words span").first.inner_text()
    chips = card.locator(".words").get_by_text(word, exact=True)
    card.get_by_role("button", name="Why?").click()
    card.get_by_role("button", name=f"Ignore “{word}”").click()
    settle(reading)
    assert sieve.interest().settings.ignored_words == (word,)
    expect(card.get_by_role("button", name=f"“{word}” is ignored: undo")).to_be_visible()
    reading.keyboard.press("u")
    expect(card.get_by_role("button", name=f"Ignore “{word}”")).to_be_visible()
    settle(reading)
    assert sieve.interest().settings.ignored_words == ()
    expect(chips).to_be_visible()

    card.get_by_role("button", name=f"Ignore “{word}”").click()
    settle(reading)
    reading.get_by_role("button", name="Adjust").click()
    reading.get_by_role("combobox", name="Ignored words").press("Backspace")
    expect(card.get_by_role("button", name=f"Ignore “{word}”")).to_be_attached()
    assert sieve.interest().settings.ignored_words == ()


def test_a_dialog_keeps_what_was_typed_while_the_store_changes(sieve, reading):
    page = reading
    before = page.locator(".heading").inner_text()
    page.get_by_role("button", name="New interest").click()
    name = page.get_by_label("Name", exact=True)
    name.fill("Spa")
    box = name.element_handle()
    sieve.mark([int(page.locator(".card").first.get_attribute("data-id"))], read=True)
    # Long enough for the page to notice, and for the cards that were seen to be reported.
    page.wait_for_timeout(7000)
    assert box.evaluate("(box) => box.isConnected && box.value") == "Spa"
    page.keyboard.press("Escape")
    expect(page.locator(".heading")).not_to_have_text(before)
