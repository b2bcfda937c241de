import numpy as np

from knn_course.checking.rules import attribute, made_with, same


def test_even(agree):
    """Centers evenly spread values."""
    agree(made_with().then("fit", np.array([1.0, 3.0])).then("transform", np.array([7.0, 0.0])))
    agree(made_with().then("fit", np.array([2.0, 4.0, 6.0])).then("transform", np.array([1.0])))


def test_refit(student, reference):
    """A second fit, on skewed values, replaces the first."""
    for model in (theirs := student.Centerer(), ours := reference.Centerer()):
        model.fit(np.array([1.0, 5.0]))
        model.fit(np.array([2.0, 4.0, 30.0]))
    same(theirs.transform(np.array([9.0])), ours.transform(np.array([9.0])))
    same(attribute(theirs, "middle"), attribute(ours, "middle"))
