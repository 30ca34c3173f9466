import numpy as np
import pytest

from news import deliver, entry, tick_topic
from newsieve.inspection.suggest import (
    FEWEST_TICKS,
    FOLDS,
    RISK,
    Suggestion,
    candidates,
    clearly_better,
    held_out_places,
    suggest,
)
from newsieve.settings import Settings
from newsieve.store.labels import Kind

OTHERS = [Settings(k=k) for k in range(3, 11)]


@pytest.mark.parametrize("ticks", [0, FEWEST_TICKS - 1])
def test_few_ticks_are_too_few_to_tell(week, ticks):
    interest = week.interest()
    tick_topic(week, interest, "energy", ticks)
    assert suggest(week, interest) == Suggestion(ticks, tried=0)


def test_few_other_articles_are_too_few_to_tell(sieve):
    interest = sieve.interest()
    deliver(sieve, [entry(letter * 5, sieve.clock()) for letter in "abcdefghijklmno"])
    sieve.store.labels.set(
        interest.id, [a.id for a in sieve.store.articles.all()][:12], Kind.TICK, sieve.clock()
    )
    assert suggest(sieve, interest) == Suggestion(12, tried=0)


def test_a_search_reports_progress_and_changes_nothing(week):
    interest, steps = week.interest(), []
    tick_topic(week, interest, "energy", 12)
    ids = week.rank(interest).candidates.ids.tolist()
    verdicts = week.store.verdicts.of(interest.id, ids)
    found = suggest(week, interest, lambda done, total: steps.append((done, total)))
    assert found.ticks == 12
    assert steps == [(done, found.tried + 1) for done in range(found.tried + 1)]
    assert week.store.verdicts.of(interest.id, ids) == verdicts
    assert week.interest() == interest


def test_a_held_out_tick_ranks_by_its_likeness_to_the_others_alone(week):
    interest = week.interest()
    alike = tick_topic(week, interest, "energy", 20)
    deliver(week, [entry("Zither quartet serenades alpacas", week.clock())])
    odd = max(article.id for article in week.store.articles.all())
    week.store.labels.set(interest.id, [odd], Kind.TICK, week.clock())
    ranking = week.rank(interest)
    rivals = ranking.fit.training.ids[~ranking.fit.training.ticked]
    places = held_out_places(ranking, np.array([odd, *alike]), rivals)
    assert 1 <= np.median(places[1:]) < min(places[0], len(rivals) / FOLDS / 8)


def test_candidates_differ_from_the_saved_settings_and_keep_what_is_not_searched():
    saved = Settings(mode="paper", k=400, beta=9, window_hours=6, half_life_days=2, breadth=1)
    found = candidates(saved, 400)
    assert saved not in found
    assert found[0] == Settings(window_hours=6, half_life_days=2, breadth=1)
    assert {each.k for each in found} == {None, 200, 400, 500}
    assert {(each.window_hours, each.half_life_days, each.breadth) for each in found} == {(6, 2, 1)}


def test_noise_is_seldom_taken_for_a_gain():
    rng = np.random.default_rng(0)

    def luck():
        difficulty = rng.normal(3, 1, 20)
        saved, *others = np.exp(difficulty + rng.normal(0, 0.7, (len(OTHERS) + 1, 20)))
        return clearly_better(saved, dict(zip(OTHERS, others, strict=True)))

    assert sum(luck() is not None for _ in range(200)) <= 200 * RISK * 1.5


def test_only_a_gain_that_is_both_large_and_general_is_suggested():
    saved = np.arange(10.0, 10 + FEWEST_TICKS) * 10
    one_lucky_tick = np.r_[1, saved[1:]]
    unclear = dict.fromkeys(OTHERS, saved) | {OTHERS[0]: saved - 1, OTHERS[1]: one_lucky_tick}
    assert clearly_better(saved, unclear) is None
    clear = unclear | {OTHERS[2]: saved / 2, OTHERS[3]: saved / 3}
    assert clearly_better(saved, clear) == (OTHERS[3], pytest.approx(3))
