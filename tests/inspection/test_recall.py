import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from news import tick_topic, topics
from newsieve.inspection.trends.recall import QUESTIONS, can_be_checked, estimate, spot_check
from newsieve.inspection.trends.recall_interval import draw_for_checking, recall_interval
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind

# A thousand stories, best first, of which fifty are picks.
SCORES = 49.5 - np.arange(1000.0)


def checked(wanted, seed=0, count=60):
    drawn = draw_for_checking(SCORES, count, np.random.default_rng(seed))
    yes = wanted[drawn]
    return recall_interval(SCORES, SCORES[drawn[yes]], SCORES[drawn[~yes]])


def answer(sieve, ranking, wanted, seed=0):
    """Do a spot check as a reader who wants the topics named, and return what was asked."""
    drawn = spot_check(sieve, ranking, np.random.default_rng(seed))
    for article, topic in zip(drawn, topics(sieve, drawn), strict=True):
        sieve.answer_spot_check(ranking.interest.id, article, topic in wanted)
    return drawn


def test_answers_tell_a_filter_that_misses_nothing_from_one_that_misses_much():
    places = np.arange(len(SCORES))
    assert checked(places < 40).low > 0.5
    assert checked(places < 400).high < 0.3


@pytest.mark.parametrize("answers", [20, 60])
def test_the_interval_covers_the_true_recall(answers):
    rng, covered = np.random.default_rng(0), []
    for seed in range(40):
        quality = rng.normal(size=len(SCORES)) + rng.uniform(1, 3) * (np.arange(len(SCORES)) < 60)
        wanted = np.argsort(-quality) < 60
        interval = checked(wanted, seed, answers)
        covered.append(interval.low <= np.mean(SCORES[wanted] > 0) <= interval.high)
    assert np.mean(covered) >= 0.85


@settings(max_examples=25)
@given(*[st.lists(st.floats(-3, 3), min_size=least, max_size=40) for least in (1, 0, 0)])
def test_any_scores_give_an_interval_and_a_draw_without_repeats(scores, wanted, unwanted):
    interval = recall_interval(np.array(scores), wanted, unwanted)
    assert 0 <= interval.low <= interval.high <= 1
    drawn = draw_for_checking(np.array(scores), 20, np.random.default_rng(0))
    assert 0 < len(set(drawn)) == len(drawn) <= 20


def test_a_draw_is_mostly_from_below_the_cut_and_reaches_far_down():
    drawn = draw_for_checking(SCORES, 40, np.random.default_rng(0))
    assert (SCORES[drawn] > 0).sum() == 10
    assert drawn.max() > 500


def test_ticks_alone_allow_a_spot_check_but_give_no_figure(week):
    interest = week.interest()
    assert not can_be_checked(week.rank(interest))
    tick_topic(week, interest, "energy", 20)
    assert can_be_checked(week.rank(interest))
    assert estimate(week, week.rank(interest)).interval is None


def test_answers_that_leave_the_interval_wide_give_no_figure(week):
    tick_topic(week, week.interest(), "energy")
    ranking = week.rank(week.interest())
    # With nothing wanted in the sample, the few wanted stories could be anywhere.
    for row in ranking.best_first(ranking.recent & ranking.eligible)[-QUESTIONS:]:
        week.answer_spot_check(ranking.interest.id, int(ranking.candidates.ids[row]), False)
    found = estimate(week, ranking)
    assert (found.interval, found.above_cut, found.below_cut) == (None, (0, 0), (0, QUESTIONS))


def test_muted_stories_are_not_asked_about(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    week.store.interests.set_rules(interest.id, [Rule("mute", "wind", None)])
    ranking = week.rank(interest)
    assert (ranking.muted & ranking.recent).any()
    assert not ranking.muted[ranking.candidates.rows_of(spot_check(week, ranking))].any()


def test_spot_checks_are_kept_give_a_figure_and_leave_the_filter_alone(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    ranking = week.rank(interest)
    before = estimate(week, ranking)
    wanted = {"energy", "rail", "space", "football"}
    asked = [article for seed in range(3) for article in answer(week, ranking, wanted, seed)]
    after = estimate(week, ranking)
    assert after.answers == len(set(asked)) == 3 * QUESTIONS
    rows = ranking.best_first(ranking.recent & ranking.eligible)
    liked = np.isin(topics(week, ranking.candidates.ids[rows]), list(wanted))
    assert after.interval.low <= ranking.picked[rows[liked]].mean() <= after.interval.high
    assert len(after.missed) == after.below_cut.wanted > 0
    assert week.rank(interest) is ranking
    week.forget_spot_checks(interest.id)
    assert estimate(week, ranking) == before


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_a_miss_that_is_then_ticked_is_judged_by_its_held_out_score(week, mode):
    week.configure(week.interest().id, mode=mode, breadth=1)
    interest = week.interest()
    tick_topic(week, interest, "energy")
    ranking = week.rank(interest)
    miss = int(ranking.candidates.ids[ranking.best_first(ranking.below_cut)[-1]])
    week.answer_spot_check(interest.id, miss, True)
    assert [line.article for line in estimate(week, ranking).missed] == [miss]
    week.label(interest.id, [miss], Kind.TICK)
    ranking = week.rank(interest)
    held_out = ranking.fit.lelc.held_out_scores()[list(ranking.feedback.ticks).index(miss)]
    assert held_out < ranking.cut < ranking.fit.scores_of([miss])[0]
    assert estimate(week, ranking).below_cut == (1, 1)


def test_an_answer_can_be_changed_and_one_on_a_deleted_article_is_dropped(week):
    interest, article = week.interest().id, next(week.store.articles.all()).id
    for wanted, expected in ((True, {article: True}), (False, {article: False}), (None, {})):
        week.store.spot_checks.answer(interest, article, wanted)
        week.store.spot_checks.answer(interest, 10**9, True)
        assert week.store.spot_checks.of(interest) == expected
