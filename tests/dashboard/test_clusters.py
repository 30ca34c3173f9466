import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from browser import go_to, settle
from news import deliver, entry, sample_week_ending_now, tick_topic
from newsieve.learning.pu.trace import Set
from newsieve.store.labels import Kind
from sieves import Sieve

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


def dialog(page):
    return page.get_by_role("dialog")


def listed(page):
    """Each row of the list as (an article of the cluster, its label, yes, no)."""
    rows = page.locator(".cluster").evaluate_all(
        "all => all.map(r => [r.dataset.article, r.closest('.column').dataset.label, r.innerText])"
    )
    votes = (map(int, re.search(r"(\d+) of (\d+) voted yes", row[2]).groups()) for row in rows)
    return [
        (int(article), label, yes, voters - yes)
        for (article, label, _), (yes, voters) in zip(rows, votes, strict=True)
    ]


def assert_votes_are_the_models(page, sieve):
    ids, trace = fitted(sieve)
    rows = listed(page)
    numbers = [trace.cluster_of[ids.index(article)] for article, *_ in rows]
    assert sorted(numbers) == list(range(len(trace.clusters)))
    clusters = [trace.clusters[number] for number in numbers]
    assert [row[1:] for row in rows] == [(c.label, c.yes, c.no) for c in clusters]
    page.get_by_text("How they were sorted").click()
    for label in (Set.P, Set.RN, Set.LP, Set.LN):
        count = page.locator(f".box[data-stop={label}] .count")
        expect(count).to_have_text(str((trace.sets == label).sum()))


def test_a_cluster_is_opened_answered_after_a_preview_and_handed_back(sieve, serve, page):
    sample_week_ending_now(sieve)
    interest = sieve.interest()
    tick_topic(sieve, interest, "energy")
    page.goto(f"{serve().url}/clusters")
    expect(page.locator(".cluster").first).to_be_visible()
    settle(page)
    assert_votes_are_the_models(page, sieve)

    article, label, yes, no = listed(page)[-1]
    assert label == "RN"
    page.locator(".cluster .open").last.click()
    expect(page.locator(".card").first).to_have_attribute("data-id", str(article))
    ids, trace = fitted(sieve)
    members = trace.clusters[trace.cluster_of[ids.index(article)]].members
    for card in page.locator(".card").all()[:10]:
        row = ids.index(int(card.get_attribute("data-id")))
        assert row in members
        expect(card.locator(".note")).to_have_text(f"Voted {'yes' if trace.votes[row] else 'no'}.")

    page.locator(".cluster .yes").click()
    expect(dialog(page)).to_contain_text("In: ")
    assert sieve.feedback(interest).answers == ()
    button(page, "Yes to").click()
    expect(page.locator(".cluster .mark")).to_have_text("You said yes, which overrules the vote")
    assert listed(page)[0][1:] == ("LP", yes, no)
    answered = sieve.rank(interest).fit
    assert set(answered.trace.sets[answered.training.overrides > 0]) == {Set.LP}
    assert (answered.training.overrides > 0).sum() == len(members)
    page.get_by_role("link", name="All clusters").click()
    expect(page.locator(".card")).to_have_count(0)
    page.locator(".cluster .undo:visible").click()
    expect(page.get_by_text("You said yes")).to_have_count(0)
    assert sieve.feedback(interest).answers == ()


def test_why_adds_up_and_takes_a_picks_kind_out_of_today(sieve, serve, page):
    sample_week_ending_now(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    page.goto(serve().url)
    card = page.locator(".card").first
    article, title = card.get_attribute("data-id"), card.locator(".title").inner_text()
    card.locator(".why").click()
    expect(card.locator(".standing")).to_contain_text("which is enough")
    points = sum(int(x.replace("−", "-")) for x in card.locator(".parts b").all_inner_texts())
    expect(card.locator(".standing")).to_contain_text(f"It has {points} points")

    button(card, "Fewer of its kind").click()
    # A click on a headline leaves its story out, or takes it in again.
    last = dialog(page).locator("[class*=st-key-choice-]").last
    for is_chosen in (False, True):
        last.click(position={"x": 120, "y": 8})
        expect(last.get_by_role("checkbox")).to_be_checked(checked=is_chosen)
        settle(page)
    leaving = dialog(page).locator(".turnover section:last-child").first
    expect(leaving).to_contain_text(title)
    foreseen = set(leaving.locator("li").all_text_contents())
    before = set(page.locator(".card .title").all_text_contents())
    button(page, "No to").click()
    expect(page.locator(f".card[data-id='{article}']")).to_have_count(0)
    settle(page)
    assert before - set(page.locator(".card .title").all_text_contents()) == foreseen

    card.locator(".why").click()
    button(page, "See its cluster").click()
    expect(page.locator(".cluster")).to_have_count(1)


def test_on_a_narrow_screen_a_cluster_is_found_and_one_of_its_words_ignored(sieve, serve, page):
    sample_week_ending_now(sieve)
    tick_topic(sieve, sieve.interest(), "energy")
    cluster = max(
        sieve.inspector.clusters(sieve.rank(sieve.interest())), key=lambda c: len(c.articles)
    )
    word = cluster.name.shared[0]
    page.set_viewport_size({"width": 900, "height": 900})
    page.goto(f"{serve().url}/clusters")
    find = page.get_by_role("searchbox", name="Find a cluster")
    find.fill(cluster.name.headline)
    expect(page.locator(".cluster .name")).to_have_text([str(cluster.name)])
    assert (
        min(part.bounding_box()["width"] for part in (find, page.locator(".cluster .name"))) > 150
    )
    page.locator(".cluster .open").click()
    expect(page.locator(".card").first).to_be_visible()
    expect(page.locator(".cluster .name")).to_have_text(str(cluster.name))
    settle(page)

    words = page.locator(".st-key-cluster").get_by_role("combobox")
    words.click()
    page.get_by_role("option", name=word, exact=True).click()
    expect(page.locator(".cluster .name")).not_to_contain_text(word)
    assert sieve.interest().settings.ignored_words == (word,)
    settle(page)
    words.press("Backspace")
    expect(page.locator(".cluster .name")).to_have_text(str(cluster.name))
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
    expect(page.locator(".cluster .name")).to_have_text(HOSTILE)
    expect(page.locator(".card .title")).to_have_text(HOSTILE)
    expect(page.get_by_test_id("stMain").locator("img, .katex")).to_have_count(0)
    page.locator(".cluster .no").click()
    expect(dialog(page)).to_contain_text(HOSTILE)
    expect(dialog(page).locator("img, .katex")).to_have_count(0)
    button(page, "Cancel").click()
    page.locator(".card .tick").click()
    shows("There is nothing to sort")
    deliver(sieve, [entry("Quince harvest", sieve.clock())])
    page.goto(f"{url}?article={ticked.id}")
    shows("This one is the nearest")
    page.goto(f"{url}?article={'9' * 30}")
    shows("is not stored")
