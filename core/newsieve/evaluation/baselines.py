"""The simple rankers that Newsieve is compared with.

Each learns what was ticked or opened against all else, from the text and the source.
"""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder, normalize
from sklearn.svm import LinearSVC

from newsieve.evaluation.episodes import Act, Episode, Method
from newsieve.evaluation.run import Run
from newsieve.learning.features.block import Matrix
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.source import Source
from newsieve.learning.features.words import Words
from newsieve.learning.pu.rows import Floats

# The length of a source's column beside a text's 1. Of 0.1, 0.2 and 0.4, this is best for
# logistic regression on real readers.
SOURCE_WEIGHT = 0.4


def baselines(run: Run) -> dict[str, Method]:
    """Return the baselines by name. One of them needs the language model."""
    with_model: dict[str, Method] = {"Logistic regression": logistic_regression}
    return (with_model if run.embed else {}) | {"Word SVM": word_svm}


def logistic_regression(episode: Episode) -> Floats:
    """Return the scores of Scholar Inbox's recipe, on embeddings of unit length."""
    embeddings = episode.pool.features.blocks[Meaning.name]
    texts = (normalize(embeddings[rows].astype("f4")) for rows in (episode.train, episode.test))
    return _scores(LogisticRegression(C=0.1, class_weight="balanced"), episode, *texts)


def word_svm(episode: Episode) -> Floats:
    """Return the scores of arxiv-sanity-lite's SVM, on the TF-IDF of whole words."""
    counts = episode.pool.features.blocks[Words.name]
    words = Words.fit(counts[episode.train], stems=False)
    texts = (words.transform(counts[rows]) for rows in (episode.train, episode.test))
    return _scores(LinearSVC(C=0.01, class_weight="balanced", random_state=0), episode, *texts)


def _scores(model: Any, episode: Episode, train: Matrix, test: Matrix) -> Floats:
    """Fit and score, with a further column for each feed and site of the training rows."""
    sources = episode.pool.features.blocks[Source.name]
    if sources[episode.train].any():
        encoder = OneHotEncoder(handle_unknown="ignore").fit(sources[episode.train])
        train, test = (
            sparse.hstack([texts, SOURCE_WEIGHT * encoder.transform(sources[rows])], "csr")
            for texts, rows in ((train, episode.train), (test, episode.test))
        )
    model.fit(train, np.isin(episode.acts, [Act.TICKED, Act.OPENED]))
    return np.asarray(model.decision_function(test))
