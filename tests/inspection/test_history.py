from dataclasses import replace
from datetime import timedelta

import pytest

from news import WEEK_START, deliver, deliver_samples, entry, ranked, tick_topic
from newsieve.inspection.trends import history as module
from newsieve.inspection.trends.history import history, set_sizes, window_picks
from newsieve.learning.pu.trace import Set
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind


def past(sieve):
    return history(sieve, ranked(sieve, sieve.interest()))


def test_undated_articles_make_no_history(sieve):
    assert past(sieve).summaries == ()
    deliver(sieve, [entry("No date")])
    assert past(sieve).summaries == ()


def test_before_any_tick_the_windows_count_every_article(week):
    found = past(week)
    assert sum(summary.articles for summary in found.summaries) == len(
        list(week.store.articles.all())
    )
    assert not any(summary.judged or summary.sizes for summary in found.summaries)
    assert found.words == ()


def test_a_first_ranking_has_verdicts_on_its_own_window_alone(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    ranking = ranked(week, interest)
    *older, previous, current = history(week, ranking).summaries
    picks = ranking.best_first(ranking.picked & ranking.candidates.within(ranking.window))
    assert (current.window, current.picks) == (ranking.window, len(picks))
    assert not previous.judged
    assert older
    assert not any(summary.judged for summary in older)
    assert sum(summary.ticks for summary in (*older, previous, current)) == 5
    assert current.sizes.rn == (ranking.fit.trace.sets == Set.RN).sum()


def test_a_rejection_is_laid_over_its_verdict(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    ranking = ranked(week, interest)
    pick = int(ranking.candidates.ids[window_picks(ranking)[0]])
    week.clock.now = ranking.window.until + interest.settings.window + timedelta(seconds=1)
    deliver(week, [entry(f"Bulletin {number}", week.clock()) for number in range(100)])
    before = past(week).summaries[-2]
    week.store.labels.set(interest.id, [pick], Kind.REJECTION, week.clock())
    assert past(week).summaries[-2].picks == before.picks - 1


def test_the_current_window_is_that_of_the_ranking_whatever_was_stored(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    stored = past(week).summaries[-1]
    draft = week.rank(interest, preview=replace(interest.settings, mode="paper", breadth=3))
    current = history(week, draft).summaries[-1]
    assert stored.picks != current.picks == len(window_picks(draft))
    assert stored.sizes != current.sizes == set_sizes(draft)


@pytest.mark.parametrize(("action", "words"), [("mute", "wind"), ("always", "goal")])
def test_a_rule_changes_a_bar_and_the_bar_stays_when_its_window_has_passed(week, action, words):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    plain = past(week).summaries[-1]
    week.store.interests.set_rules(interest.id, [Rule(action, words)])
    ruled = past(week).summaries[-1]
    assert plain.picks != ruled.picks == len(window_picks(week.rank(interest)))
    week.clock.now = ruled.window.until + interest.settings.window + timedelta(seconds=1)
    deliver(week, [entry(f"Bulletin {number}", week.clock()) for number in range(100)])
    assert past(week).summaries[-2].picks == ruled.picks


def test_the_leading_words_follow_a_change_of_interest(sieve, clock):
    first = sieve.interest()
    sieve.configure(first.id, half_life_days=0.5)
    for day, topic in ((2, "rail"), (4, "rail"), (6, "energy"), (7, "energy")):
        clock.now = WEEK_START + timedelta(days=day)
        deliver_samples(sieve)
        tick_topic(sieve, first, topic)
        found = past(sieve)
    words = {word.word: word.shares for word in found.words}
    assert list(words).index("trains") < list(words).index("wind")
    assert words["wind"][-1] > words["wind"][0]


def test_a_word_of_one_stray_tick_does_not_describe_the_picks(week):
    interest, earlier = week.interest(), WEEK_START + timedelta(hours=30)
    deliver(week, [entry("Quokka census, quokka by quokka", earlier)])
    stray = max(article.id for article in week.store.articles.all())
    week.store.labels.set(interest.id, [stray], Kind.TICK, week.clock())
    tick_topic(week, interest, "energy")
    found = past(week)
    liked = [each.picks + each.ticks for each in found.summaries]
    for word in found.words:
        assert round(sum((s or 0) * n for s, n in zip(word.shares, liked, strict=True))) >= 3
    assert "wind" in {word.word for word in found.words}


def test_only_the_newest_windows_are_read(week, monkeypatch):
    monkeypatch.setattr(module, "MOST_WINDOWS", 2)
    tick_topic(week, week.interest(), "energy", 30)
    ranking = week.rank(week.interest())
    assert [x.window for x in history(week, ranking).summaries] == [
        ranking.snapshot.previous,
        ranking.window,
    ]
