"""Grouping by meaning, with a model that knows four words each on space, money and football."""

from contextlib import closing
from datetime import timedelta
from itertools import permutations

import pytest

from news import deliver, entry
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from sieves import Sieve
from tiny_model import SUBJECTS, write_model

# These share too few words to fold without the model.
FIRST, SECOND, THIRD = "Comet orbit planet", "Telescope comet", "Planet telescope comet orbit"


@pytest.fixture
def sieve(sieve, clock, tmp_path):
    """Two days of one publisher's other news."""
    sieve.prefer(embedding_model=write_model(tmp_path / "model"))
    titles = [" ".join(words) for each in SUBJECTS[1:] for words in permutations(each)] * 5
    times = (clock() - timedelta(minutes=12 * n) for n in range(len(titles)))
    deliver(sieve, [entry(f"{t} {n}", next(times)) for n, t in enumerate(titles)], "Other news")
    return sieve


def report(sieve, title, feed, hours_ago=0):
    deliver(sieve, [entry(title, sieve.clock() - timedelta(hours=hours_ago))], feed)
    return max(article.id for article in sieve.store.articles.all())


def together(sieve, *ids):
    return len({article.story for article in sieve.articles(ids).values()}) == 1


def test_reports_of_one_event_are_grouped_once_embedded_and_read_together(sieve):
    ids = [report(sieve, FIRST, "A", 2), report(sieve, SECOND, "B", 1)]
    assert not together(sieve, *ids)
    sieve.embed()
    assert set(sieve.store.articles.with_copies(ids[:1])) == set(ids)
    sieve.mark(ids[1:], read=True)
    ids.append(report(sieve, THIRD, "C"))
    sieve.embed()
    revision = sieve.revision()
    sieve.embed()
    assert sieve.revision() == revision
    with closing(Sieve()) as restarted:
        assert together(restarted, *ids)
        assert restarted.store.labels.read_stories([restarted.articles(ids)[ids[2]].story])


@pytest.mark.parametrize(
    ("first", "second", "feed", "hours"),
    [
        pytest.param(FIRST, SECOND, "A", 1, id="one publisher"),
        pytest.param(FIRST, SECOND, "B", 30, id="the next day"),
        pytest.param("Comet 12 orbit planet", "Planet orbit comet 13", "B", 1, id="numbered"),
        pytest.param("Comet orbit", "Planet telescope", "B", 0, id="no word in common"),
    ],
)
def test_what_stays_apart(sieve, first, second, feed, hours):
    ids = report(sieve, first, "A", hours), report(sieve, second, feed)
    sieve.embed()
    assert not together(sieve, *ids)


def test_a_development_is_a_new_story_in_the_same_thread(sieve):
    ids = report(sieve, FIRST, "A", 30), report(sieve, SECOND, "B")
    sieve.embed()
    stories = [each.story for each in sieve.articles(ids).values()]
    (thread,) = set(sieve.store.stories.threads(stories).values())
    assert sieve.store.stories.in_thread(thread) == stories == [*ids]


@pytest.mark.parametrize("kind", [Kind.TICK, Kind.REJECTION])
def test_a_label_holds_for_the_group_whichever_report_has_it(sieve, kind):
    interest, ids = sieve.interest(), (report(sieve, FIRST, "A", 1), report(sieve, SECOND, "B"))
    sieve.label(interest.id, ids[1:], kind)
    before = sieve.feedback(interest).labels
    sieve.embed()
    ranking = sieve.rank(interest)
    assert ranking.feedback.labels == before
    assert ranking.labelled[ranking.candidates.rows_of(ids)].all()


def test_two_labelled_stories_never_merge_even_if_labelled_during_the_grouping(sieve):
    interest, ids = sieve.interest(), (report(sieve, FIRST, "A", 1), report(sieve, SECOND, "B"))
    sieve.label(interest.id, ids[:1], Kind.TICK)
    sieve.label(interest.id, ids[1:], Kind.REJECTION)
    sieve.embed()
    sieve.store.stories.merge({ids[1]: ids[0]}, {})
    assert {x.kind for x in sieve.feedback(interest).labels} == {Kind.TICK, Kind.REJECTION}


def test_a_later_reports_override_and_view_hold_for_the_group(sieve):
    interest, ids = (
        sieve.interest(),
        (report(sieve, FIRST, "A", 31), report(sieve, SECOND, "B", 30)),
    )
    decision = Override("raised", True)
    sieve.label(interest.id, [1], Kind.TICK)
    sieve.answer(interest.id, ids[1:], decision)
    sieve.note_views(interest.id, ids[:1], opened=True)
    deliver(sieve, [entry("Late news", sieve.clock() - timedelta(hours=29))])
    sieve.embed()
    training = sieve.rank(interest).fit.training
    assert ids[1] not in training.ids
    assert training.overrides[training.ids == ids[0]].tolist() == [1]
    assert training.opened[training.ids == ids[0]].tolist() == [True]


def test_a_split_outlasts_a_report_that_is_like_both_halves(sieve):
    ids = report(sieve, FIRST, "A", 2), report(sieve, SECOND, "B", 1)
    sieve.embed()
    sieve.split_story(ids[1:])
    third = report(sieve, THIRD, "C")
    sieve.embed()
    assert together(sieve, ids[0], third)
    assert not together(sieve, *ids)


def test_a_sentence_is_never_grouped(sieve):
    (sentence,) = sieve.feedback(sieve.create_interest("Sky", FIRST)).ticks
    ids = report(sieve, SECOND, "A"), report(sieve, THIRD, "B")
    sieve.embed()
    assert together(sieve, *ids)
    assert sieve.store.articles.with_copies([sentence]) == [sentence]
