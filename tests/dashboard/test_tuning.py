from contextlib import closing
from dataclasses import replace

from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, sample_week_ending_now, samples, tick_topic
from newsieve.inspection.preview import compare
from newsieve.settings import Settings
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind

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
        sieve.configure(sieve.interest().id, **vars(own))
        interest = sieve.interest()
        tick_topic(sieve, interest, "energy")
        page.goto(f"{serve().url}/clusters")
        expect(page.locator(".cluster")).to_have_count(cluster_count(sieve, own))
        saved = sieve.rank(interest)
        verdicts = sieve.store.verdicts.of(interest.id, saved.candidates.ids.tolist())
        bar, k = page.locator(".st-key-preview-bar"), page.get_by_role("slider", name="Clusters")
        expect(k).to_be_hidden()
        page.get_by_text("Tuning").click()

        k.press("ArrowRight")
        expect(bar).to_contain_text("Clusters (k): 17 → 20")
        expect(page.locator(".cluster")).to_have_count(cluster_count(sieve, replace(own, k=20)))
        page.locator(".st-key-control-mode").get_by_text("Paper").click()
        draft = replace(own, k=20, mode="paper")
        preview = compare(sieve, saved, sieve.rank(interest, preview=draft))
        expect(bar).to_contain_text(f"({len(preview.entering)} in, {len(preview.leaving)} out)")
        expect(bar).to_contain_text(f"tick: {preview.ranks.before} → {preview.ranks.after}")
        go_to(page, "Read")
        expect(page.locator(".heading")).to_contain_text(f"{preview.picks_after} unread pick")
        assert sieve.interest().settings == own
        assert sieve.store.verdicts.of(interest.id, saved.candidates.ids.tolist()) == verdicts

        button(page, "Discard").click()
        expect(bar).to_have_count(0)
        expect(page.locator(".heading")).to_contain_text(f"{preview.picks_before} unread pick")
        expect(k).to_have_attribute("aria-valuetext", "17")

        button(page, "Reset to defaults").click()
        expect(bar).to_contain_text("17 → Automatic")
        button(page, "Keep").click()
        expect(bar).to_have_count(0)
        assert sieve.interest().settings == Settings(breadth=1, exploration=0)
        settle(page)


def test_headlines_in_the_preview_stay_text(serve, page):
    with closing(Sieve()) as sieve:
        now, interest = sieve.clock(), sieve.interest()
        news = [entry(f"{e.title} {HOSTILE}", now, e.text) for _, _, e in samples()[-100:]]
        deliver(sieve, news)
        sieve.store.labels.set(
            interest.id, [a.id for a in sieve.store.articles.all()][:5], Kind.TICK, now
        )
    page.goto(serve().url)
    page.get_by_text("Tuning").click()
    page.locator(".st-key-control-mode").get_by_text("Paper").click()
    button(page, "What changes").click()
    details = page.get_by_test_id("stPopoverBody")
    expect(details).to_contain_text(HOSTILE)
    expect(details.locator("img, .katex")).to_have_count(0)
