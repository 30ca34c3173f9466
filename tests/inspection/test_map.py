import gc
import weakref
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from news import WEEK_START, deliver, deliver_samples, entry, samples, tick_topic, topics
from newsieve.inspection.map import points
from newsieve.inspection.map.points import NOT_IN_TRAINING
from newsieve.inspection.map.surfaces import DensityParameters, Measure, spread
from newsieve.learning.pu.trace import Set
from newsieve.store.backup import restore
from newsieve.store.labels import Kind
from sieves import Sieve
from tiny_model import write_model


def view_of(sieve, steps_back=0, **settings):
    interest = sieve.interest()
    ranking = sieve.rank(interest, steps_back, replace(interest.settings, **settings))
    return ranking, sieve.inspector.map(sieve.rank(interest), ranking)


def base_of(sieve):
    view = view_of(sieve)[1]
    return view and view.base


def positions(view):
    return dict(zip(view.points.ids.tolist(), view.points.positions.tolist(), strict=True))


def test_nothing_moves_under_ticks_settings_steps_back_and_new_articles(week, clock):
    _, first = view_of(week)
    assert set(first.points.sets) == {NOT_IN_TRAINING}
    assert first.values() == {}

    tick_topic(week, week.interest(), "space")
    changes = [{}, {"mode": "paper", "k": 5}, {"window_hours": 100}, {"steps_back": 1}]
    later = [view_of(week, **change)[1] for change in changes]
    deliver(week, [entry("Probe sends its first pictures", clock())])
    later.append(view_of(week)[1])

    assert "Probe sends its first pictures" in later[-1].points.titles
    for view in later:
        before, after = positions(first), positions(view)
        shared = before.keys() & after.keys()
        assert len(shared) > 50
        assert np.allclose([before[i] for i in shared], [after[i] for i in shared], atol=1e-4)


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_sets_and_densities_are_those_of_the_model_that_ranks(week, mode):
    tick_topic(week, week.interest(), "space")
    ranking, view = view_of(week, mode=mode)
    model, trained, candidates = ranking.fit.model, ranking.fit.training.ids, ranking.candidates
    sets = dict(zip(view.points.ids.tolist(), view.points.sets, strict=True))
    assert [sets[article] for article in trained] == list(model.lelc_.trace_.sets)
    assert set(candidates.stories[candidates.within(ranking.window)]) == set(
        view.points.stories[view.points.current]
    )
    assert len(set(view.points.stories)) == len(view.points)

    points = model.lelc_.project(
        model.space_.transform(ranking.snapshot.features_of(view.points.ids))
    )
    own = np.exp(model.lelc_.density_.score_samples(points))
    assert view.values(DensityParameters(0.5, 2))[Measure.COMBINED] != pytest.approx(own, rel=0.01)
    assert view.values()[Measure.COMBINED] == pytest.approx(own, rel=1e-4)


@pytest.mark.parametrize("ticks", [5, 50])
def test_the_darkest_spot_is_on_the_ticked_topic_and_the_ticks_are_shaded(week, ticks):
    ticked = tick_topic(week, week.interest(), "football", ticks)
    view = view_of(week)[1]
    heights = view.values()[Measure.INTEREST]
    found = topics(week, view.around(spread(view.points.positions, heights).peaks[0], heights))
    assert max(found, key=found.count) == "football"
    assert heights[np.isin(view.points.ids, ticked)].min() > np.median(heights)


def test_one_tick_from_long_ago_has_a_place_and_the_rest_are_bounded(week, monkeypatch):
    deliver(week, [entry("An old comet", WEEK_START - timedelta(days=40))])
    (old,) = week.store.search.find("old comet")
    monkeypatch.setattr(points, "MOST_POINTS", 40)
    assert len(view_of(week)[1].points) == 40

    week.store.labels.set(week.interest().id, [old], Kind.TICK, week.clock())
    _, view = view_of(week)
    assert (view.points.titles[0], view.points.sets[0]) == ("An old comet", Set.P)
    assert view.points.positions[0].any()


def test_faded_and_retired_ticks_are_marked_whether_or_not_the_filter_sorts_them(week):
    week.edit_interest(week.interest().id, half_life_days=0.5)
    interest, now = week.interest(), week.clock()
    deliver(week, [entry("An old comet", WEEK_START - timedelta(days=40))])
    (old,) = week.store.search.find("old comet")
    ticks = tick_topic(week, interest, "space")
    recent = int(week.rank(interest).fit.training.ids[-1])
    life = interest.settings.half_life
    week.store.labels.set(interest.id, [old, recent], Kind.TICK, now - 4 * life)
    week.store.labels.set(interest.id, ticks[:1], Kind.TICK, now - life)
    week.label(interest.id, ticks[1:2], Kind.RETIRED)

    shown = view_of(week)[1].points
    assert set(shown.ids[shown.faded]) == {old, recent, ticks[1]}
    assert len(set(shown.stories)) == len(shown)
    sets = dict(zip(shown.ids.tolist(), shown.sets, strict=True))
    assert sets[old] == NOT_IN_TRAINING
    assert sets[recent] in (Set.LP, Set.LN, Set.RN)
    assert sorted(shown.weights[shown.weights > 0]) == pytest.approx([0.5, 1, 1, 1])


def test_the_base_map_waits_for_articles_and_is_made_again_when_most_are_new(sieve, clock):
    assert base_of(sieve) is None
    clock.now = WEEK_START + timedelta(days=1)
    deliver_samples(sieve)
    first = base_of(sieve)
    clock.advance(days=3)
    deliver_samples(sieve)
    assert len(base_of(sieve).checksums) > 2 * len(first.checksums)


def test_a_map_by_meaning_lasts_only_as_long_as_its_model(week, clock, tmp_path):
    assert not base_of(week).embedded
    for name in ("first", "second"):
        model = write_model(tmp_path / name)
        week.prefer(embedding_model=model)
        assert not base_of(week).embedded
        week.embed()
        assert (base_of(week).meaning[0], base_of(week).embedded) == (model, True)

    base = base_of(week)
    deliver(week, [entry(f"Bulletin {number}", clock()) for number in range(60)])
    assert base_of(week) is base
    week.prefer(use_embeddings=False)
    assert not base_of(week).embedded


def test_a_restored_store_of_other_articles_gets_its_own_base_map(sieve, clock, tmp_path):
    entries = [each for _, _, each in samples()]
    deliver(sieve, entries[:40])
    first = base_of(sieve)
    with closing(Sieve(tmp_path / "other.db", clock)) as other:
        deliver(other, entries[-40:])
    restore(sieve.path, tmp_path / "other.db", clock())
    assert base_of(sieve) is not first


def test_a_view_is_let_go_with_its_ranking(week):
    first = weakref.ref(view_of(week)[1])
    assert first() is view_of(week)[1]
    tick_topic(week, week.interest(), "space")
    view_of(week)
    gc.collect()
    assert first() is None


def test_old_articles_without_embeddings_do_not_cost_the_map_its_meaning(week, clock, tmp_path):
    deliver(week, [entry(f"Essay {n}", clock() - timedelta(days=40 + n)) for n in range(60)])
    model = write_model(tmp_path / "model")
    week.prefer(embedding_model=model)
    week.embed()
    assert base_of(week).embedded
