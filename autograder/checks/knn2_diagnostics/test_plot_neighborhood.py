import numpy as np
import pytest

from checks.inputs import cloud
from knn_course.checking.rules import AXES, meets
from knnlab.plot_rules import neighborhood_marked, rows_shown

pytestmark = pytest.mark.one_slip_keeps(0.5)

SMALL = np.array([[1, 7], [4, 2], [6, 9], [3, 5], [8, 2]]), np.array([3.5, 3.0]), np.array([3, 1])


def drawn(rng, k):
    """The neighbors are picked at random, so that they cannot be worked out from the target."""
    return cloud(rng, 12, 2), rng.normal(size=2), rng.permutation(12)[:k]


def test_all_rows(student, rng):
    """Shows every row, with the first feature across and the second up."""
    for arguments in (SMALL, drawn(rng, 4)):
        meets(rows_shown, student.plot_neighborhood, AXES, *arguments)


def test_neighbors_and_target(student, rng):
    """Marks the neighbors and the target, and names both in a legend."""
    for arguments in (SMALL, drawn(rng, 5), drawn(rng, 1)):
        meets(neighborhood_marked, student.plot_neighborhood, AXES, *arguments)
