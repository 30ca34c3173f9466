import time
import weakref
from contextlib import closing
from dataclasses import fields, replace
from datetime import timedelta

import numpy as np
import pytest

from news import WEEK_START, deliver, deliver_samples, entry, ranked, tick_topic, titles, topics
from newsieve import InterestFilter
from newsieve.base.jobs import spawn
from newsieve.base.settings import Settings
from newsieve.collect.retention import delete_expired
from newsieve.learning.features.extraction import extract
from newsieve.learning.pu.trace import Origin, Set
from newsieve.learning.ranking import training
from newsieve.selection.lists import Query
from newsieve.store.database import connect
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from sieves import Sieve, picks

WIND = "Offshore wind turbines sent record electricity to the power grid, the operator said."


def configure(sieve, **settings):
    sieve.edit_interest(sieve.interest().id, **vars(Settings(window_hours=48, **settings)))
    return sieve.interest()


def in_window(ranking, window):
    return set(ranking.candidates.ids[ranking.candidates.within(window)].tolist())


def leading_topics(sieve, ranking, count=5):
    rows = ranking.best_first(ranking.picked & ranking.candidates.within(ranking.window))
    return topics(sieve, ranking.candidates.ids[rows[:count]])


def test_what_was_opened_or_saved_is_an_old_positive_once_more_news_has_come(week, clock):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    before = ranked(week, interest)
    opened, saved, passed, marked, unseen = list(picks(week, before))[:5]
    week.note_views(interest.id, [opened, saved, passed])
    week.note_views(interest.id, [opened], opened=True)
    week.note_views(interest.id, [opened])
    week.mark([saved], saved=True)
    week.mark([marked], read=True)
    assert week.rank(interest) is before

    deliver(week, [entry("Late news", clock.now)])
    fit = week.rank(interest).fit
    rows, origins = fit.training, fit.trace.origins
    assert set(rows.ids[rows.opened]) == set(rows.ids[origins == Origin.OLD_POSITIVE])
    assert (set(rows.ids[rows.opened]), set(rows.ids[rows.skipped])) == ({opened, saved}, {passed})
    facts = [week.explain(before, x) for x in week.articles([opened, passed, unseen]).values()]
    assert [each.opened for each in facts] == [True, False, None]

    interest = configure(week, learn_from_reading=False)
    week.note_views(interest.id, [unseen], opened=True)
    assert not week.rank(interest).fit.training.opened.any()
    assert week.store.views.of_story(interest.id, week.articles([unseen])[unseen].story) is None


def test_an_answer_outlasts_its_windows_and_its_articles_term_and_fades_as_ticks_do(week, clock):
    interest = configure(week, half_life_days=3)
    week.prefer(retention_days=1)
    tick_topic(week, interest, "energy")
    answered = [each.id for each in week.store.articles.all()][-40:]
    week.answer(interest.id, answered, Override("raised", True))

    def weight():
        rows = week.rank(interest).fit.training
        return rows.weights[rows.overrides > 0].mean()

    assert weight() == pytest.approx(1)
    for day in range(3):
        clock.advance(days=1)
        deliver(week, [entry(f"Bulletin {day} {n}", clock.now) for n in range(110)])
        delete_expired(week.store)
    tick_topic(week, interest, "energy", 1)
    assert weight() == pytest.approx(1 / 2)


def test_a_no_takes_its_stories_from_the_picks(week):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    before = list(picks(week, week.rank(interest)))
    week.answer(interest.id, before[:4], Override("lowered", False))
    after = picks(week, week.rank(interest))
    assert not after.keys() & before[:4]
    assert len(after) < len(before)


def test_a_no_in_the_inspector_takes_more_than_a_no_to_a_question(week):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    ranking = week.rank(interest)
    refused, scores = list(picks(week, ranking))[:4], [ranking.scores[ranking.picked].mean()]
    for key, vote in (("question", None), ("inspector", (4, 0))):
        week.answer(interest.id, refused, Override(key, False, vote))
        scores.append(week.rank(interest).scores[ranking.picked].mean())
    assert scores[0] > scores[1] > scores[2]


def test_the_first_day_has_no_past(sieve, clock):
    clock.now = WEEK_START + timedelta(days=1)
    deliver_samples(sieve)
    interest = sieve.interest()
    assert ranked(sieve, interest).fit is None
    tick_topic(sieve, interest, "rail")
    ranking = ranked(sieve, interest)
    assert ranking.snapshot.previous is None
    assert "rail" in topics(sieve, ranking.candidates.ids[ranking.best_first(ranking.eligible)[:5]])


def test_a_late_item_is_still_picked(week, clock):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    before = ranked(week, interest)
    deliver(week, [entry("Wind farm sets a record", clock.now - timedelta(days=6), WIND)])
    ranking = ranked(week, interest)
    assert ranking.window == before.window
    assert "Wind farm sets a record" in titles(week, picks(week, ranking))


def test_a_week_away_loses_nothing(sieve, clock):
    interest = configure(sieve)
    clock.now = WEEK_START + timedelta(days=1)
    deliver_samples(sieve)
    tick_topic(sieve, interest, "energy")
    sieve.record_verdicts(interest)
    clock.advance(days=7)
    deliver_samples(sieve)
    ranking = ranked(sieve, interest)
    assert set(ranking.feedback.ticks.values()) == {1}
    days = {article.time.day for article in sieve.articles(picks(sieve, ranking)).values()}
    assert days >= {4, 5, 6, 7, 8, 9}


def test_picks_are_drawn_from_fourteen_days(week, clock):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    ages = {"Wind record in February": 15, "Turbines in late winter": 13}
    deliver(week, [entry(title, clock.now - timedelta(days=n), WIND) for title, n in ages.items()])
    assert set(titles(week, picks(week, ranked(week, interest)))) & set(ages) == {
        "Turbines in late winter"
    }


def test_ranking_and_reading_write_nothing(week):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    with closing(connect(week.path)) as other:
        version = other.execute("PRAGMA data_version").fetchone()
        ranking, older = week.rank(interest), week.rank(interest, steps_back=1)
        week.rank(interest, preview=replace(interest.settings, k=5))
        lines = week.select([ranking], Query(), 30)
        assert week.cards(lines, [ranking])
        assert other.execute("PRAGMA data_version").fetchone() == version
        week.record_verdicts(interest)
        assert other.execute("PRAGMA data_version").fetchone() != version
    assert older.window == ranking.snapshot.previous
    assert set(older.candidates.ids[older.picked].tolist()) <= in_window(older, older.window)
    assert week.rank(interest, steps_back=50).window is None


def test_interests_and_ticks_share_a_snapshot_which_dies_with_its_revision(week, clock):
    first, second = week.interest(), week.create_interest("Other", "Football")
    tick_topic(week, first, "energy")
    snapshot = weakref.ref(week.rank(first).snapshot)
    tick_topic(week, first, "arts")
    assert week.rank(first).snapshot is week.rank(second).snapshot is snapshot()
    deliver(week, [entry("Late news", clock.now)])
    week.rank(first)
    assert snapshot() is None


def test_rows_taken_from_a_snapshot_are_those_that_transforming_gives(week, clock):
    deliver(week, [entry("Wind record in February", clock.now - timedelta(days=20), WIND)])
    snapshot = week.rank(configure(week)).snapshot
    ids = [5, *week.store.search.find("February Offshore"), 2]
    assert (snapshot.candidates.rows_of(ids) < 0).tolist() == [False, True, False]
    taken = snapshot.vectors_of(ids, snapshot.placement).samples.rows
    afresh = snapshot.placement.space.transform(extract(week.store.articles.documents(ids))).rows
    assert taken.joined().toarray() == pytest.approx(afresh.joined().toarray(), abs=1e-4)


def test_nothing_is_fitted_again_until_something_changes(week):
    interest = configure(week)
    ticked = tick_topic(week, interest, "energy")
    assert week.awaits_verdicts()
    first = ranked(week, interest)
    assert ranked(week, interest) is first
    assert not week.awaits_verdicts()
    week.store.labels.set(interest.id, ticked[:1], None, week.clock())
    assert ranked(week, interest).fit.training.ticked.sum() == 4


def test_a_restart_ranks_alike(week, clock):
    interest = configure(week, k=12)
    tick_topic(week, interest, "health")
    before = picks(week, ranked(week, interest))
    with closing(Sieve(clock=clock)) as again:
        assert picks(again, again.rank(again.interest())) == pytest.approx(before)


def test_the_ranker_is_the_public_filter_with_its_defaults(week):
    defaults = InterestFilter().get_params()
    shared = [field.name for field in fields(Settings) if field.name in defaults]
    assert {name: getattr(Settings(), name) for name in shared} == {n: defaults[n] for n in shared}
    interest = configure(week)
    tick_topic(week, interest, "health")
    ranking = ranked(week, interest)
    rows = ranking.fit.training
    vectors = ranking.snapshot.vectors_of(rows.ids, ranking.snapshot.placement)
    public = InterestFilter(embedding_model=None).fit(vectors, rows.ticked)
    documents = week.store.articles.documents(ranking.candidates.ids.tolist())
    assert public.decision_function(extract(documents)) == pytest.approx(
        ranking.fit.scores, abs=1e-5
    )


@pytest.mark.parametrize("slider", [{"k": 4}, {"alpha": 1.0, "beta": 16.0}, {"mode": "paper"}])
def test_sliders_refit_the_model_that_ranks(week, slider):
    tick_topic(week, configure(week), "energy")
    before = week.rank(week.interest())
    assert not np.allclose(week.rank(configure(week, **slider)).scores, before.scores)


def test_the_paper_mode_learns_from_the_previous_window_alone(week):
    interest = configure(week, mode="paper")
    tick_topic(week, interest, "energy")
    ranking = ranked(week, interest)
    rows = ranking.fit.training
    assert set(rows.ids[~rows.ticked]) <= in_window(ranking, ranking.snapshot.previous)


def test_a_story_counts_once_and_leaves_the_unlabeled_set(week):
    interest = configure(week)
    ranking = ranked(week, interest)
    recent = ranking.candidates.stories[ranking.candidates.within(ranking.window)]
    story = np.bincount(recent).argmax()
    copies = ranking.candidates.ids[ranking.candidates.stories == story].tolist()
    assert len(copies) > 1
    week.store.labels.set(interest.id, copies, Kind.TICK, week.clock())
    rows = ranked(week, interest).fit.training
    assert rows.ticked.sum() == np.isin(rows.ids, copies).sum() == 1


def test_a_retired_tick_teaches_nothing_though_it_was_opened_and_a_rejection_is_a_sure_negative(
    week, clock
):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    rows = ranked(week, interest).fit.training
    retired, rejected, overridden = rows.ids[~rows.ticked][-3:].tolist()
    week.note_views(interest.id, [retired], opened=True)
    deliver(week, [entry("Late news", clock.now)])
    week.store.labels.set(interest.id, [retired], Kind.RETIRED, clock.now)
    week.store.labels.set(interest.id, [rejected], Kind.REJECTION, clock.now)
    week.answer(interest.id, [overridden], Override("raised", True))
    fit = ranked(week, interest).fit
    sets = dict(zip(fit.training.ids.tolist(), fit.trace.sets, strict=True))
    assert not fit.training.opened.any()
    assert (sets[rejected], sets[overridden]) == (Set.REJECTED, Set.LP)


def test_a_huge_window_is_sampled_and_a_tick_does_not_reshuffle_it(week, monkeypatch):
    monkeypatch.setattr(training, "MOST_UNLABELED", 120)
    interest = configure(week)
    tick_topic(week, interest, "energy")
    first = ranked(week, interest).fit.training
    tick_topic(week, interest, "arts", 1)
    second = ranked(week, interest).fit.training
    assert (~first.ticked).sum() == 120
    assert len(set(first.ids[~first.ticked]) - set(second.ids[~second.ticked])) <= 1


def test_an_edited_article_is_scored_on_its_new_text(week, clock):
    interest = configure(week)
    tick_topic(week, interest, "energy")
    deliver(week, [entry("Late news", clock.now, "More follows.")])
    assert "Late news" not in titles(week, picks(week, ranked(week, interest)))
    deliver(week, [entry("Late news", clock.now, WIND)])
    assert "Late news" in titles(week, picks(week, ranked(week, interest)))


def test_a_store_of_backlog_alone_ranks(sieve):
    deliver(
        sieve, [entry("Wind record", text=WIND), entry("Turbines", text=WIND[9:]), entry("Cup tie")]
    )
    interest = sieve.interest()
    sieve.store.labels.set(
        interest.id, sieve.store.search.find("Wind record Offshore"), Kind.TICK, sieve.clock()
    )
    assert titles(sieve, picks(sieve, ranked(sieve, interest))) == ["Turbines"]


def test_a_description_with_no_articles_to_compare_ranks_nothing(sieve):
    interest = sieve.interest()
    sieve.edit_interest(interest.id, sentence="Wind power")
    assert picks(sieve, ranked(sieve, interest)) == {}


def test_without_the_model_ranking_goes_on_and_says_so(week):
    interest = configure(week)
    tick_topic(week, interest, "football")
    assert "words alone" in week.embed()
    assert leading_topics(week, ranked(week, interest), 3) == ["football"] * 3


def test_threads_that_load_the_learner_at_once_share_one_ranker(sieve, monkeypatch):
    monkeypatch.setattr("newsieve.selection.ranker.Snapshots", lambda _: time.sleep(0.05))
    loads = [spawn(lambda: sieve.ranker) for _ in range(3)]
    assert {load.result() for load in loads} == {sieve.ranker}
