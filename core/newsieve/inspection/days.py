"""A beat's news by calendar day: its topics, and its threads as they break and fade."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import Enum, auto
from typing import Generic, TypeVar

import numpy as np
from sklearn.cluster import KMeans

from newsieve.inspection.cluster_names import ClusterName, name_groups
from newsieve.learning.pu.kmeans import mean_weights
from newsieve.learning.pu.rows import Indices, Mask
from newsieve.selection.ranking import Ranking
from newsieve.store.articles import Article
from newsieve.store.database import moment
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve.stories.lead import clearest, spelling

MOST_DAYS = 14
MOST_TOPICS, THREADS_PER_TOPIC, NAMED_FROM = 10, 4, 40
MOST_OF_A_PHASE = 5
# A thread is on the beat if this share of its reports is wanted, and is news from this many on.
WANTED_SHARE, FEWEST_REPORTS = 0.4, 3
# A thread rises or fades once its share of the last day's news is this far from its earlier share.
CHANGE = 2.5
# A day is full if it has this share of the busiest day's reports.
FULL_SHARE = 0.2

Row = TypeVar("Row")


class Phase(Enum):
    RISING = auto()
    RUNNING = auto()
    FADED = auto()


@dataclass(frozen=True)
class Topic:
    """Wanted news on one subject: each day's number of ``reports``, and their ``stories``."""

    name: ClusterName
    reports: tuple[int, ...]
    stories: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Thread:
    """An affair, under the ``lead`` of its biggest event, with each day's number of reports.

    It ``broke`` on no known day if it was already running when the table begins.
    """

    lead: Article
    reports: tuple[int, ...]
    phase: Phase
    broke: date | None


@dataclass(frozen=True)
class Table(Generic[Row]):
    days: tuple[date, ...] = ()
    rows: tuple[Row, ...] = ()


def topics(store: Store, ranking: Ranking) -> Table[Topic]:
    """Return the topics of the wanted news, in the order of their busiest days.

    Whole threads are clustered, so that no affair is spread over two topics.
    """
    days, day_of = _calendar(ranking)
    rows = np.flatnonzero(_wanted(ranking) & (day_of >= 0))
    if ranking.fit is None or not len(rows):
        return Table()
    ids, stories = ranking.candidates.ids, ranking.candidates.stories
    thread_of = _number_threads(store, stories[rows])
    centres = ranking.fit.samples_of(ids[rows]).topics.mixed(mean_weights(thread_of)).unit()
    count = min(MOST_TOPICS, len(centres) // THREADS_PER_TOPIC + 1)
    means = KMeans(count, n_init=3, random_state=0)
    topic_of = means.fit_predict(centres.joined(), sample_weight=np.bincount(thread_of))[thread_of]
    groups = [rows[topic_of == topic] for topic in np.unique(topic_of)]
    names = name_groups(
        store, ranking, [ids[x[:: len(x) // NAMED_FROM + 1]].tolist() for x in groups]
    )

    def topic(name: ClusterName, own: Indices) -> Topic:
        by_day = [stories[own[day_of[own] == day]].tolist() for day in range(len(days))]
        return Topic(name, tuple(map(len, by_day)), tuple(tuple(set(each)) for each in by_day))

    return Table(days, tuple(sorted(map(topic, names, groups), key=lambda x: np.argmax(x.reports))))


def threads(store: Store, ranking: Ranking) -> Table[Thread]:
    """Return the beat's biggest threads in each phase.

    Each is measured as a share of all the news, so a quiet Sunday does not make everything fade.
    """
    days, day_of = _calendar(ranking)
    rows, candidates = np.flatnonzero(day_of >= 0), ranking.candidates
    if ranking.fit is None or not len(rows):
        return Table()
    thread_of = _number_threads(store, candidates.stories[rows])
    age = candidates.seconds[rows].max() - candidates.seconds[rows]
    is_new = age < timedelta(days=1).total_seconds()
    sizes, new = np.bincount(thread_of), np.bincount(thread_of, is_new)
    usual = (sizes - new) * is_new.sum() / max(1, (~is_new).sum())
    on_beat = np.bincount(thread_of, _wanted(ranking)[rows]) >= WANTED_SHARE * sizes
    rising, faded = new >= CHANGE * usual, (CHANGE * new <= usual) | (new == 0)
    phases = {
        Phase.RISING: (rising, new),
        Phase.RUNNING: (~rising & ~faded, new),
        Phase.FADED: (faded, sizes),
    }
    familiar = spelling(store.articles.texts(ranking.feedback.ever_ticked[:NAMED_FROM]))

    def thread(own: Indices, phase: Phase) -> Thread:
        reports = np.bincount(day_of[own], minlength=len(days))
        events, counts = np.unique(candidates.stories[own], return_counts=True)
        biggest = own[candidates.stories[own] == events[counts.argmax()]]
        told = list(store.articles.get(candidates.ids[biggest].tolist()).values())
        broke = days[first] if (first := breaking_day(reports)) else None
        return Thread(clearest(told, told, familiar), tuple(reports.tolist()), phase, broke)

    found = []
    for phase, (members, weight) in phases.items():
        numbers = np.flatnonzero(members & on_beat & (weight >= FEWEST_REPORTS))
        largest = numbers[np.argsort(-weight[numbers], kind="stable")[:MOST_OF_A_PHASE]]
        found += [thread(rows[thread_of == number], phase) for number in largest]
    return Table(days, tuple(found))


def breaking_day(reports: Indices) -> int:
    """Return the first full day that far outdoes all before it, or else the first with two reports.

    >>> [breaking_day(np.array(x)) for x in ([1, 0, 30, 9], [6, 14, 13, 34], [0, 1, 0, 2, 3, 4])]
    [2, 0, 3]
    """
    several = reports >= min(2, reports.max())
    before = np.maximum.accumulate(np.r_[0, reports[:-1]])
    jumps = several & (reports >= FULL_SHARE * reports.max()) & (reports >= CHANGE * before)
    return int(np.argmax(jumps if jumps.any() else several))


def _calendar(ranking: Ranking) -> tuple[tuple[date, ...], Indices]:
    """Return the days of the news on offer, and each candidate's among them, or else below 0."""
    seconds = ranking.candidates.seconds
    dated = ranking.offered & ~ranking.candidates.backlog & ~ranking.muted
    if not dated.any():
        return (), np.full(len(seconds), -1)
    last = moment(int(seconds[dated].max())).astimezone().date()
    days = tuple(last - timedelta(back) for back in reversed(range(MOST_DAYS)))
    midnights = [datetime.combine(day, time()).timestamp() for day in days]
    day_of = np.where(dated, np.searchsorted(midnights, seconds, "right") - 1, -1)
    # A first fetch brings a few articles of earlier days, when every story would seem to break.
    counts = np.bincount(day_of[day_of >= 0])
    first = int(np.argmax(counts >= FULL_SHARE * counts.max()))
    return days[first:], day_of - first


def _wanted(ranking: Ranking) -> Mask:
    """Return the picks and the ticked stories."""
    ticked = [label.story for label in ranking.feedback.labels if label.kind is Kind.TICK]
    return ranking.picked | np.isin(ranking.candidates.stories, ticked)


def _number_threads(store: Store, stories: Indices) -> Indices:
    known = store.stories.threads(set(stories.tolist()))
    return np.unique([known.get(x, x) for x in stories.tolist()], return_inverse=True)[1]
