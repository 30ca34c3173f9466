import subprocess
import sys
from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

import pytest

from news import WEEK_START, deliver, deliver_samples, entry, tick_topic, topics
from newsieve.collect.feeds.model import Subscription
from newsieve.selection import edition as editions
from newsieve.store.labels import Kind


@pytest.fixture
def morning(sieve, clock):
    """The third day of the sample week, with two interests and editions of six stories."""
    clock.now = WEEK_START + timedelta(days=3)
    deliver_samples(sieve)
    sieve.prefer(edition_size=6, use_embeddings=False)
    tick_topic(sieve, sieve.interest(), "energy")
    tick_topic(sieve, sieve.create_interest("Football"), "football")
    return sieve


def published(sieve):
    edition = editions.publish(sieve)
    sieve.learn()
    contents, outlook = editions.contents(sieve, edition), editions.outlook(sieve, edition)
    return edition, SimpleNamespace(
        lines=list(contents), articles=edition.articles, **vars(outlook)
    )


def later(sieve, **time):
    sieve.clock.advance(**time)
    deliver_samples(sieve)


def stories(contents):
    return {line.story for line in contents.lines}


def test_an_edition_is_grouped_by_interest_and_draws_on_several_feeds(morning):
    _, contents = published(morning)
    energy, football = morning.interests()
    assert [line.interest for line in contents.lines] == [energy.id] * 3 + [football.id] * 3
    articles = morning.articles(line.article for line in contents.lines)
    found = topics(morning, articles)
    assert (found[0], found[3]) == ("energy", "football")
    assert max(Counter(each.feed for each in articles.values()).values()) <= 2
    recent = morning.store.articles.in_period(morning.clock() - timedelta(days=2), morning.clock())
    assert abs(contents.articles - len(recent)) <= 5


def test_it_holds_still_through_ticks_reading_and_arrivals(morning):
    edition, before = published(morning)
    first, second, *_ = before.lines
    morning.label(first.interest, [first.article], Kind.REJECTION)
    morning.mark_read([second.article])
    text = "Offshore wind turbines and solar panels feed electricity to the grid."
    deliver(morning, [entry("Wind farm doubles its turbines", morning.clock(), text)])
    again, after = published(morning)
    assert (again, after.lines, after.articles) == (edition, before.lines, before.articles)
    assert (before.arrived, after.arrived) == (0, 1)


def test_more_is_added_once_and_repeats_nothing(morning):
    edition, before = published(morning)
    for _ in range(2):
        editions.extend(morning, edition, part=1)
    _, after = published(morning)
    assert after.lines[:6] == before.lines
    assert len(stories(after)) == len(after.lines) == 6 + min(6, before.spare) > 6
    assert after.spare == before.spare - (len(after.lines) - 6)


def test_what_was_passed_over_does_not_come_back(morning):
    first, before = published(morning)
    later(morning, days=1)
    second, after = published(morning)
    assert second.id != first.id
    assert stories(after)
    assert not stories(before) & stories(after)


def test_a_later_report_of_what_was_seen_waits_for_those_who_want_more(morning):
    _, before = published(morning)
    (seen,) = morning.articles([before.lines[0].article]).values()
    morning.clock.advance(days=3)
    deliver(
        morning, [entry(f"Again: {seen.title}", morning.clock(), f"{seen.text} Or so.")], "Slow"
    )
    deliver_samples(morning)
    (repeat,) = morning.store.search.find(f'"Again: {seen.title}"')
    morning.prefer(edition_size=100)
    edition, after = published(morning)
    assert repeat not in [line.article for line in after.lines]
    editions.extend(morning, edition, part=1)
    assert repeat in [line.article for line in editions.contents(morning, edition)]


def test_a_second_report_of_an_event_in_the_edition_waits_too(morning):
    title, text = "Offshore wind farm powers the grid", "Turbines and solar batteries feed it."
    deliver(morning, [entry(title, morning.clock() - timedelta(hours=30), text)], "Quick")
    deliver(morning, [entry(f"Again: {title}", morning.clock(), f"{text} Or so.")], "Slow")
    reports = set(morning.store.search.find(f'"{title}"'))
    morning.prefer(edition_size=100)
    edition, contents = published(morning)
    assert len(reports & {line.article for line in contents.lines}) == 1
    editions.extend(morning, edition, part=1)
    assert len(reports & {line.article for line in editions.contents(morning, edition)}) == 2


def test_after_days_away_it_is_the_best_of_those_days_and_no_longer(morning):
    first, _ = published(morning)
    later(morning, days=4)
    _, contents = published(morning)
    times = [a.time for a in morning.articles(x.article for x in contents.lines).values()]
    assert len(times) == 6
    assert first.until < min(times) < morning.clock() - timedelta(days=1)


def test_with_no_news_the_old_edition_stands(morning):
    first, _ = published(morning)
    morning.clock.advance(days=2)
    assert published(morning)[0] == first


def test_a_new_interest_gets_its_share_and_what_was_read_stays(morning):
    edition, before = published(morning)
    morning.mark_read([before.lines[2].article])
    space = morning.create_interest("Space")
    assert published(morning)[1].lines == before.lines
    tick_topic(morning, space, "space", 3)
    again, after = published(morning)
    lines = after.lines
    assert again.id == edition.id
    assert before.lines[2] in lines
    assert space.id in {line.interest for line in lines}


def test_it_waits_for_feeds_that_have_not_been_fetched(morning):
    assert not editions.should_wait(morning)
    morning.store.feeds.subscribe([Subscription(f"file:///feeds/{n}.xml") for n in range(3)])
    assert editions.should_wait(morning)


def test_after_a_restart_it_is_read_with_its_reasons_before_the_learner_loads(morning):
    reasons = list(editions.contents(morning, editions.publish(morning)).values())
    assert all(reason.like for reason in reasons)
    script = """if True:
        import sys
        import newsieve_dashboard.server.serve
        from newsieve.selection import cards, edition
        from newsieve.sieve import Sieve

        sieve = Sieve()
        contents = edition.contents(sieve, edition.publish(sieve))
        made = cards.cards(sieve, list(contents), contents)
        print([card.reason for card in made], {"scipy", "sklearn"} & set(sys.modules))
    """
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script], encoding="utf-8"
    )
    assert printed.strip() == f"{reasons} set()"
