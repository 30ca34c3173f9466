import subprocess
import sys
from datetime import timedelta
from itertools import permutations

import pytest

from news import WEEK_START, deliver, deliver_samples, entry, group, in_period, tick_topic, topics
from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from tiny_model import SUBJECTS, write_model

WIND = "Offshore wind turbines and solar panels feed electricity to the grid."
CABLE = [
    "Quuxton wind farm cable snaps",
    "Snapped cable cuts Quuxton wind farm off the grid",
    "Quuxton wind farm loses its grid cable",
    "Cable from Quuxton wind farm snaps at sea",
]
REPAIR = [
    "Divers mend Quuxton wind farm cable",
    "Quuxton wind farm cable is spliced by divers",
    "Divers splice cable, and Quuxton wind farm is back",
    "Quuxton wind farm back on grid as divers mend cable",
]


@pytest.fixture
def morning(sieve, clock):
    """The third day of the sample week, with two interests and editions of six stories."""
    clock.now = WEEK_START + timedelta(days=3)
    deliver_samples(sieve)
    sieve.prefer(edition_size=6, use_embeddings=False)
    tick_topic(sieve, sieve.interest(), "energy")
    tick_topic(sieve, sieve.create_interest("Football"), "football")
    return sieve


def later(sieve, **time):
    sieve.clock.advance(**time)
    deliver_samples(sieve)


def report(sieve, titles, text="Its turbines make electricity."):
    """Let each title arrive from another publisher, and return their story."""
    for n, title in enumerate(titles):
        deliver(sieve, [entry(title, sieve.clock(), text)], f"Paper {n}")
    group(sieve)
    (story,) = {each.story for each in sieve.store.articles.all() if each.title in titles}
    return story


def stories(contents):
    return [line.story for line in contents.lines]


def left_out(sieve, contents):
    return sieve.editor.left_out(contents.edition, [*map(sieve.rank, sieve.interests())]).total()


def set_rules(sieve, *rules):
    interest = sieve.interest()
    sieve.change_rules([interest.id], add=rules, remove=sieve.feedback(interest).rules)


def test_each_beat_has_its_own_stories_together(morning):
    contents = morning.today()
    interests = [line.interest for line in contents.lines]
    assert interests in (sorted(interests), sorted(interests, reverse=True))
    found = topics(morning, [line.article for line in contents.lines])
    assert (found[interests.index(1)], found[interests.index(2)]) == ("energy", "football")
    recent = in_period(morning, morning.clock() - timedelta(days=2), morning.clock())
    assert abs(contents.edition.articles - len(recent)) <= 5


def test_the_most_reported_event_of_a_beat_leads_and_a_bigger_one_off_it_stays_out(morning):
    cable = report(morning, CABLE)
    gala = [f"Zorbel opera gala: tenor {'sings encore ' * n}" for n in range(9)]
    gala = report(morning, gala, "The soprano bowed.")
    contents = morning.today()
    assert next(line.story for line in contents.lines if line.interest == 1) == cable
    assert gala not in stories(contents)


def test_a_quiet_beat_keeps_its_best_story_and_nothing_is_padded(morning):
    morning.prefer(edition_size=5)
    for place in ("Quuxton", "Blarney", "Fennick", "Dorvale", "Ymber"):
        titles = [f"{place} {place}shire wind farm", f"Wind farm for {place} in {place}shire"]
        report(morning, titles, "")
    assert {line.interest for line in morning.today().lines} == {1, 2}
    morning.prefer(edition_size=100)
    morning.editor.choose_again(morning.today().edition)
    contents = morning.today()
    assert 5 < len(contents.lines) < 100
    assert all(reason.score > 0 for reason in contents.reasons.values())


def test_a_development_says_what_it_follows_and_a_repeat_waits_under_more(morning):
    cable = report(morning, CABLE)
    (lead,) = (line.article for line in morning.today().lines if line.story == cable)
    later(morning, hours=36)
    repair = report(morning, REPAIR)
    morning.prefer(edition_size=100)
    reasons = {line.story: reason for line, reason in morning.today().reasons.items()}
    assert reasons[repair].follows == lead
    later(morning, hours=60)
    title = "Looking back: how divers mended the Quuxton wind farm cable"
    repeat = report(morning, [title], "Its offshore turbines send electricity to the power grid.")
    ranking = morning.rank(morning.interest())
    assert repeat in ranking.candidates.stories[ranking.picked]
    contents = morning.today()
    assert repeat not in stories(contents)
    morning.editor.extend(contents.edition, part=1)
    assert repeat in stories(morning.today())


def test_it_holds_still_through_ticks_reading_and_arrivals(morning):
    before = morning.today()
    first, second, *_ = before.lines
    morning.label(first.interest, [first.article], Kind.REJECTION)
    morning.mark([second.article], read=True)
    arrival = report(morning, ["Wind farm doubles its turbines"], WIND)
    assert morning.today() == before
    morning.prefer(edition_size=100)
    morning.editor.extend(before.edition, part=1)
    assert arrival in stories(morning.today())


def test_more_is_added_once_and_repeats_nothing(morning):
    before = morning.today()
    spare = left_out(morning, before)
    for _ in range(2):
        morning.editor.extend(before.edition, part=1)
    after = morning.today()
    assert after.lines[:6] == before.lines
    assert len(set(stories(after))) == len(after.lines) == 6 + min(6, spare) > 6
    assert left_out(morning, after) == spare - (len(after.lines) - 6)


def test_what_was_passed_over_does_not_come_back_and_its_edition_can_be_opened(morning):
    before = morning.today()
    later(morning, days=1)
    after = morning.today()
    assert stories(after)
    assert not set(stories(before)) & set(stories(after))
    assert morning.editor.editions() == [after.edition, before.edition]
    assert morning.editor.today(before.edition.id) == before


def test_after_days_away_it_has_those_days_main_events_and_no_debt(morning):
    first = morning.today().edition
    later(morning, days=1)
    cable = report(morning, CABLE)
    later(morning, days=3)
    contents = morning.today()
    assert cable in stories(contents)
    assert len(contents.lines) == 6
    times = [a.time for a in morning.articles(x.article for x in contents.lines).values()]
    assert min(times) > first.until
    assert morning.count_unread_picks(morning.rank(morning.interest())) == 0
    report(morning, ["Wind farm doubles its turbines"], WIND)
    assert morning.count_unread_picks(morning.rank(morning.interest())) == 1


def test_with_no_news_the_old_edition_stands(morning):
    first = morning.today()
    morning.clock.advance(days=2)
    assert morning.today() == first


def test_a_new_interest_gets_its_share_and_what_was_read_stays(morning):
    before = morning.today()
    morning.mark([before.lines[2].article], read=True)
    space = morning.create_interest("Space")
    assert morning.today() == before
    tick_topic(morning, space, "space", 3)
    after = morning.today()
    assert after.edition.id == before.edition.id
    assert before.lines[2] in after.lines
    assert space.id in {line.interest for line in after.lines}


def test_a_mute_holds_at_once_even_for_a_read_card_and_can_be_taken_back(morning):
    cable = report(morning, CABLE)
    before = morning.today()
    set_rules(morning, Rule("mute", words="Quuxton"))
    assert cable in stories(before)
    assert cable not in stories(morning.today())
    set_rules(morning)
    assert morning.today().lines == before.lines
    morning.mark([cable], read=True)
    set_rules(morning, Rule("mute", words="Quuxton"))
    assert cable not in stories(morning.today())


def test_a_muted_feed_leads_no_card(morning):
    cable = report(morning, CABLE)

    def feed_of_lead():
        (line,) = (line for line in morning.today().lines if line.story == cable)
        return morning.articles([line.article])[line.article].feed

    muted = feed_of_lead()
    set_rules(morning, Rule("mute", feed=muted))
    assert feed_of_lead() != muted


def test_what_is_always_shown_or_watched_needs_no_score_and_takes_no_place(morning):
    opera = report(morning, ["Zorbel sings at the opera"], "")
    assert opera not in stories(morning.today())
    set_rules(morning, Rule("always", words="Zorbel"))
    assert opera in stories(morning.today())
    morning.store.watches.add("Plimsy")
    later(morning, days=1)
    tour = report(morning, ["Zorbel goes on tour"], "")
    chess = report(morning, ["Plimsy wins at chess"], "")
    morning.prefer(edition_size=5)
    contents = morning.today()
    assert [line.story for line in contents.lines if line.interest == 1][-1] == tour
    assert stories(contents)[0] == chess
    assert "Plimsy" in contents.reasons[contents.lines[0]].heading
    assert len(contents.lines) == 5 + 2


def test_a_report_that_is_split_off_gets_its_own_unread_card(morning):
    cable = report(morning, CABLE)
    before = morning.today()
    (lead,) = (line.article for line in before.lines if line.story == cable)
    other = max(set(morning.store.articles.with_copies([lead])) - {lead})
    morning.mark([lead], read=True)
    action = morning.split_story([other])
    assert {lead, other} <= {line.article for line in morning.today().lines}
    assert morning.editor.left_to_read() == 6
    morning.undo(action.key)
    assert morning.today() == before


def test_none_is_made_from_news_that_is_half_taken_in(morning):
    deliver(morning, [entry("Wind farm doubles its turbines", morning.clock(), WIND)])
    assert morning.editor.today() is None
    group(morning)
    morning.store.feeds.subscribe([Subscription("file:///feeds/unfetched.xml")])
    assert morning.editor.today() is None
    assert not morning.editor.editions()
    assert len(morning.today().lines) == 6


def test_one_that_was_opened_before_any_news_fills_once_that_is_in(sieve, clock):
    sieve.edit_interest(sieve.interest().id, sentence=WIND)
    empty = sieve.today()
    assert not empty.lines
    deliver(sieve, [entry("Wind farm doubles its turbines", clock(), WIND)])
    assert sieve.editor.today(empty.edition.id) is None
    deliver_samples(sieve)
    assert sieve.editor.today(empty.edition.id).lines


def test_after_a_restart_it_is_read_with_its_reasons_before_the_learner_loads(morning):
    reasons = list(morning.today().reasons.values())
    assert all(reason.like for reason in reasons)
    script = """if True:
        import sys
        import newsieve_dashboard.server.serve
        from newsieve.sieve import Sieve

        sieve = Sieve()
        contents = sieve.today()
        made = sieve.cards(contents.lines, reasons=contents.reasons)
        print([card.reason for card in made], {"scipy", "sklearn"} & set(sys.modules))
    """
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script], encoding="utf-8"
    )
    assert printed.strip() == f"{reasons} set()"


@pytest.mark.parametrize("days", [1, 4])
def test_a_tick_does_not_return_when_its_feed_lists_it_under_https(morning, days):
    def item(scheme):
        link = f"{scheme}://example.org/turbines"
        return Entry("Wind farm doubles its turbines", WIND, link, link, morning.clock())

    first = item("http")
    deliver(morning, [first])
    (tick,) = morning.store.search.find("doubles turbines")
    morning.label(morning.interest().id, [tick], Kind.TICK)
    later(morning, days=days)
    deliver(morning, [item("https"), first])
    morning.prefer(edition_size=100)
    shown = morning.articles(line.article for line in morning.today().lines).values()
    assert shown
    assert first.title not in [each.title for each in shown]


def test_the_first_edition_does_not_wait_for_older_articles(sieve, clock, tmp_path):
    sieve.prefer(embedding_model=write_model(tmp_path / "model"))
    titles = [" ".join(words) for each in SUBJECTS for words in permutations(each)] * 8
    times = (clock() - timedelta(minutes=20 * n) for n in range(len(titles)))
    deliver(sieve, [entry(f"{title} {n}", next(times)) for n, title in enumerate(titles)])
    *_, oldest = sieve.store.articles.all()
    sieve.label(sieve.interest().id, [oldest.id], Kind.TICK)

    def embedded():
        return sieve.rank(sieve.interest()).candidates.embedded

    assert sieve.today().lines
    assert embedded()[[0, -1]].all()
    assert embedded().mean() < 0.5
    sieve.learn()
    assert embedded().all()


def test_an_edition_of_one_tick_follows_the_next_few_unless_it_is_being_read(week, clock):
    tick_topic(week, week.interest(), "football", 1)
    first = week.today()
    clock.advance(minutes=1)
    tick_topic(week, week.interest(), "energy", 4)
    assert week.editor.today(first.edition.id) == first
    second = week.today()
    assert "energy" in topics(week, [line.article for line in second.lines[:3]])
    clock.advance(minutes=1)
    tick_topic(week, week.interest(), "space")
    assert week.today() == second
