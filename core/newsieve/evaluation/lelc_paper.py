"""The experiments of "Positive Unlabeled Learning for Data Stream Classification"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score

from newsieve.base.progress import Progress
from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import Document, count_words
from newsieve.evaluation.episodes import Embeddings
from newsieve.evaluation.report import Chart, Result, Series, Table
from newsieve.evaluation.trials import METHODS, TrainTestSplit, Trial
from newsieve.evaluation.walk import FAMILIES, TEST_SHARE, Step, walk
from newsieve.learning.features.extraction import extract
from newsieve.learning.ranking.filter import InterestFilter

K, S = 30, 50
K_SWEEP = range(10, 101, 10)
S_SWEEP = (30, 50, 70)
# A step of the sweeps is 17 more fits, so they take only every so many steps.
SWEEP_EVERY = 5

# The published figures, with their columns in the order of ours.
TABLE_2 = {
    "Computer": (59.3, 4.6, 31.3, 83.9),
    "Recreation": (83.2, 5.8, 34.9, 90.8),
    "Science": (71.2, 5.2, 20.5, 78.2),
    "Talk": (66.8, 4.7, 35.7, 79.6),
    "Average": (70.1, 5.1, 30.6, 83.1),
}
TABLE_3 = {
    "S-EM": (8371.4, 8142.9, 228.5, 2.7),
    "PEBL": (173.6, 170.6, 3.0, 1.7),
    "Roc-SVM": (10474.5, 10198.4, 276.1, 2.6),
    "LELC": (8117.6, 8028.3, 89.3, 1.1),
}
TABLE_4 = {
    "Computer": (1159.5, 1219.6, 2586.5, 2875.3),
    "Recreation": (1276.0, 2557.4, 3563.7, 4057.7),
    "Science": (899.5, 1021.7, 4877.1, 5668.2),
    "Talk": (1122.1, 3139.0, 4838.3, 5433.6),
    "Average": (1114.3, 1984.4, 3966.4, 4508.7),
}


class Setting(NamedTuple):
    method: str
    s: int = S
    k: int = K


# For each family and setting, the trials by the number of their step.
Trials = Mapping[tuple[str, Setting], Mapping[int, Trial]]

_MAIN = [Setting(method) for method in METHODS]
_SWEPT = sorted(
    {Setting(method, s) for method in METHODS for s in S_SWEEP}
    | {Setting("LELC", k=k) for k in K_SWEEP},
    key=lambda setting: setting.s,
)


def reproduce_lelc(
    documents: Sequence[Document], steps: int, seed: int, progress: Progress
) -> list[Result]:
    """Walk ``steps`` steps in each family. Every table draws on the same fits."""
    trials = _run(documents, steps, seed, progress)
    return [
        _f_measures(trials),
        _purity(trials),
        _labelling(trials),
        *_k_sweep(trials),
        *_s_sweep(trials),
        *_times(trials),
    ]


def walk_tuned(
    documents: Sequence[Document], steps: int, seed: int, model: str, progress: Progress
) -> list[Result]:
    """Take the same steps with the tuned mode, beside the published LELC."""
    groups, embeddings = _newsgroups(documents), Embeddings.load(model, progress)
    features, scores = extract(documents, embeddings.embed), defaultdict(list)
    for done, (family, number, step) in enumerate(_steps(steps, seed)):
        progress(f"{family}, step {number + 1} of {steps}", done, len(FAMILIES) * steps)
        sample = step.sample(groups, S)
        fit = InterestFilter().fit(features[sample.train], sample.ticked, sample.previous)
        scores[family].append(100 * f1_score(sample.truth, fit.predict(features[sample.test])))
    ours = _with_average({family: [fmean(own)] for family, own in scores.items()})
    rows = _beside(ours, {family: row[-1:] for family, row in TABLE_2.items()})
    title = "F-measure: the tuned mode (the published LELC)"
    return [Table("tuned", title, ["Family", "F-measure"], rows, embeddings.notice)]


def _steps(steps: int, seed: int) -> Iterator[tuple[str, int, Step]]:
    for index, (family, members) in enumerate(FAMILIES.items()):
        for number, step in enumerate(walk(members, steps, np.random.default_rng([seed, index]))):
            yield family, number, step


def _run(documents: Sequence[Document], steps: int, seed: int, progress: Progress) -> Trials:
    groups = _newsgroups(documents)
    plan = [_MAIN if number % SWEEP_EVERY else _SWEPT for number in range(steps)]
    done, total = 0, len(FAMILIES) * sum(map(len, plan))
    progress("Counting words", done, total)
    counts = count_words(documents)
    trials: defaultdict[tuple[str, Setting], dict[int, Trial]] = defaultdict(dict)
    for family, number, step in _steps(steps, seed):
        for s, settings in groupby(plan[number], lambda setting: setting.s):
            split = TrainTestSplit(counts, step.sample(groups, s))
            for setting in settings:
                trials[family, setting][number] = split.run(setting.method, setting.k)
                done += 1
                progress(f"{family}, step {number + 1} of {steps}", done, total)
    return trials


def _newsgroups(documents: Sequence[Document]) -> NDArray[np.str_]:
    if any(len(document.labels) != 1 for document in documents):
        raise NewsieveError("This is not 20 Newsgroups: each document needs exactly one label.")
    groups = [label for document in documents for label in document.labels]
    sizes = Counter(groups)
    for group in (group for family in FAMILIES.values() for group in family):
        if sizes[group] - int(TEST_SHARE * sizes[group]) <= max(S_SWEEP):
            raise NewsieveError(
                f"This is not 20 Newsgroups: {sizes[group]} documents have the label {group}, "
                f"too few for {max(S_SWEEP)} ticks, a test and an unlabeled set."
            )
    return np.array(groups)


def _f_measures(trials: Trials) -> Table:
    ours = {
        family: [fmean(t.f1 for t in trials[family, setting].values()) for setting in _MAIN]
        for family in FAMILIES
    }
    rows = _beside(_with_average(ours), TABLE_2)
    return Table("table-2", "Table 2. F-measure: ours (published)", ["Family", *METHODS], rows)


def _purity(trials: Trials) -> Table:
    ours = {}
    for setting in _MAIN:
        own = trials["Computer", setting].values()
        extracted = fmean(trial.extracted for trial in own)
        false = fmean(trial.false_negatives for trial in own)
        ours[setting.method] = [extracted, extracted - false, false, 100 * false / (extracted or 1)]
    return Table(
        "table-3",
        "Table 3. Reliable negatives in the Computer family: ours (published)",
        ["Method", "Extracted", "True", "False", "False, %"],
        _beside(ours, TABLE_3),
    )


def _labelling(trials: Trials) -> Table:
    ours = {
        family: _means(t.labelling for t in trials[family, Setting("LELC")].values())
        for family in FAMILIES
    }
    sides = [
        f"{side} {way}" for side in ("Positives", "Negatives") for way in ("alone", "by cluster")
    ]
    return Table(
        "table-4",
        "Table 4. Documents outside RN that got the right label: ours (published)",
        ["Family", *sides],
        _beside(_with_average(ours), TABLE_4),
    )


def _k_sweep(trials: Trials) -> list[Result]:
    series = [
        Series(family, K_SWEEP, [_swept(trials, family, Setting("LELC", k=k)) for k in K_SWEEP])
        for family in FAMILIES
    ]
    title = "LELC's F-measure by the number of clusters"
    return Chart("k-sweep", title, "lines", "k", "F-measure", {"": series}).with_table()


def _s_sweep(trials: Trials) -> list[Result]:
    def line(method: str) -> list[float]:
        return [fmean(_swept(trials, f, Setting(method, s)) for f in FAMILIES) for s in S_SWEEP]

    series = [Series(method, S_SWEEP, line(method)) for method in METHODS]
    title = "F-measure by the number of ticks for each wanted newsgroup"
    return Chart("s-sweep", title, "lines", "s", "F-measure", {"": series}).with_table()


def _times(trials: Trials) -> list[Result]:
    def seconds(setting: Setting) -> list[float]:
        return [fmean(t.seconds for t in trials[f, setting].values()) for f in FAMILIES]

    series = [Series(setting.method, list(FAMILIES), seconds(setting)) for setting in _MAIN]
    title = "Training time, in CPU seconds"
    chart = Chart("training-time", title, "bars", "Family", "Seconds", {"": series})
    return chart.with_table(".2f")


def _swept(trials: Trials, family: str, setting: Setting) -> float:
    own = trials[family, setting]
    return fmean(trial.f1 for number, trial in own.items() if not number % SWEEP_EVERY)


def _means(rows: Iterable[Sequence[float]]) -> list[float]:
    return [fmean(column) for column in zip(*rows, strict=True)]


def _with_average(rows: dict[str, list[float]]) -> dict[str, list[float]]:
    return rows | {"Average": _means(rows.values())}


def _beside(
    ours: Mapping[str, Sequence[float]], published: Mapping[str, Sequence[float]]
) -> list[list[str]]:
    return [
        [name, *(f"{a:.1f} ({b:.1f})" for a, b in zip(values, published[name], strict=True))]
        for name, values in ours.items()
    ]
