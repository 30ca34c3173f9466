"""The parts of the map, named by their words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.cluster import AgglomerativeClustering
from sklearn.metrics import pairwise_distances_argmin

from newsieve.pu.rows import Floats, Indices
from newsieve.text.keywords import Keywords

WORDS_IN_NAME = 2


@dataclass(frozen=True, eq=False)
class Regions:
    """A division of the landmarks. Any other place belongs with the landmark nearest to it."""

    names: tuple[str, ...]
    centres: Floats
    landmarks: Floats
    of_landmark: Indices

    @classmethod
    def of(cls, places: Floats, texts: Sequence[str], count: int) -> "Regions":
        labels = AgglomerativeClustering(count).fit_predict(places)
        members = [np.flatnonzero(labels == region).tolist() for region in range(count)]
        words = Keywords().of([[texts[row] for row in rows] for rows in members], WORDS_IN_NAME)
        centres = np.array([np.median(places[rows], axis=0) for rows in members])
        return cls(tuple(map(", ".join, words)), centres, places, labels)

    def at(self, places: Floats) -> Indices:
        return np.asarray(self.of_landmark[pairwise_distances_argmin(places, self.landmarks)])
