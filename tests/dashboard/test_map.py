import re
from contextlib import closing
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.learning.pu.trace import Set
from newsieve.store.labels import Kind
from sieves import Sieve

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b** :red[c]"
# A test machine has no graphics card, so its software renderer is passed off as one.
FAST_WEBGL = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
    };
    const getParameter = WebGLRenderingContext.prototype.getParameter;
    WebGLRenderingContext.prototype.getParameter = function (name) {
        return name === 0x9246 ? "A graphics card" : getParameter.call(this, name);
    };"""
NO_WEBGL = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, options);
    };"""


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        yield sieve


def button(page, name):
    return page.get_by_role("button", name=name)


def open_map(page, url):
    page.goto(url)
    expect(page.locator(".card").first).to_be_visible()
    settle(page)
    go_to(page, "Map")


def plot(page, expression):
    expect(page.locator(".map[aria-busy=false]")).to_be_visible()
    settle(page)
    return page.locator(".story-map").evaluate(f"plot => {expression}")


def drawn(page, name):
    """The places of a layer's markers."""
    layer = plot(page, f"plot.data.filter(t => t.name == '{name}').map(t => [t.x, t.y])[0]")
    return list(zip(*layer, strict=True))


def every_place(page):
    layers = plot(page, "plot.data.filter(t => t.mode).map(t => [t.x, t.y])")
    return {place for layer in layers for place in zip(*layer, strict=True)}


def ranges(page):
    return plot(page, "[plot.layout.xaxis.range, plot.layout.yaxis.range]")


def on_screen(page, *places):
    (left, right), (bottom, top) = ranges(page)
    page.locator(".story-map").scroll_into_view_if_needed()
    box = page.locator(".story-map").bounding_box()
    return [
        (
            box["x"] + box["width"] * (x - left) / (right - left),
            box["y"] + box["height"] * (top - y) / (top - bottom),
        )
        for x, y in places
    ]


def lasso(page, low, high):
    corners = on_screen(page, (low, low), (high, low), (high, high), (low, high))
    page.mouse.move(*corners[0])
    page.mouse.down()
    for corner in [*corners[1:], corners[0]]:
        page.mouse.move(*corner)
    page.mouse.up()


def ticks(sieve):
    return {label.article for label in sieve.store.labels.of(sieve.interest().id)}


def test_a_lasso_lists_and_ticks_and_the_view_survives_ticks_and_sliders(sieve, serve, page):
    sample_week_ending_now(sieve)
    first = set(tick_topic(sieve, sieve.interest(), "space"))
    page.add_init_script(NO_WEBGL)
    open_map(page, serve().url)
    before = every_place(page)
    ranking = sieve.rank(sieve.interest())
    row = ranking.best_first(ranking.recent & ~ranking.labelled)[0]
    (best,) = sieve.articles([int(ranking.candidates.ids[row])]).values()
    expect(page.locator(".card .title").first).to_have_text(best.title)
    sets = ranking.fit.trace.sets
    for each in (Set.RN, Set.LP, Set.LN):
        assert len(drawn(page, each.value)) == (sets == each).sum()
    expect(page.get_by_text("Strongest at: ")).to_be_visible()
    topic = sieve.inspector.topics(ranking).rows[0]
    stories = next(filter(None, topic.stories))
    page.locator(".days button:enabled").first.click()
    expect(page.get_by_text(re.compile(f"^{len(stories)} stor(y|ies) selected"))).to_be_visible()
    button(page, "Clear the selection").click()
    expect(page.get_by_text("Best of this window")).to_be_visible()

    button(page, "Zoom in").click()
    zoomed = ranges(page)
    assert zoomed[0][1] - zoomed[0][0] < 1
    lasso(page, 0.35, 0.65)
    expect(page.get_by_text("stories selected")).to_be_visible()
    chosen = set(drawn(page, "Selected"))
    assert {p for p in before if min(p) > 0.36 and max(p) < 0.64} <= chosen
    assert all(min(p) > 0.34 and max(p) < 0.66 for p in chosen)
    expect(page.get_by_text(f"{len(chosen)} stories selected")).to_be_visible()

    page.locator(".card[data-label=''] .tick").first.click()
    expect(button(page, "Ticks 6")).to_be_visible()
    one_more = ticks(sieve)
    assert one_more > first
    button(page, "Tick all").click()
    expect(button(page, "Tick all")).to_have_count(0)
    assert len(ticks(sieve)) >= len(chosen)
    settle(page)
    page.keyboard.press("u")
    expect(button(page, "Tick all")).to_be_visible()
    assert ticks(sieve) == one_more

    page.get_by_text("Density", exact=True).click()
    expect(page.locator(".scale")).to_contain_text("d:")
    shading = plot(page, "plot.data[0].z")
    button(page, "Adjust the density").click()
    page.get_by_role("slider", name="Scale: how far").press("ArrowLeft")
    expect(page.get_by_text("0.7 × scale")).to_be_visible()
    page.wait_for_function(
        "old => `${document.querySelector('.story-map').data[0].z}` != `${old}`", arg=shading
    )
    page.keyboard.press("Escape")
    page.get_by_text("Tuning", exact=True).click()
    page.get_by_test_id("stSidebar").get_by_role("slider").first.press("ArrowRight")
    expect(page.locator(".st-key-preview-bar")).to_contain_text("Draft, not kept")
    for words, scale in [("Near ticks", "d+:"), ("Crowding", "du:"), ("Not for you", "negative")]:
        page.get_by_text(words, exact=True).click()
        expect(page.locator(".scale")).to_contain_text(scale)

    assert ranges(page) == zoomed
    assert set(drawn(page, "Selected")) == chosen
    assert every_place(page) == before
    button(page, "Clear the selection").click()
    expect(page.get_by_text("Best of this window")).to_be_visible()


def test_a_lasso_tick_is_one_action_that_outlasts_more_clicks_and_a_reload(sieve, serve, page):
    sample_week_ending_now(sieve)
    first = set(tick_topic(sieve, sieve.interest(), "space"))
    open_map(page, serve().url)
    expect(button(page, "Undo")).to_have_count(0)
    lasso(page, 0.3, 0.7)
    button(page, "Tick all").dblclick()
    expect(button(page, "Undo")).to_be_visible()
    many = ticks(sieve) - first
    button(page, "Clear the selection").click()
    expect(page.get_by_text("Best of this window")).to_be_visible()
    settle(page)
    page.locator(".card[data-label=''] .tick").first.click()
    expect(button(page, f"Ticks {len(first) + len(many) + 1}")).to_be_visible()
    single = ticks(sieve) - first - many

    page.reload()
    button(page, f"Undo {len(many)} ticks").click()
    expect(button(page, "Undo")).to_have_count(0)
    assert ticks(sieve) == first | single


def test_faded_ticks_are_drawn_as_such_and_no_name_covers_a_tick(sieve, serve, page):
    sample_week_ending_now(sieve)
    sieve.edit_interest(sieve.interest().id, half_life_days=0.5)
    interest = sieve.interest()
    old = tick_topic(sieve, interest, "football", 8)
    long_ago = sieve.clock() - 4 * interest.settings.half_life
    sieve.store.labels.set(interest.id, old, Kind.TICK, long_ago)
    tick_topic(sieve, interest, "space", 8)
    open_map(page, serve().url)
    faded = drawn(page, "Faded ticks")
    assert len(faded) == len(old)
    assert not set(faded) & {*drawn(page, "RN"), *drawn(page, "LN")}

    stars = on_screen(page, *faded, *drawn(page, "Ticks"))
    names = [name.bounding_box() for name in page.locator(".story-map .annotation-text").all()]
    assert len(names) > 3
    for (x, y), box in product(stars, names):
        assert not (0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"])


def test_from_no_stories_to_a_first_tick_whose_headline_stays_text(sieve, serve, page):
    deliver(sieve, [entry(HOSTILE, sieve.clock())])
    (hostile,) = (article.id for article in sieve.store.articles.all())
    page.add_init_script(FAST_WEBGL)
    open_map(page, serve().url)
    expect(page.get_by_text("The map appears once")).to_be_visible()

    sample_week_ending_now(sieve)
    expect(page.get_by_text("Tick a few")).to_be_visible()
    assert len(drawn(page, "Unsorted")) > 100

    sieve.store.labels.set(sieve.interest().id, [hostile], Kind.TICK, sieve.clock())
    page.reload()
    (tick,) = drawn(page, "Ticks")
    for others in page.locator(".legend button").all()[1:]:
        others.click()
    (spot,) = on_screen(page, tick)
    page.mouse.move(*spot)
    expect(page.locator(".tip-title")).to_have_text(HOSTILE)
    ranking = sieve.rank(sieve.interest())
    model = ranking.fit.model
    own = model.lelc_.density_.densities(model.lelc_.project(ranking.fit.samples_of([hostile])))
    logs = np.r_[own.log_density, own.log_positive, own.log_unlabeled]
    hovered = [float(text) for text in page.locator(".tip dd").all_text_contents()]
    assert hovered[1:4] == pytest.approx(np.exp(logs), rel=0.01)

    page.mouse.click(*spot)
    expect(page.get_by_text("1 story selected")).to_be_visible()
    expect(page.locator(".card .title")).to_have_text([HOSTILE])
    expect(page.locator(".card .title")).to_be_in_viewport()
