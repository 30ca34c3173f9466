from datetime import timedelta

from news import tick_topic
from newsieve.inspection.questions import QUESTIONS
from newsieve.store.overrides import Override


def answer_all(sieve, ask):
    asked = []
    while question := ask():
        asked.append(question)
        sieve.clock.advance(seconds=5)
        decision = Override(str(sieve.clock()), [True, None, False][len(asked) % 3])
        sieve.answer(question.interest.id, [each.id for each in question.articles], decision)
    assert [question.number for question in asked] == list(range(1, QUESTIONS + 1))
    return asked


def test_each_morning_has_three_new_questions_and_the_interests_take_turns(week):
    other = week.create_interest("Sport")
    week.create_interest("No ticks yet")
    tick_topic(week, week.interest(), "energy")
    tick_topic(week, other, "football")
    asked = []
    for _ in range(2):
        week.clock.advance(days=1)
        made = week.clock()
        asked += answer_all(
            week, lambda made=made: week.question([*map(week.rank, week.interests())], made)
        )
    assert [question.interest.name for question in asked] == ["My news", "Sport"] * 3
    stories = [(x.interest.id, article.story) for x in asked for article in x.articles]
    assert len(stories) == len(set(stories))


def test_a_new_interest_starts_with_questions_and_an_older_one_does_not(week):
    new, old = week.create_interest("Power", "Wind farms and the grid"), week.interest()
    assert week.question([week.rank(old)]) is None
    answer_all(week, lambda: week.question([week.rank(new)]))
    tick_topic(week, old, "rail")
    assert week.question([week.rank(old)])
    week.clock.now += timedelta(days=2)
    assert week.question([week.rank(old)]) is None
