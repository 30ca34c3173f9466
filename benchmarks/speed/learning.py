"""A fit and a scoring, beside the plain recipe of TF-IDF and a linear SVM."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from benchmarks.speed.measure import Figure, Story, milliseconds
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from newsieve import InterestFilter
from newsieve.base.settings import DEFAULT_MODEL
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.extraction import Features, extract
from newsieve.text.document import Document

SMALL, LARGE = 2000, 20_000
TICKS = range(5, 14)


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    texts = [f"{story.title}\n{story.text}".strip() for story in corpus[-2 * LARGE :]]
    _product(texts, TICKS[0])
    small = texts[: 2 * SMALL]
    features = extract([Document(text=text) for text in small], Embedder(DEFAULT_MODEL).embed)
    ways = partial(_warm, features), _product, _plain
    warm, ours, plain = np.median(
        [[milliseconds(w, small, n) for w in ways] for n in TICKS], axis=0
    )
    yield Figure("Refit 2,000 and score 2,000, beside TF-IDF and an SVM", warm, plain, 1)
    yield Figure("The same from strings", ours, plain, 1)
    large = median(milliseconds(_product, texts, n) for n in TICKS[:5])
    yield Figure("The same with 20,000, beside 2,000", large, ours, 12)
    yield Figure("Its added memory", _added_megabytes(texts), _added_megabytes(small), 12, "MB")


def _halves(texts: list[str], ticks: int) -> tuple[list[str], np.ndarray, list[str]]:
    """The first half, with its first articles that mention the climate ticked, and the second."""
    seen, unseen = texts[: len(texts) // 2], texts[len(texts) // 2 :]
    ticked = np.zeros(len(seen), int)
    ticked[np.argsort(["limate" not in text for text in seen], kind="stable")[:ticks]] = 1
    return seen, ticked, unseen


def _product(texts: list[str], ticks: int) -> None:
    seen, ticked, unseen = _halves(texts, ticks)
    InterestFilter().fit(seen, ticked).decision_function(unseen)


def _warm(features: Features, texts: list[str], ticks: int) -> None:
    """With each text's words and embedding at hand, as the app holds them."""
    seen, ticked, _ = _halves(texts, ticks)
    InterestFilter().fit(features[: len(seen)], ticked).decision_function(features[len(seen) :])


def _plain(texts: list[str], ticks: int) -> None:
    seen, ticked, unseen = _halves(texts, ticks)
    words = TfidfVectorizer(ngram_range=(1, 2), stop_words="english", min_df=2, sublinear_tf=True)
    recipe = make_pipeline(words, LinearSVC(class_weight="balanced", C=0.01))
    recipe.fit(seen, ticked).decision_function(unseen)


def _added_megabytes(texts: list[str]) -> float:
    tracemalloc.start()
    _product(texts, TICKS[0])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6
