"""Why an article is, or is not, among the picks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from newsieve.selection.reasons import closest_wanted, telling_words
from newsieve.store.articles import Article
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking


@dataclass(frozen=True)
class Score:
    """A story's score in parts, and the ``bar`` that a pick passes, all in points.

    All but the ``agreement`` are means
    over the story's ``reports``. ``rank`` is its place among the stories that the score decides on.
    ``raising`` are the words that added most. ``like`` is the headline of the closest story that
    was ticked or given a yes, and ``like_is_ticked`` says which.
    """

    words: float
    subject: float
    source: float
    yes: float
    no: float
    agreement: float
    bar: float
    reports: int
    rank: int
    raising: tuple[str, ...]
    like: str
    like_is_ticked: bool

    @property
    def margin(self) -> float:
        return (
            self.words + self.subject + self.source + self.yes + self.no + self.agreement - self.bar
        )


@dataclass(frozen=True)
class Explanation:
    """Every fact that bears on one article. With no ticks it has no score.

    ``answer`` is the reader's on its cluster, and ``opened`` is None unless it has been on screen.
    """

    label: Kind | None
    answer: bool | None
    opened: bool | None
    read: bool
    offered: bool
    muted_by: Rule | None
    shown_by: Rule | None
    score: Score | None


def explain(store: Store, ranking: Ranking, article: Article) -> Explanation:
    candidates = ranking.candidates
    (row,) = candidates.rows_of([article.id])
    answers = (x.override.positive for x in ranking.feedback.answers if x.story == article.story)
    view = store.views.of_story(ranking.interest.id, article.story)
    return Explanation(
        answer=next(answers, None),
        opened=view.opened if view and ranking.interest.settings.learn_from_reading else None,
        label=next((x.kind for x in ranking.feedback.labels if x.story == article.story), None),
        read=bool(store.labels.read_stories([article.story])),
        offered=bool(row >= 0 and ranking.offered[row]),
        muted_by=ranking.rule_for(row, "mute") if row >= 0 else None,
        shown_by=ranking.rule_for(row, "always") if row >= 0 else None,
        score=_score(store, ranking, article, row),
    )


def _score(store: Store, ranking: Ranking, article: Article, row: int) -> Score | None:
    if (fit := ranking.fit) is None:
        return None
    candidates, classifier = ranking.candidates, fit.lelc.classifier_
    ids = (
        candidates.ids[candidates.stories == candidates.stories[row]] if row >= 0 else [article.id]
    )
    reports = fit.samples_of(ids)
    mean = classifier.scores(reports).mean()
    margin = ranking.scores[row] if row >= 0 else mean - ranking.cut
    added = [each.mean() for each in classifier.additions(reports)]
    terms, spreads = reports.rows.sparse, [classifier.spread[x] for x in reports.foreign.tolist()]
    text = mean + classifier.cut - sum(added)
    # The paper mode goes by words alone, so its intercept is theirs too.
    by_terms = (terms @ classifier.coef[: terms.shape[1]] / spreads).mean()
    words = by_terms if reports.topic_width else text
    agreement, bar = margin + ranking.cut - mean, classifier.cut + ranking.cut
    parts = np.array([words, text - words, *added, agreement, bar]) * ranking.points
    ahead = ranking.scores[ranking.best_first(ranking.eligible)] > margin
    rank, own = int(ahead.sum()) + 1, fit.samples_of([article.id])
    (raising,) = telling_words(fit, own, [article.document.content])
    (closest,) = closest_wanted(fit, [article.id], own)
    like = "".join(each.title for each in store.articles.get([closest]).values())
    ticked = closest in fit.training.ids[fit.training.ticked]
    words, subject, source, yes, no, agreement, bar = parts.tolist()
    return Score(
        words, subject, source, yes, no, agreement, bar, len(reports), rank, raising, like, ticked
    )
