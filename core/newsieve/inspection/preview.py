"""What comes and goes under other settings or an answer, before either is kept."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.ranking.batches import positions
from newsieve.learning.ranking.candidates import one_per_story
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.editor import Editor
from newsieve.selection.items import ListItem, unread
from newsieve.selection.ranker import rank
from newsieve.selection.ranking import Ranking
from newsieve.selection.reasons import word_weights
from newsieve.store.overrides import Override
from newsieve.store.store import Store
from newsieve.text.keywords import is_telling

PICKS_READ, WORDS_NAMED = 300, 6


@dataclass(frozen=True)
class TickRanks:
    """The median rank of held-out ticks among ``stories`` others, under each setting."""

    ticks: int
    stories: int
    before: int
    after: int


@dataclass(frozen=True)
class Turnover:
    """The articles whose stories enter a list and leave it, in the list's order."""

    before: int
    entering: tuple[int, ...]
    leaving: tuple[int, ...]

    @classmethod
    def between(cls, old: Mapping[int, int], new: Mapping[int, int]) -> "Turnover":
        """Compare two lists, each of which gives the article that stands for each story."""
        entering = tuple(article for story, article in new.items() if story not in old)
        leaving = tuple(article for story, article in old.items() if story not in new)
        return cls(len(old), entering, leaving)

    @property
    def after(self) -> int:
        return self.before + len(self.entering) - len(self.leaving)


def answered(
    store: Store, ranking: Ranking, articles: Sequence[int], answer: Override, now: datetime
) -> Ranking:
    """Return the ranking that an answer would give. The answer is written, read and rolled back."""

    def try_out() -> Ranking:
        with store.database.transaction(durable=False) as connection:
            store.overrides.add(ranking.interest.id, articles, answer, now)
            feedback = Feedback.read(store, ranking.interest)
            connection.rollback()
        return rank(store, ranking.snapshot, feedback)

    return ranking.derive((answered, tuple(articles), answer), try_out)


def in_picks(store: Store, saved: Ranking, tried: Ranking) -> Turnover:
    """Return the change in an interest's unread picks."""

    def picks(ranking: Ranking) -> dict[int, int]:
        rows, known = (
            ranking.best_first(ranking.picked & unread(store, ranking)),
            ranking.candidates,
        )
        return dict(zip(known.stories[rows].tolist(), known.ids[rows].tolist(), strict=True))

    return Turnover.between(picks(saved), picks(tried))


def in_edition(editor: Editor, tried: Ranking) -> Turnover | None:
    """Return what ``Editor.revise`` would change, or None if no edition is open to that."""

    def by_story(lines: Iterable[ListItem]) -> dict[int, int]:
        return {line.story: line.article for line in lines}

    both = editor.preview_revision(tried)
    return both and Turnover.between(*(by_story(each.lines) for each in both))


def tick_ranks(saved: Ranking, tried: Ranking) -> TickRanks | None:
    """Rank each tick by a fit without it. That takes two ticks, and ten more fits."""
    if saved.fit is None or tried.fit is None:
        return None
    # The half-life decides which ticks count, and the window's length which stories are scored.
    ticks = np.intersect1d(_ticks(saved.fit), _ticks(tried.fit))
    rows = one_per_story(saved.candidates, np.flatnonzero(saved.recent & ~saved.labelled))
    rivals = np.intersect1d(saved.candidates.ids[rows], tried.candidates.ids)
    if len(ticks) < 2 or not len(rivals):
        return None

    def median_rank(fit: Fit) -> int:
        scores = fit.derive(TickRanks, fit.lelc.held_out_scores)[positions(_ticks(fit), ticks)]
        others = fit.scores[fit.snapshot.candidates.rows_of(rivals)]
        ahead = len(rivals) - np.searchsorted(np.sort(others), scores)
        return round(np.median(ahead)) + 1

    return TickRanks(len(ticks), len(rivals), median_rank(saved.fit), median_rank(tried.fit))


def _ticks(fit: Fit) -> NDArray[np.int64]:
    return fit.training.ids[fit.training.ticked]


def reweighed(store: Store, saved: Ranking, tried: Ranking) -> tuple[list[str], list[str]]:
    """Return the words that gain most under other settings, and those that lose most.

    A word counts by how much it changes the scores of the picks, under either setting.
    """
    if not (saved.fit and tried.fit) or saved.fit.model.space_ is not tried.fit.model.space_:
        return [], []
    ids = saved.candidates.ids[saved.best_first(saved.picked | tried.picked)[:PICKS_READ]].tolist()
    old, new = saved.fit.lelc.classifier_, tried.fit.lelc.classifier_
    change = new.coef / new.spread[0] - old.coef / old.spread[0]
    texts, total = store.articles.texts(ids), Counter[str]()
    samples = saved.fit.samples_of(ids)
    for text, weights in zip(
        texts, word_weights(saved.fit.model, change, samples, texts), strict=True
    ):
        total.update({word: x for word, x in weights.items() if is_telling(word, text)})
    ranked = total.most_common()
    gaining = [word for word, gain in ranked[:WORDS_NAMED] if gain > 0]
    return gaining, [word for word, gain in ranked[::-1][:WORDS_NAMED] if gain < 0]
