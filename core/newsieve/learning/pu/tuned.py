"""The tuned mode: LELC's steps, each done in a way that works with a handful of ticks.

A first SVM, of the ticks against all else, stands in for the spy step's naive
Bayes, and tells how many rows of U are worth picking. The sets grow and shrink with that number.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from newsieve.base.settings import PAPER_ALPHA, PAPER_BETA, PAPER_K
from newsieve.learning.pu.algorithms import rocchio_margin
from newsieve.learning.pu.answers import Answers
from newsieve.learning.pu.classifier import Classifier, Trained
from newsieve.learning.pu.cut import BEST, count_like_ticks, cut_after, lead_of_best, worth_picking
from newsieve.learning.pu.kmeans import share_by_size
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.sources import SourceOdds
from newsieve.learning.pu.subjects import SUBJECT_WIDTH, group_by_subject
from newsieve.learning.pu.svm import train_svm
from newsieve.learning.pu.trace import Extractions
from newsieve.learning.pu.tuning import Tuning

# An ignored word has a cheap column in training that no score uses. It takes the credit for the
# ticks that it explains, which would otherwise go to the words in its company.
IGNORED_WEIGHT = 100.0
# Each extraction method keeps this many times the number of picks out of RN.
DOUBT = 2
# An old positive in LP has at least this much of its weight, however low it scores itself.
LEAST_TRUST = 0.1


class TunedMode:
    """The choices of ``Mode``, given each row's log PU density."""

    def __init__(
        self,
        problem: Problem,
        k: int,
        alpha: float,
        beta: float,
        log_density: Floats,
        tuning: Tuning,
    ) -> None:
        self._problem, self._tuning = problem, tuning
        # Each is 1 at the paper's value.
        self._k, self._alpha, self._beta = k / PAPER_K, alpha / PAPER_ALPHA, beta / PAPER_BETA
        self.subjects = group_by_subject(problem, problem.ticked, SUBJECT_WIDTH)
        # In training each feed has a column, which takes the credit that would go to its style.
        self._rows = problem.samples.with_feed_columns()
        self._feeds = self._rows.width - problem.samples.rows.width

        # The first SVM knows no old label, since it has to judge them.
        self._ticks = problem.weights * problem.ticked
        first = self._svm(self._ticks, problem.unlabeled)
        self._first = self._standardised(first.classifier.coef).scores(problem.samples)
        liked = (problem.ticked | problem.previous).sum()
        self._picks = worth_picking(self._first, problem.unlabeled, liked, tuning)
        lead = np.maximum(self._first - self._first[self._picks].min(initial=np.inf), 0)
        # How sure a member of LP is: 0 for the last pick, and 1 for a usual one.
        self._lead = lead * self._picks.sum() / (lead[self._picks].sum() or 1)
        margin = rocchio_margin(problem, alpha, beta, self.subjects)
        self._opinions = self._first, margin, log_density

    def extractions(self) -> Extractions:
        unlabeled = self._problem.unlabeled
        count = DOUBT * max(BEST, self._picks.sum())
        bars = (np.sort(each[unlabeled])[:-count].max(initial=-np.inf) for each in self._opinions)
        return Extractions(
            *(unlabeled & (x <= bar) for x, bar in zip(self._opinions, bars, strict=True))
        )

    def cluster_counts(self, k: int, sizes: Sequence[int]) -> list[int]:
        # RN only has to show its broad topics. Micro-clusters are about the size of a question.
        readable = round(sum(sizes[1:]) * self._k / self._tuning.question_size)
        counts = share_by_size(max(1, min(k - k // 4, readable)), sizes[1:])
        return [max(1, k - sum(counts)), *counts]

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        """A yes needs the paper's test, which alone passes too much, and the first SVM's pick."""
        return self._picks & (positive_similarity > negative_similarity)

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        """Return the SVM with LP's words and the source added, and its zero at the cut.

        Answers are applied last, so the cut stays where it was and only stories like them move.
        """
        problem, samples, tuning = self._problem, self._problem.samples, self._tuning
        likely = likely & ~problem.refused
        confirmed = likely & problem.previous
        trust = confirmed * problem.old_labels * np.minimum(1, LEAST_TRUST + self._lead)
        positives = self._ticks + trust * problem.weights * tuning.opened
        svm = self._svm(positives, negative)
        coef = self._unit(svm.classifier.coef)
        coef += tuning.likely_words * self._k * self._unit(self._words_of(likely, reliable))
        coef += tuning.push * self._steering(reliable)
        classifier = self._standardised(coef)

        shown = problem.weights * (problem.previous | problem.skipped)
        odds = SourceOdds.fit(samples.sources, self._ticks, shown, self._first, tuning)
        classifier = replace(classifier, sources=odds)
        scores, news = classifier.scores(samples), problem.unlabeled
        count = int((self._picks | confirmed).sum())
        count = min(count, count_like_ticks(samples.rows, problem.ticked, news, tuning))
        cut = cut_after(count, scores[news]) if news.any() else scores.max() / 2
        if problem.overrides.any():
            classifier = replace(classifier, answers=Answers.fit(problem, scores, reliable, tuning))
        return Trained(replace(classifier, cut=float(cut)), svm.weights)

    def _svm(self, positives: Floats, presumed: Mask) -> Trained:
        """Return an SVM of the positives against the ``presumed`` negatives and the known ones."""
        problem, tuning, total = self._problem, self._tuning, positives.sum()
        known = tuning.rejected * problem.rejected + tuning.skipped * (presumed & problem.skipped)
        negatives = presumed / max(1, presumed.sum()) + known * problem.weights / total
        cost = tuning.least_cost + tuning.cost_per_tick * total
        weights = cost * (positives / total - negatives / (negatives.sum() or 1))
        columns = np.r_[np.full(self._feeds, tuning.feed_weight), self._column_weights(weights)]
        return Trained(Classifier(train_svm(self._rows, weights, columns)[self._feeds :]), weights)

    def _column_weights(self, weights: Floats) -> Floats:
        """Return how much each column counts. A lower α leans on the topics, which are broad."""
        samples = self._problem.samples
        rows, columns = samples.rows, np.ones(samples.rows.width)
        if samples.topic_width:
            terms = np.diff(rows.sparse.indptr) @ self._ticks
            if (plenty := terms / self._tuning.ample_terms) > 1:
                ratios = log_count_ratios(rows, weights)
                columns[: len(ratios)] = plenty * ratios ** (1 - 1 / plenty)
            columns[-samples.topic_width :] = self._tuning.topic_weight / self._alpha**2
        columns[samples.ignored] = IGNORED_WEIGHT
        return columns

    def _words_of(self, likely: Mask, reliable: Mask) -> Floats:
        """Return Rocchio's prototype of LP over words alone: the names in the subject's news.

        A member counts by its lead over the last pick, and a root keeps any one word from ruling.
        """
        rows = self._problem.samples.rows
        lead = likely * self._lead
        if not lead.any():
            return np.zeros(rows.width)
        weights = lead / lead.sum() - reliable / max(1, reliable.sum())
        words = rows.sparse.T @ weights
        return np.pad(np.sign(words) * np.sqrt(np.abs(words)), (0, rows.dense.shape[1]))

    def _steering(self, reliable: Mask) -> Floats:
        """Return Rocchio's α·P − β·RN, as far as α and β differ from the paper's values."""
        rows = self._problem.samples.rows
        ticks, common = rows.transposed_times(self._ticks), rows.transposed_times(reliable * 1.0)
        if width := self._problem.samples.topic_width:
            # Topics are blends, and the other dense columns are centred: RN's mean there is nil.
            ticks[-width:], common[rows.sparse.shape[1] :] = 0, 0
        nearer = float(np.log2(self._alpha))
        return nearer * self._unit(ticks) - 2 * (self._beta - 1) * self._unit(common)

    def _unit(self, coef: Floats) -> Floats:
        """Return coefficients by which U's best rows lead its median by 1."""
        lead = lead_of_best(self._problem.samples.rows.times(coef)[self._problem.unlabeled])
        return coef / lead if lead > 1e-6 else coef

    def _standardised(self, coef: Floats) -> Classifier:
        samples, balance = self._problem.samples, self._tuning.language_balance
        coef[samples.ignored] = 0
        return Classifier(coef).standardised(samples, self._problem.unlabeled, balance)


def log_count_ratios(rows: Rows, weights: Floats) -> Floats:
    """Return how unevenly each term falls on the two sides: 1 on average, and at least ½.

    The measure is naive Bayes's log ratio. Most words of a long text are beside the point.
    """
    positive, negative = (rows.sparse.T @ np.maximum(side * weights, 0) for side in (1, -1))
    both = positive + negative
    prior = both.mean() / 2 + 1e-12
    ratio = np.abs(np.log((positive + prior) / (negative + prior)))
    usual = ratio @ both / (both.sum() + 1e-12)
    return np.asarray((1 + ratio / max(usual, 1e-12)) / 2)
