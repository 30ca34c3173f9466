"""Each step of LELC on an example small enough to work out on paper."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.svm import LinearSVC

from newsieve.learning.features.neighbours import Neighbourhood, neighbour_weights
from newsieve.learning.pu import rows as rows_module
from newsieve.learning.pu.algorithms import (
    build_classifier,
    build_prototypes,
    extract_reliable_negatives,
    label_micro_clusters,
)
from newsieve.learning.pu.kmeans import cosine_kmeans, share_by_size
from newsieve.learning.pu.lelc import run_lelc
from newsieve.learning.pu.paper import PaperMode
from newsieve.learning.pu.problem import make_problem
from newsieve.learning.pu.reduction import find_reduction
from newsieve.learning.pu.rows import Rows
from newsieve.learning.pu.samples import Samples
from newsieve.learning.pu.svm import train_svm
from newsieve.learning.pu.trace import Extractions
from newsieve.learning.pu.tuned import log_count_ratios
from newsieve.learning.pu.tuning import TUNED


def mask(text):
    return np.array([digit == "1" for digit in text])


def problem(vectors, ticks, **labels):
    return make_problem(Samples.of(np.array(vectors, float)), mask(ticks), **labels)


def at_angles(*degrees):
    return np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_rocchio_draws_its_line_midway_between_the_prototypes(rng):
    # U's mean lies at 50°, and with β = 0 the prototypes are the means: the line is at 25°.
    given = problem(at_angles(0, 20, 30, 70, 80), "10000")
    assert PaperMode(given, 16, 0, rng).extractions().rocchio.tolist() == mask("00111").tolist()


def test_algorithm_1_needs_every_voice_and_splits_the_rest_by_old_label():
    given = problem(np.eye(7), "1000000", previous_labels=[1, 1, 1, 0, 0, 0, 0])
    voices = Extractions(spy=mask("0101101"), rocchio=mask("0111011"), density=mask("0111110"))
    assert extract_reliable_negatives(given, voices).tolist() == [
        "",
        "RN",
        "P'",
        "RN",
        "N'",
        "N'",
        "N'",
    ]


def test_algorithm_2_by_hand():
    given = problem([[5, 0, 0], [0, 2, 0], [0, 0, 3], [0, 0, 7]], "1000")
    prototypes = build_prototypes(given, np.array([-1, 0, 0, 1]), alpha=16, beta=4)
    # mean(P) = (1, 0, 0); the clusters' means are (0, ½, ½) and (0, 0, 1).
    positive, negative = np.array([[16, -2, -2], [16, 0, -4]]), np.array([[-4, 8, 8], [-4, 0, 16]])
    assert prototypes.positive.dense == pytest.approx(positive / np.sqrt([[264], [272]]))
    assert prototypes.negative.dense == pytest.approx(negative / np.sqrt([[144], [272]]))
    best_p, best_n = prototypes.similarities(Rows.of([[0.6, 0, 0.8]]))
    assert (best_p[0], best_n[0]) == pytest.approx((8 / 264**0.5, 10.4 / 272**0.5))


def test_faded_ticks_pull_the_prototype_less():
    given = problem(np.eye(3), "110", sample_weight=[1, 0.75, 9])
    prototypes = build_prototypes(given, np.array([-1, -1, 0]), alpha=1, beta=0)
    assert prototypes.positive.dense[0] == pytest.approx([0.8, 0.6, 0])


@pytest.mark.parametrize(
    ("k", "sizes", "counts"),
    [
        (30, [600, 100, 200], [20, 3, 7]),
        (10, [998, 1, 1], [8, 1, 1]),
        (30, [3, 0, 2], [3, 0, 2]),
        (1, [5, 5, 5], [1, 1, 1]),
        (30, [0, 0], [0, 0]),
    ],
)
def test_k_is_shared_by_size(k, sizes, counts):
    assert share_by_size(k, sizes) == counts


def test_k_means_groups_by_angle(rng):
    labels = cosine_kmeans(Rows.of(at_angles(0, 90, 5, 85, 10, 80)), 2, rng)
    assert (labels == labels[0]).tolist() == mask("101010").tolist()


def test_k_means_finds_the_same_clusters_in_rows_that_are_shuffled(rng):
    rows, order = Rows.of(rng.normal(size=(200, 8))).unit(), rng.permutation(200)
    usual, shuffled = (cosine_kmeans(x, 12, np.random.default_rng(0)) for x in (rows, rows[order]))
    assert np.array_equal(usual[order], shuffled)


def test_k_means_does_not_spend_its_clusters_on_empty_rows(rng):
    rows = Rows.of(np.r_[np.zeros((50, 2)), at_angles(*range(0, 360, 10))])
    assert cosine_kmeans(rows, 12, rng).max() >= 10


def test_k_means_makes_one_cluster_of_identical_rows(rng):
    assert cosine_kmeans(Rows.of(at_angles(5, 5, 5)), 3, rng).tolist() == [0, 0, 0]


def test_old_positives_and_old_negatives_never_share_a_micro_cluster(rng):
    given = problem(at_angles(0, 9, 9, 9, 9, 90), "100000", previous_labels=[0, 1, 0, 1, 0, 0])
    trace, _ = run_lelc(given, PaperMode(given, 16, 4, rng), 1, 16, 4, rng)
    assert trace.cluster_of.tolist() == [-1, 1, 2, 1, 2, 0]


def test_algorithm_3_needs_a_strict_majority_and_overrules_the_minority(rng):
    cluster_of = np.array([-1, 0, 1, 1, 1, 2, 2, 3])
    origins = np.array(["", "RN", "N'", "N'", "N'", "P'", "P'", "N'"])
    clusters = label_micro_clusters(cluster_of, origins, mask("01110101"))
    assert [(c.yes, c.no, c.label) for c in clusters] == [
        (1, 0, "RN"),
        (2, 1, "LP"),
        (1, 1, "LN"),
        (1, 0, "LP"),
    ]
    given = problem(np.eye(8), "10000000", overrides=[0, 0, 0, 0, 0, 0, 0, -1])
    sets, svm = build_classifier(given, clusters, PaperMode(given, 16, 4, rng))
    assert np.sign(svm.weights).tolist() == [1, -1, 1, 1, 1, -1, -1, -1]
    assert sets.tolist() == ["P", "RN", "LP", "LP", "LP", "LN", "LN", "LN"]


def test_the_svm_by_hand():
    # w²/2 + 2·c·(1 − w)² is least at w = 4c / (1 + 4c), and the third row is past the margin.
    taught = np.array([[1, 0.25], [-1, -0.25], [1, 0]])
    coef = [train_svm(Rows.of([[1.0], [-1.0], [5.0]]), weights)[0] for weights in taught.T]
    assert coef == pytest.approx([0.8, 0.5], abs=0.02)


def test_a_term_on_one_side_is_telling_and_one_on_both_is_not():
    # Only the first term has a log ratio. It has a third of the weight, so it is 3 times the mean.
    rows = Rows.of(sparse.csr_array([[1.0, 1.0], [0.0, 1.0], [1.0, 1.0]]))
    assert log_count_ratios(rows, np.array([1, -1, 0])) == pytest.approx([2, 0.5])
    assert log_count_ratios(rows, np.array([1, 0, -1])) == pytest.approx([0.5, 0.5])


def test_the_svm_agrees_with_liblinear(rng):
    points = Rows.of(rng.normal(size=(200, 10))).unit()
    taught = np.where(points.dense[:, 0] > 0.3, 1, -0.2) * rng.uniform(0.2, 1, 200)
    theirs = LinearSVC(tol=1e-8).fit(points.dense, taught > 0, sample_weight=np.abs(taught))
    assert train_svm(points, taught) == pytest.approx(theirs.coef_[0], abs=0.05)


def test_neighbours_weigh_their_lead_over_the_next_and_a_copy_is_no_neighbour():
    weights = neighbour_weights(np.array([[1.0, 0.5, 0.2, 0.3, 0.1]]), count=2)
    assert weights.toarray()[0] == pytest.approx([0, 0.75, 0, 0.25, 0])


def test_blending_draws_a_topic_together(rng):
    topics = np.repeat(np.eye(20)[:2], 100, axis=0)
    points = Rows.of(topics + rng.normal(scale=0.15, size=topics.shape)).unit().dense
    blended = Neighbourhood.of(points, rng, TUNED).blend(points)
    assert np.vecdot(blended, topics).mean() > np.vecdot(points, topics).mean() + 0.05


def test_the_reduction_keeps_the_angles_of_rows_that_lie_in_a_plane(rng):
    flat = at_angles(*range(0, 360, 30))
    plane = np.linalg.qr(rng.normal(size=(50, 2)))[0].T
    rows = Rows.of(flat @ plane + 3)
    points = find_reduction(rows, 5, rng).project(rows)
    assert points @ points.T == pytest.approx(flat @ flat.T, abs=1e-6)


def test_split_rows_act_like_the_whole_matrix(rng, monkeypatch):
    monkeypatch.setattr(rows_module, "BLOCK_CELLS", 8)
    whole, weights = rng.normal(size=(6, 5)), rng.normal(size=(5, 6))
    rows = Rows.split(sparse.csr_array(whole), 3)
    assert rows.joined().toarray() == pytest.approx(whole)
    assert rows.times(weights) == pytest.approx(whole @ weights)
    assert rows.transposed_times(weights.T) == pytest.approx(whole.T @ weights.T)
    assert rows.mixed(weights).joined().toarray() == pytest.approx(weights @ whole)
    assert rows.dots(rows) == pytest.approx(whole @ whole.T)
    assert rows.unit().nearest(rows.unit())[0].tolist() == list(range(6))
