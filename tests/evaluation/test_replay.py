from collections import Counter
from dataclasses import replace

import pandas as pd
import pytest
from numpy.random import default_rng

from newsieve.errors import NewsieveError
from newsieve.evaluation.baselines import word_svm
from newsieve.evaluation.episodes import Pool
from newsieve.evaluation.rankers import Plain, Product
from newsieve.evaluation.replay import BROWSER, FOLLOWER, replay, windows_to_recover
from newsieve.evaluation.run import Run
from newsieve.evaluation.scenario import (
    CHANGE,
    SHOWN,
    TICKS,
    WINDOWS,
    Reader,
    Scenario,
    draw_scenario,
)
from newsieve.evaluation.scratch import scratch_sieve

# Each window has 20 documents on each of the first three topics.
WINDOW = [*"abc" * 20, *"defghijklmnopqrstuvw" * 2]


def readings(scenario, ranker):
    return pd.DataFrame(replay(scenario, ranker, Run())).set_index("Window")


def test_the_product_follows_a_reader_who_retires_nothing_and_the_svm_lags(invent, home):
    scenario = Scenario(documents := invent(WINDOW * WINDOWS), [Reader("a", "b")])
    with scratch_sieve(Run()) as sieve:
        ours = readings(scenario, Product(scenario, sieve))
    svm = readings(scenario, Plain(scenario, Pool.of(documents, documents, None, None), word_svm))
    assert ours["Precision, %"][CHANGE - 1] > 90 < svm["Precision, %"][CHANGE - 1]
    assert windows_to_recover(ours["Precision, %"]) <= 3
    assert ours["dropped"][WINDOWS - 1] < 10
    assert svm["dropped"][CHANGE + 2] > 50
    assert not (home / "newsieve.db").exists()


def test_most_of_a_topic_is_still_shown_when_it_returns_after_a_week_with_no_news(invent):
    busy, lull = [*"aaaaaccccc" * 2, *WINDOW[-40:] * 2], [*"aaaaadefgh" * 2, *WINDOW[-40:] * 2]
    scenario = Scenario(invent(busy * 9 + lull * 7 + busy), (Reader("a", "a", kept="c"),))
    with scratch_sieve(Run()) as sieve:
        shown = readings(scenario, Product(scenario, sieve))
    kept = shown["Precision, %"] - shown["dropped"]
    assert kept[WINDOWS - 2] == 0
    assert kept[WINDOWS - 1] * SHOWN / 100 >= 7


def test_a_reader_ticks_only_wanted_documents_that_were_shown_or_are_seeds(invent):
    scenario, ticks = Scenario(invent(WINDOW * WINDOWS), (Reader("a", "b"),)), []

    class InOrder:
        def receive(self, window):
            self.window = window

        def tick(self, reader, documents):
            ticks.extend((self.window, number) for number in documents)

        def read(self, reader, shown, opened):
            assert set(opened) < set(shown)

        def rank(self, reader):
            return list(scenario.window(self.window)), 0

    assert readings(scenario, InOrder())["Precision, %"].tolist() == [35] * (WINDOWS - 1)
    assert all(WINDOW[n % 100] == ("a" if window < CHANGE else "b") for window, n in ticks)
    shown = Counter(window for window, n in ticks if 0 <= n - 100 * window < 20)
    seeds = Counter(window for window, n in ticks if n < 100 * window)
    assert shown == dict.fromkeys(range(1, WINDOWS), TICKS)
    assert seeds == {1: TICKS, CHANGE: TICKS}


def test_one_reader_ticks_the_best_wanted_picks_and_the_other_any_wanted_story(invent):
    scenario, ticks = Scenario(invent(WINDOW * WINDOWS), (Reader("a", "a"),)), {}

    class FirstTwelve:
        def receive(self, window):
            self.window = window

        def tick(self, reader, documents):
            ticks.setdefault(reader, []).extend(number % 100 for number in documents)

        def rank(self, reader):
            return list(scenario.window(self.window)), 12

    days = pd.DataFrame(replay(scenario, FirstTwelve(), Run(), (FOLLOWER, BROWSER)))
    last = days[["Habit", "Window", "picks", "wanted", "found"]].to_numpy()[-2:].tolist()
    assert last == [[habit, WINDOWS - 1, 12, 20, 4] for habit in (FOLLOWER, BROWSER)]
    follower, browser = ticks.values()
    assert follower[:TICKS] == browser[:TICKS]
    assert follower[TICKS:] == [0, 3, 6] * (WINDOWS - 1)
    assert {WINDOW[n] for n in browser} == {"a"} and max(browser[TICKS:]) > 12


@pytest.mark.parametrize(
    ("after", "windows"), [([40] * 8, 1), ([5, 39, 41, 0, 0, 0, 0, 0], 3), ([39] * 8, None)]
)
def test_recovery_is_the_first_window_at_four_fifths_of_the_steady_precision(after, windows):
    assert windows_to_recover(pd.Series([0] * 5 + [50] * 4 + after)) == windows


def test_every_topic_is_dropped_as_often_as_it_is_seeded_and_synonyms_never_meet(invent):
    stream = [
        replace(d, labels=d.labels | {"also a"}) if "a" in d.labels else d
        for d in invent([*"abc" * 5, *"z" * 85] * WINDOWS)
    ]
    readers = draw_scenario(stream, default_rng(0)).readers
    dropped = Counter(reader.dropped for reader in readers)
    assert dropped == Counter(reader.seeded for reader in readers)
    assert set(dropped) in ({"a", "b", "c"}, {"also a", "b", "c"})


def test_a_stream_that_cannot_be_replayed_says_why(invent):
    with pytest.raises(NewsieveError, match="needs 1,700 documents, and has 100"):
        draw_scenario(invent(WINDOW), default_rng(0))
    with pytest.raises(NewsieveError, match="two distinct labels"):
        draw_scenario(invent(["a", "b"] * 1000), default_rng(0))
