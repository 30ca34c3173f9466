"""The two filters of a replay. Readers and documents are numbered as in the scenario."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.svm import LinearSVC

from newsieve.evaluation.corpus import count_words
from newsieve.evaluation.scenario import Scenario
from newsieve.feeds.model import Entry, Subscription
from newsieve.net.model import Source
from newsieve.polling.outcome import Fetched
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind

# The stream is handed to the collector as this feed's items. Nothing is ever fetched.
FEED = "https://replay.invalid/stream"
START = datetime(2020, 1, 1, tzinfo=UTC)
# The value that arxiv-sanity-lite ranks with.
SVM_C = 0.01


class Product:
    """A sieve with the default settings, an interest for each reader, and a day for each window.

    ``notice`` says why it ranks with words alone, if it has to.
    """

    def __init__(self, scenario: Scenario, folder: Path) -> None:
        self._scenario, self._now = scenario, START
        self._sieve = Sieve(folder / "replay.db", clock=lambda: self._now)
        self._sieve.store.feeds.subscribe([Subscription(FEED)])
        self._interests = [
            self._sieve.create_interest(f"Reader {n}") for n in range(len(scenario.readers))
        ]
        self.notice: str | None = None
        self._articles: dict[int, int] = {}
        self._documents: dict[int, int] = {}

    def receive(self, window: int) -> None:
        """Let the next window's documents arrive."""
        numbers, length = self._scenario.window(window), self._interests[0].settings.window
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
        if notice := self._sieve.embed():
            self.notice = notice
            self._sieve.prefer(use_embeddings=False)

    def tick(self, reader: int, documents: Sequence[int]) -> None:
        interest, articles = self._interests[reader], [self._articles[n] for n in documents]
        self._now += timedelta(seconds=1)
        self._sieve.label(interest.id, articles, Kind.TICK)
        # As the background does after a click.
        self._sieve.record_verdicts(interest)

    def ranked(self, reader: int) -> list[int]:
        """Return the current window's unticked documents, best first."""
        ranking = self._sieve.rank(self._interests[reader])
        rows = ranking.best_first(ranking.eligible & ranking.candidates.within(ranking.window))
        return [self._documents[article] for article in ranking.candidates.ids[rows].tolist()]

    def close(self) -> None:
        self._sieve.close()

    def _entry(self, number: int, time: datetime) -> Entry:
        document, link = self._scenario.documents[number], f"{FEED}/{number}"
        return Entry(document.title, document.text, link, link, time)


class PlainSVM:
    """A class-balanced linear SVM on TF-IDF: every tick against the last two windows."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._window = scenario, 0
        self._counts = count_words(scenario.documents, longest_phrase=2)
        self._ticks: list[list[int]] = [[] for _ in scenario.readers]

    def receive(self, window: int) -> None:
        self._window = window

    def tick(self, reader: int, documents: Sequence[int]) -> None:
        self._ticks[reader] += documents

    def ranked(self, reader: int) -> list[int]:
        ticks, current = self._ticks[reader], self._scenario.window(self._window)
        rows = np.union1d(ticks, [*self._scenario.window(self._window - 1), *current])
        counts, ticked = self._counts[rows], np.isin(rows, ticks)
        holders = counts.getnnz(axis=0)
        repeated = counts[:, np.flatnonzero(holders >= min(2, holders.max()))]
        features = TfidfTransformer(sublinear_tf=True).fit_transform(repeated)
        svm = LinearSVC(C=SVM_C, class_weight="balanced", random_state=0).fit(features, ticked)
        order = np.argsort(-svm.decision_function(features), kind="stable")
        return [int(row) for row in rows[order][~ticked[order]] if row >= current.start]
