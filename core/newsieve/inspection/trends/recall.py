"""How much of what the reader would tick is among the picks, and the spot check that tests it."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from newsieve.inspection.trends.recall_interval import Interval, draw_for_checking, recall_interval
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.ranking.candidates import positions
from newsieve.selection.lists import ListItem
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve

FEWEST_STORIES = 20
QUESTIONS = 20
# With more, too few of the interval's curves would fit them all.
MOST_ANSWERS = 120
# A wider interval leaves open both that most is seen and that most is missed, by far.
WIDEST_INTERVAL = 0.5


class Answers(NamedTuple):
    """How many of the ``checked`` stories on one side of the cut the reader ``wanted``."""

    wanted: int
    checked: int


@dataclass(frozen=True)
class Recall:
    """What the spot checks say of a window. There is no ``interval`` until it is narrow enough.

    ``missed`` are the checked stories that the reader wanted and the filter did not pick.
    """

    interval: Interval | None
    above_cut: Answers
    below_cut: Answers
    missed: tuple[ListItem, ...]

    @property
    def answers(self) -> int:
        return self.above_cut.checked + self.below_cut.checked


def can_be_checked(ranking: Ranking) -> bool:
    """Return whether the window has a cut, and enough stories that the model decides on."""
    return ranking.fit is not None and len(_judged_rows(ranking)) >= FEWEST_STORIES


def estimate(sieve: Sieve, ranking: Ranking) -> Recall:
    """Judge the ranking's window. An answer counts for as long as its article is still scored."""
    answers = dict(islice(_answers_by_row(sieve, ranking).items(), MOST_ANSWERS))
    rows, wanted = np.array(list(answers), int), np.array(list(answers.values()), bool)
    scores, candidates = _scores_if_unticked(ranking, rows), ranking.candidates
    above = scores > 0
    interval = None
    if len(rows) >= QUESTIONS and can_be_checked(ranking):
        window = ranking.scores[_judged_rows(ranking)]
        interval = recall_interval(window, scores[wanted], scores[~wanted])
    return Recall(
        interval=interval if interval and interval.width <= WIDEST_INTERVAL else None,
        above_cut=Answers(int(wanted[above].sum()), int(above.sum())),
        below_cut=Answers(int(wanted[~above].sum()), int((~above).sum())),
        missed=tuple(
            ListItem(int(candidates.ids[row]), int(candidates.stories[row]), ranking.interest.id)
            for row in rows[wanted & ~above]
        ),
    )


def spot_check(sieve: Sieve, ranking: Ranking, rng: np.random.Generator | None = None) -> list[int]:
    """Draw articles of the window, of stories that the reader has neither labelled nor checked."""
    candidates, rows = ranking.candidates, _judged_rows(ranking)
    checked = candidates.stories[list(_answers_by_row(sieve, ranking))]
    rows = rows[~np.isin(candidates.stories[rows], checked)]
    drawn = draw_for_checking(ranking.scores[rows], QUESTIONS, np.random.default_rng(rng))
    return [int(article) for article in candidates.ids[rows[drawn]]]


def _judged_rows(ranking: Ranking) -> Indices:
    """Return the window's stories whose fate the model decides, and not a label or a rule."""
    by_rule = ranking.picked & (ranking.scores <= 0)
    return ranking.best_first(ranking.recent & ranking.eligible & ~by_rule)


def _answers_by_row(sieve: Sieve, ranking: Ranking) -> dict[int, bool]:
    answers = sieve.store.spot_checks.of(ranking.interest.id)
    rows = ranking.candidates.rows_of(list(answers)).tolist()
    return {row: answer for row, answer in zip(rows, answers.values(), strict=True) if row >= 0}


def _scores_if_unticked(ranking: Ranking, rows: Indices) -> Floats:
    """Return the rows' scores. A miss that was then ticked must not pass for a find."""
    scores, fit = ranking.scores[rows], ranking.fit
    if fit is None:
        return scores
    story_of = {label.article: label.story for label in ranking.feedback.labels}
    ticked = np.array([story_of[tick] for tick in fit.training.ids[fit.training.ticked].tolist()])
    places = positions(ticked, ranking.candidates.stories[rows])
    if (places < 0).all():
        return scores
    # The paper mode trains five SVMs to get these, and every answer asks for them again.
    held_out = fit.derive("held out", fit.lelc.held_out_scores)
    return np.where(places < 0, scores, held_out[places] - ranking.cut)
