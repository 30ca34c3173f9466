"""The pages on a phone's screen."""

from contextlib import closing

from playwright.sync_api import expect

from browser import go_to, open_interest, settle
from news import deliver, sample_week_ending_now, tick_topic
from read_page import heading
from sieves import Sieve

WIDTH, HEIGHT = 390, 844
SPARE_WIDTH = """(select) => {
    const width = select.offsetWidth;
    select.style.width = "max-content";
    return width - select.offsetWidth;
}"""
HOME_SCREEN = """async () => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const icon = Object.assign(new Image(), { src: manifest.icons[0].src });
    await icon.decode();
    return [manifest.name, manifest.icons[0].sizes === `${icon.width}x${icon.height}`];
}"""


def test_it_opens_on_the_news_and_keeps_pages_and_actions_within_reach(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        for name in ("energy", "football", "space"):
            tick_topic(sieve, sieve.create_interest(f"All that is new in {name}"), name)
        for number in range(20):
            deliver(sieve, [], f"Wire {number:02}")
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        page.goto(serve().url)
        heading(page, "to go")
        headline = page.locator(".card .title").first
        assert headline.bounding_box()["y"] < HEIGHT / 4
        assert page.evaluate(HOME_SCREEN) == ["Newsieve", True]
        open_interest(page, "in space")
        heading(page, "unread pick")
        assert headline.bounding_box()["y"] < HEIGHT / 4
        assert page.get_by_label("Order").evaluate(SPARE_WIDTH) >= 0
        expect(page.locator(".question kbd:visible")).to_have_count(0)
        for number in (1, 2, 3):
            expect(page.get_by_text(f"Question {number} of 3")).to_be_visible()
            page.get_by_role("button", name="Skip").click()
        expect(page.locator(".question")).to_have_count(0)
        open_interest(page, "My news")
        heading(page, "A spread of topics")
        expect(page.get_by_label("Describe this interest")).to_be_in_viewport()
        assert 0 < headline.bounding_box()["y"] < HEIGHT / 4
        assert page.get_by_role("navigation", name="Pages").bounding_box()["y"] > HEIGHT * 0.9

        go_to(page, "Feeds")
        expect(page.get_by_role("navigation", name="Interests").get_by_role("link")).to_have_count(
            0
        )
        page.get_by_role("checkbox", name="Select Wire 12").check()
        remove = page.get_by_role("button", name="Remove…")
        expect(remove).to_be_in_viewport(ratio=1)
        feeds = sieve.feeds()
        remove.click()
        page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        expect(page.get_by_text("Removed “Wire 12”.")).to_be_in_viewport()
        page.reload()
        expect(page.get_by_text("You removed “Wire 12”.")).to_be_in_viewport()
        page.get_by_role("button", name="Undo").click()
        expect(page.get_by_text("Undone.")).to_be_visible()
        settle(page)
        assert sieve.feeds() == feeds


def test_the_strip_keeps_its_count_current_with_no_click(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        sieve.prefer(edition_size=5)
        tick_topic(sieve, sieve.interest(), "energy")
        sieve.embed()
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        page.goto(serve().url)
        heading(page, "5 of 5 to go")
        counts = page.locator('.interests a[href="/"] .unread')
        # The background may redraw the whole page for a while, so one round proves little.
        for part in (1, 2, 3):
            settle(page)
            sieve.editor.extend(sieve.editor.editions()[0], part)
            unread = str(sieve.editor.left_to_read())
            expect(counts.first).to_have_text(unread)
            assert counts.all_text_contents() == [unread, unread]
