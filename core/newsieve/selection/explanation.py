"""Why an article is, or is not, among the picks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking


@dataclass(frozen=True)
class Position:
    """A score less the cut, and its ``rank`` among the ``stories`` on offer."""

    margin: float
    rank: int
    above_cut: int
    stories: int


@dataclass(frozen=True)
class Explanation:
    """Every fact that bears on one article. With no ticks it has no position.

    ``answer`` is the reader's on its cluster, and ``opened`` is None unless it has been on screen.
    """

    label: Kind | None
    answer: bool | None
    opened: bool | None
    read: bool
    offered: bool
    muted_by: Rule | None
    shown_by: Rule | None
    folded_into: Article | None
    position: Position | None


def explain(sieve: Sieve, ranking: Ranking, article: Article) -> Explanation:
    candidates = ranking.candidates
    (row,) = candidates.rows_of([article.id])
    leads = candidates.ids[
        ranking.best_first(ranking.picked & (candidates.stories == article.story))
    ]
    others = sieve.articles(leads[leads != article.id].tolist())
    answers = (x.override.positive for x in ranking.feedback.answers if x.story == article.story)
    view = sieve.store.views.of_story(ranking.interest.id, article.story)
    return Explanation(
        answer=next(answers, None),
        opened=view.opened if view and ranking.interest.settings.learn_from_reading else None,
        label=next((x.kind for x in ranking.feedback.labels if x.story == article.story), None),
        read=bool(sieve.store.labels.read_stories([article.story])),
        offered=bool(row >= 0 and ranking.offered[row]),
        muted_by=ranking.rule_for(row, "mute") if row >= 0 else None,
        shown_by=ranking.rule_for(row, "always") if row >= 0 else None,
        folded_into=next(iter(others.values()), None),
        position=_position(ranking, article, row),
    )


def _position(ranking: Ranking, article: Article, row: int) -> Position | None:
    if ranking.fit is None:
        return None
    if row >= 0:
        margin = float(ranking.scores[row])
    else:
        margin = float(ranking.fit.scores_of([article.id])[0]) - ranking.cut
    scores = ranking.scores[ranking.best_first(ranking.eligible)]
    return Position(margin, int((scores > margin).sum()) + 1, int((scores > 0).sum()), len(scores))
