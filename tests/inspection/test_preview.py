from dataclasses import replace
from statistics import median

import pytest

from news import tick_topic
from newsieve.base.settings import Settings
from newsieve.inspection.preview import compare
from newsieve.learning.pu.trace import Set
from newsieve.selection.lists import Query, picks, select
from newsieve.store.overrides import Override


@pytest.fixture
def saved(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    return week.rank(interest)


def stories(store, ids):
    return {article.story for article in store.articles(ids).values()}


def test_the_same_ratio_of_beta_to_alpha_changes_nothing_in_the_paper_mode(week, saved):
    week.configure(saved.interest.id, mode="paper")
    saved, draft = week.rank(week.interest()), Settings(mode="paper", alpha=32, beta=8)
    preview = compare(week, saved, week.rank(saved.interest, preview=draft))
    assert (preview.picks.entering, preview.picks.leaving, preview.flipping) == ((), (), ())
    assert preview.ranks.before == preview.ranks.after


@pytest.mark.parametrize("draft", [Settings(mode="paper"), Settings(window_hours=72, beta=12)])
def test_it_lists_the_stories_that_enter_and_leave_the_picks(week, saved, draft):
    tried = week.rank(saved.interest, preview=draft)
    before, after = (stories(week, picks(week, ranking)) for ranking in (saved, tried))
    preview = compare(week, saved, tried)
    assert before != after
    assert stories(week, preview.picks.entering) == after - before
    assert stories(week, preview.picks.leaving) == before - after
    assert (preview.picks.before, preview.picks.after) == (len(before), len(after))


def test_the_first_twenty_are_the_unread_ones_that_the_read_page_opens_with(week):
    week.configure(week.interest().id, exploration=0, breadth=2)
    interest = week.interest()
    tick_topic(week, interest, "energy")
    saved = week.rank(interest)
    tried = week.rank(interest, preview=replace(interest.settings, mode="paper"))
    week.mark_read(list(picks(week, saved))[:3])
    before, after = (
        {item.story for item in select(week, [ranking], Query(), 20)[:20]}
        for ranking in (saved, tried)
    )
    preview = compare(week, saved, tried)
    assert preview.first.before == 20 < preview.picks.before
    assert stories(week, preview.first.entering) == after - before
    assert stories(week, preview.first.leaving) == before - after != set()


def test_a_cluster_flips_when_its_articles_change_sides(week, saved):
    negatives = saved.fit.training.ids[saved.fit.trace.sets == Set.RN].tolist()
    week.override(saved.interest.id, negatives[:1], Override("raised", True))
    preview = compare(week, saved, week.rank(saved.interest))
    assert [(c.articles, c.label) for c in preview.flipping if c.override] == [
        ((negatives[0],), Set.LP)
    ]


def test_held_out_ticks_are_placed_among_the_windows_stories(week, saved):
    rivals = {}
    for row in (saved.candidates.within(saved.window) & ~saved.labelled).nonzero()[0]:
        rivals.setdefault(saved.candidates.stories[row], saved.fit.scores[row])
    places = [
        1 + sum(rival >= score for rival in rivals.values())
        for score in saved.fit.lelc.held_out_scores()
    ]
    ranks = compare(week, saved, week.rank(saved.interest, preview=Settings(mode="paper"))).ranks
    assert (ranks.ticks, ranks.stories, ranks.before) == (5, len(rivals), median(places))


def test_it_needs_a_tick_to_compare_and_two_to_hold_one_out(week):
    interest = week.interest()

    def preview():
        draft = replace(interest.settings, k=5)
        return compare(week, week.rank(interest), week.rank(interest, preview=draft))

    assert preview() is None
    tick_topic(week, interest, "energy", 1)
    assert preview().ranks is None
