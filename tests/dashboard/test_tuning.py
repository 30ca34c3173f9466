import re
from contextlib import closing
from dataclasses import replace

from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, sample_week_ending_now, samples, tick_topic, topic_of, verdicts
from newsieve.base.settings import Settings
from newsieve.store.labels import Kind
from sieves import Sieve

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b** :red[c]"


def button(page, name):
    return page.get_by_role("button", name=name)


def cluster_count(sieve, settings):
    ranking = sieve.rank(sieve.interest(), preview=settings)
    return len(ranking.fit.trace.clusters)


def test_a_draft_is_previewed_on_every_page_and_saved_only_when_kept(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        own = Settings(k=17, breadth=1, exploration=0)
        sieve.edit_interest(sieve.interest().id, **vars(own))
        interest = sieve.interest()
        tick_topic(sieve, interest, "energy")
        sieve.record_verdicts(interest)
        page.goto(f"{serve().url}/clusters")
        expect(page.locator(".cluster")).to_have_count(cluster_count(sieve, own))
        saved = sieve.rank(interest)
        stored = verdicts(sieve, interest)
        bar, k = page.locator(".st-key-preview-bar"), page.get_by_role("slider", name="Clusters")
        expect(k).to_be_hidden()
        page.get_by_text("Tuning").click()

        k.press("ArrowRight")
        expect(bar).to_contain_text("Clusters (k): 17 → 20")
        expect(page.locator(".cluster")).to_have_count(cluster_count(sieve, replace(own, k=20)))
        page.locator(".st-key-control-mode").get_by_text("Paper").click()
        draft = replace(own, k=20, mode="paper")
        picks = sieve.inspector.turnovers(saved, sieve.rank(interest, preview=draft))["Picks"]
        expect(bar).to_contain_text(f"Picks: {len(picks.entering)} in, {len(picks.leaving)} out")
        expect(page.get_by_test_id("stSidebar")).to_contain_text("Only the ratio")
        go_to(page, "Read")
        expect(page.locator(".heading")).to_contain_text(f"{picks.after} unread pick")
        assert sieve.interest().settings == own
        assert verdicts(sieve, interest) == stored

        button(bar, "Discard").click()
        expect(bar).to_have_count(0)
        expect(page.locator(".heading")).to_contain_text(f"{picks.before} unread pick")
        expect(k).to_have_attribute("aria-valuetext", "17")

        button(page, "Reset to defaults").click()
        expect(bar).to_contain_text("17 → 30")
        button(bar, "Keep").click()
        expect(bar).to_have_count(0)
        assert sieve.interest().settings == Settings(breadth=1, exploration=0)
        settle(page)


def test_a_slider_names_what_it_weighs_and_keep_leaves_what_another_tab_kept(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        interest = sieve.interest()
        tick_topic(sieve, interest, "energy")
        page.goto(f"{serve().url}/clusters")
        page.get_by_text("Tuning").click()
        page.get_by_role("slider", name="Pull").press("ArrowLeft")
        expect(page.get_by_role("slider", name="Pull")).to_have_attribute("aria-valuetext", "15")
        expect(page.locator(".reweighed")).to_contain_text("Words of your ticks count for less")
        expect(page.get_by_test_id("stSidebar")).not_to_contain_text("ratio")
        page.get_by_text("Count the feeds and sites").click()
        bar = page.locator(".st-key-preview-bar")
        expect(bar).to_contain_text("on → off")
        settle(page)
        page.locator(".column[data-label=RN] .cluster").last.scroll_into_view_if_needed()
        expect(page.get_by_role("heading", name="Clusters")).not_to_be_in_viewport()
        expect(bar).to_be_in_viewport(ratio=1)

        sieve.edit_interest(interest.id, beta=9)
        button(bar, "Keep").click()
        expect(bar).to_have_count(0)
        assert sieve.interest().settings == Settings(alpha=15, beta=9, use_source=False)


def test_a_card_names_a_feed_that_is_often_ticked_until_the_source_is_switched_off(serve, page):
    with closing(Sieve()) as sieve:
        now, news = sieve.clock(), [each for _, _, each in samples()[-200:]]
        energy = [each for each in news if topic_of(each.title) == "energy"]
        for feed, own in (("Grid", energy[::2]), ("Wire", set(news) - set(energy[::2]))):
            deliver(sieve, [entry(e.title, now, e.text) for e in news if e in own], feed)
        grid = {each.title for each in energy[::2][:4]}
        ticks = [each.id for each in sieve.store.articles.all() if each.title in grid]
        sieve.label(sieve.interest().id, ticks, Kind.TICK)
    page.goto(f"{serve().url}/?view=picks")
    named = page.locator(".card", has_text="you often tick this feed")
    expect(named.first).to_be_visible()
    assert set(named.locator(".source").all_inner_texts()) == {"Grid"}
    page.get_by_text("Tuning").click()
    page.get_by_text("Count the feeds and sites").click()
    expect(page.locator(".st-key-preview-bar")).to_contain_text("on → off")
    expect(named).to_have_count(0)
    expect(page.locator(".card .like").first).to_be_visible()


def test_the_drafts_bar_does_not_cover_the_offer_of_a_new_order(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        tick_topic(sieve, sieve.interest(), "energy")
    page.goto(f"{serve().url}/?view=picks")
    page.get_by_text("Tuning").click()
    page.get_by_role("slider", name="Pull").press("ArrowLeft")
    bar, offer = page.locator(".st-key-preview-bar"), button(page, "Show the new order")
    expect(bar).to_be_visible()
    settle(page)
    page.locator(".card.exploring .tick").first.click()
    expect(offer).to_be_visible()
    page.locator(".card").last.scroll_into_view_if_needed()
    above, below = bar.bounding_box(), offer.bounding_box()
    assert 0 < above["y"] + above["height"] <= below["y"]


def test_headlines_in_the_preview_stay_text(serve, page):
    with closing(Sieve()) as sieve:
        now, interest = sieve.clock(), sieve.interest()
        news = [entry(f"{e.title} {HOSTILE}", now, e.text) for _, _, e in samples()[-100:]]
        deliver(sieve, news)
        sieve.store.labels.set(
            interest.id, [a.id for a in sieve.store.articles.all()][:5], Kind.TICK, now
        )
    page.goto(f"{serve().url}/?view=picks")
    page.get_by_text("Tuning").click()
    page.locator(".st-key-control-mode").get_by_text("Paper").click()
    details = page.locator(".st-key-what-changes")
    expect(details).to_contain_text(HOSTILE)
    expect(details.locator("img, .katex")).to_have_count(0)


def test_controls_that_the_browser_loads_late_start_at_the_saved_settings(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        sieve.edit_interest(sieve.interest().id, k=17)
    held = []
    page.route(re.compile(r"/(Slider|ButtonGroup|Checkbox)\.[^/]*js$"), lambda r: held.append(r))
    page.goto(f"{serve().url}/clusters")
    page.get_by_text("Tuning").click()
    expect(button(page, "Reset to defaults")).to_be_visible()
    button(page, "Earlier").click()
    expect(page.get_by_text("1 window back")).to_be_visible()
    settle(page)
    assert held
    for request in held:
        request.continue_()
    expect(page.get_by_role("slider", name="Clusters")).to_have_attribute("aria-valuetext", "17")
    button(page, "Later").click()
    expect(page.get_by_text("1 window back")).to_have_count(0)
    settle(page)
    expect(button(page, "Keep")).to_have_count(0)
