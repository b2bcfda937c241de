import numpy as np
import pytest

from checks.inputs import PENGUIN_FEATURES, UN_FEATURES, cloud, penguins, un

pytestmark = [pytest.mark.without("sklearn", "scipy"), pytest.mark.one_slip_keeps(0.5)]


def test_small(agree):
    """Gives each row's Euclidean distance, in the rows' order."""
    agree(np.array([[5.0, 1.0], [0.5, 2.0], [-2.0, -3.0]]), np.array([1.0, 2.0]))
    agree(np.array([[1.0, 4.0], [-2.0, 0.5]]), np.array([0.0, 3.0]))


def test_shapes(agree, rng):
    """Works for any number of rows and features."""
    agree(np.array([[4.0], [-1.0], [2.5]]), np.array([3.0]))
    agree(np.array([[1.0, 2.0, 5.0]]), np.array([2.0, 0.0, 1.0]))
    for n, p in [(4, 4), (3, 7), (20, 12)]:
        agree(cloud(rng, n, p), rng.normal(size=p))


def test_integers(agree):
    """Works for integers, also beside floats."""
    agree(np.array([[1, 3], [4, 0], [2, 2]]), np.array([2, 2]))
    agree(np.array([[1, 3], [4, 0], [2, 2]]), np.array([0.5, 1.75]))
    agree(np.array([[1.5, 3.25], [4.5, 0.0]]), np.array([1, 1]))


def test_real_data(agree, rng):
    """Works on countries and on penguins, in their own units."""
    for X in (un(UN_FEATURES), penguins(PENGUIN_FEATURES)):
        agree(X, X[rng.integers(len(X))] * 1.01)
    agree(cloud(rng, 5, 2) / 1000, np.zeros(2))


def test_almost_equal(agree, rng):
    """Gives almost 0, and never NaN, for rows that are almost equal to x."""
    for x in un(UN_FEATURES)[rng.permutation(193)[:2]]:
        agree(np.vstack([x * rng.normal(1, 1e-10, size=(60, 4)), 3 * x]), x)
