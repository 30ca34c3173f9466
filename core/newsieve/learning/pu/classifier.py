"""The final classifier, and the parts that its score is the sum of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from newsieve.learning.pu.pull import Pull
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.sources import SourceOdds


@dataclass(frozen=True, eq=False)
class Classifier:
    """A linear SVM with a row of ``coef`` for the interest, and one for each of its minor subjects.

    An article gets the best of those scores, and what the ``pulls`` and its ``sources`` add. It is
    a pick if that comes to more than the ``cut``.
    """

    coef: Floats
    intercept: Floats
    pulls: Sequence[Pull] = ()
    sources: SourceOdds | None = None
    cut: float = 0.0

    def scores(self, samples: Samples) -> Floats:
        """Return each article's score less the cut."""
        scores = self._by_subject(samples).max(axis=1).astype(float) - self.cut
        for pull in self.pulls:
            scores += pull.scores(samples.rows)
        if self.sources:
            scores += self.sources.bonus(samples.sources)
        return np.asarray(scores)

    def subject_of(self, samples: Samples) -> Indices:
        """Return the row of ``coef`` that gives each article its score."""
        return np.asarray(self._by_subject(samples).argmax(axis=1))

    def _by_subject(self, samples: Samples) -> Floats:
        return np.asarray(samples.rows.times(self.coef.T) + self.intercept)


@dataclass(frozen=True, eq=False)
class Trained:
    """A classifier, each row's signed weight in it, and a way to get the ticks' held-out scores."""

    classifier: Classifier
    weights: Floats
    held_out: Callable[[], Floats]
