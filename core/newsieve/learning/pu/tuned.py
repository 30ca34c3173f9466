"""The tuned mode: LELC's steps, each done in a way that works with a handful of ticks.

A first SVM, of P against all of U, stands in for the spy step's naive Bayes, and tells what share
of U is worth picking. Each bar below is a multiple of that share, so the sets grow and shrink with
the interest. k, α and β keep their parts in the paper's steps, and also steer the final SVM.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from newsieve.base.settings import PAPER_ALPHA, PAPER_BETA, PAPER_K
from newsieve.learning.pu.algorithms import rocchio_margin
from newsieve.learning.pu.classifier import Classifier, Trained
from newsieve.learning.pu.cut import carry_cut, choose_cut
from newsieve.learning.pu.kmeans import share_by_size
from newsieve.learning.pu.problem import Problem
from newsieve.learning.pu.pull import Pull
from newsieve.learning.pu.rows import Floats, Mask
from newsieve.learning.pu.sources import SourceOdds
from newsieve.learning.pu.subjects import group_ticks
from newsieve.learning.pu.trace import Extractions
from newsieve.learning.pu.weighted_svm import MANY_TICKS, WeightedSvms, fit_weighted_svms

# All were tuned on real readers, on BBC and New York Times news, and on 20 Newsgroups.
# How much of U each extraction method keeps out of RN.
DOUBT = 2.0
# How near the top a row must be to vote yes. An old positive need only be near the cut.
YES_BAR, OLD_POSITIVE_YES_BAR = 0.5, 0.8
# RN only has to show its broad topics, so it gets this share of k, and what the others leave.
RN_SHARE_OF_K = 0.25

# The next values hold at the paper's k, α and β, and each moves with one of the three.
# k: a micro-cluster has at least this many members on average, so that it reads as a subject.
CLUSTER_SIZE = 7
# k: ticks are one subject unless more than this share of U lies between them.
SUBJECT_WIDTH = 0.25
# k: a subject with less than this share of P's weight would be drowned, so it gets an SVM of its
# own. That SVM's scores count for this much beside the main one's.
MINOR_SHARE, MINOR_SCALE = 0.1, 0.55
MOST_MINOR_SUBJECTS = 8
# α: what LP from N' weighs in all, in ticks. U has a top even on a day with nothing on the subject,
# so any more leads astray.
LP_TICKS = 0.05
# α: the most that nearness to a tick adds above the paper's α, or takes below it, in deviations for
# each of its own.
PULL = 0.8
# β: the same for nearness to a crowd, the nearest few in a sample of RN, which takes from a score.
PUSH, CROWD, CROWD_SAMPLE = 2.0, 40, 400

# LN from N' hides positives, so each member weighs this much of one of RN. LN from P' weighs fully,
# which unlearns a dropped topic.
LN_WEIGHT = 0.8
FOLDS = 5
FEWEST_LIKELY = 10


class TunedMode:
    """The choices of ``Mode``, given each row's log PU density."""

    def __init__(self, problem: Problem, k: int, alpha: float, beta: float, log_density: Floats):
        self._problem = problem
        self._fineness, self._reach = k / PAPER_K, PAPER_ALPHA / alpha
        self._pull = PULL * float(np.tanh(np.log(alpha / PAPER_ALPHA) / 2))
        self._push = PUSH * float(np.tanh((beta / PAPER_BETA - 1) / 4))
        ticks, news = problem.topics[problem.ticked], problem.topics[problem.unlabeled]
        self.subjects = group_ticks(ticks, news, SUBJECT_WIDTH / self._fineness**0.5)
        self._minor = self._minor_subjects()

        # Every tick is a spy in turn. Row 0 has them all, and so has a lone tick's fold.
        ticked, unlabeled = np.flatnonzero(problem.ticked), problem.unlabeled
        folds = 1 + np.arange(len(ticked)) % FOLDS if len(ticked) > 1 else np.zeros(1, int)
        positives = np.tile(problem.weights * problem.ticked, (folds.max() + 1, 1))
        positives[folds, ticked] *= folds == 0
        scores = fit_weighted_svms(problem, positives, unlabeled.astype(float)).scores
        first, self._spies = scores[0], scores[folds, ticked]
        self._cut = float(first[ticked].min() / 2)
        if unlabeled.any():
            self._cut = choose_cut(first[unlabeled], self._spies, problem.weights[ticked])
        self._picks = int((first[unlabeled] > self._cut).sum())
        self._opinions = first, rocchio_margin(problem, alpha, beta, self.subjects), log_density
        # How strongly each row looks positive. ``votes`` adds the prototypes' opinion to it.
        self._support = first

    def extractions(self) -> Extractions:
        unlabeled = self._problem.unlabeled
        return Extractions(*(unlabeled & ~self._top(each, DOUBT) for each in self._opinions))

    def cluster_counts(
        self, k: int, reliable: int, voting: Sequence[int], overruled: Sequence[int]
    ) -> list[int]:
        # What the reader has overruled does not vote, so its few clusters come on top of k.
        few = [min(max(1, int(self._fineness)), size) for size in overruled]
        readable = round(sum(voting) * self._fineness / CLUSTER_SIZE)
        counts = share_by_size(max(1, min(k - int(k * RN_SHARE_OF_K), readable)), voting)
        return [*share_by_size(max(1, k - sum(counts)), [reliable]), *counts, *few]

    def votes(self, positive_similarity: Floats, negative_similarity: Floats) -> Mask:
        """A yes needs the paper's test, and a high place by its margin and the first SVM."""
        margin = positive_similarity - negative_similarity
        self._support = self._opinions[0] + margin / float(margin.std() or 1)
        high = self._top(self._support, YES_BAR)
        high |= self._problem.previous & self._top(self._support, OLD_POSITIVE_YES_BAR)
        return high & (margin > 0)

    def train(self, likely: Mask, negative: Mask, reliable: Mask) -> Trained:
        """Return the SVM, with LP weighed down and with the zero moved to the cut."""
        problem, samples = self._problem, self._problem.samples
        doubtful = negative & ~reliable & ~problem.previous
        negatives = np.where(doubtful, LN_WEIGHT, negative)
        svms = fit_weighted_svms(
            problem, np.vstack([self._positives(likely), self._minor]), negatives
        )
        ticks = problem.weights * problem.ticked
        odds = SourceOdds.fit(samples.sources, ticks, ~problem.ticked, self._opinions[0])
        classifier = replace(self._join(svms), pulls=self._pulls(reliable), sources=odds)
        # What the reader has overruled takes no pick's place.
        cut, unlabeled = self._cut, problem.unlabeled & (problem.overrides == 0)
        if unlabeled.any():
            # The minor subjects' picks come on top of the main one's.
            main = replace(classifier, coef=classifier.coef[:1], intercept=classifier.intercept[:1])
            cut = carry_cut(cut, self._opinions[0][unlabeled], main.scores(samples)[unlabeled])
        held_out = partial(np.copy, self._spies.astype(float) - self._cut)
        return Trained(replace(classifier, cut=cut), svms.weights[0], held_out)

    def _positives(self, likely: Mask) -> Floats:
        """Return each row's weight as a positive. None weighs more than a fresh tick."""
        problem = self._problem
        ticks, raised = problem.weights[problem.ticked], problem.overrides > 0
        # LP from N' mostly echoes the ticks that chose it. LP from P' has a second witness, and
        # what the reader raised has the best, so each of those may weigh as much as P.
        total = np.maximum(LP_TICKS * self._reach, ticks.sum() * problem.old_labels)
        weights = total * likely / max(1, (likely & ~raised).sum())
        weights[raised] = ticks.sum() / max(1, raised.sum())
        return np.where(problem.ticked, problem.weights, np.minimum(1, weights))

    def _minor_subjects(self) -> Floats:
        """Return a row of tick weights for each subject that the others would drown."""
        problem = self._problem
        weights = np.bincount(self.subjects, problem.weights[problem.ticked])
        minor = np.flatnonzero(weights < MINOR_SHARE * self._fineness**0.5 * weights.sum())
        minor = minor[np.argsort(-weights[minor], kind="stable")][:MOST_MINOR_SUBJECTS]
        return np.asarray((problem.tick_shares(self.subjects) * weights[:, None])[minor])

    def _join(self, svms: WeightedSvms) -> Classifier:
        """Return the SVMs as one. A minor subject counts for less as its ticks fade."""
        freshest = self._problem.weights[self._problem.ticked].max()
        evidence = np.minimum(1, ((self._minor / freshest) ** 2).sum(axis=1))
        # Among very many ticks, one that stands apart is more often a stray than a new subject.
        evidence *= min(1, MANY_TICKS / self._problem.weights[self._problem.ticked].sum())
        scales = np.r_[1, np.minimum(1, MINOR_SCALE * (evidence * self._fineness) ** 0.25)]
        return Classifier(svms.coef * scales[:, None], svms.intercept * scales)

    def _pulls(self, reliable: Mask) -> list[Pull]:
        """Return the pull of the ticks and the push of RN. At the paper's α and β there is none."""
        rows, problem = self._problem.samples.rows, self._problem
        crowd = np.flatnonzero(reliable)[:: reliable.sum() // CROWD_SAMPLE + 1]
        wanted = (np.flatnonzero(problem.ticked), 1, self._pull), (crowd, CROWD, -self._push)
        return [
            Pull.fit(rows[anchors], nearest, rows[problem.unlabeled], deviations)
            for anchors, nearest, deviations in wanted
            if deviations and len(anchors) and problem.unlabeled.any()
        ]

    def _top(self, scores: Floats, times_the_picks: float) -> Mask:
        unlabeled = self._problem.unlabeled
        if not unlabeled.any():
            return unlabeled
        share = min(1, times_the_picks * max(self._picks, FEWEST_LIKELY) / unlabeled.sum())
        return np.asarray(scores > np.quantile(scores[unlabeled], 1 - share))
