"""Where the reader's ticks would have ranked just before they were made, beside simpler methods."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from functools import partial
from statistics import median

import numpy as np

from newsieve.base.progress import Progress, quietly
from newsieve.base.settings import Settings
from newsieve.learning.pu.rows import Floats
from newsieve.learning.ranking.baselines import logistic_regression, word_svm
from newsieve.learning.ranking.candidates import one_per_story
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.ranker import rank
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind, Label

# Each round costs a snapshot and four fits.
MOST_ROUNDS = 8
SESSION = timedelta(hours=1)
FEWEST_RIVALS = 20
FEWEST_TICKS = 3
TICKS_TO_TELL_APART = 20
FIRST_PAGE = 20
# With fewer embeddings than this, logistic regression would lose for want of them.
LEAST_EMBEDDED_SHARE = 0.95


class Method(StrEnum):
    NEWSIEVE = "newsieve"
    LOGISTIC = "logistic"
    SVM = "svm"
    NEWEST = "newest"


@dataclass(frozen=True)
class RankedTick:
    """A tick's rank among the ``stories`` of its day, from 1, under each method that could run."""

    article: int
    stories: int
    ranks: dict[Method, int]


@dataclass(frozen=True)
class Scorecard:
    ranked_ticks: tuple[RankedTick, ...]

    @property
    def methods(self) -> list[Method]:
        """The methods that ranked every tick. Logistic regression needs embeddings."""
        return [each for each in Method if all(each in tick.ranks for tick in self.ranked_ticks)]

    def median_rank(self, method: Method) -> int:
        return round(median(tick.ranks[method] for tick in self.ranked_ticks))

    def on_first_page(self, method: Method) -> int:
        return sum(tick.ranks[method] <= FIRST_PAGE for tick in self.ranked_ticks)

    @property
    def median_stories(self) -> int:
        return round(median(tick.stories for tick in self.ranked_ticks))


def scorecard(sieve: Sieve, ranking: Ranking, progress: Progress = quietly) -> Scorecard:
    """Replay the latest ticks. It writes nothing, and the ranker remembers each round."""
    feedback, candidates = ranking.feedback, ranking.candidates
    interest = replace(feedback.interest, settings=_of_the_model(feedback.interest.settings))
    rounds = _rounds(sieve, feedback)[-MOST_ROUNDS:]
    ranked_ticks: list[RankedTick] = []
    for done, ticks in enumerate(rounds):
        progress("Replaying your ticks", done, len(rounds))
        start = ticks[0].time
        then = Feedback(
            interest,
            tuple(each for each in feedback.labels if each.time < start),
            tuple(each for each in feedback.answers if each.time < start),
            tuple(each for each in feedback.views if each.time < start),
            feedback.rules,
            revision="",
        )
        before = candidates.seconds <= ticks[-1].time.timestamp()
        embedded = bool(candidates.features.embedded[before].all())
        key = ticks, then, ranking.snapshot.model, embedded
        ranked_ticks += sieve.ranker.replayed(key, partial(_replay, sieve, then, ticks))
    return Scorecard(tuple(ranked_ticks))


def _rounds(sieve: Sieve, feedback: Feedback) -> list[tuple[Label, ...]]:
    """Group the ticks that have an earlier one, oldest first.

    A round ends with its session, or when it is as large as all before it: the first ticks each
    change the model a lot, and later ones can share a fit.
    """
    ticks = [label for label in reversed(feedback.labels) if label.kind is Kind.TICK]
    dated = {
        m.id for m in sieve.store.articles.metadata_of([x.article for x in ticks]) if not m.backlog
    }
    rounds: list[list[Label]] = []
    for earlier, tick in enumerate(ticks):
        last = rounds[-1] if rounds else None
        if last and (
            tick.time == last[-1].time
            or (tick.time - last[0].time < SESSION and 2 * len(last) < earlier)
        ):
            last.append(tick)
        else:
            rounds.append([tick])
    scored = (tuple(tick for tick in each if tick.article in dated) for each in rounds[1:])
    return [each for each in scored if each]


def _of_the_model(settings: Settings) -> Settings:
    """Return the settings less those that change no rank, so that they cost no new replay."""
    plain = Settings()
    return replace(settings, breadth=plain.breadth, exploration=plain.exploration)


def _replay(sieve: Sieve, then: Feedback, made: tuple[Label, ...]) -> tuple[RankedTick, ...]:
    snapshot = sieve.ranker.snapshots.take(then.interest.settings.window, at=made[-1].time)
    ranking, candidates = rank(sieve.store, snapshot, then), snapshot.candidates
    others = ~np.isin(candidates.stories, [label.story for label in made])
    others &= candidates.within(snapshot.window) & ranking.eligible
    rivals = one_per_story(candidates, np.flatnonzero(others))
    if ranking.fit is None or len(rivals) < FEWEST_RIVALS:
        return ()
    ticks = sieve.store.articles.metadata_of([tick.article for tick in made])
    ranked = [*(tick.id for tick in ticks), *candidates.ids[rivals].tolist()]
    scores = _learned_scores(ranking.fit, ranked)
    scores[Method.NEWEST] = np.r_[[tick.seconds for tick in ticks], candidates.seconds[rivals]]
    return tuple(
        RankedTick(
            tick.id,
            len(rivals) + 1,
            {method: _rank(each[row], each[len(ticks) :]) for method, each in scores.items()},
        )
        for row, tick in enumerate(ticks)
    )


def _learned_scores(fit: Fit, ranked: list[int]) -> dict[Method, Floats]:
    """Return the scores of a fit, and of the baselines that learn from the same feedback."""
    train, test = fit.snapshot.features_of(fit.training.ids), fit.snapshot.features_of(ranked)
    liked = fit.training.ticked | fit.training.opened | (fit.training.overrides > 0)
    scores = {
        Method.NEWSIEVE: fit.scores_of(ranked),
        Method.SVM: word_svm(train, liked, test),
    }
    if min(train.embedded.mean(), test.embedded.mean()) >= LEAST_EMBEDDED_SHARE:
        scores[Method.LOGISTIC] = logistic_regression(train, liked, test)
    return scores


def _rank(score: float, rivals: Floats) -> int:
    """Return a rank from 1. A tie takes the middle, so that having no view gains nothing."""
    return 1 + int((rivals > score).sum()) + int((rivals == score).sum()) // 2
