"""One fit and one ranking: the unit that the experiments on labelled documents repeat."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from newsieve.learning.features.block import Embed
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.features.space import FeatureSpace
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.tuning import TUNED, Tuning
from newsieve.learning.ranking.derived import Derives
from newsieve.text.document import Document

PRODUCT = "Newsieve"


class Act(IntEnum):
    """What a reader did with a document. An old positive is a label that no reader gave."""

    NONE, TICKED, OPENED, SKIPPED, REJECTED, YES, NO, OLD_POSITIVE = range(8)


@dataclass(frozen=True, eq=False)
class Pool(Derives):
    """Documents that many episodes share, as the interests of a store share one snapshot.

    ``whole`` has them with their stock text. The rows in ``window`` define the feature space.
    """

    documents: Sequence[Document]
    whole: Sequence[Document]
    window: Indices
    embed: Embed | None
    features: Features

    @classmethod
    def of(
        cls,
        own: Sequence[Document],
        whole: Sequence[Document],
        window: Indices,
        embed: Embed | None,
    ) -> "Pool":
        return cls(own, whole, window, embed, extract(own, embed))

    def samples(self, tuning: Tuning) -> Samples:
        """Return every document in the window's feature space."""

        def transform() -> Samples:
            fitted = FeatureSpace.fit_transform(self.features[self.window], tuning=tuning)
            return fitted.space.transform(self.features)

        return self.derive((tuning.topics, tuning.neighbours, tuning.neighbour_share), transform)


@dataclass(frozen=True, eq=False)
class Episode:
    """Rows of a pool to learn from, the reader's ``Act`` on each, and rows to rank."""

    pool: Pool
    train: Indices
    acts: Indices
    test: Indices
    tuning: Tuning = TUNED
    sliders: Mapping[str, int] = field(default_factory=dict)

    @property
    def ticks(self) -> Indices:
        return np.asarray(self.train[self.acts == Act.TICKED])

    @property
    def samples(self) -> Samples:
        return self.pool.samples(self.tuning)

    @cached_property
    def model(self) -> LELC:
        acts = self.acts
        model: LELC = LELC(tuning=self.tuning).set_params(**self.sliders)
        return model.fit(
            self.samples[self.train],
            acts == Act.TICKED,
            previous_labels=np.isin(acts, [Act.OPENED, Act.OLD_POSITIVE]),
            rejected=acts == Act.REJECTED,
            overrides=(acts == Act.YES).astype(int) - (acts == Act.NO),
            skipped=acts == Act.SKIPPED,
        )

    def scores(self) -> Floats:
        """Return Newsieve's scores of the test rows."""
        return self.model.decision_function(self.samples[self.test])

    def scores_under(self, tuning: Tuning) -> Floats:
        return replace(self, tuning=tuning).scores()


# Returns the scores of an episode's test rows. Above 0 is a pick.
Method = Callable[[Episode], Floats]


def best_first(scores: Floats) -> Indices:
    return np.argsort(-scores, kind="stable")
