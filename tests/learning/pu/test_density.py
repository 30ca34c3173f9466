from math import exp, log

import numpy as np
import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks

from newsieve import PUDensity
from newsieve.learning.pu import rows

X, Y = [[0.0], [2.0], [1.0], [3.0], [5.0]], [1, 1, 0, 0, 0]


def test_the_formulas_by_hand():
    found = PUDensity(exponent=0.75, scale=2).fit(X, Y).densities([[3.0]])
    # At scale 2 the point is 1.5 and 0.5 from P, and 1, 0 and 1 from U.
    positive = 1 - (1 - exp(-2.25)) * (1 - exp(-0.25))
    unlabeled = (exp(-1) + 1 + exp(-1)) / 3
    assert found.log_positive == pytest.approx([log(positive)])
    assert found.log_unlabeled == pytest.approx([log(unlabeled)])
    assert found.log_density == pytest.approx([log(positive**0.75 * unlabeled**0.25)])
    assert found.negative_evidence == pytest.approx([log((1 - positive) ** 0.75 * unlabeled**0.25)])


def test_a_faded_tick_counts_for_its_weight():
    density = PUDensity(scale=1).fit(X, Y, sample_weight=[0.5, 0.25, 1, 1, 1])
    expected = 1 - (1 - 0.5 * exp(-1)) * (1 - 0.25 * exp(-1))
    assert density.densities([[1.0]]).log_positive == pytest.approx([log(expected)])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_logarithms_stay_finite_far_away_and_on_a_tick(dtype):
    density = PUDensity(scale=1).fit(np.array(X, dtype), Y)
    found = density.densities(np.array([[102.0], [0.0]], dtype))
    assert found.log_positive == pytest.approx([-10_000, 0], abs=1e-2)
    assert found.log_unlabeled[0] == pytest.approx(-(97**2) - log(3))
    assert np.isfinite(found.negative_evidence).all()


def test_a_reliable_negative_is_far_from_p_and_in_a_crowd():
    density = PUDensity(scale=1).fit([[0], [0.1], [5], [5.1], [5.2], [-9]], [1, 0, 0, 0, 0, 0])
    near, crowded, lonely = density.densities([[0.1], [5.1], [-9]]).negative_evidence
    assert crowded > lonely > near


def test_the_default_scale_follows_the_data():
    points = np.random.default_rng(0).normal(size=(400, 2))
    ticked = np.arange(400) < 10
    small, large = (PUDensity().fit(points * unit + unit, ticked) for unit in (1, 1000))
    assert large.scale_ == pytest.approx(1000 * small.scale_)
    assert large.score_samples(points * 1000 + 1000) == pytest.approx(
        small.score_samples(points + 1)
    )


@pytest.mark.parametrize("labelled", [20, 300, 800])
def test_the_default_scale_finds_hidden_positives_however_many_are_labelled(labelled):
    points = np.random.default_rng(0).normal(size=(2000, 10))
    points[:1000, 0] += 5
    scores = PUDensity().fit(points, np.arange(2000) < labelled).score_samples(points)
    assert np.median(scores[labelled:1000]) > np.quantile(scores[1000:], 0.95)


def test_blocks_change_nothing(monkeypatch):
    density, points = PUDensity().fit(X, Y), np.linspace(0, 5, 11)[:, None]
    whole = density.score_samples(points)
    monkeypatch.setattr(rows, "BLOCK_CELLS", 10)
    assert density.score_samples(points) == pytest.approx(whole)


@pytest.mark.parametrize("y", [[1, 0, 0], [1, 1, 1]])
def test_identical_points_have_density_one(y):
    assert PUDensity().fit([[1.0]] * 3, y).score_samples([[1.0]]) == pytest.approx([0], abs=1e-9)


@pytest.mark.parametrize("bad", [{"exponent": 1.5}, {"scale": 0}, {"scale": "wide"}])
def test_a_bad_parameter_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        PUDensity(**bad).fit(X, Y)


@parametrize_with_checks([PUDensity()])
def test_scikit_learns_common_checks(estimator, check):
    check(estimator)
