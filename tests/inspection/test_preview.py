from dataclasses import replace
from statistics import median

import pytest

from news import tick_topic, topic_of
from newsieve.base.settings import Settings
from newsieve.inspection.preview import Turnover, tick_ranks
from newsieve.store.overrides import Override
from sieves import picks


@pytest.fixture
def saved(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    return week.rank(interest)


def stories(store, ids):
    return {article.story for article in store.articles(ids).values()}


def test_the_same_ratio_of_beta_to_alpha_changes_nothing_in_the_paper_mode(week, saved):
    week.edit_interest(saved.interest.id, mode="paper")
    saved, draft = week.rank(week.interest()), Settings(mode="paper", alpha=32, beta=8)
    tried = week.rank(saved.interest, preview=draft)
    assert week.inspector.turnovers(saved, tried) == {
        "Picks": Turnover(len(picks(week, saved)), (), ())
    }
    ranks = tick_ranks(saved, tried)
    assert ranks.before == ranks.after


@pytest.mark.parametrize("draft", [Settings(mode="paper"), Settings(window_hours=72, beta=12)])
def test_it_lists_the_stories_that_enter_and_leave_the_picks(week, saved, draft):
    tried = week.rank(saved.interest, preview=draft)
    before, after = (stories(week, picks(week, ranking)) for ranking in (saved, tried))
    change = week.inspector.turnovers(saved, tried)["Picks"]
    assert before != after
    assert stories(week, change.entering) == after - before
    assert stories(week, change.leaving) == before - after
    assert (change.before, change.after) == (len(before), len(after))


@pytest.mark.parametrize("change", ["yes", "no", "draft"])
def test_what_is_foreseen_stores_nothing_and_is_what_keeping_it_does(week, saved, change):
    def lists():
        listed = (
            [x.article for x in week.editor.today().lines],
            picks(week, week.rank(week.interest())),
        )
        return {name: stories(week, x) for name, x in zip(("Today", "Picks"), listed, strict=True)}

    interest, (first, *others) = saved.interest, [x.article for x in week.today().lines]
    week.mark([first], read=True)
    saved, before = week.rank(interest), lists()
    football = [x.id for x in week.store.articles.all() if topic_of(x.title) == "football"]
    answered, positive = (football[:7], True) if change == "yes" else (others[:2], False)
    answer = Override("kept", positive, (1, 1))
    if change == "draft":
        tried = week.rank(interest, preview=Settings(mode="paper"))
    else:
        tried = week.inspector.answered(saved, answered, answer)
    foreseen = week.inspector.turnovers(saved, tried)
    assert (lists(), week.feedback(interest)) == (before, saved.feedback)

    if change == "draft":
        week.edit_interest(interest.id, mode="paper")
    else:
        week.answer(interest.id, answered, answer)
    week.editor.revise(interest.id)
    for name, after in lists().items():
        assert after != before[name]
        assert stories(week, foreseen[name].entering) == after - before[name]
        assert stories(week, foreseen[name].leaving) == before[name] - after


def test_held_out_ticks_are_placed_among_the_windows_stories(week, saved):
    rivals = {}
    for row in (saved.candidates.within(saved.window) & ~saved.labelled).nonzero()[0]:
        rivals.setdefault(saved.candidates.stories[row], saved.fit.scores[row])
    places = [
        1 + sum(rival >= score for rival in rivals.values())
        for score in saved.fit.lelc.held_out_scores()
    ]
    ranks = tick_ranks(saved, week.rank(saved.interest, preview=Settings(mode="paper")))
    assert (ranks.ticks, ranks.stories, ranks.before) == (5, len(rivals), median(places))


def test_it_takes_two_ticks_to_hold_one_out(week):
    interest = week.interest()

    def preview():
        draft = replace(interest.settings, k=5)
        return tick_ranks(week.rank(interest), week.rank(interest, preview=draft))

    assert preview() is None
    tick_topic(week, interest, "energy", 1)
    assert preview() is None
