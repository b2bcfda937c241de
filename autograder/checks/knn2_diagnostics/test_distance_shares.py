import numpy as np
import pytest

from checks.inputs import cloud
from checks.knn2_diagnostics.draws import countries

pytestmark = pytest.mark.one_slip_keeps(0.5)


def test_small(agree):
    """Gives each feature's share of the squared differences over all pairs of rows."""
    agree(np.array([[1.0, 10.0], [2.0, 16.0], [6.0, 11.0], [3.0, 19.0]]))
    agree(np.array([[0.5, -4.0, 2.0], [3.0, 1.0, 2.5], [1.0, -2.0, 4.0]]))


def test_special_tables(agree):
    """Works for integers, repeated rows, constant columns, two rows and one column."""
    agree(np.array([[1, 0], [4, 2], [1, 0], [2, 9], [1, 0]]))
    agree(np.array([[5.0, 1.0, 0.0, 2.0], [5.0, 4.0, 0.0, 1.0]]))
    agree(np.array([[2.0], [3.0], [7.0]]))


def test_real_data(agree, rng):
    """Works for countries, and for many features."""
    agree(countries(rng, 25)[0])
    agree(cloud(rng, 8, 11))
