"""The reference solution of knn2_diagnostics against R's results, and the notebook's prose against its output."""

import runpy

import nbformat
import numpy as np
import pandas as pd
import pytest
from sklearn.preprocessing import MinMaxScaler

from scratch_course import REPOSITORY_ROOT

SOLUTIONS_DIRECTORY = REPOSITORY_ROOT / "solutions" / "knn2_diagnostics"
KVALS = np.arange(2, 61)


def read_expected_table(name):
    return pd.read_csv(REPOSITORY_ROOT / "tests/coursework/expected" / f"{name}.csv")


@pytest.fixture(scope="module")
def reference():
    return runpy.run_path(SOLUTIONS_DIRECTORY / "reference.py")


@pytest.fixture(scope="module")
def countries():
    return runpy.run_path(SOLUTIONS_DIRECTORY / "knnlab.py")["load_un"]()


@pytest.fixture(scope="module")
def income_and_mortality(countries):
    return countries[["ppgdp"]].to_numpy(), countries["infantMortality"].to_numpy()


@pytest.fixture(scope="module")
def features(countries):
    return countries[["ppgdp", "pctUrban", "fertility", "lifeExpF"]].to_numpy()


@pytest.fixture(scope="module")
def errors_by_fold_count(reference, countries, income_and_mortality):
    folds = {nfold: countries[f"fold{nfold}"].to_numpy() for nfold in (5, 10)}
    return {
        nfold: reference["fold_errors"](*income_and_mortality, KVALS, fold, True)
        for nfold, fold in folds.items()
    }


def assert_curve_matches_r(curve, name):
    """Assert that `curve` equals R's curve `name`. At a k with tied distances, any value in the tie range passes."""
    r_curve = read_expected_table("r_rmse_curves").set_index("k")[f"{name}_rmse"]
    tie_ranges = read_expected_table("un_tie_ranges").query("curve == @name").set_index("k").reindex(KVALS)
    lowest, highest = tie_ranges["lowest"].fillna(r_curve), tie_ranges["highest"].fillna(r_curve)
    assert list(KVALS[~((lowest - 1e-9 <= curve) & (curve <= highest + 1e-9))]) == []


def test_leave_one_out_matches_r_and_selects_k_29(reference, income_and_mortality):
    curve = np.array([reference["loo_rmse"](*income_and_mortality, k) for k in KVALS])
    assert_curve_matches_r(curve, "loo")
    assert KVALS[curve.argmin()] == 29


@pytest.mark.parametrize(("nfold", "best_k"), [(5, 24), (10, 27)])
def test_fold_errors_match_r(errors_by_fold_count, nfold, best_k):
    curve = np.sqrt(np.mean(errors_by_fold_count[nfold] ** 2, axis=1))
    assert_curve_matches_r(curve, f"cv{nfold}")
    assert KVALS[curve.argmin()] == best_k


def test_grid_search_selects_the_same_k_with_a_lower_rmse(reference, errors_by_fold_count):
    curve = errors_by_fold_count[10].mean(axis=1)
    assert curve.min() == pytest.approx(16.639, abs=5e-4)
    assert np.sqrt(np.mean(errors_by_fold_count[10][curve.argmin()] ** 2)) == pytest.approx(17.342, abs=5e-4)
    assert list(reference["good_k_range"](KVALS, curve, 0.02)) == [15, 27, 35]


def test_leakage_moves_the_best_k_from_14_to_15(reference, countries, features):
    y, fold = countries["infantMortality"].to_numpy(), countries["fold5"].to_numpy()
    leak_free_curve = reference["fold_errors"](features, y, KVALS, fold, True).mean(axis=1)
    leaky_curve = reference["fold_errors"](
        MinMaxScaler().fit_transform(features), y, KVALS, fold, False
    ).mean(axis=1)
    assert (KVALS[leak_free_curve.argmin()], KVALS[leaky_curve.argmin()]) == (14, 15)


def test_rescaled_neighbors_match_r(reference, countries):
    table = countries[["ppgdp", "fertility"]].to_numpy()
    (distances,), (rows,) = reference["rescaled_neighbors"](
        table, np.median(table, axis=0, keepdims=True), 25
    )
    expected = read_expected_table("r_neighbours25").query("units == 'minmax'")
    assert list(rows) == list(expected["position"])
    assert distances == pytest.approx(expected["distance"].to_numpy())


@pytest.mark.parametrize("units", ["raw", "minmax"])
def test_distance_shares_match_r_standard_deviations(reference, features, units):
    variances = (
        read_expected_table("r_feature_summaries").query("units == @units")["sd_population"].to_numpy() ** 2
    )
    table = features if units == "raw" else MinMaxScaler().fit_transform(features)
    assert reference["distance_shares"](table) == pytest.approx(variances / variances.sum())


def test_distance_shares_match_the_pairwise_definition(reference, features):
    totals = ((features[:, None] - features[None]) ** 2).sum(axis=(0, 1))
    assert reference["distance_shares"](features) == pytest.approx(totals / totals.sum())


def test_squared_bias_and_variance_add_up_to_the_error(reference):
    rng = np.random.default_rng(0)
    predictions, truth = rng.normal(5, 1, size=(30, 8)), rng.normal(size=8)
    bias, variance = reference["bias_variance"](predictions, truth)
    assert (bias > 0).all()
    assert bias**2 + variance == pytest.approx(((predictions - truth) ** 2).mean(axis=0))


@pytest.fixture(scope="module")
def notebook_output():
    cells = nbformat.read(SOLUTIONS_DIRECTORY / "knn2_diagnostics.ipynb", as_version=4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    return " ".join(
        "".join(output.get("text") or output.data.get("text/plain", "") for output in outputs).split()
    )


def test_notebook_output_matches_both_r_neighborhoods(notebook_output):
    expected = read_expected_table("r_neighbours25")
    raw, rescaled = expected.query("units == 'raw'"), expected.query("units == 'minmax'")
    for row in raw.head().itertuples():
        assert (
            f"{row.country} {row.ppgdp_thousands:.2f} {row.fertility:.2f} {row.distance:.2f}"
            in notebook_output
        )
    assert "raw units, they span 2% of the range of income and 35% of that of fertility" in notebook_output
    assert (
        f"{len(set(raw['country']) & set(rescaled['country']))} of the 25 countries are in both"
        in notebook_output
    )


@pytest.mark.parametrize(
    "line",
    [
        "Lowest at k = 29,",
        "Workshop 1: k = 27, RMSE 17.342 GridSearchCV: k = 27, RMSE 16.639",
        "k = 15, a country at 250 dollars a person is predicted 81.0",
        "k = 35, a country at 250 dollars a person is predicted 72.4",
        "Raw units best k = 9, RMSE 11.37",
        "inside the folds best k = 14, RMSE 9.34",
        "(leaks) best k = 15, RMSE 9.26",
        "Luxembourg has",
        "longest 0.61",
    ],
)
def test_notebook_prints_the_values_that_its_prose_cites(notebook_output, line):
    assert line in notebook_output
