"""The experiments of "A Density-based Approach for Positive and Unlabeled Learning".

The paper gives the sizes of its normal distributions, but not their means, their spread or the
kernel's scale. Here each class has unit variance, all centres are equally far apart however many
features there are, and the scale follows the distance between neighbours.
"""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.metrics import roc_auc_score
from sklearn.neighbors import NearestNeighbors

from newsieve.evaluation.report import Chart, Result, Table
from newsieve.evaluation.run import Run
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


def reproduce_density(run: Run) -> list[Result]:
    rng, experiments = run.rng(), run.track("Experiments", (_portions, _dimensions, _multiclass))
    return [result for experiment in experiments for result in experiment(rng)]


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
    ours = _measure(points, classes, TICKED_SHARE).groupby("Class")["d"].mean()
    means = pd.DataFrame({"Ours": ours, "Published": TABLE_1}).rename_axis(columns="Figures")
    shares = (means / means.iloc[0]).unstack().rename("Share of the first's")
    lead = (means.iloc[0] / means.iloc[1:].max()).map("{:.1f}".format)
    table = means.map("{:.2e}".format)
    table.loc["First over next"] = lead
    title = "Experiment 3. Mean density of seven classes, of which the first is positive"
    return [Table("density-3", title, table), Chart("density-3", title, "bar", shares)]


def _normal_classes(
    count: int, size: int, features: int, rng: np.random.Generator
) -> tuple[Floats, Indices]:
    classes = np.repeat(np.arange(count), size)
    centres = np.eye(count, features) * DISTANCE / np.sqrt(2)
    return centres[classes] + rng.standard_normal((len(classes), features)), classes


def _measure(points: Floats, classes: Indices, share: float) -> pd.DataFrame:
    """Return the class and the density of each unlabeled point. Class 1 is the positive one."""
    ticked = np.arange(len(classes)) < round(share * (classes == 0).sum())
    nearest, _ = NearestNeighbors(n_neighbors=1).fit(points).kneighbors()
    density = PUDensity(scale=SCALE * np.median(nearest)).fit(points, ticked.astype(int))
    logs = density.score_samples(points[~ticked])
    columns = {"Class": classes[~ticked] + 1, "d": np.exp(logs), "log₁₀ d": logs / np.log(10)}
    return pd.DataFrame(columns)


def _two_classes(
    name: str, title: str, setting: str, outcomes: Mapping[str, pd.DataFrame]
) -> list[Result]:
    rows = []
    for points in outcomes.values():
        high, low = points.groupby("Class")["d"].median()
        auc = roc_auc_score(points["Class"] == 1, points["log₁₀ d"])
        rows.append([f"{high:.2e}", f"{low:.2e}", f"{high / low:.3g}", f"{auc:.3f}"])
    columns = ["Median d, positives", "Median d, negatives", "Ratio", "AUC"]
    table = pd.DataFrame(rows, pd.Index(outcomes, name=setting), columns)
    every = pd.concat(outcomes, names=[setting, "Unlabeled point"]).reset_index()
    every["Class"] = np.where(every["Class"] == 1, "Positive", "Negative")
    values = every.set_index([setting, "Class", "Unlabeled point"])["log₁₀ d"]
    return [Table(name, title, table), Chart(name, title, "scatter", values)]
