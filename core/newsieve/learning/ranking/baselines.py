"""The simple rankers that Newsieve is compared with. Each learns the ticks against all else."""

from collections.abc import Callable

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from newsieve.learning.features.extraction import Features
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.space import Vectorizer
from newsieve.learning.pu.reduction import unit
from newsieve.learning.pu.rows import Floats, Mask

# Gets the training rows, which of them are ticked, and the rows to score. Above 0 is a pick.
Baseline = Callable[[Features, Mask, Features], Floats]


def logistic_regression(train: Features, ticked: Mask, test: Features) -> Floats:
    """Return the scores of Scholar Inbox's recipe, on embeddings of unit length."""
    seen, unseen = (unit(each.blocks[Meaning.name].astype("f4")) for each in (train, test))
    model = LogisticRegression(C=0.1, class_weight="balanced").fit(seen, ticked)
    return np.asarray(model.decision_function(unseen))


def word_svm(train: Features, ticked: Mask, test: Features) -> Floats:
    """Return the scores of arxiv-sanity-lite's SVM, on the TF-IDF of whole words."""
    words = Vectorizer.fit_whole_words(train)
    seen, unseen = (words.transform(each).sparse for each in (train, test))
    model = LinearSVC(C=0.01, class_weight="balanced", random_state=0).fit(seen, ticked)
    return np.asarray(model.decision_function(unseen))
