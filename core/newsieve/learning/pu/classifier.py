"""The final classifier, and the parts that its score is the sum of."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from newsieve.learning.pu.answers import Answers
from newsieve.learning.pu.rows import Floats, Mask
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.sources import SourceOdds

# Fewer texts than this say too little of their language to give it a scale of its own.
FEWEST_OF_LANGUAGE = 30


@dataclass(frozen=True, eq=False)
class Classifier:
    """A linear model. A score is ``(x·coef − usual) / spread``, less the cut, plus what the
    source and the answers add.

    ``usual`` and ``spread`` have one value for the texts that the language model can read, and
    one for the foreign ones.
    """

    coef: Floats
    usual: tuple[float, float] = (0.0, 0.0)
    spread: tuple[float, float] = (1.0, 1.0)
    sources: SourceOdds | None = None
    cut: float = 0.0
    answers: Answers | None = None

    def scores(self, samples: Samples) -> Floats:
        language = samples.foreign.astype(int)
        scores = samples.rows.times(self.coef) - np.take(self.usual, language)
        scores = scores / np.take(self.spread, language) - self.cut
        source, yes, no = self.additions(samples)
        return np.asarray(scores + source + yes + no)

    def additions(self, samples: Samples) -> tuple[Floats, Floats, Floats]:
        """Return what each row gets from its source, from a yes and from a no."""
        nothing = np.zeros(len(samples))
        yes, no = self.answers.effects(samples.rows) if self.answers else (nothing, nothing)
        return self.sources.bonus(samples.sources) if self.sources else nothing, yes, no

    def standardised(self, samples: Samples, news: Mask, balance: float) -> Self:
        """Return a copy whose scores of the ``news`` have a median of 0 and a deviation of 1.

        A foreign text has only its words to score by, so it would never reach the top. ``balance``
        is how far each language is scaled by its own deviation.
        """
        scores = samples.rows.times(self.coef)
        parts = [news & ~samples.foreign, news & samples.foreign]
        if min(part.sum() for part in parts) < FEWEST_OF_LANGUAGE:
            parts = [news, news]
        usual, spread = zip(*(usual_and_spread(scores[part]) for part in parts), strict=True)
        spreads = tuple(own**balance * max(spread) ** (1 - balance) for own in spread)
        return replace(self, usual=usual, spread=spreads)


def usual_and_spread(scores: Floats) -> tuple[float, float]:
    """Return the median and the deviation, which the quartiles bound where many rows are wanted."""
    if not len(scores):
        return 0.0, 1.0
    low, usual, high = np.quantile(scores, [0.25, 0.5, 0.75])
    spread = float(np.clip(high - low, scores.std() / 3, scores.std()))
    return float(usual), spread if spread > 1e-6 else 1.0


@dataclass(frozen=True, eq=False)
class Trained:
    """A classifier, and each row's signed weight in its SVM."""

    classifier: Classifier
    weights: Floats
