"""The reference solution of knn1_regression against R's results (tests/coursework/expected) and scikit-learn."""

import runpy
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import minmax_scale

from scratch_course import ASSIGNMENT_NAME, REPOSITORY_ROOT

reference = SimpleNamespace(
    **runpy.run_path(str(REPOSITORY_ROOT / "solutions" / ASSIGNMENT_NAME / "reference.py"))
)
countries = runpy.run_path(str(REPOSITORY_ROOT / "release" / ASSIGNMENT_NAME / "knnlab.py"))["load_un"]()
X, y = countries[["ppgdp"]].to_numpy(), countries["infantMortality"].to_numpy()
KVALS = np.arange(2, 61)


def read_expected_table(name):
    return pd.read_csv(REPOSITORY_ROOT / "tests/coursework/expected" / f"{name}.csv")


def compute_error_curve(name):
    if name in ("train", "test"):
        is_train = (countries["split"] == "train").to_numpy()
        return reference.error_curves(X[is_train], y[is_train], X[~is_train], y[~is_train], KVALS)[
            name == "test"
        ]
    fold = np.arange(len(y)) if name == "loo" else countries[name.replace("cv", "fold")].to_numpy()
    return reference.cv_knn(X, y, KVALS, fold)


@pytest.mark.parametrize(
    ("name", "best_k"), [("train", 2), ("test", 17), ("cv5", 24), ("cv10", 27), ("loo", 29)]
)
def test_error_curves_match_r(name, best_k):
    actual = pd.Series(compute_error_curve(name), index=KVALS)
    tie_ranges = read_expected_table("un_tie_ranges").query("curve == @name and k > 1").set_index("k")
    expected = read_expected_table("r_rmse_curves").set_index("k")[f"{name}_rmse"]
    assert actual.idxmin() == best_k
    assert_allclose(actual.drop(tie_ranges.index), expected.drop(tie_ranges.index), rtol=1e-12)
    assert actual[tie_ranges.index].between(tie_ranges["lowest"] - 1e-12, tie_ranges["highest"] + 1e-12).all()


@pytest.mark.parametrize("k", [3, 15, 50, 150])
def test_fitted_values_match_r(k):
    expected = read_expected_table("r_fitted_curves")
    actual = reference.knn_predict(X, y, expected[["ppgdp_thousands"]].to_numpy(), k)
    assert_allclose(actual, expected[f"fitted_k{k}"], rtol=1e-12)


def test_both_neighbor_sets_match_r():
    raw_features = countries[["ppgdp", "fertility"]].to_numpy()
    for units, expected in read_expected_table("r_neighbours25").groupby("units"):
        table = raw_features if units == "raw" else reference.rescale(raw_features)
        target = np.median(table, axis=0)
        assert_array_equal(reference.nearest_neighbors(table, target, 25), expected["position"])
        assert_allclose(
            reference.distances(table, target)[expected["position"]], expected["distance"], atol=1e-12
        )


@given(st.integers(0, 2**32 - 1), st.integers(1, 5), st.integers(1, 10))
def test_reference_matches_scikit_learn(seed, p, k):
    rng = np.random.default_rng(seed)
    X, y, X_new = rng.normal(size=(23, p)), rng.normal(size=23), rng.normal(size=(23, p))
    model, fold = KNeighborsRegressor(k), reference.make_folds(23, 3, seed)
    predictions = model.fit(X, y).predict(X_new)
    mses = -cross_val_score(model, X, y, cv=PredefinedSplit(fold), scoring="neg_mean_squared_error")
    assert_allclose(reference.knn_predict(X, y, X_new, k), predictions, atol=1e-12)
    assert_allclose(reference.rmse(y, predictions), root_mean_squared_error(y, predictions))
    assert_allclose(reference.cv_knn(X, y, [k], fold), [np.sqrt(mses.mean())])
    assert_allclose(reference.rescale(X), minmax_scale(X), atol=1e-12)
    assert sorted(np.bincount(fold)) == [7, 8, 8]
