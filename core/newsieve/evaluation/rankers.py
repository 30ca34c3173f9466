"""The filters of a replay. Documents are numbered as in the scenario, and readers are named."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

import numpy as np

from newsieve.base.settings import Settings
from newsieve.collect.feeds.model import Entry
from newsieve.evaluation.episodes import Act, Episode, Method, Pool, best_first
from newsieve.evaluation.scenario import Scenario
from newsieve.evaluation.scratch import START, Scratch
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind

LINKS = "https://replay.invalid/stream"


class Product:
    """A sieve with an interest for each reader, and a day for each window."""

    def __init__(self, scenario: Scenario, sieve: Scratch) -> None:
        self._scenario, self._sieve = scenario, sieve
        self._interests: dict[str, Interest] = {}
        self._articles: dict[int, int] = {}

    def receive(self, window: int) -> None:
        numbers, length, entries = self._scenario.window(window), Settings().window, []
        for number in reversed(numbers):
            document, link = self._scenario.documents[number], f"{LINKS}/{number}"
            time = START + length * (number + 1) / len(numbers)
            entries.append(Entry(document.title, document.text, link, str(number), time))
        self._sieve.now = START + (window + 1) * length
        self._articles |= {int(n): x for x, n in self._sieve.receive({"Stream": entries}).items()}
        self._sieve.embed()

    def tick(self, reader: str, documents: Sequence[int]) -> None:
        if reader not in self._interests:
            self._interests[reader] = self._sieve.create_interest(reader)
        self._sieve.now += timedelta(seconds=1)
        articles = [self._articles[number] for number in documents]
        self._sieve.label(self._interests[reader].id, articles, Kind.TICK)

    def read(self, reader: str, shown: Sequence[int], opened: Sequence[int]) -> None:
        for numbers, were_opened in ((shown, False), (opened, True)):
            articles = [self._articles[number] for number in numbers]
            self._sieve.note_views(self._interests[reader].id, articles, opened=were_opened)

    def rank(self, reader: str) -> tuple[list[int], int]:
        """Return the current window's unticked documents, best first, and how many are picks."""
        ranking = self._sieve.rank(self._interests[reader])
        rows = ranking.best_first(ranking.eligible & ranking.recent)
        numbers = {article: number for number, article in self._articles.items()}
        return [numbers[x] for x in ranking.candidates.ids[rows]], int(ranking.picked[rows].sum())


class Plain:
    """A baseline, which learns all that was ticked or opened against the last two windows."""

    def __init__(self, scenario: Scenario, pool: Pool, baseline: Method) -> None:
        self._scenario, self._pool, self._baseline = scenario, pool, baseline
        self._window = 0
        self._ticks: defaultdict[str, list[int]] = defaultdict(list)

    def receive(self, window: int) -> None:
        self._window = window

    def tick(self, reader: str, documents: Sequence[int]) -> None:
        self._ticks[reader] += documents

    def read(self, reader: str, shown: Sequence[int], opened: Sequence[int]) -> None:
        self._ticks[reader] += opened

    def rank(self, reader: str) -> tuple[list[int], int]:
        ticks, current = self._ticks[reader], self._scenario.window(self._window)
        train = np.union1d(ticks, [*self._scenario.window(self._window - 1), *current])
        test = np.setdiff1d(current, ticks)
        scores = self._baseline(
            Episode(self._pool, train, Act.TICKED * np.isin(train, ticks), test)
        )
        return test[best_first(scores)].tolist(), int((scores > 0).sum())
