"""The few micro-clusters that the reader is asked about: “More like these?”"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

import numpy as np

from newsieve.learning.ranking.feedback import Feedback
from newsieve.store.articles import Article
from newsieve.store.interests import Interest
from newsieve.store.store import Store

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

QUESTIONS = 3
# An interest is new for this long after its first label.
NEW_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Question:
    """A cluster's ``articles``, the most typical first, and which of the ``QUESTIONS`` it is."""

    interest: Interest
    number: int
    name: str
    articles: tuple[Article, ...]


def after_edition(store: Store, rankings: Sequence[Ranking], made: datetime) -> Question | None:
    """Return an edition's next question. It is for the interest that has waited longest."""
    fitted = [each for each in rankings if each.fit]
    answered = _count([each.feedback for each in fitted], made)
    if answered >= QUESTIONS:
        return None
    fitted.sort(
        key=lambda x: max((each.time.timestamp() for each in x.feedback.answers), default=0)
    )
    questions = (_question(store, each, answered + 1) for each in fitted)
    return next(filter(None, questions), None)


def for_new_interest(store: Store, ranking: Ranking, now: datetime) -> Question | None:
    """Return the next of the questions that an interest starts with, while it is new."""
    labels = ranking.feedback.labels
    if not labels or now - labels[-1].time > NEW_FOR:
        return None
    answered = _count([ranking.feedback], labels[-1].time)
    return _question(store, ranking, answered + 1) if answered < QUESTIONS else None


def _count(feedbacks: Sequence[Feedback], since: datetime) -> int:
    """Count the questions that were answered. An answer in the inspector overrules a vote."""
    answers = (x for each in feedbacks for x in each.answers if x.time >= since)
    return len({x.override for x in answers if x.override.vote is None})


def _question(store: Store, ranking: Ranking, number: int) -> Question | None:
    # Names need the learner's libraries, which an edition alone does not load.
    from newsieve.inspection.cluster_names import name_groups

    def choose() -> Question | None:
        if (fit := ranking.fit) is None:
            return None
        ids, stories = fit.training.ids, fit.training.stories
        asked = np.isin(stories, [each.story for each in ranking.feedback.answers])
        asked |= np.isin(stories, ranking.candidates.stories[ranking.muted])
        for rows in fit.model.questions(1, asked):
            if articles := store.articles.get(ids[rows].tolist()):
                (name,) = name_groups(store, ranking, [list(articles)])
                words = ", ".join(name.shared[:3])
                return Question(ranking.interest, number, words, tuple(articles.values()))
        return None

    return ranking.derive((Question, number), choose)
