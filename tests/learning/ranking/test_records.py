"""What a feed's name, links and stock text may and may not do to a ranking."""

import numpy as np
import pandas as pd
import pytest

from newsieve import InterestFilter

COUNT, TOPICS = 600, 20
TOPIC = np.arange(COUNT) % TOPICS
FEED = np.arange(COUNT) // TOPICS % 6
TICKS = (TOPIC == 0) & (FEED == 0)
LEXICON = ["".join(w) for w in np.random.default_rng(0).choice([*"bdfgklmnprstaeiou"], (400, 7))]


def records(seed, footer=""):
    """Every feed covers every topic. The first feed may add a footer to its items."""
    rng = np.random.default_rng(seed)

    def words(topic):
        chosen = [*topic * 20 + rng.choice(20, 3), *rng.choice(400, 2)]
        return " ".join(LEXICON[word] for word in chosen)

    return [
        {
            "title": words(topic),
            "text": words(topic) + footer * int(feed == 0),
            "feed": f"feed {feed}",
            "link": f"https://site{feed}.example/{number}",
        }
        for number, (topic, feed) in enumerate(zip(TOPIC, FEED, strict=True))
    ]


TODAY, NEXT = records(1), records(2)


def scores(today=TODAY, later=NEXT, **parameters):
    model = InterestFilter(embedding_model=None, **parameters).fit(today, TICKS)
    return model.decision_function(later)


def test_stock_text_changes_no_score():
    footer = "\nDiscuss this story with other readers in our forum"
    assert np.array_equal(scores(records(1, footer), records(2, footer)), scores())


def test_a_favourite_feed_counts_unless_it_is_switched_off():
    twins = [NEXT[0], NEXT[0] | {"feed": "feed 1", "link": "https://site1.example/0"}]
    favourite, other = scores(later=twins)
    assert favourite > other
    favourite, other = scores(later=twins, use_source=False)
    assert favourite == pytest.approx(other)


def test_the_subject_wins_over_the_source():
    found = scores()
    elsewhere, off_topic = found[(TOPIC == 0) & (FEED > 0)], found[(TOPIC > 0) & (FEED == 0)]
    assert np.median(elsewhere) > off_topic.max()
    assert (FEED[np.argsort(-found)[:20]] > 0).sum() >= 14


def test_an_ignored_word_loses_most_of_its_lift():
    by_chance = np.random.default_rng(0).random(COUNT) < 0.04

    def named(items, which):
        return [
            x | {"title": x["title"] + " zebra" * int(has)}
            for x, has in zip(items, which, strict=True)
        ]

    def lift(**parameters):
        today = named(TODAY, TICKS | by_chance)
        return np.mean(
            scores(today, named(NEXT, TOPIC >= 0), **parameters) - scores(today, **parameters)
        )

    # The rest comes through the topics, which all interests share.
    assert lift() > 2
    assert abs(lift(ignored_words=["Zebra"])) < lift() / 3


def test_a_table_with_gaps_is_its_records():
    gaps = [{k: v for k, v in each.items() if len(k) != 4 + n % 3} for n, each in enumerate(TODAY)]
    assert np.array_equal(scores(pd.DataFrame(gaps), pd.DataFrame(NEXT)), scores(gaps))


def test_a_record_of_text_alone_is_that_string():
    texts = [each["text"] for each in TODAY]
    alone = [{"text": text} for text in texts]
    assert np.array_equal(scores(alone, alone), scores(texts, texts))


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (TODAY[0], "not one dict"),
        ([{"headline": "A"}], "Item 0 has none of the fields"),
        (["A", {"title": b"B"}], "title of item 1 must be a string, not bytes"),
    ],
)
def test_a_bad_record_is_named(bad, cause):
    with pytest.raises(ValueError, match=cause):
        scores(bad)
