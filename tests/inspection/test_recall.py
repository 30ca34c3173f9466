import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from news import tick_topic, topics
from newsieve.inspection.trends.recall import QUESTIONS, estimate, spot_check
from newsieve.inspection.trends.recall_interval import draw_for_checking, recall_interval
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind

# A thousand stories, best first, of which fifty are picks.
SCORES = 49.5 - np.arange(1000.0)


def width(interval):
    return interval.high - interval.low


def checked(wanted, ticks, seed=0, count=60):
    drawn = draw_for_checking(SCORES, count, np.random.default_rng(seed))
    yes = wanted[drawn]
    return recall_interval(SCORES, ticks, SCORES[drawn[yes]], SCORES[drawn[~yes]])


def test_ticks_far_down_the_list_lower_the_interval():
    near, far = (
        recall_interval(SCORES, SCORES[places]) for places in ([2, 9, 20], [300, 500, 800])
    )
    assert far.high < 0.6 < near.high


def test_ticks_among_the_picks_prove_little():
    ticks = SCORES[:20]
    assert recall_interval(SCORES, ticks).low < 0.2


def test_answers_narrow_the_interval_or_correct_it():
    ticks, places = SCORES[:40:4], np.arange(len(SCORES))
    before = recall_interval(SCORES, ticks)
    nothing_missed, much_missed = checked(places < 40, ticks), checked(places < 400, ticks)
    assert nothing_missed.low > 0.5
    assert much_missed.high < 0.3
    assert max(width(nothing_missed), width(much_missed)) < width(before) / 2


@pytest.mark.parametrize("follows_the_filter", [False, True])
def test_the_interval_covers_the_true_recall(follows_the_filter):
    rng, covered = np.random.default_rng(0), []
    for seed in range(40):
        quality = rng.normal(size=len(SCORES)) + rng.uniform(1, 3) * (np.arange(len(SCORES)) < 60)
        wanted = np.argsort(-quality) < 60
        ticks = SCORES[wanted][:10] if follows_the_filter else rng.choice(SCORES[wanted], 10)
        truth = np.mean(SCORES[wanted] > 0)
        both = recall_interval(SCORES, ticks), checked(wanted, ticks, seed, 20)
        covered.append([each.low <= truth <= each.high for each in both])
    assert np.mean(covered, axis=0).min() >= 0.85


@settings(max_examples=25)
@given(*[st.lists(st.floats(-3, 3), min_size=least, max_size=40) for least in (1, 0, 0, 0)])
def test_any_scores_give_an_interval_and_a_draw_without_repeats(scores, ticks, wanted, unwanted):
    interval = recall_interval(np.array(scores), ticks, wanted, unwanted)
    assert 0 <= interval.low <= interval.high <= 1
    drawn = draw_for_checking(np.array(scores), 20, np.random.default_rng(0))
    assert 0 < len(set(drawn)) == len(drawn) <= 20


def test_a_draw_is_mostly_from_below_the_cut_and_reaches_far_down():
    drawn = draw_for_checking(SCORES, 40, np.random.default_rng(0))
    assert (SCORES[drawn] > 0).sum() == 10
    assert drawn.max() > 500


def test_there_is_no_interval_before_three_ticks(week):
    interest = week.interest()
    for ticks in range(4):
        tick_topic(week, interest, "energy", ticks)
        assert (estimate(week, week.rank(interest)).interval is None) == (ticks < 3)


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_the_counts_are_those_of_the_model_and_the_readers_cut(week, mode):
    first = week.interest()
    week.configure(first.id, mode=mode, breadth=2)
    tick_topic(week, first, "energy")
    ranking = week.rank(week.interest())
    found = estimate(week, ranking)
    assert found.ticks_found == (ranking.fit.lelc.held_out_scores() > ranking.cut).sum()
    assert found.picks == len(
        ranking.best_first(ranking.picked & ranking.candidates.within(ranking.window))
    )


def test_a_description_and_muted_stories_do_not_count(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    before = estimate(week, week.rank(interest))
    week.describe(interest, "Wind farms")
    week.store.interests.set_rules(interest.id, [Rule("mute", "the", None)])
    after = estimate(week, week.rank(interest))
    assert after.ticks == 5
    assert after.stories < before.stories


def test_spot_checks_are_kept_narrow_the_estimate_and_leave_the_filter_alone(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    ranking = week.rank(interest)
    before, asked = estimate(week, ranking), []
    for seed in range(3):
        drawn = spot_check(week, ranking, np.random.default_rng(seed))
        for article, topic in zip(drawn, topics(week, drawn), strict=True):
            week.store.spot_checks.answer(interest.id, article, topic == "energy")
        asked += drawn
    after = estimate(week, ranking)
    assert after.answers == len(set(asked)) == 3 * QUESTIONS
    assert width(after.interval) < width(before.interval)
    assert week.rank(interest) is ranking
    week.store.spot_checks.forget(interest.id)
    assert estimate(week, ranking) == before


def test_a_miss_that_is_then_ticked_counts_once(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    ranking = week.rank(interest)
    miss = int(ranking.candidates.ids[ranking.best_first(ranking.below_cut)[-1]])
    week.store.spot_checks.answer(interest.id, miss, True)
    assert [line.article for line in estimate(week, ranking).missed] == [miss]
    week.store.labels.set(interest.id, [miss], Kind.TICK, week.clock())
    found = estimate(week, week.rank(interest))
    assert (found.ticks, found.answers) == (5, 1)


def test_an_answer_can_be_changed_and_one_on_a_deleted_article_is_dropped(week):
    interest, article = week.interest().id, next(week.store.articles.all()).id
    for wanted, expected in ((True, {article: True}), (False, {article: False}), (None, {})):
        week.store.spot_checks.answer(interest, article, wanted)
        week.store.spot_checks.answer(interest, 10**9, True)
        assert week.store.spot_checks.of(interest) == expected
