from contextlib import closing
from datetime import timedelta

from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, group, sample_week_ending_now
from newsieve.store.labels import Kind
from newsieve_dashboard import wording
from sieves import Sieve

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b**"


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()
    settle(page)


def test_from_no_news_to_the_day_on_which_a_story_broke(serve, page):
    with closing(Sieve()) as sieve:
        interest, broke = sieve.interest(), sieve.clock() - timedelta(days=3)
        deliver(sieve, [])
        page.goto(serve().url)
        go_to(page, "Trends")
        sees(page, "Once you have some news")
        sample_week_ending_now(sieve)
        sees(page, "It needs a tick to start")

        title = f"Quuxton wind farm cable snaps {HOSTILE}"
        for paper in "ABC":
            deliver(sieve, [entry(title, broke, "Its turbines stand still.")], paper)
        group(sieve)
        sieve.label(interest.id, sieve.store.search.find("Quuxton")[:1], Kind.TICK)
        shown = [line.article for line in sieve.today().lines]
        sieve.note_views(interest.id, shown[:1], opened=True)
    page.reload()
    row = page.get_by_role("row").filter(has_text="Quuxton")
    expect(row).to_contain_text(f"{title}Broke on {wording.day(broke.astimezone())} · 3 reports")
    sees(page, "Faded or ended")
    sees(page, f"(1 of {len(shown)}, in 1 edition)")
    expect(page.get_by_test_id("stMain").locator("img, .katex")).to_have_count(0)
    row.get_by_role("button", name="3 reports").click()
    expect(page.locator(".timeline .card .title").first).to_have_text(title)
