"""How much of what the reader would tick is among the picks, and the spot check that tests it."""

from dataclasses import dataclass

import numpy as np

from newsieve.inspection.trends.recall_interval import Interval, draw_for_checking, recall_interval
from newsieve.pu.rows import Indices
from newsieve.ranking.ranking import Ranking
from newsieve.reading.lists import ListItem
from newsieve.sieve import Sieve

FEWEST_TICKS = 3
FEWEST_STORIES = 20
QUESTIONS = 20
# With more, too few of the interval's curves would fit them all.
MOST_ANSWERS = 120


@dataclass(frozen=True)
class Recall:
    """The estimate for a window, with what it rests on. Too little of that leaves no interval.

    ``missed`` are the checked stories that the reader wanted and the filter did not pick.
    """

    interval: Interval | None
    stories: int
    picks: int
    ticks: int
    ticks_found: int
    answers: int
    missed: tuple[ListItem, ...]


def estimate(sieve: Sieve, ranking: Ranking) -> Recall:
    """Judge the ranking's window. An answer counts for as long as its article is still scored."""
    scores, candidates = ranking.scores[_judged_rows(ranking)], ranking.candidates
    ticks = _held_out_by_story(sieve, ranking)
    answers = list(_answers_by_row(sieve, ranking).items())[:MOST_ANSWERS]
    wanted: list[float] = []
    unwanted: list[float] = []
    missed = []
    for row, answer in answers:
        story = int(candidates.stories[row])
        # A checked story that was then ticked counts once, by its held-out score.
        score = ticks.pop(story, float(ranking.scores[row]))
        (wanted if answer else unwanted).append(score)
        if answer and score <= 0:
            missed.append(ListItem(int(candidates.ids[row]), story, ranking.interest.id))
    interval = None
    if len(ranking.feedback.ticks) >= FEWEST_TICKS and len(scores) >= FEWEST_STORIES:
        interval = recall_interval(scores, list(ticks.values()), wanted, unwanted)
    return Recall(
        interval=interval,
        stories=len(scores),
        picks=int((scores > 0).sum()),
        ticks=len(ticks),
        ticks_found=sum(score > 0 for score in ticks.values()),
        answers=len(answers),
        missed=tuple(missed),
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


def _held_out_by_story(sieve: Sieve, ranking: Ranking) -> dict[int, float]:
    if (fit := ranking.fit) is None:
        return {}
    # The paper mode trains five SVMs to get these, and every answer asks for them again.
    held_out = fit.derive("held out", fit.lelc.held_out_scores)
    ids = fit.training.ids[fit.training.ticked].tolist()
    scores = dict(zip(ids, (held_out - ranking.cut).tolist(), strict=True))
    # This leaves out a description of the interest, which is a tick but no sample of the news.
    feeds = {feed.id for feed in sieve.feeds()}
    return {m.story: scores[m.id] for m in sieve.store.articles.metadata_of(ids) if m.feed in feeds}
