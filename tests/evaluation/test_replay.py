from collections import Counter
from dataclasses import replace

import pytest
from numpy.random import default_rng

from newsieve.errors import NewsieveError
from newsieve.evaluation.closed_loop import replay, windows_to_recover
from newsieve.evaluation.rankers import Plain, scratch_product
from newsieve.evaluation.scenario import (
    CHANGE,
    SHOWN,
    TICKS,
    WINDOWS,
    Reader,
    Scenario,
    draw_scenario,
)
from newsieve.evaluation.steady_cut import BROWSER, FOLLOWER, Day, count_picks
from newsieve.learning.features.extraction import extract
from newsieve.learning.ranking.baselines import word_svm

# Each window has 20 documents on each of the first three topics.
WINDOW = [*"abc" * 20, *"defghijklmnopqrstuvw" * 2]


def product_replay(scenario):
    with scratch_product(scenario, None) as product:
        return {reading.window: reading for reading in replay(scenario, product, 0)}


def test_the_product_follows_a_reader_who_retires_nothing_and_the_svm_lags(invent, home):
    scenario = Scenario(invent(WINDOW * WINDOWS), (Reader("a", "b"),))
    ours = product_replay(scenario)
    plain = Plain(scenario, extract(scenario.documents), word_svm)
    svm = {reading.window: reading for reading in replay(scenario, plain, 0)}
    assert ours[CHANGE - 1].precision > 0.9 < svm[CHANGE - 1].precision
    assert windows_to_recover({w: reading.precision for w, reading in ours.items()}) <= 3
    assert ours[WINDOWS - 1].dropped < 0.1
    assert svm[CHANGE + 2].dropped > 0.5
    assert not (home / "newsieve.db").exists()


def test_most_of_a_topic_is_still_shown_when_it_returns_after_a_week_with_no_news(invent):
    busy, lull = [*"aaaaaccccc" * 2, *WINDOW[-40:] * 2], [*"aaaaadefgh" * 2, *WINDOW[-40:] * 2]
    scenario = Scenario(invent(busy * 9 + lull * 7 + busy), (Reader("a", "a", kept="c"),))
    readings = product_replay(scenario)
    assert readings[WINDOWS - 2].kept == 0
    assert readings[WINDOWS - 1].kept * SHOWN >= 7


def test_a_reader_ticks_only_wanted_documents_that_were_shown_or_are_seeds(invent):
    scenario, ticks = Scenario(invent(WINDOW * WINDOWS), (Reader("a", "b"),)), []

    class InOrder:
        def receive(self, window):
            self.window = window

        def tick(self, reader, documents):
            ticks.extend((self.window, number) for number in documents)

        def read(self, reader, shown, opened):
            assert set(opened) < set(shown)

        def ranked(self, reader):
            return list(scenario.window(self.window))

    readings = list(replay(scenario, InOrder(), 0))
    assert [reading.precision for reading in readings] == [7 / 20] * (WINDOWS - 1)
    assert all(WINDOW[n % 100] == ("a" if window < CHANGE else "b") for window, n in ticks)
    shown = Counter(window for window, n in ticks if 0 <= n - 100 * window < 20)
    seeds = Counter(window for window, n in ticks if n < 100 * window)
    assert shown == dict.fromkeys(range(1, WINDOWS), TICKS)
    assert seeds == {1: TICKS, CHANGE: TICKS}


def test_one_reader_ticks_the_best_wanted_picks_and_the_other_any_wanted_story(invent):
    scenario, ticks = Scenario(invent(WINDOW * WINDOWS), (Reader("a", "b"),)), ([], [])

    class FirstTwelve:
        def receive(self, window):
            self.window = window

        def tick(self, reader, documents):
            ticks[reader].extend(number % 100 for number in documents)

        def ranked(self, reader):
            return list(scenario.window(self.window))

        def picks(self, reader):
            return self.ranked(reader)[:12]

    days = list(count_picks(scenario, FirstTwelve(), 0))
    assert days[-2:] == [Day(habit, WINDOWS - 1, 12, 20, 4) for habit in (FOLLOWER, BROWSER)]
    follower, browser = ticks
    assert follower[:TICKS] == browser[:TICKS]
    assert follower[TICKS:] == [0, 3, 6] * (WINDOWS - 1)
    assert {WINDOW[n] for n in browser} == {"a"} and max(browser[TICKS:]) > 12


@pytest.mark.parametrize(
    ("after", "windows"), [([40] * 8, 1), ([5, 39, 41, 0, 0, 0, 0, 0], 3), ([39] * 8, None)]
)
def test_recovery_is_the_first_window_at_four_fifths_of_the_steady_precision(after, windows):
    assert windows_to_recover(dict(enumerate([0] * 4 + [50] * 4 + after, start=1))) == windows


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
