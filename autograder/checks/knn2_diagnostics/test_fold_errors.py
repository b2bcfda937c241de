"""Each pair of a k and a fold costs a fit of some milliseconds, so there are few of both.

Students may write the scaled case apart from the other, so most checks try both.
"""

import numpy as np
import pytest

from checks.inputs import cloud
from checks.knn2_diagnostics.draws import countries, for_folds

pytestmark = pytest.mark.one_slip_keeps(0.5)

X = np.array([[0.0], [1.0], [3.0], [7.0], [12.0], [20.0]])
Y = np.array([2.0, 5.0, 4.0, 13.0, 11.0, 30.0])

# On these, scaling by all rows, by the held-out rows, by the sd or with clipping each picks other neighbors.
EIGHT = np.array([[36, 17, 39, 14, 25, 28, 18, 37], [40, 90, 520, 130, 80, 580, 830, 530]]).T
EIGHT_Y = np.array([4, 14, 11, 16, 28, 10, 25, 27])
TEN = np.array(
    [[39, 38, 16, 29, 37, 4, 27, 12, 34, 25], [660, 360, 490, 420, 620, 170, 580, 830, 440, 840]]
).T
TEN_Y = np.array([6.0, 24.0, 15.0, 11.0, 17.0, 1.0, 13.0, 9.0, 26.0, 28.0])


def test_small(agree):
    """Gives each fold's RMSE, in the order of the labels, whatever the folds' sizes."""
    agree(X, Y, np.array([2]), np.array([1, 0, 1, 1, 0, 1]), False)
    agree(X, Y / 1000, np.array([3]), np.array([2, 0, 1, 2, 2, 1]), True)


def test_order_of_kvals(agree):
    """Has one row for each k, in the order of kvals."""
    agree(X, Y, np.array([3, 1, 2]), np.array([0, 1, 1, 0, 1, 0]), False)
    agree(X, Y, np.array([3, 1]), np.array([1, 0, 0, 1, 0, 1]), True)


def test_scaled(agree):
    """Rescales to the range of each fold's training rows when scaled is True."""
    agree(EIGHT, EIGHT_Y, np.array([2]), np.arange(8) % 2, True)
    agree(np.column_stack([TEN, np.full(10, 3.0)]), TEN_Y, np.array([1]), np.arange(10) % 2, True)


def test_not_scaled(agree, rng):
    """Uses every feature as it is given when scaled is False."""
    agree(EIGHT, EIGHT_Y, np.array([2]), np.arange(8) % 2, False)
    fold = rng.permutation(30) % 2
    agree(*for_folds(lambda: (cloud(rng, 30, 6), rng.normal(size=30)), [4], fold, False))


def test_real_data(agree, rng):
    """Cross-validates on countries, with more folds and a larger k."""
    agree(*for_folds(lambda: countries(rng, 45), [14], rng.permutation(45) % 2, True))
    agree(*for_folds(lambda: countries(rng, 20), [7], rng.permutation(20) % 4, False))
