"""The simple rankers that Newsieve is compared with. Each learns the ticks against all else."""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import LinearSVC

from newsieve.learning.features.block import Matrix
from newsieve.learning.features.extraction import Features
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.source import Source
from newsieve.learning.features.space import Vectorizer
from newsieve.learning.pu.reduction import unit
from newsieve.learning.pu.rows import Floats, Mask

# Gets the training rows, which of them are ticked, and the rows to score. Above 0 is a pick.
Baseline = Callable[[Features, Mask, Features], Floats]


# The length of a source's column beside a text's 1. Of 0.1, 0.2 and 0.4, this is best for
# logistic regression on real readers.
SOURCE_WEIGHT = 0.4


def logistic_regression(train: Features, ticked: Mask, test: Features) -> Floats:
    """Return the scores of Scholar Inbox's recipe, on embeddings of unit length and the source."""
    texts = (unit(each.blocks[Meaning.name].astype("f4")) for each in (train, test))
    seen, unseen = _with_sources(train, test, *texts)
    model = LogisticRegression(C=0.1, class_weight="balanced").fit(seen, ticked)
    return np.asarray(model.decision_function(unseen))


def word_svm(train: Features, ticked: Mask, test: Features) -> Floats:
    """Return the scores of arxiv-sanity-lite's SVM, on the TF-IDF of whole words and the source."""
    words = Vectorizer.fit_whole_words(train)
    seen, unseen = _with_sources(train, test, *(words.transform(x).sparse for x in (train, test)))
    model = LinearSVC(C=0.01, class_weight="balanced", random_state=0).fit(seen, ticked)
    return np.asarray(model.decision_function(unseen))


def _with_sources(train: Features, test: Features, seen: Matrix, unseen: Matrix) -> list[Matrix]:
    """Return both matrices with a column for each feed and site of the training rows, if any."""
    if not train.blocks[Source.name].any():
        return [seen, unseen]
    encoder = OneHotEncoder(handle_unknown="ignore").fit(train.blocks[Source.name])
    sources = (SOURCE_WEIGHT * encoder.transform(x.blocks[Source.name]) for x in (train, test))
    return [sparse.hstack(pair, "csr") for pair in zip((seen, unseen), sources, strict=True)]
