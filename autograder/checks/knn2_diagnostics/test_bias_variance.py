import numpy as np
import pytest

pytestmark = pytest.mark.one_slip_keeps(0.5)


def test_small(agree):
    """Returns the signed bias and then the variance, at each point."""
    agree(np.array([[1.0, 6.0], [2.0, 5.0], [6.0, 10.0]]), np.array([5.0, 4.5]))
    agree(np.array([[0.5, -2.0, 3.0], [1.5, -5.0, 3.0], [4.0, 1.0, 3.0]]), np.array([0.0, -1.0, 3.0]))


def test_integers_and_shapes(agree):
    """Works for integers, for a single point and for a single study."""
    agree(np.array([[1, 8, -3], [2, 3, 4]]), np.array([4, 1, 0]))
    agree(np.array([[2.0], [3.0], [7.0], [9.0]]), np.array([6.0]))
    agree(np.array([[2.0, -1.0]]), np.array([0.5, 1.0]))


def test_simulation(agree, rng):
    """Works for many studies and points, and for very small numbers."""
    for studies, points, size in [(30, 40, 1), (45, 7, 1e-3)]:
        truth = np.cos(np.pi * rng.normal(2, 1, points))
        agree(size * (0.6 * truth + rng.normal(0, 0.3, (studies, points))), size * truth)
