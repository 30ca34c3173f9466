"""A filter fitted on stored articles."""

from dataclasses import dataclass, replace
from functools import cached_property

from newsieve.learning.features.space import FeatureSpace
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.rows import Floats
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.trace import Trace
from newsieve.learning.ranking.candidates import Ids
from newsieve.learning.ranking.derived import Derives
from newsieve.learning.ranking.drift import weight_factors
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.filter import InterestFilter
from newsieve.learning.ranking.placement import Placement
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.learning.ranking.training import Training, assemble


@dataclass(frozen=True, eq=False)
class Fit(Derives):
    """A fitted filter, what it learned from, and the candidates in its feature space."""

    snapshot: Snapshot
    training: Training
    model: InterestFilter
    placement: Placement

    @classmethod
    def of(cls, snapshot: Snapshot, feedback: Feedback) -> "Fit":
        training, settings = assemble(snapshot, feedback), feedback.interest.settings
        if settings.mode == "tuned" and (placement := snapshot.placement):
            vectors = snapshot.vectors_of(training.ids, placement)
            liked = training.ticked | training.opened | (training.overrides > 0)
            skipped = training.skipped | training.rejected
            factors = weight_factors(vectors.samples.topics, liked, skipped, training.ages)
            training = replace(training, weights=training.weights * factors)
        else:
            vectors = FeatureSpace.fit_transform(snapshot.features_of(training.ids), settings.mode)
            placement = Placement.of(snapshot.candidates, vectors.space)
        model = InterestFilter(
            mode=settings.mode,
            k=settings.k,
            alpha=settings.alpha,
            beta=settings.beta,
            density_exponent=settings.density_exponent,
            embedding_model=snapshot.model,
            use_source=settings.use_source,
            ignored_words=settings.ignored_words,
        ).fit(
            vectors,
            training.ticked.astype(int),
            previous_labels=training.opened,
            sample_weight=training.weights,
            rejected=training.rejected,
            overrides=training.overrides,
            skipped=training.skipped,
        )
        return cls(snapshot, training, model, placement)

    @property
    def lelc(self) -> LELC:
        return self.model.lelc_

    @property
    def trace(self) -> Trace:
        return self.lelc.trace_

    @cached_property
    def scores(self) -> Floats:
        """The score of each candidate."""
        return self.placement.samples.map(self.lelc.classifier_.scores)

    def samples_of(self, ids: Ids) -> Samples:
        """Return any stored articles as samples that ``lelc`` can be asked about."""
        return self.snapshot.vectors_of(ids, self.placement).samples
