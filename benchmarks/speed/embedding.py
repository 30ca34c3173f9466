"""Embedding new texts and storing them, beside a plain loop over the network."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.measure import Figure, Story, milliseconds

from newsieve.learning.embedding.embedder import Embedder

ARTICLES, AT_ONCE = 2000, 250


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    texts = [f"{title}\n{text}" for title, text in corpus[:ARTICLES]]
    embedder = Embedder(home=home / "no-embeddings")
    model, ours, plain = embedder.load(), 0.0, 0.0
    for start in range(0, ARTICLES, AT_ONCE):
        batch = texts[start : start + AT_ONCE]
        ours += milliseconds(embedder.embed, batch)
        plain += milliseconds(list, map(model, batch))
    yield Figure("Embedding 2,000 articles, beside a plain loop", ours, plain, 1 / 1.7)
