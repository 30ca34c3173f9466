"""Measure how often the recall interval holds the true recall, and how wide it is.

A corpus is gzipped JSON Lines in stream order, with `title`, `text` and `labels`. In an episode a
simulated reader wants one or two niche labels, and the filter trains on two windows, as it does in
the product. The truth is the share of the second window's wanted, unticked articles that it picks.

    today      ticks wanted articles of the second window at random
    yesterday  ticks wanted articles of the first window at random
    follower   ticks three of the first window at random, and then only the best-ranked wanted ones

Each cell is, in percent: the interval's coverage, its mean width, and how often it is narrow enough
to be shown. The last row is the coverage of those that are shown.
The exit status is 1 if, over all readers, any column covers less than 85%.
"""

import argparse
import gzip
import json
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from newsieve import InterestFilter
from newsieve.inspection.trends.recall import QUESTIONS, WIDEST_INTERVAL
from newsieve.inspection.trends.recall_interval import draw_for_checking, recall_interval
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.extraction import extract
from newsieve.text.document import Document

WINDOW = 2000
STRETCHES = 3
NICHE = range(40, 221)
TICKS = (5, 10, 20)
FOLLOWERS_OWN_TICKS = 3
READERS = ("today", "yesterday", "follower")
ANSWERS = (20, 40, 80, 120)
LEAST_COVERAGE = 85


@dataclass(frozen=True)
class Outcome:
    """``scores`` and ``wanted`` are of the second window, less its ticks."""

    reader: str
    scores: np.ndarray
    wanted: np.ndarray


def stretches(path):
    """Yield the features and the labels of pairs of windows, spread over the corpus."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    for start in np.linspace(0, len(rows) - 2 * WINDOW, STRETCHES).astype(int):
        pair = rows[start : start + 2 * WINDOW]
        documents = [Document(row["title"], row["text"]) for row in pair]
        yield extract(documents, Embedder().embed), [set(row["labels"]) for row in pair]


def niches(labels):
    first, second = (
        Counter(label for each in part for label in each)
        for part in (labels[:WINDOW], labels[WINDOW:])
    )
    return sorted(label for label in first if first[label] in NICHE and second[label] in NICHE)


def fit(features, ticks, mode):
    """Return every article's score."""
    model = InterestFilter(mode).fit(features, np.isin(np.arange(len(features)), ticks).astype(int))
    return model.decision_function(features)


def read(reader, features, wanted, mode, rng):
    """Yield the outcome at each number of ticks."""
    second = np.arange(len(features)) >= WINDOW
    queue = rng.permutation(np.flatnonzero(wanted & (second == (reader == "today"))))
    ticks = queue[:FOLLOWERS_OWN_TICKS]
    scores = fit(features, ticks, mode) if reader == "follower" else None
    for count in TICKS:
        if reader == "follower":
            queue = queue[np.argsort(-scores[queue])]
        ticks = np.r_[ticks, queue[~np.isin(queue, ticks)]][:count]
        scores = fit(features, ticks, mode)
        rest = np.setdiff1d(np.flatnonzero(second), ticks)
        yield Outcome(reader, scores[rest], wanted[rest])


def outcomes(path, episodes, mode, rng):
    for features, labels in stretches(path):
        topics = niches(labels)
        for episode in range(episodes // STRETCHES if len(topics) > 1 else 0):
            interest = set(rng.choice(topics, 1 + episode % 2, replace=False))
            wanted = np.array([bool(interest & each) for each in labels])
            for reader in READERS:
                yield from read(reader, features, wanted, mode, rng)


def measure(outcome, rng):
    """Yield whether the interval holds the truth, and its width, at each number of answers."""
    scores, wanted = outcome.scores, outcome.wanted
    truth, checked = np.mean(scores[wanted] > 0), np.zeros(len(scores), bool)
    for answers in ANSWERS:
        while checked.sum() < answers:
            rest = np.flatnonzero(~checked)
            checked[rest[draw_for_checking(scores[rest], QUESTIONS, rng)]] = True
        interval = recall_interval(scores, scores[checked & wanted], scores[checked & ~wanted])
        yield interval.low <= truth <= interval.high, interval.width


def report(results):
    print(f"{'reader':10}{'cases':>6}" + "".join(f"{f'{n} answers':>16}" for n in ANSWERS))
    for reader in (*READERS, "all"):
        covered, widths = np.transpose(results[reader])
        shown = widths <= WIDEST_INTERVAL
        cells = 100 * np.mean([covered, widths, shown], axis=2).T
        line = "".join(f"{a:6.0f} /{b:3.0f} /{c:3.0f}" for a, b, c in cells)
        print(f"{reader:10}{len(results[reader]):6}{line}")
    pairs = zip(covered, shown, strict=True)
    print(f"{'shown':16}" + "".join(f"{100 * each[at].mean():16.0f}" for each, at in pairs))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--seed", type=int, default=2, help="0 and 1 were used for tuning")
    parser.add_argument("--episodes", type=int, default=24, help="per corpus")
    parser.add_argument("--mode", default="tuned", choices=("tuned", "paper"))
    args = parser.parse_args()

    results = defaultdict(list)
    for path in args.corpora:
        episodes, checks = np.random.default_rng(args.seed).spawn(2)
        for outcome in outcomes(path, args.episodes, args.mode, episodes):
            row = list(measure(outcome, checks))
            for reader in (outcome.reader, "all"):
                results[reader].append(row)
    if not results:
        sys.exit("No pair of windows holds two niche labels.")
    report(results)
    coverage = 100 * np.mean(results["all"], axis=0)[:, 0]
    sys.exit(int(np.min(coverage) < LEAST_COVERAGE))


if __name__ == "__main__":
    main()
