from datetime import timedelta

import pytest

from news import WEEK_START, deliver, deliver_samples, entry, tick_topic, topic_of
from newsieve.inspection.trends import scorecard as module
from newsieve.inspection.trends.scorecard import MOST_ROUNDS, Method, scorecard
from newsieve.selection.ranker import rank
from newsieve.store.labels import Kind
from tiny_model import write_model


def card(sieve):
    return scorecard(sieve, sieve.rank(sieve.interest()))


def tick_in_turn(sieve, topic, count, **pause):
    stories = {a.story: a.id for a in sieve.store.articles.all() if topic_of(a.title) == topic}
    ids = list(stories.values())[:count]
    for article in ids:
        sieve.clock.advance(**pause)
        sieve.store.labels.set(sieve.interest().id, [article], Kind.TICK, sieve.clock())
    return ids


@pytest.fixture
def fits(monkeypatch):
    """The mode of each ranking that the scorecard makes."""
    made = []

    def counted(store, snapshot, feedback, **options):
        made.append(feedback.interest.settings.mode)
        return rank(store, snapshot, feedback, **options)

    monkeypatch.setattr(module, "rank", counted)
    return made


def test_ticks_made_at_one_moment_have_none_before_them(week):
    assert card(week).ranked_ticks == ()
    tick_topic(week, week.interest(), "energy")
    assert card(week).ranked_ticks == ()


def test_one_sitting_is_scored_in_order_and_nothing_is_written(week):
    ids = tick_in_turn(week, "energy", 8, seconds=5)
    week.record_verdicts(week.interest())
    with week.store.database.connection() as connection:
        written = connection.total_changes
        found = card(week)
        assert connection.total_changes == written
    assert [tick.article for tick in found.ranked_ticks] == ids[1:]
    assert found.median_rank(Method.NEWSIEVE) < found.median_rank(Method.NEWEST) / 2
    assert found.on_first_page(Method.SVM) > found.on_first_page(Method.NEWEST)
    assert all(1 <= rank <= x.stories for x in found.ranked_ticks for rank in x.ranks.values())


def test_a_new_interest_is_not_known_before_its_first_ticks(week):
    interest = week.interest()
    tick_topic(week, interest, "rail")
    week.clock.advance(minutes=1)
    tick_topic(week, interest, "energy")
    week.record_verdicts(interest)
    found = card(week)
    assert len(found.ranked_ticks) == 5
    assert min(map(found.median_rank, (Method.NEWSIEVE, Method.SVM))) > 15


@pytest.mark.parametrize(
    "settings", [{}, {"mode": "paper"}, {"k": 3, "beta": 16, "ignored_words": ("wind",)}]
)
def test_a_tick_ranks_where_the_reader_saw_it_under_their_own_settings(week, settings):
    week.configure(week.interest().id, **settings)
    tick_topic(week, week.interest(), "energy")
    before = week.rank(week.interest())
    rows = before.best_first(before.eligible & before.recent)
    week.clock.advance(minutes=1)
    week.label(week.interest().id, [int(before.candidates.ids[rows[11]])], Kind.TICK)
    week.record_verdicts(week.interest())
    (tick,) = card(week).ranked_ticks
    assert (tick.ranks[Method.NEWSIEVE], tick.stories) == (12, len(rows))


def test_newest_first_puts_the_newest_article_first(week):
    tick_topic(week, week.interest(), "rail")
    week.clock.advance(minutes=1)
    deliver(week, [entry("Just in", week.clock())])
    week.store.labels.set(
        week.interest().id, [next(week.store.articles.all()).id], Kind.TICK, week.clock()
    )
    (tick,) = card(week).ranked_ticks
    assert tick.ranks[Method.NEWEST] == 1


def test_later_news_costs_no_fit_and_a_later_tick_one_round(sieve, clock, fits):
    clock.now = WEEK_START + timedelta(days=4)
    deliver_samples(sieve)
    tick_in_turn(sieve, "energy", 3, seconds=5)
    before = card(sieve)
    fits.clear()
    clock.advance(days=2)
    deliver_samples(sieve)
    assert card(sieve) == before
    assert fits == []
    tick_in_turn(sieve, "rail", 1, seconds=5)
    assert card(sieve).ranked_ticks[:-1] == before.ranked_ticks
    assert fits == ["tuned"]


def test_a_round_is_replayed_once_its_articles_have_their_embeddings(week, fits, tmp_path):
    tick_in_turn(week, "energy", 2, seconds=5)
    for name in ("first", "second"):
        week.prefer(embedding_model=write_model(tmp_path / name))
        assert Method.LOGISTIC not in card(week).methods
        fits.clear()
        week.embed()
        assert card(week).methods == list(Method)
        assert fits == ["tuned"]


def test_a_long_history_is_replayed_only_in_part(week, fits):
    ids = tick_in_turn(week, "energy", MOST_ROUNDS + 4, hours=2)
    assert [tick.article for tick in card(week).ranked_ticks] == ids[-MOST_ROUNDS:]
    assert len(fits) == MOST_ROUNDS
