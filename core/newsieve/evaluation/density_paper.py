"""The experiments of "A Density-based Approach for Positive and Unlabeled Learning".

The paper gives the sizes of its normal distributions, but not their means, their spread or the
kernel's scale. Here each class has unit variance, all centres are equally far apart however many
features there are, and the scale follows the distance between neighbours.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from sklearn.decomposition import PCA
from sklearn.metrics import roc_auc_score
from sklearn.neighbors import NearestNeighbors

from newsieve.base.progress import Progress
from newsieve.evaluation.report import Chart, Result, Series, Table
from newsieve.learning.pu.density import PUDensity
from newsieve.learning.pu.rows import Floats, Indices

# Between the classes' centres, in standard deviations.
DISTANCE = 6.0
# Of the usual distance to the nearest neighbour. It makes d about as small as in the paper's
# Table 1. A wide kernel saturates the noisy-or when there are hundreds of positives.
SCALE = 0.4
CLASS_SIZE = 1000
PORTIONS = (0.05, 0.10, 0.30, 0.50, 0.80)
FEW_FEATURES = 10
MANY_FEATURES = (100, 1000)
TICKED_SHARE = 0.10
# The paper's Table 1. The first class is the positive one.
TABLE_1 = (2.41e-4, 1.41e-6, 4.89e-7, 2.04e-7, 8.78e-7, 3.65e-6, 6.38e-6)
MULTICLASS_SIZE = 100
MULTICLASS_FEATURES = 40


def reproduce_density(seed: int, progress: Progress) -> list[Result]:
    rng = np.random.default_rng(seed)
    experiments = (_portions, _dimensions, _multiclass)
    results: list[Result] = []
    for done, experiment in enumerate(experiments):
        progress(f"Experiment {done + 1}", done, len(experiments))
        results += experiment(rng)
    return results


def _portions(rng: np.random.Generator) -> list[Result]:
    points, classes = _normal_classes(2, CLASS_SIZE, FEW_FEATURES, rng)
    outcomes = {f"{share:.0%}": _measure(points, classes, share) for share in PORTIONS}
    title = "Experiment 1. Density by the share of the positives that is labelled"
    return _two_classes("density-1", title, "Labelled", outcomes)


def _dimensions(rng: np.random.Generator) -> list[Result]:
    plain, reduced = {}, {}
    for features in MANY_FEATURES:
        points, classes = _normal_classes(2, CLASS_SIZE, features, rng)
        fewer = PCA(FEW_FEATURES, random_state=0).fit_transform(points)
        plain[f"{features:,}"] = _measure(points, classes, TICKED_SHARE)
        reduced[f"{features:,} reduced to {FEW_FEATURES}"] = _measure(fewer, classes, TICKED_SHARE)
    title = "Experiment 2. Density by the number of features, and after reduction by PCA"
    return _two_classes("density-2", title, "Features", plain | reduced)


def _multiclass(rng: np.random.Generator) -> list[Result]:
    points, classes = _normal_classes(len(TABLE_1), MULTICLASS_SIZE, MULTICLASS_FEATURES, rng)
    outcome = _measure(points, classes, TICKED_SHARE)
    means = [float(np.exp(logs).mean()) for logs in outcome]
    names = [str(number + 1) for number in range(len(TABLE_1))]
    columns = {"Ours": means, "Published": TABLE_1}
    title = "Experiment 3. Mean density of seven classes, of which the first is positive"
    table = Table.of(
        "density-3", title, "Class", [Series(n, names, y) for n, y in columns.items()], ".2e"
    )
    lead = ["First over next", *(f"{y[0] / max(y[1:]):.1f}" for y in columns.values())]
    shares = [Series(name, names, [mean / y[0] for mean in y]) for name, y in columns.items()]
    return [
        replace(table, rows=[*table.rows, lead]),
        Chart("density-3", title, "bars", "Class", "Share of the first's", {"": shares}),
    ]


def _normal_classes(
    count: int, size: int, features: int, rng: np.random.Generator
) -> tuple[Floats, Indices]:
    classes = np.repeat(np.arange(count), size)
    centres = np.eye(count, features) * DISTANCE / np.sqrt(2)
    return centres[classes] + rng.standard_normal((len(classes), features)), classes


def _measure(points: Floats, classes: Indices, share: float) -> list[Floats]:
    """Return log d of each class's unlabeled points. The first class is the positive one."""
    ticked = np.arange(len(classes)) < round(share * (classes == 0).sum())
    nearest, _ = NearestNeighbors(n_neighbors=1).fit(points).kneighbors()
    density = PUDensity(scale=SCALE * np.median(nearest)).fit(points, ticked.astype(int))
    logs = density.score_samples(points[~ticked])
    return [logs[classes[~ticked] == number] for number in np.unique(classes)]


def _two_classes(
    name: str, title: str, setting: str, outcomes: Mapping[str, list[Floats]]
) -> list[Result]:
    rows, panels = [], {}
    for label, (positive, negative) in outcomes.items():
        logs = np.r_[positive, negative]
        auc = roc_auc_score(np.arange(len(logs)) < len(positive), logs)
        high, low = np.median(np.exp(positive)), np.median(np.exp(negative))
        rows.append([label, f"{high:.2e}", f"{low:.2e}", f"{high / low:.3g}", f"{auc:.3f}"])
        panels[label] = [
            Series("Positive", range(len(positive)), (positive / np.log(10)).tolist()),
            Series("Negative", range(len(positive), len(logs)), (negative / np.log(10)).tolist()),
        ]
    header = [setting, "Median d, positives", "Median d, negatives", "Ratio", "AUC"]
    return [
        Table(name, title, header, rows),
        Chart(name, title, "points", "Unlabeled point", "log₁₀ d", panels),
    ]
