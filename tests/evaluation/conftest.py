from datetime import date, timedelta

import numpy as np
import pytest

from newsieve.evaluation.corpus import Document, FeedItem


@pytest.fixture(scope="session")
def invent():
    """Make a document for each label, of made-up words that are mostly the label's own."""

    def documents(labels):
        rng, names = np.random.default_rng(0), sorted(set(labels))

        def words(label, count):
            stem = "w" + "".join(chr(97 + int(digit)) for digit in f"{names.index(label):02}")
            own = [stem + chr(97 + n) for n in rng.choice(26, count, replace=False)]
            return " ".join([*own, *(f"any{chr(97 + n)}" for n in rng.choice(26, 2))])

        return [Document(words(x, 5), words(x, 8), labels=frozenset([x])) for x in labels]

    return documents


@pytest.fixture(scope="session")
def feed_items(invent):
    """45 days of ten items in three feeds with stock text. Ann picks topic a, and Bob topic b."""
    readers = {"a": {"Ann"}, "b": {"Bob"}}
    topics = [*"abcdefghij"] * 45
    return [
        FeedItem(
            each.title,
            f"{each.text}\nThanks for reading feed{'xyz'[n % 3]}",
            feed="xyz"[n % 3],
            link=f"https://example.org/{each.title.split()[0]}/{n}",
            labels=frozenset(readers.get(topic, ())),
            day=date(2025, 1, 1) + timedelta(n // 10),
        )
        for n, (topic, each) in enumerate(zip(topics, invent(topics), strict=True))
    ]
