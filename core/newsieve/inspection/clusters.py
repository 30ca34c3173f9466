"""The clusters of a fit, with their names, their votes and what became of each article."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from newsieve.inspection.cluster_names import ClusterName, name_clusters
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.learning.pu.trace import Cluster, Set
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

    ``articles`` goes from the most positive down. The stories of
    one ``override`` are one cluster, with the vote that the reader overruled. It has ``flipped``
    if most of its old labels say the opposite of the label that it voted for.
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
    """Return every cluster of the fit, in the trace's order, and then each override."""

    def summarise() -> tuple[ClusterSummary, ...]:
        stories = store.articles.documents(fit.training.ids.tolist())
        groups = [[stories[row] for row in cluster.members] for cluster in _grouping(fit).clusters]
        keywords = fit.snapshot.derive(Keywords, Keywords)
        names = name_clusters(keywords, groups, fit.model.ignored_words)
        return tuple(_summary(fit, number, name) for number, name in enumerate(names))

    return fit.derive(summaries, summarise)


def votes_of(fit: Fit, articles: Collection[int]) -> dict[int, Vote]:
    """Return the votes of those of the articles that are in a cluster."""
    trace, training, (clusters, cluster_of) = fit.trace, fit.training, _grouping(fit)
    return {
        int(training.ids[row]): Vote(
            yes=bool(trace.votes[row]),
            outvoted=bool(_outvoted(clusters[cluster_of[row]], trace.votes[row])),
            old_label=True if training.opened[row] else False if training.skipped[row] else None,
        )
        for row in _rows(fit, articles)
        if cluster_of[row] >= 0
    }


def locate(ranking: Ranking, article: Article) -> Location | None:
    """Find the cluster that holds an article's story, or else the nearest. None if none exists."""
    fit, candidates = ranking.fit, ranking.candidates
    if fit is None or not fit.trace.clusters:
        return None
    cluster_of = _grouping(fit).cluster_of
    for row in _rows(fit, candidates.ids[candidates.stories == article.story].tolist()):
        if cluster_of[row] >= 0:
            return Location(int(cluster_of[row]), int(fit.training.ids[row]))
    (nearest,) = fit.lelc.nearest_cluster(fit.samples_of([article.id]))
    return Location(int(cluster_of[fit.trace.clusters[nearest].members[0]]), None)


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


class _Grouping(NamedTuple):
    clusters: list[Cluster]
    cluster_of: Indices


def _grouping(fit: Fit) -> _Grouping:
    """Return the trace's clusters, with the stories of each override put together.

    The learner clusters those too, but no vote of theirs counts, so its division decides nothing.
    """

    def group() -> _Grouping:
        trace, training = fit.trace, fit.training
        clusters = [cluster for cluster in trace.clusters if not cluster.overridden]
        overruled: defaultdict[Override, list[int]] = defaultdict(list)
        for row in np.flatnonzero(training.overrides):
            overruled[training.decisions[int(training.ids[row])]].append(int(row))
        for decision, rows in overruled.items():
            yes, no = decision.vote or (trace.votes[rows].sum(), (~trace.votes[rows]).sum())
            part = trace.clusters[trace.cluster_of[rows[0]]]
            clusters.append(replace(part, members=np.array(rows), yes=int(yes), no=int(no)))
        cluster_of = np.full(len(training.ids), -1)
        for number, cluster in enumerate(clusters):
            cluster_of[cluster.members] = number
        return _Grouping(clusters, cluster_of)

    return fit.derive(_Grouping, group)


def _rows(fit: Fit, articles: Collection[int]) -> Indices:
    rows = positions(fit.training.ids, np.array(list(articles), np.int64))
    return rows[rows >= 0]


def _summary(fit: Fit, number: int, name: ClusterName) -> ClusterSummary:
    trace, training = fit.trace, fit.training
    cluster = _grouping(fit).clusters[number]
    rows = cluster.members
    gaps = trace.positive_similarity[rows] - trace.negative_similarity[rows]
    order = np.lexsort((-gaps, ~trace.votes[rows]))
    old = rows[(training.opened | training.skipped)[rows]]
    changed = old[training.opened[old] != (cluster.label is Set.LP)]
    override = training.decisions.get(int(training.ids[rows[0]]))
    return ClusterSummary(
        name=name,
        articles=tuple(training.ids[rows[order]].tolist()),
        label=cluster.label,
        yes=cluster.yes,
        no=cluster.no,
        override=override,
        flipped=not override and 2 * len(changed) > len(old),
    )


def _outvoted(cluster: Cluster, votes: Mask) -> Mask:
    """Return the votes that lost. No majority is at work in RN, or where the reader has decided."""
    by_majority = cluster.label is not Set.RN and not cluster.overridden
    return np.asarray((votes != (cluster.label is Set.LP)) & by_majority)
