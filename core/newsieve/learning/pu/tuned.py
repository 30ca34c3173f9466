"""The tuned mode: LELC's steps, each done in a way that works with a handful of ticks.

A first SVM, of what the reader has said yes to against all else, stands in for the spy step's naive
Bayes, and tells how many rows of U are worth picking. The sets grow and shrink with that number.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from newsieve.base.settings import PAPER_ALPHA, PAPER_BETA, PAPER_K
from newsieve.learning.pu.algorithms import rocchio_margin
from newsieve.learning.pu.classifier import Classifier, Trained
from newsieve.learning.pu.cut import BEST, count_like_ticks, cut_after, worth_picking
from newsieve.learning.pu.kmeans import share_by_size
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.rows import Floats, Mask, Rows
from newsieve.learning.pu.sources import SourceOdds
from newsieve.learning.pu.subjects import group_ticks
from newsieve.learning.pu.svm import train_svm
from newsieve.learning.pu.trace import Extractions
from newsieve.learning.pu.tuning import Tuning

# An ignored word has a cheap column in training that no score uses. It takes the credit for the
# ticks that it explains, which would otherwise go to the words in its company.
IGNORED_WEIGHT = 100.0
# Each extraction method keeps this many times the number of picks out of RN.
DOUBT = 2
# Ticks are one subject unless more than this share of U lies between them.
SUBJECT_WIDTH = 0.25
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
        ticks, news = problem.topics[problem.ticked], problem.topics[problem.unlabeled]
        self.subjects = group_ticks(ticks, news, SUBJECT_WIDTH)
        # In training each feed has a column, which takes the credit that would go to its style.
        self._rows = problem.samples.with_feed_columns()
        self._feeds = self._rows.width - problem.samples.rows.width

        # The first SVM knows no old label, which it has to judge, and no answer of no, which could
        # otherwise add to the number of picks.
        self._sure = problem.weights * (problem.ticked + tuning.yes * (problem.overrides > 0))
        # The stories of a yes score high by being taught, and would raise the bar for all others.
        untaught = problem.unlabeled & (self._sure == 0)
        first = self._svm(self._sure, untaught, problem.rejected)
        self._first = self._standardised(first.classifier.coef).scores(problem.samples)
        liked = (problem.ticked | problem.previous).sum()
        self._picks = worth_picking(self._first, untaught, liked, tuning)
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

    def cluster_counts(
        self, k: int, reliable: int, voting: Sequence[int], overruled: Sequence[int]
    ) -> list[int]:
        # RN only has to show its broad topics. Micro-clusters are about the size of a question.
        readable = round(sum(voting) * self._k / self._tuning.question_size)
        counts = share_by_size(max(1, min(k - k // 4, readable)), voting)
        # What the reader has overruled does not vote, so it comes on top of k.
        return [max(1, k - sum(counts)), *counts, *[1] * len(overruled)]

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        """A yes needs the paper's test, which alone passes too much, and the first SVM's pick."""
        return self._picks & (positive_similarity > negative_similarity)

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        """Return the SVM with LP's words and the source added, and its zero at the cut."""
        problem, samples, tuning = self._problem, self._problem.samples, self._tuning
        confirmed = likely & problem.previous & (problem.overrides == 0)
        trust = confirmed * problem.old_labels * np.minimum(1, LEAST_TRUST + self._lead)
        positives = self._sure + trust * problem.weights * tuning.opened
        svm = self._svm(positives, negative, problem.rejected | (problem.overrides < 0))
        coef = self._unit(svm.classifier.coef)
        coef += tuning.likely_words * self._k * self._unit(self._words_of(likely, reliable))
        coef += tuning.push * self._steering(reliable)
        classifier = self._standardised(coef)

        ticks = problem.weights * problem.ticked
        shown = problem.weights * (problem.previous | problem.skipped)
        odds = SourceOdds.fit(samples.sources, ticks, shown, self._first, tuning)
        classifier = replace(classifier, sources=odds)
        scores, undecided = classifier.scores(samples), problem.unlabeled & (problem.overrides == 0)
        count = int(((self._picks | confirmed) & undecided).sum())
        count = min(count, count_like_ticks(samples.rows, problem.ticked, undecided, tuning))
        cut = cut_after(count, scores[undecided]) if undecided.any() else scores.max() / 2
        return Trained(replace(classifier, cut=float(cut)), svm.weights)

    def _svm(self, positives: Floats, presumed: Mask, refused: Mask) -> Trained:
        """Return an SVM of the positives against the ``presumed`` negatives and the known ones."""
        problem, tuning, total = self._problem, self._tuning, positives.sum()
        known = np.select([refused, presumed & problem.skipped], [tuning.rejected, tuning.skipped])
        negatives = presumed / max(1, presumed.sum()) + known * problem.weights / total
        cost = tuning.least_cost + tuning.cost_per_tick * total
        weights = cost * (positives / total - negatives / (negatives.sum() or 1))
        columns = np.r_[np.full(self._feeds, tuning.feed_weight), self._column_weights(weights)]
        return Trained(Classifier(train_svm(self._rows, weights, columns)[self._feeds :]), weights)

    def _column_weights(self, weights: Floats) -> Floats:
        """Return how much each column counts. A lower α leans on the topics, which are broad."""
        problem, samples = self._problem, self._problem.samples
        rows, columns = samples.rows, np.ones(samples.rows.width)
        if samples.topic_width:
            terms = np.diff(rows.sparse.indptr) @ (problem.weights * problem.ticked)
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
        ticks, common = rows.transposed_times(self._sure), rows.transposed_times(reliable * 1.0)
        if width := self._problem.samples.topic_width:
            # Topics are blends, and the other dense columns are centred: RN's mean there is nil.
            ticks[-width:], common[rows.sparse.shape[1] :] = 0, 0
        nearer = float(np.log2(self._alpha))
        return nearer * self._unit(ticks) - 2 * (self._beta - 1) * self._unit(common)

    def _unit(self, coef: Floats) -> Floats:
        """Return coefficients by which U's best rows lead its median by 1."""
        scores = np.sort(self._problem.samples.rows.times(coef)[self._problem.unlabeled])
        lead = scores[-3 * BEST :].mean() - np.median(scores) if len(scores) else 0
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
