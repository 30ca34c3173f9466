"""The real product on a store that is thrown away, with news that is handed to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from newsieve.collect.feeds.model import Entry, Subscription
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.evaluation.run import Run
from newsieve.sieve import Sieve
from newsieve.store.feeds import FeedEdit

START = datetime(2020, 1, 1, tzinfo=UTC)


def address_of(feed: str) -> str:
    """Return an address for a feed's name. Nothing is ever fetched from it."""
    return f"https://replay.invalid/{feed.encode().hex()}"


class Scratch(Sieve):
    """A sieve with the default settings, whose clock is ``now``."""

    now = START

    def __init__(self, folder: Path, model: str | None) -> None:
        super().__init__(folder / "scratch.db", clock=lambda: self.now)
        self.prefer(use_embeddings=bool(model), embedding_model=model)

    def receive(self, feeds: Mapping[str, Sequence[Entry]]) -> dict[int, str]:
        """Take in the named feeds' entries, newest first. Return their guids by article."""
        for name, entries in feeds.items():
            url = address_of(name)
            self._store.feeds.subscribe([Subscription(url)])
            self._collector.record(Fetched(Source(url), url, name, tuple(entries)), url)
        self._store.feeds.edit(self._store.feeds.by_id(), FeedEdit(paused=True))
        self._collector.show_new_articles()
        guids = {entry.link: str(entry.guid) for entries in feeds.values() for entry in entries}
        return {x.id: guids[x.link] for x in self._store.articles.all() if x.link in guids}


@contextmanager
def scratch_sieve(run: Run) -> Iterator[Scratch]:
    model = run.model if run.embed else None
    with TemporaryDirectory() as folder, closing(Scratch(Path(folder), model)) as sieve:
        yield sieve
