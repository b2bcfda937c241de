import numpy as np
import pytest

from knn_course.checking.rules import AXES, meets
from knnlab.plot_rules import curves_drawn, curves_explained

pytestmark = pytest.mark.one_slip_keeps(0.5)


def inputs(rng):
    yield np.array([1, 2, 5]), np.array([0.0, 2.0, 3.5]), np.array([6.0, 4.0, 4.5])
    yield rng.permutation(np.arange(3, 40, 4)), rng.uniform(10, 15, 10), rng.uniform(15, 20, 10)


def test_curves(student, rng):
    """Draws both curves against log(1/k)."""
    for arguments in inputs(rng):
        meets(curves_drawn, student.plot_error_curves, AXES, *arguments)


def test_labels(student, rng):
    """Names each curve in a legend, and labels both axes."""
    for arguments in inputs(rng):
        meets(curves_explained, student.plot_error_curves, AXES, *arguments)
