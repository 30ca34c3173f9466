"""The filters of a replay. Readers and documents are numbered as in the scenario."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from newsieve.base.settings import Settings
from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.evaluation.scenario import Scenario
from newsieve.learning.features.extraction import Features
from newsieve.learning.pu.rows import Mask
from newsieve.learning.ranking.baselines import Baseline
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind

# The stream is handed to the collector as this feed's items. Nothing is ever fetched.
FEED = "https://replay.invalid/stream"
START = datetime(2020, 1, 1, tzinfo=UTC)


class Product:
    """A sieve with the default settings, an interest for each reader, and a day for each window."""

    def __init__(self, scenario: Scenario, folder: Path, model: str | None) -> None:
        self._scenario, self._now = scenario, START
        self._sieve = Sieve(folder / "replay.db", clock=lambda: self._now)
        self._sieve.store.feeds.subscribe([Subscription(FEED)])
        self._sieve.prefer(use_embeddings=bool(model), embedding_model=model)
        self._interests: dict[int, Interest] = {}
        self._articles: dict[int, int] = {}
        self._documents: dict[int, int] = {}

    def receive(self, window: int) -> None:
        """Let the next window's documents arrive."""
        numbers, length = self._scenario.window(window), Settings().window
        began, self._now = START + window * length, START + (window + 1) * length
        entries = [
            self._entry(number, began + length * (index + 1) / len(numbers))
            for index, number in enumerate(numbers)
        ]
        self._sieve.collector.record(Fetched(Source(FEED), FEED, None, tuple(entries[::-1])), FEED)
        self._sieve.collector.show_new_articles()
        arrived = self._sieve.articles(a.id for a in self._sieve.store.articles.metadata(began))
        for article in arrived.values():
            number = int(str(article.link).rpartition("/")[2])
            self._articles[number], self._documents[article.id] = article.id, number
        self._sieve.embed()

    def tick(self, reader: int, documents: Sequence[int]) -> None:
        if reader not in self._interests:
            self._interests[reader] = self._sieve.create_interest(f"Reader {reader}")
        interest, articles = self._interests[reader], [self._articles[n] for n in documents]
        self._now += timedelta(seconds=1)
        self._sieve.label(interest.id, articles, Kind.TICK)

    def read(self, reader: int, shown: Sequence[int], opened: Sequence[int]) -> None:
        for numbers, were_opened in ((shown, False), (opened, True)):
            articles = [self._articles[number] for number in numbers]
            self._sieve.note_views(self._interests[reader].id, articles, opened=were_opened)

    def ranked(self, reader: int) -> list[int]:
        """Return the current window's unticked documents, best first."""
        ranking = self._sieve.rank(self._interests[reader])
        return self._best_first(ranking, ranking.eligible)

    def picks(self, reader: int) -> list[int]:
        """Return those of them that are above the cut."""
        ranking = self._sieve.rank(self._interests[reader])
        return self._best_first(ranking, ranking.picked)

    def close(self) -> None:
        self._sieve.close()

    def _best_first(self, ranking: Ranking, chosen: Mask) -> list[int]:
        rows = ranking.best_first(chosen & ranking.candidates.within(ranking.window))
        return [self._documents[article] for article in ranking.candidates.ids[rows].tolist()]

    def _entry(self, number: int, time: datetime) -> Entry:
        document, link = self._scenario.documents[number], f"{FEED}/{number}"
        return Entry(document.title, document.text, link, link, time)


@contextmanager
def scratch_product(scenario: Scenario, model: str | None) -> Iterator[Product]:
    """Yield the product on a store that is then thrown away."""
    with TemporaryDirectory() as folder, closing(Product(scenario, Path(folder), model)) as product:
        yield product


class Plain:
    """A baseline, which learns all that was ticked or opened against the last two windows."""

    def __init__(self, scenario: Scenario, features: Features, baseline: Baseline) -> None:
        self._scenario, self._features, self._baseline = scenario, features, baseline
        self._window = 0
        self._ticks: defaultdict[int, list[int]] = defaultdict(list)

    def receive(self, window: int) -> None:
        self._window = window

    def tick(self, reader: int, documents: Sequence[int]) -> None:
        self._ticks[reader] += documents

    def read(self, reader: int, shown: Sequence[int], opened: Sequence[int]) -> None:
        self._ticks[reader] += opened

    def ranked(self, reader: int) -> list[int]:
        ticks, current = self._ticks[reader], self._scenario.window(self._window)
        train = np.union1d(ticks, [*self._scenario.window(self._window - 1), *current])
        test = np.setdiff1d(current, ticks)
        scores = self._baseline(self._features[train], np.isin(train, ticks), self._features[test])
        return [int(row) for row in test[np.argsort(-scores, kind="stable")]]
