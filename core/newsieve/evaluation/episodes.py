"""One fit and one ranking, and the methods that are compared on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from newsieve.base.progress import Progress
from newsieve.errors import ModelError
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.block import Embed
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.features.space import FeatureSpace, Vectors
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.rows import Floats, Indices, Mask
from newsieve.learning.pu.tuning import TUNED, Tuning
from newsieve.learning.ranking.baselines import Baseline, logistic_regression, word_svm
from newsieve.learning.ranking.derived import Derives
from newsieve.learning.ranking.filter import InterestFilter
from newsieve.text.document import Document

PRODUCT, LOGISTIC, SVM = "Newsieve", "Logistic regression", "Word SVM"


@dataclass(frozen=True)
class Embeddings:
    """A model and its ``embed``, or neither and a ``notice`` that says why."""

    model: str | None = None
    embed: Embed | None = None
    notice: str = ""

    @classmethod
    def load(cls, model: str, progress: Progress) -> "Embeddings":
        embedder = Embedder(model)
        try:
            embedder.load(partial(progress, "Downloading the language model"))
        except ModelError as error:
            return cls(notice=f"{error} All ranking was by words alone.")
        return cls(model, partial(embedder.embed, progress=partial(progress, "Embedding")))

    @property
    def baselines(self) -> dict[str, Baseline]:
        return ({LOGISTIC: logistic_regression} if self.embed else {}) | {SVM: word_svm}


@dataclass(frozen=True, eq=False)
class Pool(Derives):
    """Documents that many episodes share, as the interests of a store share one snapshot.

    ``whole`` has them with their stock text. The rows in ``window`` define the feature space.
    """

    documents: Sequence[Document]
    whole: Sequence[Document]
    window: Indices
    embed: Embed | None

    def with_window(self, window: Indices) -> "Pool":
        """Return a pool of the same documents, whose features are not extracted again."""
        pool = replace(self, window=window)
        pool.derive(Features, lambda: self.features)
        return pool

    @property
    def features(self) -> Features:
        return self.derive(Features, lambda: extract(self.documents, self.embed))

    @property
    def vectors(self) -> Vectors:
        return self.tuned(TUNED)

    def tuned(self, tuning: Tuning) -> Vectors:
        key = tuning.topics, tuning.neighbours, tuning.neighbour_share
        return self.derive(key, partial(self.vectors_of, self.features, tuning))

    def vectors_of(self, features: Features, tuning: Tuning = TUNED) -> Vectors:
        """Return other features of the same documents, in the space that they define."""
        space = FeatureSpace.fit_transform(features[self.window], tuning=tuning).space
        return Vectors(space, space.transform(features))


@dataclass(frozen=True, eq=False)
class Episode:
    """Rows of a pool to learn from, with their ticks and any old labels, and rows to rank."""

    pool: Pool
    train: Indices
    ticked: Mask
    test: Indices
    previous: Mask | None = None

    @cached_property
    def default(self) -> InterestFilter:
        """The filter as it comes."""
        return self._fit(self.pool.vectors)

    def scores(self, vectors: Vectors | None = None, **parameters: Any) -> Floats:
        """Return the filter's scores of the test rows, given other vectors or parameters."""
        changed = vectors is not None or parameters
        vectors = vectors or self.pool.vectors
        model = self._fit(vectors, **parameters) if changed else self.default
        return model.lelc_.decision_function(vectors.samples[self.test])

    def tuned(self, tuning: Tuning) -> Floats:
        """Return the scores of the test rows under other tuned values."""
        samples = self.pool.tuned(tuning).samples
        model = LELC(tuning=tuning).fit(samples[self.train], self.ticked, self.previous)
        return model.decision_function(samples[self.test])

    def _fit(self, vectors: Vectors, **parameters: Any) -> InterestFilter:
        rows = Vectors(vectors.space, vectors.samples[self.train])
        return InterestFilter(**parameters).fit(rows, self.ticked.astype(int), self.previous)


Method = Callable[[Episode], Floats]


def compared_methods(embeddings: Embeddings) -> dict[str, Method]:
    """Return Newsieve and the baselines, by name."""

    def score(baseline: Baseline, episode: Episode) -> Floats:
        features = episode.pool.features
        return baseline(features[episode.train], episode.ticked, features[episode.test])

    baselines = {name: partial(score, each) for name, each in embeddings.baselines.items()}
    return {PRODUCT: Episode.scores, **baselines}
