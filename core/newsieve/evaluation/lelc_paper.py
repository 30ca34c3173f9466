"""The experiments of "Positive Unlabeled Learning for Data Stream Classification"."""

import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.metrics import f1_score

from newsieve.errors import NewsieveError
from newsieve.evaluation.corpus import Document, download_newsgroups, read_documents
from newsieve.evaluation.report import Chart, Result, Table
from newsieve.evaluation.run import Run
from newsieve.evaluation.two_step import pebl, roc_svm, s_em
from newsieve.evaluation.walk import FAMILIES, TEST_SHARE, Sample, Step, walk
from newsieve.learning.features.extraction import extract
from newsieve.learning.features.words import Words
from newsieve.learning.pu.lelc import LELC
from newsieve.learning.pu.trace import Set
from newsieve.learning.ranking.filter import InterestFilter

EARLIER_METHODS = {"S-EM": s_em, "PEBL": pebl, "Roc-SVM": roc_svm}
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
LABELLINGS = ["Positives alone", "Positives by cluster", "Negatives alone", "Negatives by cluster"]


def reproduce_lelc(file: Path | None, steps: int, run: Run) -> list[Result]:
    """Walk ``steps`` steps in each family. Every table draws on the same fits."""
    documents, groups = _newsgroups(file)
    counts, records = count_words(documents), []
    for family, number, step in run.track("Walking", _steps(steps, run)):
        swept = number % SWEEP_EVERY == 0
        for s in S_SWEEP if swept else [S]:
            place = {"Family": family, "swept": swept, "s": s}
            trials = _trials(counts, step.sample(groups, s), K_SWEEP if swept and s == S else [K])
            records += [place | trial for trial in trials]
    fits = pd.DataFrame(records)
    usual = fits[(fits["s"] == S) & (fits["k"] == K)]
    return [*_tables(usual), *_charts(usual, fits[fits["swept"]])]


def walk_tuned(file: Path | None, steps: int, run: Run) -> list[Result]:
    """Take the same steps with the tuned mode, beside the published LELC."""
    documents, groups = _newsgroups(file)
    features, rows = extract(documents, run.embed), []
    for family, _, step in run.track("Walking", _steps(steps, run)):
        sample = step.sample(groups, S)
        fit = InterestFilter().fit(features[sample.train], sample.ticked, sample.previous)
        rows.append((family, 100 * f1_score(sample.truth, fit.predict(features[sample.test]))))
    ours = pd.DataFrame(rows, columns=["Family", "F-measure"]).groupby("Family").mean()
    table = _beside(ours, {family: row[-1:] for family, row in TABLE_2.items()})
    return [Table("tuned", "F-measure: the tuned mode (the published LELC)", table)]


def count_words(documents: Sequence[Document]) -> csr_array:
    counts = extract(documents).blocks[Words.name]
    if not counts.nnz:
        raise NewsieveError("The documents have no words in their titles or texts.")
    return Words.fit(counts, stems=False).known_counts(counts)


def _newsgroups(file: Path | None) -> tuple[list[Document], NDArray[np.str_]]:
    """Return the posts, and the group of each."""
    documents = read_documents(file) if file else download_newsgroups()
    if any(len(document.labels) != 1 for document in documents):
        raise NewsieveError("This is not 20 Newsgroups: each document needs exactly one label.")
    groups = [label for document in documents for label in document.labels]
    for group in (group for family in FAMILIES.values() for group in family):
        if (size := groups.count(group)) - int(TEST_SHARE * size) <= max(S_SWEEP):
            raise NewsieveError(
                f"This is not 20 Newsgroups: {size} documents have the label {group}, "
                f"too few for {max(S_SWEEP)} ticks, a test and an unlabeled set."
            )
    return documents, np.array(groups)


def _steps(steps: int, run: Run) -> list[tuple[str, int, Step]]:
    return [
        (family, number, step)
        for index, (family, members) in enumerate(FAMILIES.items())
        for number, step in enumerate(walk(members, steps, run.rng(index)))
    ]


def _trials(counts: csr_array, sample: Sample, ks: Sequence[int]) -> Iterator[dict[str, Any]]:
    """Fit and test the earlier methods, and LELC with each k. Only the fit itself is timed.

    The vocabulary and the IDF come from the training rows alone.
    """
    words, parts = Words.fit_published(counts[sample.train]), (sample.train, sample.test)
    raw = [words.known_counts(counts[rows]) for rows in parts]
    weighted = [words.transform(counts[rows]) for rows in parts]
    for method, k in [*((name, K) for name in EARLIER_METHODS), *(("LELC", k) for k in ks)]:
        train, test = raw if method == "S-EM" else weighted
        began, right = time.process_time(), {}
        if method in EARLIER_METHODS:
            reliable, score = EARLIER_METHODS[method](train, sample.ticked)
        else:
            model = LELC(mode="paper", k=k).fit(train, sample.ticked, sample.previous)
            reliable, score = model.trace_.sets == Set.RN, model.decision_function
            right = dict(zip(LABELLINGS, _rightly_labelled(model, sample), strict=True))
        yield right | {
            "Method": method,
            "k": k,
            "Seconds": time.process_time() - began,
            "F-measure": 100 * f1_score(sample.truth, score(test) > 0, zero_division=0),
            "Extracted": reliable.sum(),
            "True": (reliable & ~sample.wanted).sum(),
            "False": (reliable & sample.wanted).sum(),
        }


def _rightly_labelled(model: LELC, sample: Sample) -> Iterator[int]:
    """Count the positives, then the negatives, of P' and N' labelled right alone and by vote."""
    trace = model.trace_
    doubtful = np.isin(trace.sets, [Set.LP, Set.LN])
    for side in (True, False):
        for label in (trace.votes, trace.sets == Set.LP):
            yield (doubtful & (sample.wanted == side) & (label == side)).sum()


def _tables(fits: pd.DataFrame) -> Iterator[Table]:
    f_measures = fits.pivot_table("F-measure", "Family", "Method", sort=False)
    yield Table("table-2", "Table 2. F-measure: ours (published)", _beside(f_measures, TABLE_2))

    computer = fits[fits["Family"] == "Computer"].groupby("Method", sort=False)
    negatives = computer[["Extracted", "True", "False"]].mean()
    negatives["False, %"] = (100 * negatives["False"] / negatives["Extracted"]).fillna(0)
    title = "Table 3. Reliable negatives in the Computer family: ours (published)"
    yield Table("table-3", title, _beside(negatives, TABLE_3))

    title = "Table 4. Documents outside RN that got the right label: ours (published)"
    yield Table("table-4", title, _beside(fits.groupby("Family")[LABELLINGS].mean(), TABLE_4))


def _charts(usual: pd.DataFrame, swept: pd.DataFrame) -> Iterator[Result]:
    lelc = swept[(swept["Method"] == "LELC") & (swept["s"] == S)]
    by_k = lelc.groupby(["Family", "k"])["F-measure"].mean()
    title = "LELC's F-measure by the number of clusters"
    yield from Chart("k-sweep", title, "line", by_k).with_table()

    by_s = swept[swept["k"] == K].groupby(["Method", "s"], sort=False)["F-measure"].mean()
    title = "F-measure by the number of ticks for each wanted newsgroup"
    yield from Chart("s-sweep", title, "line", by_s).with_table()

    times = usual.groupby(["Method", "Family"], sort=False)["Seconds"].mean()
    title = "Training time, in CPU seconds"
    yield from Chart("training-time", title, "bar", times).with_table(".2f")


def _beside(ours: pd.DataFrame, published: Mapping[str, Sequence[float]]) -> pd.DataFrame:
    """Return our figures with the published ones in brackets, and an average if those have one."""
    if "Average" in published:
        ours.loc["Average"] = ours.mean()
    theirs = pd.DataFrame.from_dict(published, "index", columns=ours.columns).loc[ours.index]
    return ours.map("{:.1f}".format) + theirs.map(" ({:.1f})".format)
