"""The clusters of a fit, with their names, their votes and what became of each article."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from newsieve.inspection.cluster_names import ClusterName, name_clusters
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.learning.pu.trace import Cluster, Origin, Set
from newsieve.learning.ranking.candidates import positions
from newsieve.learning.ranking.fit import Fit
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.overrides import Override
from newsieve.text.keywords import Keywords


@dataclass(frozen=True)
class ClusterSummary:
    """A cluster as the reader sees it. ``number`` is its place among the ``summaries``.

    ``articles`` has the outvoted first, and then goes from the most positive down. Only
    ``with_old_label`` of them were opened or passed by, and ``changed`` of those are now on the
    other side.

    The stories of one ``override`` are one cluster, with the vote that the reader overruled.
    ``weight`` is what they all count as positives in training, in units of the heaviest tick.
    """

    number: int
    name: ClusterName
    articles: tuple[int, ...]
    origin: Origin
    label: Set
    yes: int
    no: int
    override: Override | None
    weight: float
    with_old_label: int
    changed: int

    @property
    def flipped(self) -> bool:
        """Whether most of its old labels say the opposite of the label that it voted for."""
        return not self.override and 2 * self.changed > self.with_old_label

    @property
    def lead(self) -> float:
        """From 0 for a tie to 1 for a unanimous vote."""
        return abs(self.yes - self.no) / max(1, self.yes + self.no)


@dataclass(frozen=True)
class Vote:
    """One training article's vote. Ticks and rejections have no ``cluster``, and do not vote."""

    cluster: int | None
    label: Set
    yes: bool
    positive_similarity: float
    negative_similarity: float
    outvoted: bool
    left_out: bool
    old_label: bool | None


@dataclass(frozen=True)
class Location:
    """A story's cluster and the copy that is its ``member``, or the nearest cluster and None."""

    cluster: int
    member: int | None


def summaries(sieve: Sieve, fit: Fit) -> tuple[ClusterSummary, ...]:
    """Return every cluster of the fit, in the trace's order, and then each override."""

    def summarise() -> tuple[ClusterSummary, ...]:
        stories = sieve.store.articles.documents(fit.training.ids.tolist())
        groups = [[stories[row] for row in cluster.members] for cluster in _grouping(fit).clusters]
        keywords = fit.snapshot.derive(Keywords, Keywords)
        names = name_clusters(keywords, groups, fit.model.ignored_words)
        return tuple(_summary(fit, number, name) for number, name in enumerate(names))

    return fit.derive(summaries, summarise)


def closest_first(clusters: Iterable[ClusterSummary]) -> list[ClusterSummary]:
    """Order by closeness of the vote. RN clusters come last, since their votes decide nothing."""
    return sorted(
        clusters, key=lambda c: (c.label is Set.RN, c.lead, c.label is Set.LN, -len(c.articles))
    )


def votes_of(fit: Fit, articles: Collection[int]) -> dict[int, Vote]:
    """Return the votes of those of the articles that the fit learned from."""
    rows = _rows(fit, articles)
    return {int(fit.training.ids[row]): _vote(fit, row) for row in rows}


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


def successor(fit: Fit, articles: Collection[int]) -> int | None:
    """Return the cluster that now holds most of the articles. Each fit numbers them anew."""
    numbers = _grouping(fit).cluster_of[_rows(fit, articles)]
    numbers = numbers[numbers >= 0]
    return int(np.bincount(numbers).argmax()) if len(numbers) else None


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
    order = np.lexsort((-gaps, ~_outvoted(cluster, trace.votes[rows])))
    old = rows[(training.opened | training.skipped)[rows]]
    changed = old[training.opened[old] != (cluster.label is Set.LP)]
    positive = np.maximum(trace.svm_weights, 0)
    return ClusterSummary(
        number=number,
        name=name,
        articles=tuple(training.ids[rows[order]].tolist()),
        origin=cluster.origin,
        label=cluster.label,
        yes=cluster.yes,
        no=cluster.no,
        override=training.decisions.get(int(training.ids[rows[0]])),
        weight=float(positive[rows].sum() / (positive[training.ticked].max() or 1)),
        with_old_label=len(old),
        changed=len(changed),
    )


def _vote(fit: Fit, row: int) -> Vote:
    trace, training = fit.trace, fit.training
    clusters, cluster_of = _grouping(fit)
    number = int(cluster_of[row])
    return Vote(
        cluster=number if number >= 0 else None,
        label=Set(trace.sets[row]),
        yes=bool(trace.votes[row]),
        positive_similarity=float(trace.positive_similarity[row]),
        negative_similarity=float(trace.negative_similarity[row]),
        outvoted=number >= 0 and bool(_outvoted(clusters[number], trace.votes[row])),
        left_out=bool(trace.svm_weights[row] == 0),
        old_label=True if training.opened[row] else False if training.skipped[row] else None,
    )


def _outvoted(cluster: Cluster, votes: Mask) -> Mask:
    """Return the votes that lost. No majority is at work in RN, or where the reader has decided."""
    by_majority = cluster.label is not Set.RN and not cluster.overridden
    return np.asarray((votes != (cluster.label is Set.LP)) & by_majority)
