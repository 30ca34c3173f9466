"""The public filter: LELC on texts."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from newsieve.base.settings import DEFAULT_MODEL
from newsieve.errors import ModelError
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.features.meaning import Meaning
from newsieve.learning.features.space import FeatureSpace, Vectors
from newsieve.learning.pu.density import DEFAULT_EXPONENT
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.rows import Floats
from newsieve.learning.pu.samples import Samples
from newsieve.learning.ranking.records import (
    Records,
    learn_boilerplate,
    read_records,
    strip_boilerplate,
)
from newsieve.text.document import Document

# The ranker passes what it has already extracted, or transformed, in place of strings.
Texts = Records | Features


class InterestFilter(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Ranks texts by how much they resemble a few ticked ones, with no negatives needed.

    A text is a string, or a record with any of ``title``, ``text``, ``feed`` and ``link``: a
    mapping, or a row of a DataFrame. Each feed's stock text is learned in ``fit``, and left out.

    Parameters
    ----------
    mode, k, alpha, beta, density_exponent, random_state
        As for ``LELC``. The paper mode uses words alone.
    embedding_model : str or None
        A sentence-embedding model in ONNX form, as a hub name or a folder; ``None`` for words
        alone. If the model cannot be had, the filter warns and goes on with words alone.
    use_source : bool
        Whether the feed and the linked site of a record may add to its score, within a bound.
    ignored_words : sequence of str
        Words that get no weight, nor pass any to the words beside them. Their meaning still counts.

    Attributes
    ----------
    lelc_ : LELC
        The fitted learner, whose ``trace_`` has a row for each training text.
    space_ : FeatureSpace
        What turns texts into its rows.

    Examples
    --------
    >>> texts = ["Comet seen at dawn", "Probe lands on comet", "Bank cuts rates", "Shares fall"]
    >>> f = InterestFilter(embedding_model=None).fit(texts, [1, 1, 0, 0])
    >>> f.predict(["A comet returns", "Bank shares fall"]).tolist()
    [1, 0]
    """

    def __init__(
        self,
        mode: str = "tuned",
        k: int | None = None,
        alpha: float = 16,
        beta: float = 4,
        density_exponent: float = DEFAULT_EXPONENT,
        embedding_model: str | None = DEFAULT_MODEL,
        random_state: int | np.random.RandomState | None = 0,
        use_source: bool = True,
        ignored_words: Sequence[str] = (),
    ) -> None:
        self.mode = mode
        self.k = k
        self.alpha = alpha
        self.beta = beta
        self.density_exponent = density_exponent
        self.embedding_model = embedding_model
        self.random_state = random_state
        self.use_source = use_source
        self.ignored_words = ignored_words

    def fit(
        self,
        texts: Texts | Vectors,
        y: ArrayLike,
        previous_labels: ArrayLike | None = None,
        sample_weight: ArrayLike | None = None,
        rejected: ArrayLike | None = None,
        overrides: ArrayLike | None = None,
        skipped: ArrayLike | None = None,
    ) -> Self:
        """Learn from ticked texts (``y`` is 1) and unlabeled ones (0). See ``LELC.fit``."""
        lelc = LELC(
            self.mode, self.k, self.alpha, self.beta, self.density_exponent, self.random_state
        )
        lelc.check_parameters()
        model = self.embedding_model if self.mode == "tuned" else None
        self._embedder = Embedder(str(model)) if model else None
        records = [] if isinstance(texts, Features | Vectors) else read_records(texts)
        self._boilerplate = learn_boilerplate(records)
        if not isinstance(texts, Vectors):
            features = texts if isinstance(texts, Features) else self._extract(records)
            if not len(features):
                raise ValueError("There are no texts to learn from.")
            texts = FeatureSpace.fit_transform(features, self.mode)
        self.space_ = texts.space
        samples = replace(texts.samples, ignored=self.space_.columns_of(self.ignored_words))
        if not self.use_source:
            samples = replace(samples, sources=samples.sources[:, :0])
        self.lelc_ = lelc.fit(
            samples, y, previous_labels, sample_weight, rejected, overrides, skipped
        )
        self.classes_ = lelc.classes_
        if not self.uses_meaning:
            self._embedder = None
        return self

    def decision_function(self, texts: Texts) -> Floats:
        """Return a score for each text: higher is more interesting, and above 0 is a pick."""
        rows = self._transform(texts)
        return self.lelc_.decision_function(rows)

    def predict(self, texts: Texts) -> NDArray[Any]:
        """Return 1 for a pick and 0 otherwise."""
        rows = self._transform(texts)
        return self.lelc_.predict(rows)

    def questions(self, n: int, asked: ArrayLike | None = None) -> list[list[int]]:
        """Return up to n groups of training texts to ask about. See ``LELC.questions``."""
        check_is_fitted(self)
        return self.lelc_.questions(n, asked)

    @property
    def uses_meaning(self) -> bool:
        """Whether this fit has embeddings, or words alone."""
        meaning = self.space_.vectorizer.blocks.get(Meaning.name)
        return isinstance(meaning, Meaning) and len(meaning.centre) > 0

    def _transform(self, texts: Texts) -> Samples:
        check_is_fitted(self)
        features = texts if isinstance(texts, Features) else self._extract(read_records(texts))
        return self.space_.transform(features)

    def _extract(self, records: Sequence[str | Document]) -> Features:
        documents, embedder = strip_boilerplate(records, self._boilerplate), self._embedder
        if embedder is None:
            return extract(documents)
        try:
            return extract(documents, embedder.embed)
        except ModelError as error:
            warnings.warn(f"{error} Ranking goes on with words alone.", stacklevel=2)
            return extract(documents, embedder.cached)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        tags.classifier_tags.multi_class = False
        return tags
