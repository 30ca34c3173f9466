"""LELC: learning from positive and unlabeled documents in a drifting stream."""

from numbers import Integral, Real
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from newsieve.base.settings import PAPER_K
from newsieve.learning.pu import algorithms
from newsieve.learning.pu.algorithms import Mode
from newsieve.learning.pu.classifier import Classifier, Trained
from newsieve.learning.pu.density import DEFAULT_EXPONENT, PUDensity, neighbour_distance
from newsieve.learning.pu.kmeans import cluster_separately, mean_weights
from newsieve.learning.pu.paper import PaperMode
from newsieve.learning.pu.problem import Problem, make_problem, read_ticks
from newsieve.learning.pu.questions import choose_questions
from newsieve.learning.pu.reduction import Reduction, find_reduction
from newsieve.learning.pu.rows import Floats, Indices, Rows
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.trace import Origin, Trace
from newsieve.learning.pu.tuned import TunedMode
from newsieve.learning.pu.tuning import TUNED, Tuning

MODES = ("tuned", "paper")
# du is a mean, so a sample estimates it, and a fit stays linear in the size of U.
DENSITY_SAMPLE = 200
DENSITY_DIMENSIONS = 24
HELD_OUT_FOLDS = 5
_MATRIX = {"accept_sparse": "csr", "dtype": [np.float64, np.float32]}


class _Density(NamedTuple):
    """A density, the reduced space that it was fitted in, and the training rows' places there."""

    estimator: PUDensity
    reduction: Reduction
    points: Floats


def run_lelc(
    problem: Problem, mode: Mode, k: int, alpha: float, beta: float, rng: np.random.Generator
) -> tuple[Trace, Trained]:
    """Run the paper's four algorithms, with ``mode`` deciding what the paper leaves open."""
    extractions = mode.extractions()
    origins = algorithms.extract_reliable_negatives(problem, extractions)
    parts = [origins == each for each in (Origin.RN, Origin.OLD_POSITIVE, Origin.OLD_NEGATIVE)]
    counts = mode.cluster_counts(k, [int(part.sum()) for part in parts])
    cluster_of = cluster_separately(problem.topics, parts, counts, rng)
    prototypes = algorithms.build_prototypes(
        problem, np.where(origins == Origin.RN, cluster_of, -1), alpha, beta, mode.subjects
    )

    positive, negative = prototypes.similarities(problem.topics)
    votes = mode.votes(positive, negative) & problem.unlabeled
    clusters = algorithms.label_micro_clusters(cluster_of, origins, votes)

    sets, svm = algorithms.build_classifier(problem, clusters, mode)
    trace = Trace(
        sets, origins, extractions, clusters, cluster_of, positive, negative, votes, svm.weights
    )
    return trace, svm


class LELC(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier learned from a few positives and the previous window of a stream.

    Reliable negatives (RN) are drawn from the unlabeled rows and clustered, and each cluster
    gives a pair of Rocchio prototypes. The other unlabeled rows are micro-clustered, old
    positives apart from old negatives, and each micro-cluster votes itself likely positive (LP)
    or likely negative (LN). One SVM then separates P and LP from RN and LN. Rows are compared
    by direction: their lengths do not count.

    From "Positive Unlabeled Learning for Data Stream Classification" by Li, Yu, Liu and Ng.

    Parameters
    ----------
    mode : "tuned" or "paper"
        The published steps, or the same steps adapted to very few positives.
    k : int or None
        The total number of clusters; ``None`` is 30. In the tuned mode, a higher k also tells
        the subjects among the ticks apart more finely.
    alpha, beta : float
        Rocchio's weights for a prototype's own side and for the other. In the paper mode only the
        ratio counts. In the tuned mode α also holds picks to the ticks, and β pushes them from RN.
    density_exponent : float from 0 to 1
        The exponent of ``PUDensity``, which helps to find RN in the tuned mode.
    random_state : int, RandomState or None
    tuning : Tuning or None
        Other values than the tuned ones, for experiments.

    Attributes
    ----------
    trace_ : Trace
        The sets, clusters, votes and weights that decided this fit.
    density_ : PUDensity
        Fitted in the space that ``project`` leads to.
    k_ : int
        The k that was used.
    subjects_ : array of int
        The subject of each row of P.
    classifier_ : Classifier
        What gives the scores.

    Examples
    --------
    >>> X = [[9, 1, 0], [8, 0, 1], [9, 0, 0], [0, 9, 1], [1, 9, 0], [0, 1, 9], [1, 0, 8]]
    >>> model = LELC(mode="paper").fit(X, [1, 1, 0, 0, 0, 0, 0])
    >>> model.predict([[5, 1, 1], [0, 5, 5]]).tolist()
    [1, 0]
    """

    def __init__(
        self,
        mode: str = "tuned",
        k: int | None = None,
        alpha: float = 16,
        beta: float = 4,
        density_exponent: float = DEFAULT_EXPONENT,
        random_state: int | np.random.RandomState | None = 0,
        tuning: Tuning | None = None,
    ) -> None:
        self.mode = mode
        self.k = k
        self.alpha = alpha
        self.beta = beta
        self.density_exponent = density_exponent
        self.random_state = random_state
        self.tuning = tuning

    def fit(
        self,
        X: ArrayLike | Samples,
        y: ArrayLike,
        previous_labels: ArrayLike | None = None,
        sample_weight: ArrayLike | None = None,
        rejected: ArrayLike | None = None,
        overrides: ArrayLike | None = None,
        skipped: ArrayLike | None = None,
    ) -> Self:
        """Learn from the rows of an array or sparse matrix. The rest have one value per row.

        Parameters
        ----------
        y : 1 for a tick and 0 otherwise.
        previous_labels : 1 for an unlabeled row that was positive in the previous window, as
            one is that the reader opened. A fraction is a 1 that the tuned mode trusts only so far.
        sample_weight : the fading weight of each row's tick, answer or old label.
        rejected : true for a sure negative.
        overrides : +1 or -1 to put an unlabeled row in LP or LN whatever the vote, and else 0.
        skipped : true for an unlabeled row that was shown and passed by.
        """
        self.check_parameters()
        samples, labels = self._training_samples(X, y)
        self.classes_, ticked = read_ticks(labels)
        self._problem = problem = make_problem(
            samples, ticked, previous_labels, sample_weight, rejected, overrides, skipped
        )
        self._seed = check_random_state(self.random_state).randint(2**31 - 1)
        self.k_ = self.k or PAPER_K
        self._density, mode, self.trace_, self.classifier_ = self._run(problem)
        self.subjects_ = mode.subjects
        self._ticks = samples.rows[problem.ticked].unit()
        self._centres = problem.topics.mixed(mean_weights(self.trace_.cluster_of)).unit()
        return self

    @property
    def density_(self) -> PUDensity:
        return self._fitted_density().estimator

    def decision_function(self, X: ArrayLike | Samples) -> Floats:
        """Return a score for each row: higher is more positive, and above 0 is a pick."""
        samples = self._samples(X)
        return self.classifier_.scores(samples)

    def predict(self, X: ArrayLike | Samples) -> NDArray[Any]:
        """Return 1 for a pick and 0 otherwise."""
        picked = self.decision_function(X) > 0
        return np.asarray(self.classes_[picked.astype(int)])

    def questions(self, n: int, asked: ArrayLike | None = None) -> list[list[int]]:
        """Return up to n groups of training rows to ask the reader about, the most useful first.

        Each has its most typical rows first, and its answer goes back in as ``overrides``. No group
        has a row with any label, or one that is true in ``asked``.
        """
        check_is_fitted(self)
        problem = self._problem
        known = ~problem.unlabeled | problem.previous | problem.skipped | (problem.overrides != 0)
        known |= np.asarray(False if asked is None else asked, bool)
        scores = self.classifier_.scores(problem.samples) + self.classifier_.cut
        groups = choose_questions(problem.topics, scores, known, n, self.tuning or TUNED)
        return [group.tolist() for group in groups]

    def held_out_scores(self) -> Floats:
        """Return the score of each row of P, in order, under this model fitted without it.

        A lone tick cannot be left out, and gets its own score.
        """
        check_is_fitted(self)
        problem, ticks = self._problem, np.flatnonzero(self._problem.ticked)
        scores = self.classifier_.scores(problem.samples[ticks])
        for start in range(min(HELD_OUT_FOLDS, len(ticks)) if len(ticks) > 1 else 0):
            fold = ticks[start::HELD_OUT_FOLDS]
            *_, classifier = self._run(problem[~np.isin(np.arange(len(problem.ticked)), fold)])
            scores[start::HELD_OUT_FOLDS] = classifier.scores(problem.samples[fold])
        return scores

    def project(self, X: ArrayLike | Samples) -> Floats:
        """Return the rows' places in the reduced space in which ``density_`` was fitted."""
        samples = self._samples(X)
        return self._fitted_density().reduction.project(samples.topics)

    def nearest_cluster(self, X: ArrayLike | Samples) -> Indices:
        """Return each row's nearest cluster as an index of ``trace_.clusters``; -1 if none."""
        rows = self._samples(X).topics
        return rows.nearest(self._centres)[0] if len(self._centres) else np.full(len(rows), -1)

    def similarity_to_ticks(self, X: ArrayLike | Samples) -> Floats:
        """Return the cosine of each row to each row of P, in order."""
        return self._samples(X).rows.unit().dots(self._ticks)

    def check_parameters(self) -> None:
        """Raise ``ValueError`` if a parameter is out of its range."""
        if self.mode not in MODES:
            raise ValueError(f"mode must be 'tuned' or 'paper', not {self.mode!r}.")
        if self.k is not None and not (isinstance(self.k, Integral) and self.k >= 1):
            raise ValueError(f"k must be a whole number from 1 up, or None, not {self.k!r}.")
        if not (isinstance(self.alpha, Real) and 0 < self.alpha < np.inf):
            raise ValueError(f"alpha must be a number above 0, not {self.alpha!r}.")
        if not (isinstance(self.beta, Real) and 0 <= self.beta < np.inf):
            raise ValueError(f"beta must be a number from 0 up, not {self.beta!r}.")

    def _run(self, problem: Problem) -> tuple[_Density | None, Mode, Trace, Classifier]:
        rng, density = np.random.default_rng(self._seed), None
        mode: Mode
        if self.mode == "paper":
            mode = PaperMode(problem, self.alpha, self.beta, rng)
        else:
            density, tuning = self._fit_density(problem, rng), self.tuning or TUNED
            log_density = density.estimator.score_samples(density.points)
            mode = TunedMode(problem, self.k_, self.alpha, self.beta, log_density, tuning)
        trace, trained = run_lelc(problem, mode, self.k_, self.alpha, self.beta, rng)
        return density, mode, trace, trained.classifier

    def _fitted_density(self) -> _Density:
        check_is_fitted(self)
        # The paper mode ranks without a density, so it has one only once it is inspected.
        if self._density is None:
            self._density = self._fit_density(self._problem, np.random.default_rng(self._seed))
        return self._density

    def _fit_density(self, problem: Problem, rng: np.random.Generator) -> _Density:
        reduction = find_reduction(problem.topics, DENSITY_DIMENSIONS, rng)
        points = reduction.project(problem.topics)
        news = np.flatnonzero(problem.unlabeled)
        sample = news[problem.topics[news].draw(DENSITY_SAMPLE, rng)]
        used = np.r_[np.flatnonzero(problem.ticked), sample]
        # Twice the default scale, as the tuned mode was tuned: a few ticks have to reach far.
        density = PUDensity(self.density_exponent, neighbour_distance(points[used]))
        # The ticks share the weight of one. Fifty at full weight would make d+ one everywhere.
        weights = problem.weights / max(1, problem.weights[problem.ticked].sum())
        density.fit(points[used], problem.ticked[used], weights[used])
        return _Density(density, reduction, points)

    def _training_samples(
        self, X: ArrayLike | Samples, y: ArrayLike
    ) -> tuple[Samples, NDArray[Any]]:
        if not isinstance(X, Samples):
            matrix, labels = validate_data(self, X, y, **_MATRIX)
            self._sparse_width = Rows.of(matrix).sparse.shape[1]
            return Samples.of(matrix), labels
        labels = column_or_1d(y)
        if len(labels) != len(X):
            raise ValueError(f"y must have one value per row: {len(X)}, not {len(labels)}.")
        return X, labels

    def _samples(self, X: ArrayLike | Samples) -> Samples:
        check_is_fitted(self)
        if isinstance(X, Samples):
            return X
        matrix = validate_data(self, X, reset=False, **_MATRIX)
        return Samples.of(Rows.split(matrix, self._sparse_width))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.classifier_tags.multi_class = False
        return tags
