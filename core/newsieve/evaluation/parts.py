"""The filter with one part taken away, to show what it adds. ``tune`` has the other parts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from newsieve.evaluation.episodes import PRODUCT, Act, Episode, Method, Pool
from newsieve.learning.features.extraction import Features, extract
from newsieve.learning.features.words import FIRST_STEM, Words
from newsieve.learning.pu.classifier import Trained
from newsieve.learning.pu.lelc import run_lelc
from newsieve.learning.pu.problem import make_problem
from newsieve.learning.pu.rows import Floats, Mask
from newsieve.learning.pu.trace import Extractions
from newsieve.learning.pu.tuned import TunedMode


def _no_terms_from(first: int, pool: Pool) -> Features:
    counts = pool.features.blocks[Words.name].copy()
    counts.data[counts.indices >= first] = 0
    counts.eliminate_zeros()
    return Features({**pool.features.blocks, Words.name: counts})


def _with_stock_text(pool: Pool) -> Features:
    pairs = zip(pool.whole, pool.documents, strict=True)
    return extract([replace(whole, link_words=own.link_words) for whole, own in pairs], pool.embed)


def _edited(pool: Pool, **fields: str) -> Features:
    return extract([replace(each, **fields) for each in pool.documents], pool.embed)


def _given(features: Callable[[Pool], Features]) -> Method:
    """Return the method that learns from other features of the same documents."""

    def scores(episode: Episode) -> Floats:
        pool = episode.pool
        changed = pool.derive(features, lambda: replace(pool, features=features(pool)))
        return replace(episode, pool=changed).scores()

    return scores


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


def in_mode(kind: type[TunedMode], episode: Episode) -> Floats:
    """Return the scores of the default filter's own steps, run in another mode."""
    lelc, samples, acts = episode.model, episode.samples, episode.acts
    problem = make_problem(samples[episode.train], acts == Act.TICKED, acts == Act.OLD_POSITIVE)
    log_density = lelc.density_.score_samples(lelc.project(problem.samples))
    mode = kind(problem, lelc.k_, lelc.alpha, lelc.beta, log_density, episode.tuning)
    _, trained = run_lelc(problem, mode, lelc.k_, lelc.alpha, lelc.beta, np.random.default_rng(0))
    return trained.classifier.scores(samples[episode.test])


PARTS: dict[str, Method] = {
    "Embeddings": _given(lambda pool: extract(pool.documents)),
    "Words": _given(partial(_no_terms_from, 0)),
    "Stems": _given(partial(_no_terms_from, FIRST_STEM)),
    "Votes, LP and LN": partial(in_mode, _NoVotes),
    "Micro-clusters": partial(in_mode, _NoMicroClusters),
    "Density": partial(in_mode, _NoDensity),
}
# These need a corpus with feeds and links.
FEED_PARTS: dict[str, Method] = {
    "Source": _given(partial(_edited, feed="", link="")),
    "Removing stock text": _given(_with_stock_text),
    "Link words": _given(partial(_edited, link_words="")),
}


def gains(figures: pd.DataFrame) -> pd.DataFrame:
    """Return what each part adds to each measure, as a mean and its standard error.

    The figures are indexed by method, and then by the trials that the methods have in common.
    """
    parts = figures.index.unique(0).drop(PRODUCT)
    lost = pd.concat({x: figures.loc[PRODUCT] - figures.loc[x] for x in parts}, names=["Part"])
    means, errors = (lost.groupby("Part", sort=False).agg(each) for each in ("mean", "sem"))
    return (means.map("{:+z.1f}".format) + errors.map(" ± {:.1f}".format)).where(errors.notna())
