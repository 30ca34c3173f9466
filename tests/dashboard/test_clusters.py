import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.inspection.clusters import summaries
from newsieve.learning.pu.trace import Set
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind

HOSTILE = "![x](http://feed.example/a.png) <img src=http://feed.example/b> $a$ **b** :red[c]"


@pytest.fixture
def sieve():
    with closing(Sieve()) as sieve:
        yield sieve


def fitted(sieve):
    fit = sieve.rank(sieve.interest()).fit
    return fit.training.ids.tolist(), fit.trace


def button(page, name):
    return page.get_by_role("button", name=name)


def panel(page):
    return page.locator(".st-key-cluster")


def listed(page):
    """Each row of the list as (an article of the cluster, its label, yes, no)."""
    rows = page.locator(".cluster").evaluate_all(
        "rows => rows.map(r => [r.dataset.article, r.dataset.label, r.textContent])"
    )
    return [
        (int(article), label, *map(int, re.search(r"(\d+) yes, (\d+) no", text).groups()))
        for article, label, text in rows
    ]


def assert_votes_are_the_models(page, sieve):
    ids, trace = fitted(sieve)
    rows = listed(page)
    numbers = [trace.cluster_of[ids.index(article)] for article, *_ in rows]
    assert sorted(numbers) == list(range(len(trace.clusters)))
    clusters = [trace.clusters[number] for number in numbers]
    assert [row[1:] for row in rows] == [(c.label, c.yes, c.no) for c in clusters]
    for label in (Set.P, Set.RN, Set.LP, Set.LN):
        count = page.locator(f".box[data-stop={label}] .count")
        expect(count).to_have_text(str((trace.sets == label).sum()))


def test_drilling_down_overriding_and_ticking(sieve, serve, page):
    sample_week_ending_now(sieve)
    interest = sieve.interest()
    tick_topic(sieve, interest, "energy")
    server = serve()
    page.goto(f"{server.url}/clusters")
    expect(page.locator(".card").first).to_be_visible()
    settle(page)
    assert_votes_are_the_models(page, sieve)
    leads = [abs(yes - no) / (yes + no) for _, label, yes, no in listed(page) if label != "RN"]
    assert leads == sorted(leads)

    page.locator(".filters button[name=RN]").click()
    article, _, yes, no = listed(page)[-1]
    assert {label for _, label, *_ in listed(page)} == {"RN"}
    page.locator(".cluster").last.click()
    expect(page.locator(".card").first).to_have_attribute("data-id", str(article))
    expect(panel(page)).to_contain_text(f"{yes} yes, {no} no")
    ids, trace = fitted(sieve)
    members = trace.clusters[trace.cluster_of[ids.index(article)]].members
    for card in page.locator(".card").all()[:10]:
        row = ids.index(int(card.get_attribute("data-id")))
        assert row in members
        expect(card.locator(".note")).to_contain_text(
            f"Voted {'yes' if trace.votes[row] else 'no'} · similarity "
            f"{trace.positive_similarity[row]:.3f} positive, "
            f"{trace.negative_similarity[row]:.3f} negative"
        )

    page.locator(".filters button[name=All]").click()
    button(page, "Count as yes").dblclick(delay=100)
    report = f"Its own vote was {yes} yes, {no} no. You made it likely positive"
    expect(panel(page)).to_contain_text(report)
    expect(panel(page)).to_contain_text("without your answer")
    now, trace = fitted(sieve)
    assert {trace.sets[now.index(ids[row])] for row in members} == {Set.LP}
    page.goto(f"{server.url}/clusters?article={article}")
    expect(panel(page)).to_contain_text(report)
    expect(page.locator(".mark", has_text="Overridden")).to_have_count(1)
    settle(page)
    panel(page).get_by_role("button", name="Undo").click()
    expect(panel(page)).to_contain_text("reliable negatives")
    assert sieve.feedback(interest).answers == ()
    settle(page)

    first = page.locator(".card").first
    first.locator(".tick").click()
    expect(first.locator(".note")).to_have_text("You have labelled it, so it no longer votes.")
    expect(first).to_have_attribute("data-id", str(article))
    settle(page)
    assert article in {label.article for label in sieve.store.labels.of(interest.id)}
    assert_votes_are_the_models(page, sieve)

    go_to(page, "Read")
    expect(page.locator(".heading")).to_contain_text("picks")
    title = page.locator(".card .title").first.inner_text()
    page.locator(".card .why").first.click()
    button(page, "See its cluster").click()
    expect(panel(page).get_by_role("status").first).to_contain_text(title)


def test_on_a_narrow_screen_a_cluster_is_found_and_one_of_its_words_ignored(sieve, serve, page):
    sample_week_ending_now(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    cluster = max(summaries(sieve, sieve.rank(sieve.interest()).fit), key=lambda c: len(c.articles))
    word = cluster.name.shared[0]
    page.set_viewport_size({"width": 900, "height": 900})
    page.goto(f"{serve().url}/clusters")
    find = page.get_by_role("searchbox", name="Find a cluster")
    find.fill(cluster.name.headline)
    expect(page.locator(".cluster .name")).to_have_text([str(cluster.name)])
    assert (
        min(part.bounding_box()["width"] for part in (find, page.locator(".cluster .name"))) > 150
    )
    page.locator(".cluster").click()
    expect(panel(page).get_by_role("heading").first).to_have_text(str(cluster.name))
    settle(page)

    words = panel(page).get_by_role("combobox")
    words.click()
    page.get_by_role("option", name=word, exact=True).click()
    expect(panel(page).get_by_role("heading").first).not_to_contain_text(word)
    assert sieve.interest().settings.ignored_words == (word,)
    settle(page)
    words.press("Backspace")
    expect(panel(page).get_by_role("heading").first).to_have_text(str(cluster.name))
    assert sieve.interest().settings.ignored_words == ()


def test_from_an_empty_store_to_one_tick_with_feed_text_left_as_text(sieve, serve, page):
    deliver(sieve, [])
    url, interest = f"{serve().url}/clusters", sieve.interest()

    def shows(text):
        expect(page.get_by_test_id("stMain")).to_contain_text(text)
        settle(page)

    page.goto(url)
    shows("Once you have some news")
    deliver(sieve, [entry("Tidal turbines", sieve.clock())])
    shows("It needs a tick to start")
    (ticked,) = sieve.store.articles.all()
    sieve.store.labels.set(interest.id, [ticked.id], Kind.TICK, sieve.clock())
    go_to(page, "Clusters")
    shows("There is nothing to sort")

    deliver(sieve, [entry(HOSTILE, sieve.clock())])
    hostile = max(article.id for article in sieve.store.articles.all())
    page.goto(f"{url}?article={hostile}")
    shows(f"“{HOSTILE}” is in this cluster")
    expect(page.locator(".card .title")).to_have_text(HOSTILE)
    expect(page.get_by_test_id("stMain").locator("img, .katex")).to_have_count(0)
    page.locator(".card .tick").click()
    shows("There is nothing to sort")
    deliver(sieve, [entry("Quince harvest", sieve.clock())])
    page.goto(f"{url}?article={ticked.id}")
    shows("This one is the nearest")
    page.goto(f"{url}?article={'9' * 30}")
    shows("is not stored")
