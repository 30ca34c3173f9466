"""The one object that pages and commands talk to."""

from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from newsieve.collector import Clock, Collector, Polled
from newsieve.errors import NewsieveError
from newsieve.feeds.model import Entry
from newsieve.home import store_path
from newsieve.limits import MAX_TITLE
from newsieve.progress import Progress, quietly
from newsieve.ranking.evidence import Evidence
from newsieve.ranking.windows import window_pair
from newsieve.settings import Settings
from newsieve.store.interests import Interest
from newsieve.store.labels import Kind
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.ranking.ranker import Ranker
    from newsieve.ranking.ranking import Ranking

# Each deletion holds the store's write lock, so a tick waits for at most this many.
DELETED_AT_ONCE = 500


def _now() -> datetime:
    return datetime.now(UTC)


class Sieve(Store):
    """A store, with the collector that fills it and the ranker that learns from it.

    Threads may share one, and several processes may open the same file.
    """

    def __init__(self, path: Path | None = None, clock: Clock = _now) -> None:
        super().__init__(path or store_path())
        self.clock = clock
        self.collector = Collector(self, clock)
        # A refresh that was killed may have left articles that have no story yet.
        self.collector.show_new_articles()

    @cached_property
    def ranker(self) -> "Ranker":
        # Loading the learner takes a second, which most commands need not pay.
        from newsieve.ranking.ranker import Ranker

        return Ranker(self)

    def refresh(self, *, force: bool = False, progress: Progress = quietly) -> list[Polled]:
        """Poll the feeds that are due, and let expired articles go."""
        results = self.collector.poll(self.collector.due(force=force), progress)
        self._delete(self._expired())
        return results

    def unsubscribe(self, feed: int) -> None:
        """Remove a feed and its articles, except those that the reader has labelled."""
        self._forget_embeddings(self.intake.unlabelled_of(feed))
        with self.database.transaction():
            self.intake.remove(self.intake.unlabelled_of(feed))
            self.intake.forget_sightings(feed)
            self.feeds.unsubscribe(feed)

    def embed(self, progress: Progress = quietly) -> str | None:
        """Get the model and embed what is new. Return a notice if words alone have to do."""
        return self.ranker.embed(progress)

    def rank(
        self, interest: Interest, steps_back: int = 0, preview: Settings | None = None
    ) -> "Ranking":
        """Rank with the embeddings that there are. Nothing is fitted if nothing has changed."""
        return self.ranker.rank(interest, steps_back, preview)

    def describe(self, interest: Interest, sentence: str) -> None:
        """Start an interest from a sentence, which is kept as a ticked article of no feed."""
        words, now = " ".join(sentence.split())[:MAX_TITLE], self.clock()
        if not words:
            raise NewsieveError("Write a few words on what you want to read about.")
        with self.database.transaction():
            note = self.intake.keep(
                self.feeds.unlisted("Your description"), Entry(words, "", None, None, None), now
            )
            self.labels.set(interest.id, [note], Kind.TICK, now)

    def delete_interest(self, interest: int) -> None:
        """Delete an interest, and the texts that were kept only for its labels."""
        with self.database.transaction():
            self.interests.delete(interest)
            for feed in self.feeds.by_id().values():
                if not feed.subscribed:
                    self.unsubscribe(feed.id)

    def has_ticks(self, interest: Interest) -> bool:
        return bool(Evidence.read(self, interest).ticks)

    def awaiting_verdicts(self) -> list[Interest]:
        """The interests for which something has changed since they were last ranked."""
        return [
            evidence.interest
            for evidence in (Evidence.read(self, interest) for interest in self.interests.all())
            if evidence.ticks and evidence.digest != self.verdicts.judged_on(evidence.interest.id)
        ]

    def _expired(self) -> list[int]:
        pairs = [window_pair(self.articles, each.settings.window) for each in self.interests.all()]
        starts = [window.after for pair in pairs for window in pair if window]
        oldest_kept = self.clock() - timedelta(days=self.preferences().retention_days)
        return self.intake.expired(oldest_kept, min(starts, default=None))

    def _forget_embeddings(self, ids: list[int]) -> None:
        from newsieve.text.meaning import DEFAULT_MODEL, embedder_for

        model = self.preferences().embedding_model or DEFAULT_MODEL
        embedder_for(model).forget(self.articles.contents(ids))

    def _delete(self, ids: list[int]) -> None:
        for start in range(0, len(ids), DELETED_AT_ONCE):
            batch = ids[start : start + DELETED_AT_ONCE]
            self._forget_embeddings(batch)
            self.intake.remove(batch)
