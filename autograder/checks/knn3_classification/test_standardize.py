import numpy as np
import pytest

from checks.inputs import PENGUIN_FEATURES, cloud, penguins

pytestmark = [pytest.mark.without("sklearn", "scipy"), pytest.mark.one_slip_keeps(0.5)]


def test_small(agree):
    """Standardizes each column of both tables by its mean and sd in X_train."""
    agree(np.array([[2.0, 40.0], [6.0, 10.0]]), np.array([[5.0, 55.0], [0.0, 25.0], [8.0, 10.0]]))
    agree(np.array([[-6.0, 0.5], [-1.0, 0.25], [-2.0, 1.5]]), np.array([[0.0, 9.0], [-4.0, -1.0]]))


def test_shapes(agree, rng):
    """Keeps the shape of one column, of one new row and of square tables."""
    agree(np.array([[4.0], [1.0], [2.0], [9.0]]), np.array([[3.0], [7.0]]))
    agree(np.array([[4.0, 1.0], [2.0, 8.0], [9.0, 3.0]]), np.array([[5.0, -2.0]]))
    agree(cloud(rng, 3, 3), cloud(rng, 3, 3))


def test_integers(agree):
    """Works for integers, also beside floats."""
    agree(np.array([[1, 30], [4, -10], [2, 0]]), np.array([[3, 5], [0, 45]]))
    agree(np.array([[1], [2], [7]]), np.array([[2.5], [-0.75]]))
    agree(np.array([[1.5], [2.25], [7.0]]), np.array([[2], [9]]))


def test_constant_columns(agree):
    """Only centers a column that is constant in X_train, and treats the others as usual."""
    # With 1, 2 or 4 rows of such values the sd is exactly 0 however it is summed, so `sd == 0` is right.
    agree(np.array([[5.0, 1.0], [5.0, 4.0]]), np.array([[8.0, 2.0], [4.5, 7.0]]))
    agree(
        np.array([[0, 3, -2, -4], [0, 9, -2, 1], [0, 3, -2, 5], [0, 3, -2, -2]]),
        np.array([[6, 1, -2, 3], [-1, 1, 3, 3]]),
    )
    agree(np.array([[2.5, -7.0]]), np.array([[3.0, -9.0], [2.5, 1.0]]))


def test_small_numbers(agree):
    """Divides by a small sd like any other, and rounds nothing."""
    agree(np.array([[0.0001, 3.0], [0.0004, 3.5], [0.0002, 5.0]]), np.array([[0.0007, 4.0], [0.0, 2.0]]))
    agree(np.array([[-3.0], [1.0], [2.0]]), np.array([[0.0002], [-0.0001]]))


def test_real_data(agree, rng):
    """Standardizes penguins, and tables with many columns and far-off values."""
    table = rng.permutation(penguins(PENGUIN_FEATURES))
    agree(table[:70], table[70:100])
    agree(cloud(rng, 8, 11), 20 * cloud(rng, 5, 11))
