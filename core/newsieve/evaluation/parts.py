"""The filter with one part taken away, to show what it adds. ``tune`` has the other parts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from newsieve.evaluation.episodes import Episode, Method, Pool
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.features.space import Vectors
from newsieve.learning.features.words import FIRST_STEM, Words
from newsieve.learning.pu.classifier import Trained
from newsieve.learning.pu.lelc import run_lelc
from newsieve.learning.pu.problem import make_problem
from newsieve.learning.pu.rows import Floats, Mask
from newsieve.learning.pu.trace import Extractions
from newsieve.learning.pu.tuned import TunedMode
from newsieve.learning.pu.tuning import TUNED


def _no_embeddings(pool: Pool) -> Vectors:
    return pool.vectors_of(extract(pool.documents))


def _no_terms_from(first: int, pool: Pool) -> Vectors:
    counts = pool.features.blocks[Words.name].copy()
    counts.data[counts.indices >= first] = 0
    counts.eliminate_zeros()
    return pool.vectors_of(Features({**pool.features.blocks, Words.name: counts}))


def _with_stock_text(pool: Pool) -> Vectors:
    pairs = zip(pool.whole, pool.documents, strict=True)
    documents = [replace(whole, link_words=own.link_words) for whole, own in pairs]
    return pool.vectors_of(extract(documents, pool.embed))


def _no_link_words(pool: Pool) -> Vectors:
    documents = [replace(each, link_words="") for each in pool.documents]
    return pool.vectors_of(extract(documents, pool.embed))


class _NoDensity(TunedMode):
    def extractions(self) -> Extractions:
        return replace(super().extractions(), density=None)


class _NoMicroClusters(TunedMode):
    """Each doubtful article is LP or LN by its own vote."""

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        self._votes = super().votes(positive_similarity, negative_similarity)
        return self._votes

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        unlabeled = likely | negative
        alone = unlabeled & self._votes & ~self.extractions().unanimous
        return super().train(alone, unlabeled & ~alone, reliable)


class _NoVotes(TunedMode):
    """The final SVM learns P against all of U."""

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        return super().train(np.zeros_like(likely), likely | negative, reliable)


def _given(vectors: Callable[[Pool], Vectors]) -> Method:
    return lambda it: it.scores(it.pool.derive(vectors, partial(vectors, it.pool)))


def in_mode(kind: type[TunedMode], episode: Episode) -> Floats:
    """Return the scores of the default filter's own steps, run in another mode."""
    lelc, samples = episode.default.lelc_, episode.pool.vectors.samples
    problem = make_problem(samples[episode.train], episode.ticked, episode.previous)
    log_density = lelc.density_.score_samples(lelc.project(problem.samples))
    mode = kind(problem, lelc.k_, lelc.alpha, lelc.beta, log_density, TUNED)
    _, trained = run_lelc(problem, mode, lelc.k_, lelc.alpha, lelc.beta, np.random.default_rng(0))
    return trained.classifier.scores(samples[episode.test])


PARTS: dict[str, Method] = {
    "Embeddings": _given(_no_embeddings),
    "Words": _given(partial(_no_terms_from, 0)),
    "Stems": _given(partial(_no_terms_from, FIRST_STEM)),
    "Votes, LP and LN": partial(in_mode, _NoVotes),
    "Micro-clusters": partial(in_mode, _NoMicroClusters),
    "Density": partial(in_mode, _NoDensity),
}
# These need a corpus with feeds and links.
FEED_PARTS: dict[str, Method] = {
    "Source": partial(Episode.scores, use_source=False),
    "Removing stock text": _given(_with_stock_text),
    "Link words": _given(_no_link_words),
}


def gain(full: ArrayLike, reduced: ArrayLike) -> str:
    """Return the mean of some paired differences and its standard error. NaN is no figure.

    >>> gain([3, 5, np.nan], [2, 2, np.nan])
    '+2.0 ± 1.0'
    """
    differences = np.subtract(full, reduced)
    differences = differences[~np.isnan(differences)]
    if len(differences) < 2:
        return ""
    error = differences.std(ddof=1) / np.sqrt(len(differences))
    return f"{differences.mean():+z.1f} ± {error:.1f}"
