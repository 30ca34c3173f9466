import re
from dataclasses import replace
from datetime import timedelta

import pytest

from news import deliver, entry, tick_topic, titles, topics
from newsieve.learning.features.extraction import extract
from newsieve.selection.lists import Order, Query, View
from newsieve.selection.reasons import word_weights
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve.text.keywords import is_telling
from newsieve_dashboard.ui.components.card_text import explanation
from sieves import picks


@pytest.fixture
def interest(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    return interest


def listed(sieve, *interests, **query):
    lines = sieve.select([sieve.rank(each) for each in interests], Query(**query), 30)
    return [line.article for line in lines if not line.exploring]


def cards_of(sieve, ranking, query):
    lines = sieve.select([ranking], query, 30)
    return sieve.cards(lines, [ranking])


def why(sieve, interest, article):
    facts = sieve.explain(sieve.rank(interest), sieve.articles([article])[article])
    return explanation(facts, sieve.sources())["standing"]


def test_every_story_is_a_pick_below_the_cut_or_ticked(week, interest):
    def stories(view):
        return [a.story for a in week.articles(listed(week, interest, view=view)).values()]

    parts = [*stories(View.PICKS), *stories(View.BELOW), *stories(View.TICKED)]
    assert sorted(parts) == sorted(stories(View.EVERYTHING))
    assert len(parts) == len({article.story for article in week.store.articles.all()})


def test_the_three_orders(week, interest):
    scores = picks(week, week.rank(interest))
    articles = week.articles(scores)
    newest = max(article.time for article in week.store.articles.all())
    assert listed(week, interest, order=Order.BEST) == sorted(scores, key=scores.get, reverse=True)
    assert listed(week, interest, order=Order.NEWEST) == sorted(
        scores, key=lambda a: articles[a].time, reverse=True
    )
    assert listed(week, interest) == sorted(
        scores, key=lambda a: ((newest - articles[a].time).days, -scores[a])
    )


def test_a_list_of_one_feed_includes_its_old_articles(week, interest, clock):
    deliver(week, [entry("From last year", clock.now - timedelta(days=300))], "Blog")
    feeds = frozenset(feed.id for feed in week.feeds() if feed.title == "Blog")
    (old,) = listed(week, interest, view=View.EVERYTHING, feeds=feeds)
    assert titles(week, [old]) == ["From last year"]
    assert "outside the window" in why(week, interest, old)


def test_with_no_ticks_the_list_is_more_varied_than_the_newest(sieve, week, clock):
    burst = [
        entry(f"Cup final: minute {n} of the match", clock.now, f"Goal {n}") for n in range(30)
    ]
    deliver(week, burst)
    first = titles(week, listed(week, week.interest())[:15])
    assert sum(title.startswith("Cup final: minute") for title in first) <= 2


def test_copies_share_a_card_and_are_read_together(week, interest):
    ranking = week.rank(interest)
    made = cards_of(week, ranking, Query(View.BELOW))
    card = max(made, key=lambda card: len(card.copies))
    assert len({copy.feed for copy in card.copies}) >= 2
    week.store.labels.mark_read([card.copies[0].id])
    assert card.article.id not in listed(week, interest, view=View.BELOW)
    assert "marked read" in why(week, interest, card.article.id)
    week.store.labels.mark_read([card.article.id], read=False)
    assert card.article.id in listed(week, interest, view=View.BELOW)


def test_a_busy_interest_does_not_drown_a_quiet_one(week, interest):
    quiet = week.create_interest("Flood")
    week.edit_interest(quiet.id, breadth=-3)
    tick_topic(week, quiet, "flood")
    rankings = [week.rank(each) for each in week.interests()]
    lines = week.select(rankings, Query(), 30)
    assert [line.interest for line in lines[:4]] == [interest.id, quiet.id] * 2


def test_fewer_or_more_moves_only_the_cut(week, interest):
    lists = [
        list(picks(week, week.rank(interest, preview=replace(interest.settings, breadth=step))))
        for step in (-2, -1, 0, 1, 2)
    ]
    assert sorted({len(each) for each in lists}) == [len(each) for each in lists]
    assert all(each == lists[-1][: len(each)] for each in lists)


def test_exploration_slots_come_from_below_the_cut_and_can_be_switched_off(week, interest):
    ranking = week.rank(interest)
    slots = [line.article for line in week.select([ranking], Query(), 30) if line.exploring]
    assert 1 <= len(slots) <= 3
    assert set(slots) <= set(ranking.candidates.ids[ranking.below_cut].tolist())
    without = week.rank(interest, preview=replace(interest.settings, exploration=0))
    assert not any(line.exploring for line in week.select([without], Query(), 30))


def test_rules_mute_and_always_show(week, interest):
    muted = next(a for a in picks(week, week.rank(interest)) if a in week.store.search.find("wind"))
    feed = week.feeds()[0]
    week.store.interests.set_rules(
        interest.id, [Rule("mute", "WIND"), Rule("always", feed=feed.id)]
    )
    ranking = week.rank(interest)
    windy = set(week.store.search.holding("wind", ranking.candidates.after))
    assert not windy & set(picks(week, ranking))
    assert not ranking.below_cut[ranking.candidates.feeds == feed.id].any()
    assert "muted by your rule for “WIND”" in why(week, interest, muted)


def test_why_not_gives_the_place_and_a_storys_reports_share_one_score(week, interest):
    ranking = week.rank(interest)
    row = ranking.best_first(ranking.below_cut)[0]
    count = len(picks(week, ranking))
    words = why(week, interest, int(ranking.candidates.ids[row]))
    assert "which is too few" in words
    assert f"number {count + 1} for this interest" in words
    card = next(x for x in cards_of(week, ranking, Query()) if x.copies and x.reason)
    assert why(week, interest, card.copies[0].id) == why(week, interest, card.article.id)


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_the_parts_of_a_score_add_up_to_the_storys_own(week, interest, mode):
    week.edit_interest(interest.id, mode=mode, breadth=1)
    ranking = week.rank(week.interest())
    rows = ranking.best_first(ranking.eligible)[:80]
    articles = week.articles(ranking.candidates.ids[rows].tolist()).values()
    facts = [week.explain(ranking, each) for each in articles]
    margins = [each.score.margin * ranking.fit.scores.std() / 10 for each in facts]
    assert margins == pytest.approx(ranking.scores[rows], abs=1e-4)
    assert any(each.score.reports > 1 for each in facts)
    for each, picked in zip(facts, ranking.picked[rows], strict=True):
        assert (each.score.agreement > 1e-3) == (each.score.reports > 1)
        assert mode == "tuned" or each.score.subject == pytest.approx(0, abs=1e-3)
        shown = explanation(each, week.sources())
        total, bar = map(int, re.findall(r"-?\d+", shown["standing"])[:2])
        assert total == sum(points for *_, points in shown["parts"])
        assert (total >= bar) == picked != shown["answer"]


def test_why_names_the_yes_that_a_story_is_closer_to_than_to_any_tick(week, interest):
    def subject(article):
        facts = week.explain(week.rank(interest), article)
        parts = explanation(facts, week.sources())["parts"]
        return next(detail for name, detail, _ in parts if name == "Its subject")

    found = listed(week, interest, view=View.EVERYTHING, search="striker")
    asked, *answered = week.articles(found).values()
    assert subject(asked).startswith("closest to your tick")
    week.answer(interest.id, [each.id for each in answered], Override("football", True))
    assert subject(asked) in {f"closest to your Yes to “{x.document.title}”" for x in answered}
    shown = cards_of(week, week.rank(interest), Query(search="striker"))
    likes = {card.article.id: card.like.id for card in shown if card.like}
    assert likes
    assert all(like in found and like != article for article, like in likes.items())


def test_reasons_come_from_the_model_that_ranks(week, interest):
    ranking = week.rank(interest)
    card = cards_of(week, ranking, Query(order=Order.BEST))[0]
    model, text = ranking.fit.model, card.article.document.content
    rows = model.space_.transform(extract([card.article.document]))
    assert (
        card.like.id == list(ranking.feedback.ticks)[model.lelc_.similarity_to_ticks(rows).argmax()]
    )
    assert card.reason.words
    telling = [
        word
        for word in word_weights(model, model.lelc_.classifier_.coef, rows, [text])[0]
        if is_telling(word, text)
    ]
    assert list(card.reason.words) == telling[: len(card.reason.words)]


def test_a_rejected_pick_leaves_the_list(week, interest, clock):
    first = listed(week, interest)[0]
    week.store.labels.set(interest.id, [first], Kind.REJECTION, clock.now)
    assert first not in listed(week, interest)


def test_a_sentence_starts_an_interest_and_is_no_news_to_another(week, interest):
    space = week.create_interest("Space")
    week.edit_interest(space.id, sentence="Rocket launches, satellites and telescopes")
    assert topics(week, listed(week, space, order=Order.BEST)[:1]) == ["space"]
    sentence = "Offshore wind farms, turbines and the electricity grid"
    week.edit_interest(space.id, sentence=sentence)
    for view in (View.PICKS, View.EVERYTHING):
        assert sentence not in titles(week, listed(week, interest, view=view))
    week.delete_interest(space.id)
    assert sentence not in titles(week, week.store.search.find(sentence))


def test_ticks_fall_into_topics_that_can_be_retired(week, interest):
    tick_topic(week, interest, "football")
    groups = [ticks for _, ticks in week.inspector.tick_topics(week.rank(interest))]
    assert all(len(set(topics(week, group))) == 1 for group in groups)
    assert len(groups[0]) > 1
    week.label(interest.id, groups[0], Kind.RETIRED)
    assert len(week.rank(interest).feedback.ticks) == 10 - len(groups[0])
    assert len(listed(week, interest, view=View.TICKED)) == 10


def test_a_muted_word_in_one_copy_mutes_the_story(week, interest, clock):
    for feed, title in [("A", "Quuxton opens wind farm"), ("B", "Town opens wind turbine farm")]:
        report = replace(entry(title, clock()), link="https://example.org/farm")
        deliver(week, [report], feed)
    (other,) = week.store.search.find("Town opens wind turbine farm")
    week.store.interests.set_rules(interest.id, [Rule("mute", "Quuxton")])
    assert "muted by your rule for “Quuxton”" in why(week, interest, other)


def test_reading_all_picks_brings_up_nothing_different(week, interest):
    rankings = [week.rank(interest)]
    week.mark([line.article for line in week.select(rankings, Query(), 30)], read=True)
    assert week.select(rankings, Query(), 30) == []


def test_a_search_lists_headlines_with_the_words_first(week, interest):
    found = [
        "goal" in title.lower() for title in titles(week, listed(week, interest, search="Goal*"))
    ]
    assert found == sorted(found, reverse=True)
    assert len(set(found)) == 2


def test_saved_stories_are_listed_searched_and_teach_nothing(week, interest):
    before = week.rank(interest)
    goal, wind = week.store.search.find("goal")[0], week.store.search.find("wind")[0]
    week.mark([goal, wind], saved=True)
    assert week.rank(interest) is before
    assert set(listed(week, interest, view=View.SAVED)) == {goal, wind}
    assert listed(week, interest, view=View.SAVED, search="goal") == [goal]
    action = week.mark([goal], saved=False)
    assert listed(week, interest, view=View.SAVED) == [wind]
    week.undo(action.key)
    assert len(listed(week, interest, view=View.SAVED)) == 2


def test_a_search_over_all_interests_files_each_story_under_the_closest(week, interest):
    football = week.create_interest("Football")
    tick_topic(week, football, "football")
    rankings = [week.rank(each) for each in week.interests()]
    for words, closest in (("striker", football), ("turbines", interest)):
        assert week.select(rankings, Query(search=words), 30)[0].interest == closest.id
