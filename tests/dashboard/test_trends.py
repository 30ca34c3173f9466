from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, sample_week_ending_now, tick_topic
from newsieve.inspection.trends.history import set_sizes, window_picks
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        yield sieve


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()
    settle(page)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).click()


def look_again(page):
    page.reload()
    settle(page)


def test_the_page_grows_with_the_history(sieve, serve, page):
    interest = sieve.interest()
    deliver(sieve, [])
    page.goto(serve().url)
    go_to(page, "Trends")
    sees(page, "Once you have some news")

    sample_week_ending_now(sieve)
    sees(page, "Picks appear here once you tick.")
    expect(page.locator(".st-key-trends-arrivals .point").first).to_be_visible()

    tick_topic(sieve, interest, "energy", 1)
    look_again(page)
    press(page, "Scorecard", "tab")
    sees(page, "There is too little history yet.")

    ticks = tick_topic(sieve, interest, "energy", 6)
    for seconds, article in enumerate(ticks):
        sieve.store.labels.set(
            interest.id, [article], Kind.TICK, sieve.clock() + timedelta(0, seconds)
        )
    look_again(page)
    ranking = sieve.rank(interest)
    sees(page, f"The current window has {len(window_picks(ranking))} pick")
    expect(page.locator(".st-key-trends-words")).to_contain_text("wind")
    expect(page.locator(".js-plotly-plot")).to_have_count(6)
    press(page, "Earlier")
    sees(page, f"LP {set_sizes(sieve.rank(interest, 1)).lp}, LN")
    press(page, "Later")
    press(page, "Scorecard", "tab")
    sees(page, "Each of your last 5 ticks")
    sees(page, "Ticks are biased toward what was shown")
    expect(page.get_by_role("row")).to_contain_text(["Newsieve", "Word SVM", "Newest first"])
    expect(page.locator(".st-key-trends-places .point")).to_have_count(3 * 5)
    sees(page, "it needs the language model")
