from math import exp

import numpy as np
import pytest

from newsieve.inspection.map.surfaces import DensityParameters, Measure, measure, spread
from newsieve.learning.pu.density import PUDensity


@pytest.fixture
def density():
    """A tick at 0 that has faded to a half, and unlabeled points at 1 and 3."""
    return PUDensity(0.8, scale=1.0).fit([[0.0], [1.0], [3.0]], [1, 0, 0], [0.5, 1, 1])


def test_a_lens_gives_the_papers_formulas_at_its_own_exponent_and_scale(density):
    values = measure(DensityParameters(0.6, widening=2).over(density), np.array([[1.0]]))
    near, crowd = 0.5 * exp(-1 / 4), (1 + exp(-4 / 4)) / 2
    assert {name: each[0] for name, each in values.items()} == pytest.approx(
        {
            Measure.POSITIVE: near,
            Measure.UNLABELED: crowd,
            Measure.COMBINED: near**0.6 * crowd**0.4,
            Measure.NEGATIVE: (1 - near) ** 0.6 * crowd**0.4,
        }
    )
    assert (density.exponent, density.scale_) == (0.8, 1.0)


def test_the_plain_lens_is_the_model_itself(density):
    assert DensityParameters(0.8).over(density) is density


def test_a_surface_averages_values_whatever_the_crowd_and_fades_on_empty_ground():
    positions = np.repeat([[0.1, 0.9], [0.9, 0.9], [0.5, 0.1]], [10, 100, 200], axis=0)
    surface = spread(positions, np.repeat([0.8, 0.8, 0.2], [10, 100, 200]))

    def height(x, y):
        return surface.heights[abs(surface.axis - y).argmin(), abs(surface.axis - x).argmin()]

    assert [height(0.1, 0.9), height(0.9, 0.9)] == pytest.approx([0.8, 0.8], abs=0.01)
    assert [height(0.5, 0.1), height(0.5, 0.55)] == pytest.approx([0.2, 0.2], abs=0.01)
    assert (surface.shades.min(), surface.shades.max()) == (0, 1)
    assert surface.peaks == pytest.approx(np.array([[0.9, 0.9], [0.1, 0.9]]), abs=0.02)


def test_equal_values_shade_nothing():
    assert not spread(np.array([[0.5, 0.5]]), np.array([0.3])).shades.any()
