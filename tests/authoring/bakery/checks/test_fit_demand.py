import numpy as np
import pandas as pd

from knn_course.checking.rules import made_with, require


def test_through_zero(agree):
    """Fits points on a line through zero."""
    for slope in (2.0, -3.0):
        X = np.array([[1.0], [2.0], [4.0]])
        agree(made_with(X, slope * X[:, 0]).then("predict", np.array([[5.0]])))


def test_held_out(student, private):
    """Predicts days that it has not seen."""
    days = pd.read_csv(private / "held_out.csv")
    model = student.fit_demand(np.array([[10.0], [15.0], [20.0]]), np.array([35.0, 45.0, 55.0]))
    for half in (days[:2], days[2:]):
        errors = model.predict(half[["degrees"]].to_numpy(float)) - half["units"].to_numpy()
        require(np.abs(errors).max() < 1, "every prediction within one unit")
