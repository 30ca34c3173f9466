"""The model's scores and densities, as values at articles and as surfaces over the map.

No density is fitted in the plane, whose distances t-SNE has bent. Each value is taken in the
model's space, at an article; a surface only averages those of the articles that lie near a spot.
"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter

from newsieve.learning.pu.density import PUDensity
from newsieve.learning.pu.rows import Floats

CELLS = 96
# The grid reaches past the unit square, so that no surface is cut off at an outlying article.
EXTENT = (-0.08, 1.08)
# A spot averages about this many articles, within limits on the blur's width in cells.
BLURRED_ARTICLES = 12
BLUR_LIMITS = (1.3, 3.5)
# Where there is less than this much of an article, the surface fades out.
FADING_WEIGHT = 0.5
# The share of the articles that lie at or under the palest colour. In mixed news most stories
# are about as far from the ticks as each other, and shading them all would hide the peaks.
PALE_SHARE = 0.6
# A peak is at least this dark, and the darkest in a square of this many cells.
PEAK_SHADE, PEAK_CELLS, MOST_PEAKS = 0.5, 15, 3


class Measure(StrEnum):
    INTEREST = "interest"
    COMBINED = "d"
    POSITIVE = "d+"
    UNLABELED = "du"
    NEGATIVE = "negative evidence"


Values = dict[Measure, Floats]


@dataclass(frozen=True)
class DensityParameters:
    """A way to look at the model's density. ``widening`` multiplies its scale."""

    exponent: float
    widening: float = 1.0

    def over(self, density: PUDensity) -> PUDensity:
        """Return the density of the same P and U under this exponent and scale."""
        if self == DensityParameters(density.exponent):
            return density
        positives, unlabeled = density.positives_, density.unlabeled_
        return PUDensity(self.exponent, density.scale_ * self.widening).fit(
            np.concatenate([positives, unlabeled]),
            np.r_[np.ones(len(positives), int), np.zeros(len(unlabeled), int)],
            np.r_[density.weights_, np.ones(len(unlabeled))],
        )


@dataclass(frozen=True, eq=False)
class Surface:
    """A grid of ``heights[y, x]`` at the centres along ``axis``. Empty ground is at ``low``."""

    axis: Floats
    heights: Floats
    low: float
    high: float

    @property
    def shades(self) -> Floats:
        """The heights from 0, at or under ``low``, to 1."""
        return np.asarray(np.maximum(self.heights - self.low, 0) / (self.high - self.low or 1))

    @property
    def peaks(self) -> Floats:
        """The places of the darkest spots, the darkest first."""
        shades = self.shades
        y, x = np.nonzero((shades >= PEAK_SHADE) & (shades == maximum_filter(shades, PEAK_CELLS)))
        return np.asarray(self.axis[np.c_[x, y][(-shades[y, x]).argsort()[:MOST_PEAKS]]])


def measure(density: PUDensity, points: Floats) -> Values:
    """Return the four densities at points of the model's space. Each is from 0 to 1."""
    logs = density.densities(points)
    return {
        Measure.COMBINED: np.exp(logs.log_density),
        Measure.POSITIVE: np.exp(logs.log_positive),
        Measure.UNLABELED: np.exp(logs.log_unlabeled),
        Measure.NEGATIVE: np.exp(logs.negative_evidence),
    }


def spread(positions: Floats, values: Floats) -> Surface:
    """Average the values of the articles around each spot of the plane."""
    edges = np.linspace(*EXTENT, CELLS + 1)
    blur = np.clip(CELLS * np.sqrt(BLURRED_ARTICLES / len(positions) / (4 * np.pi)), *BLUR_LIMITS)

    def blurred(weights: Floats) -> Floats:
        sums = np.histogram2d(positions[:, 1], positions[:, 0], (edges, edges), weights=weights)[0]
        # Scaled so that an article counts as one at its own place.
        return np.asarray(gaussian_filter(sums, blur, mode="constant") * 2 * np.pi * blur**2)

    low = float(np.quantile(values, PALE_SHARE))
    articles = blurred(np.ones(len(values)))
    heights = low + blurred(values - low) / np.hypot(articles, FADING_WEIGHT)
    return Surface((edges[:-1] + edges[1:]) / 2, heights, low, max(low, float(heights.max())))
