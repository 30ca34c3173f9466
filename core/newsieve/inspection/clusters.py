"""The clusters of a fit, with their names, their votes and what became of each article."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from newsieve.inspection.cluster_names import ClusterName, name_clusters
from newsieve.learning.pu.rows import Indices
from newsieve.learning.pu.trace import Set
from newsieve.learning.ranking.batches import positions
from newsieve.learning.ranking.candidates import one_per_story
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.ranking import Ranking
from newsieve.store.articles import Article
from newsieve.store.overrides import Override
from newsieve.store.store import Store
from newsieve.text.keywords import Keywords

# A story's kind is itself and up to this many others.
MOST_OF_A_KIND = 7


@dataclass(frozen=True)
class ClusterSummary:
    """A cluster as the reader sees it.

    ``articles`` goes from the most positive down. The stories of one ``override`` are a cluster of
    their own, with the vote that the reader overruled. A cluster has ``flipped`` if most of its old
    labels say the opposite of its vote.
    """

    name: ClusterName
    articles: tuple[int, ...]
    label: Set
    yes: int
    no: int
    override: Override | None
    flipped: bool

    @property
    def share(self) -> float:
        """The share of its votes that are yes."""
        return self.yes / max(1, self.yes + self.no)


@dataclass(frozen=True)
class Vote:
    """A story's vote, and its old label: whether it was opened, if it was on screen."""

    yes: bool
    outvoted: bool
    old_label: bool | None


@dataclass(frozen=True)
class Location:
    """A story's place among the ``summaries`` and its ``member`` there, or the nearest and None."""

    cluster: int
    member: int | None


def summaries(store: Store, fit: Fit) -> tuple[ClusterSummary, ...]:
    """Return every cluster of the fit, in the trace's order, and then each answer."""

    def summarise() -> tuple[ClusterSummary, ...]:
        stories, groups = store.articles.documents(fit.training.ids.tolist()), _groups(fit)
        keywords = fit.snapshot.derive(Keywords, Keywords)
        told = [[stories[row] for row in rows] for rows in groups]
        names = name_clusters(keywords, told, fit.model.ignored_words)
        return tuple(_summary(fit, rows, name) for rows, name in zip(groups, names, strict=True))

    return fit.derive(summaries, summarise)


def votes_of(fit: Fit, articles: Collection[int]) -> dict[int, Vote]:
    """Return the votes of those of the articles that cast one."""
    trace, training = fit.trace, fit.training
    # No majority is at work in RN, or where the reader has answered.
    by_majority = (trace.sets != Set.RN) & (training.overrides == 0)
    outvoted = by_majority & (trace.votes != (trace.sets == Set.LP))
    return {
        int(training.ids[row]): Vote(
            yes=bool(trace.votes[row]),
            outvoted=bool(outvoted[row]),
            old_label=True if training.opened[row] else False if training.skipped[row] else None,
        )
        for row in positions(training.ids, np.array(list(articles), np.int64))
        if row >= 0 and trace.cluster_of[row] >= 0
    }


def locate(ranking: Ranking, article: Article) -> Location | None:
    """Find the cluster that holds an article's story, or else the nearest. None if none exists."""
    if (fit := ranking.fit) is None or not (groups := _groups(fit)):
        return None
    number_of = {row: number for number, rows in enumerate(groups) for row in rows.tolist()}
    for row in np.flatnonzero(fit.training.stories == article.story).tolist():
        if row in number_of:
            return Location(number_of[row], int(fit.training.ids[row]))
    if not fit.trace.clusters:
        return None
    (nearest,) = fit.lelc.nearest_cluster(fit.samples_of([article.id]))
    return Location(min(map(number_of.__getitem__, fit.trace.clusters[nearest].members)), None)


def kind_of(ranking: Ranking, article: Article, *, picked: bool) -> list[int]:
    """Return an article and the picks, or the other stories, that are most like it.

    Each is more like it than like any tick, so a no to them all takes nothing that was asked for.
    """
    fit, candidates = ranking.fit, ranking.candidates
    others = (ranking.picked if picked else ranking.below_cut) & (
        candidates.stories != article.story
    )
    ids = candidates.ids[one_per_story(candidates, np.flatnonzero(others))]
    if fit is None or not len(ids):
        return [article.id]
    samples = fit.samples_of(ids)
    likeness = samples.rows.unit().dots(fit.samples_of([article.id]).rows.unit())[:, 0]
    nearest = (-likeness).argsort()[:MOST_OF_A_KIND]
    closer = likeness[nearest] > fit.lelc.similarity_to_ticks(samples[nearest]).max(axis=1)
    return [article.id, *ids[nearest[closer]].tolist()]


def _groups(fit: Fit) -> list[Indices]:
    """Return the rows of each cluster that have no answer, and then the rows of each answer."""
    training, answers = fit.training, defaultdict(list)
    for row in np.flatnonzero(overrides := training.overrides):
        answers[training.decisions[int(training.stories[row])]].append(row)
    voters = (each.members[overrides[each.members] == 0] for each in fit.trace.clusters)
    return [*filter(len, voters), *map(np.array, answers.values())]


def _summary(fit: Fit, rows: Indices, name: ClusterName) -> ClusterSummary:
    trace, training = fit.trace, fit.training
    label, override = Set(trace.sets[rows[0]]), training.decisions.get(training.stories[rows[0]])
    # A cluster keeps the vote that it took, although some of its stories have had an answer since.
    votes = trace.votes[rows if override else trace.clusters[trace.cluster_of[rows[0]]].members]
    yes, no = (override and override.vote) or (int(votes.sum()), int((~votes).sum()))
    gaps = trace.positive_similarity[rows] - trace.negative_similarity[rows]
    articles = training.ids[rows[np.lexsort((-gaps, ~trace.votes[rows]))]]
    old = rows[(training.opened | training.skipped)[rows]]
    changed = old[training.opened[old] != (label is Set.LP)]
    flipped = not override and 2 * len(changed) > len(old)
    return ClusterSummary(name, tuple(articles.tolist()), label, yes, no, override, flipped)
