from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
import pytest

from news import samples
from newsieve import InterestFilter
from newsieve.errors import NewsieveError
from newsieve.evaluation import parts
from newsieve.evaluation.episodes import Act, Episode, Pool
from newsieve.evaluation.few_ticks import CASES, draw_trials
from newsieve.evaluation.real_readers import Trial, period_starts, trials_from
from newsieve.evaluation.run import Run
from newsieve.learning.pu.tuned import TunedMode
from newsieve.text.document import Document
from tiny_model import WORDS, write_model

START = date(2025, 1, 22)


@pytest.fixture
def trials(invent):
    return list(draw_trials([invent([*"abc" * 25, *"z" * 175] * 2)], 2, Run()))


def labels(trial, rows):
    return sorted(label for row in rows for label in trial.episode.pool.documents[row].labels)


def test_a_trial_wants_the_ticked_topics_in_the_next_window_and_watches_another(trials):
    ticks = []
    for trial in trials:
        episode = trial.episode
        ticked = labels(trial, episode.ticks)
        ticks.append(sorted(map(ticked.count, set(ticked))))
        assert episode.train.max() < episode.test.min()
        assert labels(trial, episode.test[trial.wanted]) == sorted([*set(ticked)] * 25)
        if trial.watched is not None:
            (watched,) = set(labels(trial, episode.test[trial.watched]))
            assert ticked.count(watched) == (0 if trial.case.old_labels else 1)
    assert ticks == [[1], [5], [20], [1, 20], [5], [1, 1], [5, 5], [20, 20], [1, 20], [5, 5]]


def test_an_episode_scores_as_the_public_filter_does(trials):
    episode = trials[len(CASES) - 1].episode
    texts = np.array([each.content for each in episode.pool.documents])
    model = InterestFilter(embedding_model=None)
    model.fit(texts[episode.train], episode.acts == Act.TICKED, episode.acts == Act.OLD_POSITIVE)
    assert episode.scores() == pytest.approx(model.decision_function(texts[episode.test]), abs=1e-3)


def test_a_reader_is_known_only_from_before_the_period(feed_items):
    trials = trials_from(feed_items, START, Run())
    assert [(x.reader, x.ticks) for x in trials] == [
        (r, n) for r in ("Ann", "Bob") for n in (5, 20)
    ]
    for trial in trials:
        episode, items = trial.episode, trial.episode.pool.whole
        train, test = ([items[row] for row in rows] for rows in (episode.train, episode.test))
        assert all(item.day < START for item in [*train, *(items[n] for n in episode.pool.window)])
        assert all(item.day >= START for item in test)
        assert [trial.reader in item.labels for item in train] == (
            episode.acts == Act.TICKED
        ).tolist()
        assert [trial.reader in item.labels for item in test] == trial.picked.tolist()
        assert len(episode.ticks) == trial.ticks
        assert not any("Thanks" in each.text for each in episode.pool.documents)


def test_neither_a_copy_of_a_pick_nor_an_unsampled_item_is_news(feed_items):
    pick, other = feed_items[300], feed_items[305]
    extra = [replace(other, title="extra", **x) for x in ({"link": pick.link}, {"sampled": False})]
    trial = trials_from([*feed_items, *extra], START, Run())[0]
    assert "extra" not in [trial.episode.pool.whole[row].title for row in trial.episode.test]


def test_a_pick_is_placed_among_the_news_and_in_its_feed():
    feeds = ["liked", "liked", "other", *["liked"] * 10, *["other"] * 4, *["rest"] * 86]
    documents = [Document(feed=feed) for feed in feeds]
    rows = np.arange(len(feeds))
    episode = Episode(
        Pool.of(documents, documents, rows, None), rows[:1], np.array([Act.TICKED]), rows[1:]
    )
    scores = np.r_[5, 3, 4, 3, [-1] * 98]
    first, second = Trial("Ann", 1, episode, rows[1:] < 3).measure(scores)
    assert first == pytest.approx([1, 1, np.nan, 1], nan_ok=True)
    assert second == pytest.approx([0, 1, 1, np.nan], nan_ok=True)


def test_only_whole_periods_are_ranked(feed_items):
    assert period_starts(feed_items, None) == [START]
    assert period_starts(feed_items, date(2025, 1, 4)) == [date(2025, 1, 4), date(2025, 1, 25)]
    with pytest.raises(NewsieveError, match="some before that"):
        period_starts(feed_items, date(2025, 1, 1))


def test_a_gain_is_the_mean_of_paired_differences_with_its_error():
    index = pd.MultiIndex.from_product([["Newsieve", "Words"], range(3)])
    figures = pd.DataFrame({"AP": [3, 5, np.nan, 2, 2, np.nan], "F1": [1, *[np.nan] * 5]}, index)
    assert parts.gains(figures).fillna("").loc["Words"].tolist() == ["+2.0 ± 1.0", ""]


def test_taking_any_part_away_changes_the_scores(tmp_path):
    """A part that the filter no longer has would pass for one that adds nothing."""
    whole = [
        Document(x.title, f"{x.text}\nMore from {feed}", feed, x.link) for feed, _, x in samples()
    ]
    documents = [
        replace(each, text=each.text.rpartition("\n")[0], link_words=WORDS[n % len(WORDS)])
        for n, each in enumerate(whole)
    ]
    topics, rows = np.array([topic for _, topic, _ in samples()]), np.arange(len(whole))
    ticks = np.r_[rows[topics == "energy"][:12], rows[topics == "rail"][:1]]
    pool = Pool.of(documents, whole, rows, Run(write_model(tmp_path)).embed)
    acts = np.select([np.isin(rows, ticks), topics == "energy"], [Act.TICKED, Act.OLD_POSITIVE])
    episode = Episode(pool, rows, acts, rows)
    same = parts.in_mode(TunedMode, episode)
    assert np.corrcoef(same, episode.scores())[0, 1] > 0.98
    for name, method in (parts.PARTS | parts.FEED_PARTS).items():
        scores = method(episode)
        assert not np.allclose(scores, same) and not np.allclose(scores, episode.scores()), name
