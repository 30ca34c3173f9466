import re
from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.inspection.trends.history import set_sizes, window_picks
from newsieve.inspection.trends.recall import QUESTIONS, estimate
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b** :red[c]"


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


def shown_range(page):
    heading = page.get_by_role("heading", name="You are probably seeing").inner_text()
    return [int(number) for number in re.findall(r"\d+", heading)]


def test_the_page_grows_with_the_history(sieve, serve, page):
    interest = sieve.interest()
    deliver(sieve, [])
    page.goto(serve().url)
    go_to(page, "Trends")
    sees(page, "Once you have some news")

    sample_week_ending_now(sieve)
    sees(page, "once the filter has something to look for")
    sees(page, "Picks appear here once you tick.")
    expect(page.locator(".st-key-trends-arrivals .point").first).to_be_visible()

    tick_topic(sieve, interest, "energy", 1)
    look_again(page)
    sees(page, "Start a spot check")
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
    expect(page.get_by_text("You are probably seeing")).to_have_count(0)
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


def test_a_spot_check_corrects_the_estimate_and_shows_headlines_as_they_are(sieve, serve, page):
    interest, now = sieve.interest(), sieve.clock()
    subjects = ["comet orbit telescope"] * 12 + ["bank loan rates", "goal match league"] * 24
    for number, subject in enumerate(subjects):
        own = " ".join(f"{letter}{number}x" for letter in "abcdefghijklmnopqrstuvwxyz")
        title = f"{HOSTILE} {subject}"
        deliver(sieve, [entry(f"{title} {number}", now - timedelta(days=number), f"{own} {title}")])
    comets = [article.id for article in sieve.store.articles.all() if "comet" in article.title][:5]
    for seconds, article in enumerate(comets):
        sieve.store.labels.set(interest.id, [article], Kind.TICK, now + timedelta(0, seconds))
    page.goto(serve().url)
    go_to(page, "Trends")
    sees(page, "How much are you missing?")

    press(page, "spot check")
    sees(page, f"1 of {QUESTIONS}")
    expect(page.locator(".headline")).to_contain_text(HOSTILE)
    # With the page's time stopped, the second click is within a double click on any machine.
    settle(page)
    no = page.get_by_role("button", name="No")
    no.click(trial=True)
    stopped = page.add_style_tag(content="button { animation-play-state: paused !important; }")
    no.click()
    sees(page, f"2 of {QUESTIONS}")
    no.click(force=True)
    stopped.evaluate("style => style.remove()")
    no.click(trial=True)
    sees(page, f"2 of {QUESTIONS}")
    assert list(sieve.store.spot_checks.of(interest.id).values()) == [False]
    press(page, "Back")
    sees(page, f"1 of {QUESTIONS}")
    assert sieve.store.spot_checks.of(interest.id) == {}
    for answered in range(QUESTIONS):
        expect(page.get_by_text(f"{answered + 1} of {QUESTIONS}")).to_be_visible()
        settle(page)
        press(page, "Yes")
    sees(page, "Check some more")
    press(page, "Check some more")
    press(page, "Stop")
    sees(page, "Check some more")
    look_again(page)
    sees(page, "Of the stories that you checked")
    low, high = shown_range(page)
    found = estimate(sieve, sieve.rank(interest))
    assert low <= 100 * found.interval.low <= 100 * found.interval.high <= high < 100

    page.get_by_text("that the filter missed").click()
    expect(page.locator(".card .title")).to_contain_text([HOSTILE] * len(found.missed))
    press(page, "Scorecard", "tab")
    page.locator(".st-key-trends-places .point").first.hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text(HOSTILE[:65])
    press(page, "Forget my answers")
    sees(page, "Start a spot check")
    assert sieve.store.spot_checks.of(interest.id) == {}
